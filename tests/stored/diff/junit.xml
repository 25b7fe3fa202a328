<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="gridcheck diff" tests="1" failures="1" errors="0">
    <testsuite name="mutant:distance.hex/other-diagonal against reference" tests="1" disabled="0" errors="0" failures="1">
        <testcase name="same.distance" classname="mutant:distance.hex/other-diagonal against reference.diff">
            <failure message="The new answer is the old one.">The new answer is the old one.

distance from (0,0) to (1,1) on hex-pointy 2×2

 board
 @ .
  . T

@ origin   T target   # wall
old: {&quot;steps&quot;:2}
new: {&quot;steps&quot;:1}

Seen in 4,987 cases, found by corpus, small-grids, grid-limits, sequences, proptest.
Replay: echo &apos;{&quot;op&quot;:&quot;distance&quot;,&quot;kind&quot;:&quot;hex-pointy&quot;,&quot;width&quot;:2,&quot;height&quot;:2,&quot;from&quot;:[0,0],&quot;to&quot;:[1,1]}&apos; | gridcheck replay - --against reference --candidate mutant:distance.hex/other-diagonal
</failure>
        </testcase>
        <system-out>left out: what only one of them offers: line, path, neighbours, position, pick, reach, sight, fov, script
</system-out>
    </testsuite>
</testsuites>
