//! What a ray touches, and what one wall hides.

use gridcheck_model::grids::fog::cells_in_range;
use gridcheck_model::grids::sight::{Contact, line_of_sight, touched_cells};
use gridcheck_spec::{Cell, GameRules, Kind, Map};

use super::{Sheet, drawn, spaced};
use gridcheck_operations::boards::with_walls;
use gridcheck_operations::case::{Case, GridArgs, Query};
use gridcheck_operations::draw::{Panel, Picture};
use gridcheck_report::{Table, row};

const RADIUS: i32 = 8;
const HOME: Cell = Cell::new(0, 0);

fn offsets(kind: Kind, radius: i32) -> impl Iterator<Item = Cell> {
    let (side, centre) = (2 * radius + 1, Cell::new(radius, radius));
    cells_in_range(&GameRules::DEFAULT, GridArgs::new(kind, side, side, 1.0).grid(), centre, radius)
        .map(move |cell| cell - centre)
        .filter(|&it| it != HOME)
}

pub(super) fn sheets() -> Vec<Sheet> {
    let mut contacts =
        Table::new(&["cells", "target", "passed through", "touched along an edge", "touched at a corner or vertex"]);
    let mut shadows = Table::new(&["cells", "wall", "count", "hidden within 8 steps"]);
    for (kind, name) in [(Kind::Square8, "square"), (Kind::HexPointy, "hex")] {
        for target in offsets(kind, RADIUS) {
            let touched =
                |how| spaced(touched_cells(kind, HOME, target).filter(|&(_, it)| it == how).map(|(cell, _)| cell));
            row!(contacts, name, target, touched(Contact::Through), touched(Contact::Edge), touched(Contact::Corner));
        }
        for wall in offsets(kind, 3) {
            let hidden: Vec<_> = offsets(kind, RADIUS)
                .filter(|&to| {
                    !line_of_sight(&GameRules::DEFAULT, GridArgs::new(kind, 1, 1, 1.0).grid(), HOME, to, |cell| {
                        cell == wall
                    })
                })
                .collect();
            row!(shadows, name, wall, hidden.len(), spaced(&hidden));
        }
    }
    let rays = [(Kind::Square8, [3, 1]), (Kind::Square8, [3, 3]), (Kind::HexPointy, [2, 2]), (Kind::HexPointy, [4, 1])];
    let walls =
        [Kind::Square8, Kind::HexPointy].into_iter().flat_map(|kind| [[1, 0], [2, 1]].map(|wall| (kind, wall.into())));
    vec![
        Sheet {
            name: "sight-contacts",
            title: "The cells that sight touches",
            about: "From (0,0) to each offset up to 8 steps. A wall on any of these cells blocks. In the pictures a dot is passed through, e is an edge, and c is a corner or vertex.",
            table: contacts,
            pictures: rays.map(|(kind, to)| ray(kind, to.into())).into(),
        },
        Sheet {
            name: "shadows",
            title: "The shadow of a single wall",
            about: "The viewer is at (0,0). Several walls hide just what any one of them does. In the pictures a dot is seen.",
            table: shadows,
            pictures: walls
                .map(|(kind, wall)| drawn(&Case::terrain(kind, with_walls(9, 6, &[wall]), HOME, Query::Fov(13))))
                .collect(),
        },
    ]
}

fn ray(kind: Kind, to: Cell) -> Picture {
    let mut panel = Panel { ray: Some([HOME, to]), ..Panel::new("cells touched", kind, Map::open(to.x + 1, to.y + 1)) };
    for (cell, contact) in touched_cells(kind, HOME, to) {
        panel.mark(cell).lit = true;
        panel.mark(cell).label = match contact {
            Contact::Through => "",
            Contact::Edge => "e",
            Contact::Corner => "c",
        }
        .into();
    }
    (panel.mark(HOME).label, panel.mark(to).label) = ("@".into(), "T".into());
    Picture::of_panels(format!("sight to {to} on {kind}"), vec![panel])
}
