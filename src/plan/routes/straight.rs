//! Long straight runs that end at a wall. A search that reads a row a word at a time can pass one at the end of a word.

use gridcheck_operations::boards::{swapped, transposed, with_walls};
use gridcheck_operations::judge::RULED_SIDE;
use gridcheck_spec::{Cell, Kind, Op};

use super::{Out, Phase, Scope};

pub(super) fn phase(scope: &Scope<'_>) -> Phase<'static> {
    let longest = scope.limits.cut_side(RULED_SIDE);
    let bounds = format!("a target straight ahead and just behind a wall, each way on boards of up to {longest}×2");
    let phase = Phase::sampled("straight-runs", &[Op::Route], bounds, scope.kinds.clone(), move |&kind, out| {
        (3..=longest).for_each(|length| run(kind, length, out));
    });
    phase.thinned(8).with_share(20)
}

fn run(kind: Kind, length: i32, out: &mut Out<'_, '_>) {
    for columns in [[0, length - 2, length - 1], [length - 1, 1, 0]] {
        let [from, wall, to] = columns.map(|x| Cell::new(x, 0));
        let map = with_walls(length, 2, &[wall]);
        out.stage(kind, transposed(&map), swapped(from));
        out.ask_route(swapped(from), swapped(to));
        out.scene().map = map;
        out.ask_route(from, to);
    }
}
