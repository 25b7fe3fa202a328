//! How one rule for sight is worked out on a window, with no branch that depends on a wall.
//!
//! Tables of shadows serve each rule under which one wall or one pair is enough to hide a cell, and `either`, which shows
//! what one of two such rules does. They are in the board's own coordinates, so on offset hexes they depend on the origin's parity.

use gridcheck_spec::{Cell, Kind};

use super::pairs::{self, PARTNERS};
use super::rays::Rays;
use super::shadows::{Patch, Shadows, SingleShadows, leak_shadows};
use super::tables::{QUADRANTS, add_shadows, as_bytes, folded, hidden, seen};
use crate::Layout;
use crate::coordinates::Coordinates;
use crate::lanes::Lanes;
use crate::layout::Extent;
use crate::memo::Memo;
use crate::optics::{Eye, Grazing, Optics, Outline, Sectors, Shading};
use crate::rules::Rules;
use crate::window::Window;

pub(super) enum Method {
    /// The shadows of each quadrant. With `corners`, a wall can hide a cell that is no more steps away than itself.
    Union {
        tables: [&'static Shadows<1>; 4],
        corners: bool,
    },
    /// The same, and for each way that a [pair](pairs) of walls can lie, the shadows of those.
    Paired {
        tables: [&'static Shadows<1>; 4],
        pairs: Vec<([i32; 2], [&'static Shadows<1>; 4])>,
    },
    /// A cell is hidden only if both layers hide it.
    Either([&'static Shadows<2>; 4]),
    AnyPart(&'static Rays),
}

impl Method {
    /// The method for origins of the same parity as this one, which is 16 or more from each side of a 64 × 64 board.
    pub fn new(optics: Optics, coordinates: Coordinates, origin: Cell) -> Option<Self> {
        // Quadrants with the same shadows share a table, which leaves more of the processor's cache.
        static UNIONS: Memo<[SingleShadows; 1], &Shadows<1>> = Memo::new();
        static EITHERS: Memo<[SingleShadows; 2], &Shadows<2>> = Memo::new();
        static RAYS: Memo<Optics, &Rays> = Memo::new();

        let shading = match optics.eye {
            Eye::Point(shading) if !shading.any_part => shading,
            Eye::Point(_) | Eye::Wide { .. } => {
                let is_on_squares = matches!(optics.sectors, Sectors::Octants | Sectors::Quadrants);
                return is_on_squares
                    .then(|| Self::AnyPart(RAYS.get(optics, |&optics| Box::leak(Box::new(Rays::new(optics))))));
            }
        };
        let probe = |grazing, signs| {
            let optics = Optics { eye: Eye::Point(Shading { grazing, ..shading }), ..optics };
            Probe::new(optics, coordinates, origin, signs)
        };
        let singles = |grazing, signs| probe(grazing, signs).single_shadows();
        let union = |grazing| QUADRANTS.map(|signs| UNIONS.get([singles(grazing, signs)], leak_shadows));
        Some(match shading.grazing {
            paired @ Grazing::LitUnlessPaired => {
                let shadows = QUADRANTS.map(|signs| pairs::shadows(&probe(paired, signs), &probe(Grazing::Lit, signs)));
                let is_used = |way: &usize| shadows.iter().any(|it| it[*way] != [[Patch::EMPTY; 16]; 16]);
                let tables =
                    |way: usize| (PARTNERS[way], shadows.each_ref().map(|it| UNIONS.get([it[way]], leak_shadows)));
                let pairs = Vec::from_iter((0..PARTNERS.len()).filter(is_used).map(tables));
                Self::Paired { tables: union(Grazing::Lit), pairs }
            }
            Grazing::LitBesideLight => Self::Either(QUADRANTS.map(|signs| {
                EITHERS.get([singles(Grazing::HighLit, signs), singles(Grazing::LowLit, signs)], leak_shadows)
            })),
            grazing @ (Grazing::Dark | Grazing::Lit | Grazing::HighLit | Grazing::LowLit) => Self::Union {
                tables: union(grazing),
                corners: (shading.outline, grazing) == (Outline::Square, Grazing::Dark),
            },
        })
    }

    /// The cells in sight from the middle of a window. Those outside `extent` may be wrong.
    #[inline(always)]
    pub fn seen<V: Lanes>(&self, open: Window<V>, extent: &Extent) -> Window<V> {
        // On a board of one row, the hexes off it can still hide that row.
        let (columns, rows) = (extent.left.max(extent.right), extent.up.max(extent.down).max(1));
        let up_to = |furthest_wall: i32| [columns.min(furthest_wall), rows.min(furthest_wall)];
        match *self {
            Self::Union { tables, corners } => seen(hidden(open, tables, up_to(extent.range - i32::from(!corners)))[0]),
            Self::Paired { tables, ref pairs } => {
                let (mut shadows, open) = (hidden(open, tables, up_to(extent.range - 1)), folded(open));
                for &(partner, tables) in pairs {
                    let [below, above] = pairs::unpaired(open, partner);
                    add_shadows(&mut shadows, tables, [&as_bytes(below), &as_bytes(above)], up_to(extent.range));
                }
                seen(shadows[0])
            }
            Self::Either(tables) => {
                let [forward, backward] = hidden(open, tables, up_to(extent.range - 1));
                seen(forward).or(seen(backward))
            }
            Self::AnyPart(rays) => rays.seen(open, extent.longest_side()),
        }
    }
}

/// Sight tests from one origin into one quadrant. Its cells count outwards from there.
pub(super) struct Probe {
    layout: Layout,
    origin: Cell,
    signs: [i32; 2],
}

impl Probe {
    fn new(optics: Optics, coordinates: Coordinates, origin: Cell, signs: [i32; 2]) -> Self {
        let rules = Rules { coordinates, sight: Some(optics), ..Rules::DEFAULT };
        // The optics say all that the kind would.
        Self { layout: Layout { kind: Kind::Square4, width: 64, height: 64, size: 1.0, rules }, origin, signs }
    }

    pub fn sees(&self, target: Cell, mut is_wall: impl FnMut(Cell) -> bool) -> bool {
        let (origin, mirrored) = (self.origin, |cell: Cell| Cell::new(cell.x * self.signs[0], cell.y * self.signs[1]));
        let answer = self.layout.sight(origin, origin + mirrored(target), |cell| is_wall(mirrored(cell - origin)));
        answer.expect("both are on the board")
    }

    /// The cells that a test asks about on an open board.
    pub fn asked(&self, target: Cell) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.sees(target, |cell| {
            cells.push(cell);
            false
        });
        cells
    }

    /// Where no pair matters, a test asks about just those cells that would each hide its target.
    fn single_shadows(&self) -> SingleShadows {
        let mut singles = [[Patch::EMPTY; 16]; 16];
        for target in (0..256).map(|cell| Cell::new(cell % 16, cell / 16)) {
            // Along the ragged axis of an offset board, a wall may be the next quadrant's.
            for wall in self.asked(target).into_iter().filter(|wall| wall.x.min(wall.y) >= 0) {
                singles[wall.y as usize][wall.x as usize].add(target.x, target.y);
            }
        }
        singles
    }
}
