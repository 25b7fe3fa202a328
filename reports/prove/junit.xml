<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="gridcheck prove" tests="108" failures="0" errors="0" time="0">
    <testsuite name="fast" tests="108" failures="0" errors="0" skipped="85" time="0">
        <testcase name="grid.kind" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="grid.dimensions" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="grid.size" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="grid.limits" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="grid.default-size" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="grid.bounds" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="grid.stateless" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="position.square" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="position.hex-pointy" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="position.hex-flat" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.square" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.square-tie" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.square-double" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.hex" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.hex-tie" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.hex-band" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.miss" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.huge" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="pick.non-finite" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="distance.square4" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="distance.square8" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="distance.hex" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="neighbours.square4" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="neighbours.square8" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="neighbours.hex" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="neighbours.edge" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="reach.origin" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.moves" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.steps" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.walls" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.corner" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.order" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.once" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.opaque-origin" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="reach.from-opaque" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="reach.negative" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="reach.past-board" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="sight.clear" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.wall" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.corner" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.hex-edge" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.hex-vertex" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.self" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.opaque-target" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="sight.opaque-origin" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="sight.from-opaque" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="sight.opaque-corner" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="sight.symmetric" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.radius" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.radius-zero" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.walls" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.once" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.negative" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="fog.past-board" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="fog.unseen" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="fog.explored" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="fog.replaces" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="fog.independent" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="blockers.null" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="blockers.null-update" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="blockers.fresh" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="blockers.once" classname="fast.blitz-grids" time="0"/>
        <testcase name="blockers.on-board" classname="fast.blitz-grids" time="0"/>
        <testcase name="set.read" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="set.index" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="set.snapshot" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="set.outlives-grid" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="handle.null" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="handle.deleted" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="handle.deleted-blockers" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="delete.harmless" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="delete.order" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="delete.alone" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.nested-query" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.create-view" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.indirect" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.read-view" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.delete-grid" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.delete-view" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.delete-blockers" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.topology" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.other-grid" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.create-grid" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.sets" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.idle-view" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="callback.ends" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.ends" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.self" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.steps" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.walls" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.corner" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.cheapest" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.costs" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.found" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.none" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="route.stateless" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="field.origin" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="field.cells" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="field.cheapest" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="field.costs" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="field.stateless" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="reach.costs" classname="fast.blitz-grids" time="0">
            <skipped message="it decides no query of the proof"></skipped>
        </testcase>
        <testcase name="trace.ends" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="trace.steps" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="trace.line" classname="fast.blitz-grids" time="0">
            <skipped message="`prove` does not cover it"></skipped>
        </testcase>
        <testcase name="run.crash" classname="fast.prove" time="0"/>
        <testcase name="run.hang" classname="fast.prove" time="0"/>
        <testcase name="run.reply" classname="fast.prove" time="0"/>
        <system-out>assumption: an answer depends only on the cells reported as read; tested by filling the others at random
left out: 71 rules: `prove` does not cover it
left out: 14 rules: it decides no query of the proof
</system-out>
    </testsuite>
</testsuites>
