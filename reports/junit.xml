<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="gridcheck check" tests="745" failures="0" errors="0" time="0">
    <testsuite name="fast" tests="149" failures="0" errors="0" skipped="0" time="0">
        <testcase name="line.dimensions" classname="fast.thin-line" time="0"/>
        <testcase name="line.endpoints" classname="fast.thin-line" time="0"/>
        <testcase name="line.map-values" classname="fast.thin-line" time="0"/>
        <testcase name="line.error-order" classname="fast.thin-line" time="0"/>
        <testcase name="line.valid" classname="fast.thin-line" time="0"/>
        <testcase name="line.unused-cells" classname="fast.thin-line" time="0"/>
        <testcase name="line.reset" classname="fast.thin-line" time="0"/>
        <testcase name="line.retains" classname="fast.thin-line" time="0"/>
        <testcase name="line.stateless" classname="fast.thin-line" time="0"/>
        <testcase name="line.trace" classname="fast.thin-line" time="0"/>
        <testcase name="line.tie" classname="fast.thin-line" time="0"/>
        <testcase name="line.one-way" classname="fast.thin-line" time="0"/>
        <testcase name="line.open-corner" classname="fast.thin-line" time="0"/>
        <testcase name="line.wall" classname="fast.thin-line" time="0"/>
        <testcase name="line.blocked-start" classname="fast.thin-line" time="0"/>
        <testcase name="line.blocked-target" classname="fast.thin-line" time="0"/>
        <testcase name="line.same-cell" classname="fast.thin-line" time="0"/>
        <testcase name="line.reached" classname="fast.thin-line" time="0"/>
        <testcase name="line.count" classname="fast.thin-line" time="0"/>
        <testcase name="path.dimensions" classname="fast.bounded-path" time="0"/>
        <testcase name="path.endpoints" classname="fast.bounded-path" time="0"/>
        <testcase name="path.map-values" classname="fast.bounded-path" time="0"/>
        <testcase name="path.error-order" classname="fast.bounded-path" time="0"/>
        <testcase name="path.valid" classname="fast.bounded-path" time="0"/>
        <testcase name="path.unused-cells" classname="fast.bounded-path" time="0"/>
        <testcase name="path.reset" classname="fast.bounded-path" time="0"/>
        <testcase name="path.retains" classname="fast.bounded-path" time="0"/>
        <testcase name="path.stateless" classname="fast.bounded-path" time="0"/>
        <testcase name="path.blocked-start" classname="fast.bounded-path" time="0"/>
        <testcase name="path.moves" classname="fast.bounded-path" time="0"/>
        <testcase name="path.walls" classname="fast.bounded-path" time="0"/>
        <testcase name="path.flood" classname="fast.bounded-path" time="0"/>
        <testcase name="path.distances" classname="fast.bounded-path" time="0"/>
        <testcase name="path.order" classname="fast.bounded-path" time="0"/>
        <testcase name="path.once" classname="fast.bounded-path" time="0"/>
        <testcase name="path.parents" classname="fast.bounded-path" time="0"/>
        <testcase name="path.count" classname="fast.bounded-path" time="0"/>
        <testcase name="path.length" classname="fast.bounded-path" time="0"/>
        <testcase name="path.first-step" classname="fast.bounded-path" time="0"/>
        <testcase name="path.same-cell" classname="fast.bounded-path" time="0"/>
        <testcase name="path.no-route" classname="fast.bounded-path" time="0"/>
        <testcase name="grid.kind" classname="fast.blitz-grids" time="0"/>
        <testcase name="grid.dimensions" classname="fast.blitz-grids" time="0"/>
        <testcase name="grid.size" classname="fast.blitz-grids" time="0"/>
        <testcase name="grid.limits" classname="fast.blitz-grids" time="0"/>
        <testcase name="grid.default-size" classname="fast.blitz-grids" time="0"/>
        <testcase name="grid.bounds" classname="fast.blitz-grids" time="0"/>
        <testcase name="grid.stateless" classname="fast.blitz-grids" time="0"/>
        <testcase name="position.square" classname="fast.blitz-grids" time="0"/>
        <testcase name="position.hex-pointy" classname="fast.blitz-grids" time="0"/>
        <testcase name="position.hex-flat" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.square" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.square-tie" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.square-double" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.hex" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.hex-tie" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.hex-band" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.miss" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.huge" classname="fast.blitz-grids" time="0"/>
        <testcase name="pick.non-finite" classname="fast.blitz-grids" time="0"/>
        <testcase name="distance.square4" classname="fast.blitz-grids" time="0"/>
        <testcase name="distance.square8" classname="fast.blitz-grids" time="0"/>
        <testcase name="distance.hex" classname="fast.blitz-grids" time="0"/>
        <testcase name="neighbours.square4" classname="fast.blitz-grids" time="0"/>
        <testcase name="neighbours.square8" classname="fast.blitz-grids" time="0"/>
        <testcase name="neighbours.hex" classname="fast.blitz-grids" time="0"/>
        <testcase name="neighbours.edge" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.origin" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.moves" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.steps" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.walls" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.corner" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.order" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.once" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.opaque-origin" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.from-opaque" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.negative" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.past-board" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.clear" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.wall" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.corner" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.hex-edge" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.hex-vertex" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.self" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.opaque-target" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.opaque-origin" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.from-opaque" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.opaque-corner" classname="fast.blitz-grids" time="0"/>
        <testcase name="sight.symmetric" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.radius" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.radius-zero" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.walls" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.once" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.negative" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.past-board" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.unseen" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.explored" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.replaces" classname="fast.blitz-grids" time="0"/>
        <testcase name="fog.independent" classname="fast.blitz-grids" time="0"/>
        <testcase name="blockers.null" classname="fast.blitz-grids" time="0"/>
        <testcase name="blockers.null-update" classname="fast.blitz-grids" time="0"/>
        <testcase name="blockers.fresh" classname="fast.blitz-grids" time="0"/>
        <testcase name="blockers.once" classname="fast.blitz-grids" time="0"/>
        <testcase name="blockers.on-board" classname="fast.blitz-grids" time="0"/>
        <testcase name="set.read" classname="fast.blitz-grids" time="0"/>
        <testcase name="set.index" classname="fast.blitz-grids" time="0"/>
        <testcase name="set.snapshot" classname="fast.blitz-grids" time="0"/>
        <testcase name="set.outlives-grid" classname="fast.blitz-grids" time="0"/>
        <testcase name="handle.null" classname="fast.blitz-grids" time="0"/>
        <testcase name="handle.deleted" classname="fast.blitz-grids" time="0"/>
        <testcase name="handle.deleted-blockers" classname="fast.blitz-grids" time="0"/>
        <testcase name="delete.harmless" classname="fast.blitz-grids" time="0"/>
        <testcase name="delete.order" classname="fast.blitz-grids" time="0"/>
        <testcase name="delete.alone" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.nested-query" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.create-view" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.indirect" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.read-view" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.delete-grid" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.delete-view" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.delete-blockers" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.topology" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.other-grid" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.create-grid" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.sets" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.idle-view" classname="fast.blitz-grids" time="0"/>
        <testcase name="callback.ends" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.ends" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.self" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.steps" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.walls" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.corner" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.cheapest" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.costs" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.found" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.none" classname="fast.blitz-grids" time="0"/>
        <testcase name="route.stateless" classname="fast.blitz-grids" time="0"/>
        <testcase name="field.origin" classname="fast.blitz-grids" time="0"/>
        <testcase name="field.cells" classname="fast.blitz-grids" time="0"/>
        <testcase name="field.cheapest" classname="fast.blitz-grids" time="0"/>
        <testcase name="field.costs" classname="fast.blitz-grids" time="0"/>
        <testcase name="field.stateless" classname="fast.blitz-grids" time="0"/>
        <testcase name="reach.costs" classname="fast.blitz-grids" time="0"/>
        <testcase name="trace.ends" classname="fast.blitz-grids" time="0"/>
        <testcase name="trace.steps" classname="fast.blitz-grids" time="0"/>
        <testcase name="trace.line" classname="fast.blitz-grids" time="0"/>
        <testcase name="run.crash" classname="fast.check" time="0"/>
        <testcase name="run.hang" classname="fast.check" time="0"/>
        <testcase name="run.reply" classname="fast.check" time="0"/>
        <system-out>effort: standard
