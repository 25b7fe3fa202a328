<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="gridcheck replay" tests="2" failures="2" errors="0">
    <testsuite name="mutant:sight.symmetric/bresenham" tests="2" disabled="0" errors="0" failures="2">
        <testcase name="sight.corner" classname="mutant:sight.symmetric/bresenham.blitz-grids">
            <failure message="One square wall that touches the segment only at a corner blocks it.">One square wall that touches the segment only at a corner blocks it.

sight from (0,0) to (1,1) on square4 2×2

 board
 @ #
 . T

@ origin   T target   # wall
expected: {&quot;visible&quot;:false}
actual:   {&quot;visible&quot;:true}

It behaves as if a corner touch did not block (like mutant:sight.corner/strict).
Seen in 1 case.
Replay: echo &apos;{&quot;op&quot;:&quot;sight&quot;,&quot;kind&quot;:&quot;square4&quot;,&quot;map&quot;:[&quot;.#&quot;,&quot;..&quot;],&quot;from&quot;:[0,0],&quot;to&quot;:[1,1]}&apos; | gridcheck replay - --candidate mutant:sight.symmetric/bresenham
</failure>
        </testcase>
        <testcase name="sight.symmetric" classname="mutant:sight.symmetric/bresenham.blitz-grids">
            <failure message="Swapping the two ends of a sight test never changes its answer, as long as the map is the same.">Swapping the two ends of a sight test never changes its answer, as long as the map is the same.

sight from (0,0) to (2,1) on square4 3×2

 board
 @ # .
 . . T

@ origin   T target   # wall
expected: {&quot;visible&quot;:false}
actual:   {&quot;visible&quot;:true}

With the two ends swapped, it gives the other answer.
It behaves as if sight on squares were a thin Bresenham line (like mutant:sight.symmetric/bresenham).
Seen in 1 case.
Replay: echo &apos;{&quot;op&quot;:&quot;sight&quot;,&quot;kind&quot;:&quot;square4&quot;,&quot;map&quot;:[&quot;.#.&quot;,&quot;...&quot;],&quot;from&quot;:[0,0],&quot;to&quot;:[2,1]}&apos; | gridcheck replay - --candidate mutant:sight.symmetric/bresenham
</failure>
        </testcase>
        <system-out></system-out>
    </testsuite>
</testsuites>
