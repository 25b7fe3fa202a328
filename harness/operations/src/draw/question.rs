//! A case in a line of words.

use gridcheck_spec::Cell;

use crate::case::{Case, GridArgs, Lookup, Query};
use crate::text::counted;
use crate::wire::{Number, kind};

pub fn question(case: &Case) -> String {
    let board = |GridArgs { kind, width, height, size }: GridArgs| {
        let size = if size == 1.0 { String::new() } else { format!(", size {}", Number(size)) };
        format!("on {} {width}×{height}{size}", kind::name(kind))
    };
    match case {
        Case::Basic(routine, input) => {
            let [w, h, s, t] = [input.width, input.height, input.start, input.target].map(Number);
            let map = input.map.map(|value| Number(value).to_string()).join(",");
            format!("{} with W={w} H={h} S={s} T={t} M={map}", routine.op())
        }
        Case::Topology(layout, lookup) => match lookup {
            Lookup::Neighbours(at) => format!("neighbours of {at} {}", board(*layout)),
            Lookup::Distance(from, to) => format!("distance from {from} to {to} {}", board(*layout)),
            Lookup::Position(at) => format!("position of {at} {}", board(*layout)),
            Lookup::Pick(at) => format!("pick at ({}, {}) {}", Number(at.x), Number(at.z), board(*layout)),
        },
        Case::Terrain(scene, query) => {
            let place = |cell: Cell| format!("{}{cell}", if scene.map.is_wall(cell) { "the wall at " } else { "" });
            let (from, board) = (place(scene.from), board(scene.grid_args()));
            match *query {
                Query::Reach(1) => format!("reach of 1 step from {from} {board}"),
                Query::Reach(steps) => format!("reach of {steps} steps from {from} {board}"),
                Query::Sight(to) => format!("sight from {from} to {} {board}", place(to)),
                Query::Fov(radius) => format!("fov of radius {radius} from {from} {board}"),
            }
        }
        Case::Script(script) => format!("script of {}", counted(script.all_steps().len() as u64, "step")),
    }
}
