//! The tables of shadows for a game's own rules, which are built when a view first needs them.
//!
//! They serve each rule under which one wall is enough to hide a cell, and `either`, which shows what one of two such
//! rules does. They are in the board's own coordinates, so offset hexes have a set for each parity of the origin.

use std::sync::{Mutex, PoisonError};
use std::{array, fmt};

use gridcheck_spec::{Cell, Kind, RuntimeError};

use super::radius::Radius;
use super::shadows::{Patch, Shadows, SingleShadows, leak_shadows};
use super::tables::{CENTRE, QUADRANTS, REACH, hidden, seen};
use super::{View, ViewRules};
use crate::coordinates::Coordinates;
use crate::cpu::Kernel;
use crate::lanes::Lanes;
use crate::layout::Extent;
use crate::optics::{Edges, Eye, Optics, Outline, Shading};
use crate::rules::Rules;
use crate::window::{Rows, Window};
use crate::{Layout, Walls};

/// A radius that holds the whole window, by every measure.
const WHOLE_WINDOW: usize = 31;

/// All that the tables depend on.
type Key = (ViewRules, Coordinates);

/// A viewer's way to the tables that the whole program shares. It takes no lock while a kind's rules stay the same.
#[derive(Clone, Default)]
pub(super) struct Shelf([Option<(Key, Option<&'static RuleTables>)>; Kind::ALL.len()]);

impl fmt::Debug for Shelf {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Shelf").finish_non_exhaustive()
    }
}

impl Shelf {
    /// The tables for this board, if tables can serve its `rules`.
    #[inline]
    pub fn tables(&mut self, layout: &Layout, rules: &ViewRules) -> Option<&'static RuleTables> {
        static SHARED: Memo<Key, Option<&'static RuleTables>> = Memo::new();
        let (latest, key) = (&mut self.0[layout.kind as usize], (*rules, layout.rules.coordinates));
        match latest {
            Some((known, tables)) if *known == key => *tables,
            _ => latest.insert((key, SHARED.get(key, |&key| Some(Box::leak(Box::new(RuleTables::new(key)?)))))).1,
        }
    }
}

/// Values that are made once for each key.
struct Memo<K, V>(Mutex<Vec<(K, V)>>);

impl<K: PartialEq, V: Copy> Memo<K, V> {
    const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    #[cold]
    fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> V {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.iter().find(|entry| entry.0 == key).map(|entry| entry.1).unwrap_or_else(|| {
            let value = make(&key);
            known.push((key, value));
            value
        })
    }
}

pub(super) struct RuleTables {
    rules: ViewRules,
    /// For each radius, how far a cell within it can be along either of the board's axes.
    reaches: [i32; WHOLE_WINDOW + 1],
    /// Whether a wall can hide a cell that is no more steps away than itself, as the corner of a square does.
    rim_hides: bool,
    /// By [`Coordinates::parity`] of the origin.
    frames: [Frame; 2],
}

/// The tables for origins of one parity.
struct Frame {
    shadows: Layers,
    /// The cells within each radius.
    shapes: [Rows; WHOLE_WINDOW + 1],
}

/// The shadows of each quadrant.
enum Layers {
    One([&'static Shadows<1>; 4]),
    /// A cell is hidden only if both layers hide it.
    Either([&'static Shadows<2>; 4]),
}

impl RuleTables {
    fn new((rules, coordinates): Key) -> Option<Self> {
        let optics = rules.open_cells;
        let Eye::Point(shading @ Shading { any_part: false, .. }) = optics.eye else { return None };
        if shading.edges == Edges::LitUnlessPaired || rules.walls.is_some_and(|walls| walls != optics) {
            return None;
        }
        let radii: [_; WHOLE_WINDOW + 1] = array::from_fn(|radius| match radius {
            0 if rules.zero_is_unlimited => Radius::new(rules.measure, WHOLE_WINDOW as i32),
            _ => Radius::new(rules.measure, radius as i32),
        });
        let frames = [0, 1].map(|parity| {
            let origin = Cell::new(32 + parity, 32 + parity);
            let singles = |edges, signs| {
                let optics = Optics { eye: Eye::Point(Shading { edges, ..shading }), ..optics };
                single_shadows(optics, coordinates, origin, signs)
            };
            // Quadrants with the same shadows share a table, which leaves more of the processor's cache.
            static ONE: Memo<[SingleShadows; 1], &Shadows<1>> = Memo::new();
            static TWO: Memo<[SingleShadows; 2], &Shadows<2>> = Memo::new();
            let shadows = match shading.edges {
                Edges::LitBesideLight => Layers::Either(QUADRANTS.map(|signs| {
                    TWO.get([singles(Edges::HighLit, signs), singles(Edges::LowLit, signs)], leak_shadows)
                })),
                edges => Layers::One(QUADRANTS.map(|signs| ONE.get([singles(edges, signs)], leak_shadows))),
            };
            Frame { shadows, shapes: radii.map(|radius| shape(radius, coordinates, origin)) }
        });
        let rim_hides = (shading.outline, shading.edges) == (Outline::Square, Edges::Dark);
        Some(Self { rules, reaches: radii.map(Radius::reach), rim_hides, frames })
    }

    /// Validates a query. Gives the search for it, unless it goes further than the tables do.
    #[inline]
    pub fn lookup<'a>(
        &'a self,
        walls: &'a Walls,
        (origin, radius): (Cell, i32),
        view: &'a mut View,
    ) -> Result<Option<Lookup<'a>>, RuntimeError> {
        let layout = walls.layout();
        let radius = (layout.extent(origin, radius)?.range as usize).min(WHOLE_WINDOW);
        let extent = layout.extent(origin, self.reaches[radius])?;
        let Frame { shadows, shapes } = &self.frames[layout.rules.coordinates.parity(origin)];
        let furthest_wall = extent.range - i32::from(!self.rim_hides);
        let lookup = Lookup { walls, extent, furthest_wall, rules: &self.rules, shadows, shape: &shapes[radius], view };
        Ok((extent.longest_side() <= REACH).then_some(lookup))
    }
}

/// On an open board, a sight test asks about just those cells that would each hide its target.
fn single_shadows(optics: Optics, coordinates: Coordinates, origin: Cell, [sign_x, sign_y]: [i32; 2]) -> SingleShadows {
    let rules = Rules { coordinates, sight: Some(optics), ..Rules::DOCUMENTED };
    // The optics say all that the kind would.
    let layout = Layout { kind: Kind::Square4, width: 64, height: 64, size: 1.0, rules };
    let mut singles = [[Patch::EMPTY; 16]; 16];
    for (x, y) in (0..256).map(|cell| (cell % 16, cell / 16)) {
        let note_wall = |wall: Cell| {
            // Along the ragged axis of an offset board, a wall may be the next quadrant's.
            if let (column @ 0.., row @ 0..) = ((wall.x - origin.x) * sign_x, (wall.y - origin.y) * sign_y) {
                singles[row as usize][column as usize].add(x, y);
            }
            false
        };
        layout.sight(origin, origin + Cell::new(x * sign_x, y * sign_y), note_wall).expect("both are on the board");
    }
    singles
}

fn shape(radius: Radius, coordinates: Coordinates, origin: Cell) -> Rows {
    let mut rows = [0; 32];
    for place in (0..31 * 31).map(|place| Cell::new(place % 31, place / 31)) {
        let offset = coordinates.to_axial(origin - CENTRE + place) - coordinates.to_axial(origin);
        rows[place.y as usize] |= u32::from(radius.contains(offset)) << place.x;
    }
    rows
}

pub(super) struct Lookup<'a> {
    walls: &'a Walls,
    extent: Extent,
    /// The most columns or rows from the origin to a wall that can hide a cell within the radius.
    furthest_wall: i32,
    rules: &'a ViewRules,
    shadows: &'a Layers,
    shape: &'a Rows,
    view: &'a mut View,
}

impl Kernel for Lookup<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Self { walls, extent: Extent { origin, left, right, up, down, .. }, furthest_wall, rules, shadows, shape, view } = self;
        let (open, shape) = (walls.window::<V>(origin - CENTRE), Window::load(shape));
        let in_range = shape.and(Window::rectangle([REACH - left, REACH - up], [REACH + right, REACH + down]));
        // A wall past the radius hides only what is past it too. Taking all such as open keeps few entries in use.
        let blockers = if rules.open_cells.outside_is_open { in_range } else { shape }.without(open);
        let clear = Window::striped([u32::MAX; 2]).without(blockers);
        // On a board of one row, the hexes off it can still hide that row.
        let reach = [left.max(right).min(furthest_wall), up.max(down).max(1).min(furthest_wall)];
        let in_sight = match *shadows {
            Layers::One(tables) => seen(hidden(clear, tables, reach)[0]),
            Layers::Either(tables) => {
                let [forward, backward] = hidden(clear, tables, reach);
                seen(forward).or(seen(backward))
            }
        };
        let shown = if rules.walls.is_some() { in_range } else { in_range.and(open) };
        in_sight.and(shown).store(view.window(origin - CENTRE));
    }
}