</system-out>
    </testsuite>
    <testsuite name="shadowcast" tests="149" failures="0" errors="0" skipped="128" time="0">
        <testcase name="line.dimensions" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.endpoints" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.map-values" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.error-order" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.valid" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.unused-cells" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.reset" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.retains" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.stateless" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.trace" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.tie" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.one-way" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.open-corner" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.wall" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.blocked-start" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.blocked-target" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.same-cell" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.reached" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.count" classname="shadowcast.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.dimensions" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.endpoints" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.map-values" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.error-order" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.valid" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.unused-cells" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.reset" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.retains" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.stateless" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.blocked-start" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.moves" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.walls" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.flood" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.distances" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.order" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.once" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.parents" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.count" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.length" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.first-step" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.same-cell" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.no-route" classname="shadowcast.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.kind" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it lists its kinds"></skipped>
        </testcase>
        <testcase name="grid.dimensions" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.size" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.limits" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="grid.default-size" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.bounds" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="grid.stateless" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.square" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.hex-pointy" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.hex-flat" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square-tie" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square-double" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex-tie" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex-band" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.miss" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.huge" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.non-finite" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.square4" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.square8" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.hex" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.square4" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.square8" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.hex" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.edge" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.origin" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.moves" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.steps" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.walls" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.corner" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.order" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.once" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.opaque-origin" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.from-opaque" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.negative" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.past-board" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.clear" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.wall" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.corner" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.hex-edge" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.hex-vertex" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.self" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.opaque-target" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.opaque-origin" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.from-opaque" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.opaque-corner" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="sight.symmetric" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.radius" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="fog.radius-zero" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="fog.walls" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="fog.once" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="fog.negative" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="fog.past-board" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="fog.unseen" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.explored" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.replaces" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.independent" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.null" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.null-update" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.fresh" classname="shadowcast.blitz-grids" time="0"/>
        <testcase name="blockers.once" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it does not report what it samples"></skipped>
        </testcase>
        <testcase name="blockers.on-board" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it does not report what it samples"></skipped>
        </testcase>
        <testcase name="set.read" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.index" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.snapshot" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.outlives-grid" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.null" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.deleted" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.deleted-blockers" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.harmless" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.order" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.alone" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.nested-query" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.create-view" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.indirect" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.read-view" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-grid" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-view" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-blockers" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.topology" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.other-grid" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.create-grid" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.sets" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.idle-view" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.ends" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.ends" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.self" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.steps" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.walls" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.corner" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.cheapest" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.costs" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.found" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.none" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.stateless" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.origin" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.cells" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.cheapest" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.costs" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.stateless" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.costs" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.ends" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.steps" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.line" classname="shadowcast.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="run.crash" classname="shadowcast.check" time="0"/>
        <testcase name="run.hang" classname="shadowcast.check" time="0"/>
        <testcase name="run.reply" classname="shadowcast.check" time="0"/>
        <system-out>effort: standard
