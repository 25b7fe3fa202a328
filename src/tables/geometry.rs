//! Orders and ties that need no wall.

use gridcheck_model::grids::coordinates::neighbours;
use gridcheck_model::grids::coordinates::pick;
use gridcheck_model::grids::picking::{position, to_world};
use gridcheck_model::grids::range::shortest_walks;
use gridcheck_spec::{Cell, GameRules, Kind, Map, Point};

use super::{Sheet, drawn, spaced};
use gridcheck_operations::case::{Case, GridArgs, Lookup, Query};
use gridcheck_operations::draw::{Panel, Picture};
use gridcheck_report::{Table, row};

const CENTRE: Cell = Cell::new(2, 2);

pub(super) fn sheets() -> Vec<Sheet> {
    let mut around = Table::new(&["kind", "place", "offset"]);
    let mut ranges = Table::new(&["kind", "place", "steps", "offset"]);
    let mut owners = Table::new(&["kind", "boundary", "offset in cells", "cells that meet there", "owner"]);
    let mut pictures: [Vec<Picture>; 3] = Default::default();
    for &kind in Kind::ALL {
        let layout = GridArgs::new(kind, 5, 5, 1.0);
        neighbours(&GameRules::DEFAULT, layout.grid(), CENTRE)
            .zip(0..)
            .for_each(|(cell, place)| row!(around, kind, place, cell - CENTRE));
        let walks = shortest_walks(&GameRules::DEFAULT, layout.grid(), CENTRE, 2, |_| false);
        walks.lengths().zip(0..).for_each(|((cell, steps), place)| row!(ranges, kind, place, steps, cell - CENTRE));
        pictures[0].push(drawn(&Case::Topology(GridArgs::new(kind, 3, 3, 1.0), Lookup::Neighbours(Cell::new(1, 1)))));
        pictures[1].push(drawn(&Case::terrain(kind, Map::open(5, 5), CENTRE, Query::Reach(2))));
        pictures[2].extend(boundaries(kind, &mut owners));
    }
    let [around_pictures, range_pictures, owner_pictures] = pictures;
    vec![
        Sheet {
            name: "neighbour-order",
            title: "Neighbour order",
            about: "Offsets are (x,y), or axial (q,r) on hexes, with y down the screen.",
            table: around,
            pictures: around_pictures,
        },
        Sheet {
            name: "range-order",
            title: "Range order",
            about: "A range of 2 steps on an open board.",
            table: ranges,
            pictures: range_pictures,
        },
        Sheet {
            name: "picking-owners",
            title: "Who owns each edge and vertex in picking",
            about: "The middle of each edge of one cell, and each vertex. Cells are given as offsets from that one.",
            table: owners,
            pictures: owner_pictures,
        },
    ]
}

/// Every point of a lattice of sixths that is as near to another centre as to the cell's own, and is halfway between
/// two centres or as near to more than two.
fn boundaries(kind: Kind, table: &mut Table) -> Option<Picture> {
    let (grid, mut picture) = (GridArgs::new(kind, 5, 5, 1.0).grid(), None);
    for sixths in Map::open(9, 9).cells().map(|cell| cell - Cell::new(4, 4)) {
        let fraction = [sixths.x, sixths.y].map(|part| f64::from(part) / 6.0);
        let point = to_world(grid, [2.0 + fraction[0], 2.0 + fraction[1]]);
        let gap = |cell| {
            let Point { x, z } = position(grid, cell);
            ((x - point.x).hypot(z - point.z) * 1e9).round() as i64
        };
        let nearest = Map::open(5, 5).cells().map(gap).min();
        let meeting: Vec<_> =
            Map::open(5, 5).cells().filter(|&cell| Some(gap(cell)) == nearest).map(|cell| cell - CENTRE).collect();
        let is_middle = meeting.len() == 2 && sixths.x % 3 == 0 && sixths.y % 3 == 0;
        if meeting.contains(&Cell::default()) && (is_middle || meeting.len() > 2) {
            let (owner, offset) =
                (pick(&GameRules::DEFAULT, grid, point)? - CENTRE, format!("({}/6,{}/6)", sixths.x, sixths.y));
            row!(table, kind, if is_middle { "edge" } else { "vertex" }, offset, spaced(&meeting), owner);
            if !is_middle && picture.is_none() {
                let mut panel = Panel::new("P owns it", kind, Map::open(3, 3));
                panel.point = Some(fraction.map(|part| 1.0 + part));
                meeting.iter().for_each(|&cell| panel.mark(cell + Cell::new(1, 1)).lit = true);
                panel.mark(owner + Cell::new(1, 1)).label = "P".into();
                picture = Some(Picture::of_panels(format!("a vertex on {kind}"), vec![panel]));
            }
        }
    }
    picture
}
