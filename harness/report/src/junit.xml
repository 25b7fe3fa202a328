<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="gridcheck {{ command }}" tests="{{ total(None) }}" failures="{{ total(Some("failure")) }}" errors="{{ total(Some("error")) }}" time="0">
{%- for suite in suites %}
    <testsuite name="{{ suite.name }}" tests="{{ suite.count(None) }}" failures="{{ suite.count(Some("failure")) }}" errors="{{ suite.count(Some("error")) }}" skipped="{{ suite.count(Some("skipped")) }}" time="0">
    {%- for test in suite.tests %}
        <testcase name="{{ test.name }}" classname="{{ test.class }}" time="0"
        {%- if let Some(tag) = test.tag %}>
            <{{ tag }} message="{{ test.message }}">{{ test.text }}</{{ tag }}>
        </testcase>
        {%- else %}/>{% endif %}
    {%- endfor %}
        <system-out>{{ suite.remarks }}</system-out>
    </testsuite>
{%- endfor %}
</testsuites>