left out: operations: line, path, neighbours, distance, position, pick, reach, sight, script, route, field, trace
left out: 2 rules: it does not report what it samples
left out: 1 rule: it lists its kinds
left out: 125 rules: it offers no operation that shows this
</system-out>
    </testsuite>
    <testsuite name="tables" tests="149" failures="0" errors="0" skipped="128" time="0">
        <testcase name="line.dimensions" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.endpoints" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.map-values" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.error-order" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.valid" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.unused-cells" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.reset" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.retains" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.stateless" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.trace" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.tie" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.one-way" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.open-corner" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.wall" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.blocked-start" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.blocked-target" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.same-cell" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.reached" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.count" classname="tables.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.dimensions" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.endpoints" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.map-values" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.error-order" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.valid" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.unused-cells" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.reset" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.retains" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.stateless" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.blocked-start" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.moves" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.walls" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.flood" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.distances" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.order" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.once" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.parents" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.count" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.length" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.first-step" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.same-cell" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.no-route" classname="tables.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.kind" classname="tables.blitz-grids" time="0">
            <skipped message="it lists its kinds"></skipped>
        </testcase>
        <testcase name="grid.dimensions" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.size" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.limits" classname="tables.blitz-grids" time="0"/>
        <testcase name="grid.default-size" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.bounds" classname="tables.blitz-grids" time="0"/>
        <testcase name="grid.stateless" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.square" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.hex-pointy" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.hex-flat" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square-tie" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square-double" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex-tie" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex-band" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.miss" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.huge" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.non-finite" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.square4" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.square8" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.hex" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.square4" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.square8" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.hex" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.edge" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.origin" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.moves" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.steps" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.walls" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.corner" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.order" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.once" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.opaque-origin" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.from-opaque" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.negative" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.past-board" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.clear" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.wall" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.corner" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.hex-edge" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.hex-vertex" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.self" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.opaque-target" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.opaque-origin" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.from-opaque" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.opaque-corner" classname="tables.blitz-grids" time="0"/>
        <testcase name="sight.symmetric" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.radius" classname="tables.blitz-grids" time="0"/>
        <testcase name="fog.radius-zero" classname="tables.blitz-grids" time="0"/>
        <testcase name="fog.walls" classname="tables.blitz-grids" time="0"/>
        <testcase name="fog.once" classname="tables.blitz-grids" time="0"/>
        <testcase name="fog.negative" classname="tables.blitz-grids" time="0"/>
        <testcase name="fog.past-board" classname="tables.blitz-grids" time="0"/>
        <testcase name="fog.unseen" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.explored" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.replaces" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.independent" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.null" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.null-update" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.fresh" classname="tables.blitz-grids" time="0"/>
        <testcase name="blockers.once" classname="tables.blitz-grids" time="0">
            <skipped message="it does not report what it samples"></skipped>
        </testcase>
        <testcase name="blockers.on-board" classname="tables.blitz-grids" time="0">
            <skipped message="it does not report what it samples"></skipped>
        </testcase>
        <testcase name="set.read" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.index" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.snapshot" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.outlives-grid" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.null" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.deleted" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.deleted-blockers" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.harmless" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.order" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.alone" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.nested-query" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.create-view" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.indirect" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.read-view" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-grid" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-view" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-blockers" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.topology" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.other-grid" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.create-grid" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.sets" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.idle-view" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.ends" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.ends" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.self" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.steps" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.walls" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.corner" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.cheapest" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.costs" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.found" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.none" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.stateless" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.origin" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.cells" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.cheapest" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.costs" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.stateless" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.costs" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.ends" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.steps" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.line" classname="tables.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="run.crash" classname="tables.check" time="0"/>
        <testcase name="run.hang" classname="tables.check" time="0"/>
        <testcase name="run.reply" classname="tables.check" time="0"/>
        <system-out>effort: standard
