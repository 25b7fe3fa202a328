<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="gridcheck laws" tests="12" failures="1" errors="0">
    <testsuite name="mutant:sight.symmetric/bresenham" tests="12" disabled="5" errors="0" failures="1">
        <testcase name="reciprocity" classname="mutant:sight.symmetric/bresenham.laws">
            <failure message="Between open cells, A sees or reaches B exactly when B does A.">Between open cells, A sees or reaches B exactly when B does A.

A: sight from (0,0) to (2,1) on square4 3×2
B: sight from (2,1) to (0,0) on square4 3×2

 A          B
 @ # .     [T]# .
 . .[T]     . . @

@ origin   T target   # wall
A: {&quot;visible&quot;:true}
B: {&quot;visible&quot;:false}

Compare (2,1) in A with (0,0) in B.
Seen in 32 cases, found by small boards.
Replay: echo &apos;{&quot;cases&quot;:[{&quot;op&quot;:&quot;sight&quot;,&quot;kind&quot;:&quot;square4&quot;,&quot;map&quot;:[&quot;.#.&quot;,&quot;...&quot;],&quot;from&quot;:[0,0],&quot;to&quot;:[2,1]},{&quot;op&quot;:&quot;sight&quot;,&quot;kind&quot;:&quot;square4&quot;,&quot;map&quot;:[&quot;.#.&quot;,&quot;...&quot;],&quot;from&quot;:[2,1],&quot;to&quot;:[0,0]}]}&apos; | gridcheck replay - --law reciprocity --candidate mutant:sight.symmetric/bresenham
</failure>
        </testcase>
        <testcase name="mirror" classname="mutant:sight.symmetric/bresenham.laws">
        </testcase>
        <testcase name="translation" classname="mutant:sight.symmetric/bresenham.laws">
        </testcase>
        <testcase name="monotone-walls" classname="mutant:sight.symmetric/bresenham.laws">
        </testcase>
        <testcase name="monotone-radius" classname="mutant:sight.symmetric/bresenham.laws">
            <skipped message="it does not apply to these operations and kinds"/>
        </testcase>
        <testcase name="open-board" classname="mutant:sight.symmetric/bresenham.laws">
        </testcase>
        <testcase name="no-diagonal-leak" classname="mutant:sight.symmetric/bresenham.laws">
            <skipped message="broken, and tolerated">Nothing passes between two walls that meet at a corner.

sight from (0,0) to (1,1) on square4 2×2

 its answer
 @ #
 #[T]

@ origin   T target   # wall
its answer: {&quot;visible&quot;:true}

Look at (1,1).
Seen in 4 cases, found by small boards (tolerated).
Replay: echo &apos;{&quot;op&quot;:&quot;sight&quot;,&quot;kind&quot;:&quot;square4&quot;,&quot;map&quot;:[&quot;.#&quot;,&quot;#.&quot;],&quot;from&quot;:[0,0],&quot;to&quot;:[1,1]}&apos; | gridcheck replay - --law no-diagonal-leak --candidate mutant:sight.symmetric/bresenham
</skipped>
        </testcase>
        <testcase name="no-solid-leak" classname="mutant:sight.symmetric/bresenham.laws">
        </testcase>
        <testcase name="sight-matches-fov" classname="mutant:sight.symmetric/bresenham.laws">
            <skipped message="it does not apply to these operations and kinds"/>
        </testcase>
        <testcase name="in-bounds" classname="mutant:sight.symmetric/bresenham.laws">
            <skipped message="it does not apply to these operations and kinds"/>
        </testcase>
        <testcase name="no-duplicates" classname="mutant:sight.symmetric/bresenham.laws">
            <skipped message="it does not apply to these operations and kinds"/>
        </testcase>
        <testcase name="stateless" classname="mutant:sight.symmetric/bresenham.laws">
        </testcase>
        <system-out>walls: included
viewer in a wall: as from an open cell
</system-out>
    </testsuite>
</testsuites>
