//! Views under a game's own rules, up to 15 cells each way, from tables that are built when a view first needs them.

use std::{array, fmt};

use gridcheck_spec::{Cell, Kind, RuntimeError};

use super::method::Method;
use super::radius::Radius;
use super::tables::{CENTRE, REACH};
use super::{View, ViewRules};
use crate::Layout;
use crate::coordinates::Coordinates;
use crate::cpu::Kernel;
use crate::lanes::Lanes;
use crate::layout::Extent;
use crate::memo::Memo;
use crate::walls::Walls;
use crate::window::{Rows, Window};

/// A radius that holds the whole window, by every measure.
const WHOLE_WINDOW: usize = 31;

/// All that the tables depend on.
type Key = (ViewRules, Coordinates);

/// A viewer's way to the tables that the whole program shares. It takes no lock while a kind's rules stay the same.
#[derive(Clone, Default)]
pub(super) struct TableCache([Option<(Key, Option<&'static RuleTables>)>; Kind::ALL.len()]);

impl fmt::Debug for TableCache {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("TableCache").finish_non_exhaustive()
    }
}

impl TableCache {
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

pub(super) struct RuleTables {
    /// For each radius, how far a cell within it can be along either of the board's axes.
    reaches: [i32; WHOLE_WINDOW + 1],
    /// By [`Coordinates::parity`] of the origin.
    frames: [Frame; 2],
}

/// The tables for origins of one parity.
struct Frame {
    open_cells: Method,
    walls: Shown,
    outside_is_open: bool,
    /// The cells within each radius.
    shapes: [Rows; WHOLE_WINDOW + 1],
}

/// When a wall is shown.
enum Shown {
    Never,
    AsOpenCells,
    By(Method),
}

impl RuleTables {
    fn new((rules, coordinates): Key) -> Option<Self> {
        let radii: [_; WHOLE_WINDOW + 1] = array::from_fn(|radius| match radius {
            0 if rules.zero_is_unlimited => Radius::new(rules.measure, WHOLE_WINDOW as i32),
            _ => Radius::new(rules.measure, radius as i32),
        });
        let frame = |parity| {
            let origin = Cell::new(32 + parity, 32 + parity);
            Some(Frame {
                open_cells: Method::new(rules.open_cells, coordinates, origin)?,
                walls: match rules.walls {
                    None => Shown::Never,
                    Some(optics) if optics == rules.open_cells => Shown::AsOpenCells,
                    Some(optics) => Shown::By(Method::new(optics, coordinates, origin)?),
                },
                outside_is_open: rules.open_cells.outside_is_open,
                shapes: radii.map(|radius| shape(radius, coordinates, origin)),
            })
        };
        Some(Self { reaches: radii.map(Radius::reach), frames: [frame(0)?, frame(1)?] })
    }

    /// Validates a query. Gives the search for it, unless it goes further than the tables do.
    #[inline]
    pub fn lookup<'a>(
        &'a self,
        (layout, walls): (&Layout, &'a Walls),
        (origin, radius): (Cell, i32),
        view: &'a mut View,
    ) -> Result<Option<Lookup<'a>>, RuntimeError> {
        let radius = (layout.extent(origin, radius)?.range as usize).min(WHOLE_WINDOW);
        let extent = layout.extent(origin, self.reaches[radius])?;
        let frame = &self.frames[layout.rules.coordinates.parity(origin)];
        Ok((extent.longest_side() <= REACH).then_some(Lookup {
            walls,
            extent,
            frame,
            shape: &frame.shapes[radius],
            view,
        }))
    }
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
    frame: &'a Frame,
    shape: &'a Rows,
    view: &'a mut View,
}

impl Kernel for Lookup<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Self { walls, extent: ref extent @ Extent { origin, left, right, up, down, .. }, frame, shape, view } =
            self;
        let (open, shape) = (walls.window::<V>(origin - CENTRE), Window::load(shape));
        let in_range = shape.and(Window::rectangle([REACH - left, REACH - up], [REACH + right, REACH + down]));
        // A wall past the radius hides only what is past it too. Taking all such as open keeps few entries in use.
        let blockers = if frame.outside_is_open { in_range } else { shape }.without(open);
        let clear = Window::striped([u32::MAX; 2]).without(blockers);
        let in_sight = frame.open_cells.seen(clear, extent);
        let shown = match &frame.walls {
            Shown::Never => in_sight.and(open),
            Shown::AsOpenCells => in_sight,
            Shown::By(method) => in_sight.and(open).or(method.seen(clear, extent).without(open)),
        };
        shown.and(in_range).store(view.window(origin - CENTRE));
    }
}

/// On hexes the open cells have tables under these rules and the walls have none, so what was built is given up.
#[test]
fn rules_that_tables_serve_only_in_part_leak_nothing() {
    use gridcheck_spec::{GameRules, Map};

    let rules = GameRules::default().with("sight.corner", "pair").unwrap().with("fog.walls", "glimpsed").unwrap();
    let terrain = crate::Terrain::new(Kind::HexPointy, &Map::from_rows(["."]).unwrap()).unwrap().with_rules(rules);
    let key = (terrain.layout().view_rules(), terrain.layout().rules.coordinates);
    let build = || assert!(RuleTables::new(key).is_none());
    // The first time also makes the shadows that the whole program shares.
    build();
    assert_eq!(allocation_counter::measure(build).bytes_current, 0);
}