left out: operations: line, path, neighbours, distance, position, pick, reach, sight, script, route, field, trace
left out: 2 rules: it does not report what it samples
left out: 1 rule: it lists its kinds
left out: 125 rules: it offers no operation that shows this
</system-out>
    </testsuite>
    <testsuite name="bitboard" tests="149" failures="0" errors="0" skipped="91" time="0">
        <testcase name="line.dimensions" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.endpoints" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.map-values" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.error-order" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.valid" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.unused-cells" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.reset" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.retains" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.stateless" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.trace" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.tie" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.one-way" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.open-corner" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.wall" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.blocked-start" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.blocked-target" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.same-cell" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.reached" classname="bitboard.thin-line" time="0"/>
        <testcase name="line.count" classname="bitboard.thin-line" time="0"/>
        <testcase name="path.dimensions" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.endpoints" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.map-values" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.error-order" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.valid" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.unused-cells" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.reset" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.retains" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.stateless" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.blocked-start" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.moves" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.walls" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.flood" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.distances" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.order" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.once" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.parents" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.count" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.length" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.first-step" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.same-cell" classname="bitboard.bounded-path" time="0"/>
        <testcase name="path.no-route" classname="bitboard.bounded-path" time="0"/>
        <testcase name="grid.kind" classname="bitboard.blitz-grids" time="0">
            <skipped message="it lists its kinds"></skipped>
        </testcase>
        <testcase name="grid.dimensions" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.size" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.limits" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="grid.default-size" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.bounds" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="grid.stateless" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.square" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.hex-pointy" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.hex-flat" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square-tie" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square-double" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex-tie" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex-band" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.miss" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.huge" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.non-finite" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.square4" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.square8" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.hex" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.square4" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.square8" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.hex" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.edge" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.origin" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.moves" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.steps" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.walls" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.corner" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.order" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.once" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.opaque-origin" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.from-opaque" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.negative" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="reach.past-board" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="sight.clear" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.wall" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.corner" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.hex-edge" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.hex-vertex" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.self" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.opaque-target" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.opaque-origin" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.from-opaque" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.opaque-corner" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.symmetric" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.radius" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.radius-zero" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.walls" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.once" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.negative" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.past-board" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.unseen" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.explored" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.replaces" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.independent" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.null" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.null-update" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.fresh" classname="bitboard.blitz-grids" time="0"/>
        <testcase name="blockers.once" classname="bitboard.blitz-grids" time="0">
            <skipped message="it does not report what it samples"></skipped>
        </testcase>
        <testcase name="blockers.on-board" classname="bitboard.blitz-grids" time="0">
            <skipped message="it does not report what it samples"></skipped>
        </testcase>
        <testcase name="set.read" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.index" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.snapshot" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.outlives-grid" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.null" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.deleted" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.deleted-blockers" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.harmless" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.order" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.alone" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.nested-query" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.create-view" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.indirect" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.read-view" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-grid" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-view" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-blockers" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.topology" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.other-grid" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.create-grid" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.sets" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.idle-view" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.ends" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.ends" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.self" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.steps" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.walls" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.corner" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.cheapest" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.costs" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.found" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.none" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.stateless" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.origin" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.cells" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.cheapest" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.costs" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.stateless" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.costs" classname="bitboard.blitz-grids" time="0">
            <skipped message="it takes no costs"></skipped>
        </testcase>
        <testcase name="trace.ends" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.steps" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.line" classname="bitboard.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="run.crash" classname="bitboard.check" time="0"/>
        <testcase name="run.hang" classname="bitboard.check" time="0"/>
        <testcase name="run.reply" classname="bitboard.check" time="0"/>
        <system-out>effort: standard
left out: operations: neighbours, distance, position, pick, sight, fov, script, route, field, trace
left out: 2 rules: it does not report what it samples
left out: 1 rule: it lists its kinds
left out: 87 rules: it offers no operation that shows this
left out: 1 rule: it takes no costs
</system-out>
    </testsuite>
    <testsuite name="portable" tests="149" failures="0" errors="0" skipped="117" time="0">
        <testcase name="line.dimensions" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.endpoints" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.map-values" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.error-order" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.valid" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.unused-cells" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.reset" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.retains" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.stateless" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.trace" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.tie" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.one-way" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.open-corner" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.wall" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.blocked-start" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.blocked-target" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.same-cell" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.reached" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="line.count" classname="portable.thin-line" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.dimensions" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.endpoints" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.map-values" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.error-order" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.valid" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.unused-cells" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.reset" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.retains" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.stateless" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.blocked-start" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.moves" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.walls" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.flood" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.distances" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.order" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.once" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.parents" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.count" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.length" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.first-step" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.same-cell" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="path.no-route" classname="portable.bounded-path" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.kind" classname="portable.blitz-grids" time="0">
            <skipped message="it lists its kinds"></skipped>
        </testcase>
        <testcase name="grid.dimensions" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.size" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.limits" classname="portable.blitz-grids" time="0"/>
        <testcase name="grid.default-size" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="grid.bounds" classname="portable.blitz-grids" time="0"/>
        <testcase name="grid.stateless" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.square" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.hex-pointy" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="position.hex-flat" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square-tie" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.square-double" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex-tie" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.hex-band" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.miss" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.huge" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="pick.non-finite" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.square4" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.square8" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="distance.hex" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.square4" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.square8" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.hex" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="neighbours.edge" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.origin" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.moves" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.steps" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.walls" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.corner" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.order" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.once" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.opaque-origin" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.from-opaque" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.negative" classname="portable.blitz-grids" time="0"/>
        <testcase name="reach.past-board" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.clear" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.wall" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.corner" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.hex-edge" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.hex-vertex" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.self" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.opaque-target" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="sight.opaque-origin" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.from-opaque" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.opaque-corner" classname="portable.blitz-grids" time="0"/>
        <testcase name="sight.symmetric" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.radius" classname="portable.blitz-grids" time="0"/>
        <testcase name="fog.radius-zero" classname="portable.blitz-grids" time="0"/>
        <testcase name="fog.walls" classname="portable.blitz-grids" time="0"/>
        <testcase name="fog.once" classname="portable.blitz-grids" time="0"/>
        <testcase name="fog.negative" classname="portable.blitz-grids" time="0"/>
        <testcase name="fog.past-board" classname="portable.blitz-grids" time="0"/>
        <testcase name="fog.unseen" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.explored" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.replaces" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="fog.independent" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.null" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.null-update" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="blockers.fresh" classname="portable.blitz-grids" time="0"/>
        <testcase name="blockers.once" classname="portable.blitz-grids" time="0">
            <skipped message="it does not report what it samples"></skipped>
        </testcase>
        <testcase name="blockers.on-board" classname="portable.blitz-grids" time="0">
            <skipped message="it does not report what it samples"></skipped>
        </testcase>
        <testcase name="set.read" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.index" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.snapshot" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="set.outlives-grid" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.null" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.deleted" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="handle.deleted-blockers" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.harmless" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.order" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="delete.alone" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.nested-query" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.create-view" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.indirect" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.read-view" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-grid" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-view" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.delete-blockers" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.topology" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.other-grid" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.create-grid" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.sets" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.idle-view" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="callback.ends" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.ends" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.self" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.steps" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.walls" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.corner" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.cheapest" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.costs" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.found" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.none" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="route.stateless" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.origin" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.cells" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.cheapest" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.costs" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="field.stateless" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="reach.costs" classname="portable.blitz-grids" time="0">
            <skipped message="it takes no costs"></skipped>
        </testcase>
        <testcase name="trace.ends" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.steps" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="trace.line" classname="portable.blitz-grids" time="0">
            <skipped message="it offers no operation that shows this"></skipped>
        </testcase>
        <testcase name="run.crash" classname="portable.check" time="0"/>
        <testcase name="run.hang" classname="portable.check" time="0"/>
        <testcase name="run.reply" classname="portable.check" time="0"/>
        <system-out>effort: standard
left out: operations: line, path, neighbours, distance, position, pick, sight, script, route, field, trace
left out: 2 rules: it does not report what it samples
left out: 1 rule: it lists its kinds
left out: 113 rules: it offers no operation that shows this
left out: 1 rule: it takes no costs
</system-out>
    </testsuite>
</testsuites>
