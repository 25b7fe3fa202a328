//! The rules of `LineOfSight` and of one fog update.

use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use gridcheck_model::grids::fog::cells_in_range;
use gridcheck_model::grids::sight::{Contact, touched_cells};
use gridcheck_model::grids::topology::distance;
use gridcheck_spec::{Cell, Grid, Kind, Rule, RuleSet};

use super::{Blame, Expected};
use crate::case::{Scene, Value};

/// Rays up to this long on each axis are traced once, and looked up from then on.
const TABLE_REACH: i32 = 64;
const TABLE_SIDE: i32 = 2 * TABLE_REACH + 1;
/// Up to this many cells, each ray from the latest origin is remembered for every radius and target.
const SMALL: i32 = 64;

type Touched = Box<[(Cell, Contact)]>;

/// What the segment from (0,0) to each offset touches. The model's tests show that this is the same from any origin.
static TABLE: LazyLock<[Vec<OnceLock<Touched>>; 2]> =
    LazyLock::new(|| [(); 2].map(|()| (0..TABLE_SIDE * TABLE_SIDE).map(|_| OnceLock::new()).collect()));

/// The most solid contact that any wall makes with the segment, or `None` when the target is in sight.
#[inline]
fn obstacle(kind: Kind, scene: &Scene, to: Cell) -> Option<Contact> {
    let offset = to - scene.from;
    if offset.x.abs().max(offset.y.abs()) > TABLE_REACH {
        return most_solid(touched_cells(kind, scene.from, to), |cell| scene.map.is_wall(cell));
    }
    let place = (offset.y + TABLE_REACH) * TABLE_SIDE + offset.x + TABLE_REACH;
    let touched = TABLE[usize::from(kind.is_hex())][place as usize]
        .get_or_init(|| touched_cells(kind, Cell::default(), offset).collect());
    most_solid(touched.iter().copied(), |offset| scene.map.is_wall(scene.from + offset))
}

/// The model's `line_of_sight`, with a note of how the walls touched. Checking `reference` as a candidate ties the two.
#[inline]
fn most_solid(touched: impl Iterator<Item = (Cell, Contact)>, is_wall: impl Fn(Cell) -> bool) -> Option<Contact> {
    let mut worst = None;
    for (cell, contact) in touched {
        if is_wall(cell) {
            worst = worst.max(Some(contact));
            if contact == Contact::Through {
                break;
            }
        }
    }
    worst
}

/// The rules that decide one ray. `seen_wall` is the rule by which a wall at its far end is seen.
#[inline]
fn deciding(kind: Kind, scene: &Scene, to: Cell, obstacle: Option<Contact>, seen_wall: Rule) -> RuleSet {
    let opaque = scene.map.is_wall(scene.from);
    match obstacle {
        None if to == scene.from => const { RuleSet::of(&[Rule::SIGHT_SELF]) },
        None => {
            let near = distance(kind, scene.from, to) == 1;
            RuleSet::of(&[Rule::SIGHT_CLEAR])
                .with(seen_wall, scene.map.is_wall(to))
                .with(Rule::SIGHT_OPAQUE_ORIGIN, opaque && near)
                .with(Rule::SIGHT_FROM_OPAQUE, opaque && !near)
        }
        Some(Contact::Through) => const { RuleSet::of(&[Rule::SIGHT_WALL]) },
        Some(Contact::Edge) => const { RuleSet::of(&[Rule::SIGHT_HEX_EDGE]) },
        Some(Contact::Corner) if kind.is_hex() => const { RuleSet::of(&[Rule::SIGHT_HEX_VERTEX]) },
        Some(Contact::Corner) => RuleSet::of(&[Rule::SIGHT_CORNER])
            .with(Rule::SIGHT_OPAQUE_CORNER, opaque && distance(Kind::Square8, scene.from, to) == 1),
    }
}

/// What is known of one ray.
#[derive(Clone, Copy)]
struct Ray {
    is_clear: bool,
    /// The rules that decide it, with `fog.walls` standing for the one by which a wall is seen.
    rules: RuleSet,
}

impl Ray {
    #[inline]
    fn trace(kind: Kind, scene: &Scene, to: Cell) -> Self {
        let obstacle = obstacle(kind, scene, to);
        Self { is_clear: obstacle.is_none(), rules: deciding(kind, scene, to, obstacle, Rule::FOG_WALLS) }
    }
}

/// The rays from the latest origin on the latest map, if it is small.
#[derive(Default)]
pub(super) struct Rays {
    /// Whether they were traced on hexes.
    hex: bool,
    rays: Vec<Ray>,
}

impl Rays {
    #[inline]
    pub fn forget(&mut self) {
        self.rays.clear();
    }

    #[inline]
    fn trace_all(&mut self, grid: Grid, scene: &Scene) {
        if grid.width * grid.height <= SMALL && (self.rays.is_empty() || self.hex != grid.kind.is_hex()) {
            self.hex = grid.kind.is_hex();
            self.rays.clear();
            for y in 0..grid.height {
                self.rays.extend((0..grid.width).map(|x| Ray::trace(grid.kind, scene, Cell::new(x, y))));
            }
        }
    }

    #[inline]
    fn ray(&self, grid: Grid, scene: &Scene, to: Cell) -> Ray {
        self.rays.get((to.y * grid.width + to.x) as usize).copied().unwrap_or_else(|| Ray::trace(grid.kind, scene, to))
    }

    #[inline]
    pub fn expect_sight(&mut self, grid: Grid, scene: &Scene, to: Cell, expected: &mut Expected) {
        self.trace_all(grid, scene);
        let Ray { is_clear, rules } = self.ray(grid, scene, to);
        expected.rules |= (rules.without(Rule::FOG_WALLS))
            .with(Rule::SIGHT_OPAQUE_TARGET, rules.contains(Rule::FOG_WALLS))
            .with(Rule::SIGHT_SYMMETRIC, !is_clear || scene.map.is_wall(to) != scene.map.is_wall(scene.from));
        expected.reply.value = Value::Visible(is_clear);
    }

    #[inline]
    pub fn expect_fov(&mut self, grid: Grid, scene: &Scene, radius: i32, expected: &mut Expected) {
        self.trace_all(grid, scene);
        let (mut cells, mut rules, mut in_range) = (expected.reply.buffer(), RuleSet::EMPTY, 0);
        cells_in_range(grid, scene.from, radius).for_each(|cell| {
            let ray = self.ray(grid, scene, cell);
            rules |= ray.rules;
            in_range += 1;
            if ray.is_clear {
                cells.push(cell);
            }
        });
        expected.rules |= rules
            .with(Rule::FOG_ONCE, true)
            .with(Rule::FOG_RADIUS, radius > 0 && in_range < grid.width * grid.height)
            .with(Rule::FOG_RADIUS_ZERO, radius == 0)
            .with(Rule::FOG_PAST_BOARD, radius > grid.width + grid.height - 2);
        expected.reply.value = Value::Cells(cells);
    }
}

fn blame_ray(scene: &Scene, to: Cell, seen_wall: Rule) -> Blame {
    let ranked = [
        Rule::SIGHT_OPAQUE_CORNER,
        Rule::SIGHT_FROM_OPAQUE,
        Rule::SIGHT_OPAQUE_ORIGIN,
        seen_wall,
        Rule::SIGHT_HEX_VERTEX,
        Rule::SIGHT_HEX_EDGE,
        Rule::SIGHT_CORNER,
        Rule::SIGHT_WALL,
        Rule::SIGHT_SELF,
        Rule::SIGHT_CLEAR,
    ];
    let kind = scene.grid_args().grid().kind;
    let rules = deciding(kind, scene, to, obstacle(kind, scene, to), seen_wall);
    // A viewer who is blind inside a wall is blind at the shortest range too.
    Blame::first_of(&ranked, rules.with(Rule::SIGHT_OPAQUE_ORIGIN, rules.contains(Rule::SIGHT_FROM_OPAQUE)))
}

pub(super) fn blame_sight(scene: &Scene, to: Cell) -> Blame {
    blame_ray(scene, to, Rule::SIGHT_OPAQUE_TARGET)
}

/// The wrong cell that is nearest to the origin is blamed.
pub(super) fn blame_fov(scene: &Scene, radius: i32, right: &[Cell], actual: &[Cell]) -> Blame {
    let (shown, in_sight): (HashSet<_>, HashSet<_>) =
        (actual.iter().copied().collect(), right.iter().copied().collect());
    let steps_to = |cell| distance(scene.grid_args().grid().kind, scene.from, cell);
    let wrong = shown.symmetric_difference(&in_sight).copied().filter(|&cell| scene.map.contains(cell));
    let Some(cell) = wrong.min_by_key(|&cell| (steps_to(cell), cell.y, cell.x)) else { return Rule::FOG_ONCE.into() };
    let range = Blame::from(Rule::FOG_RADIUS);
    if steps_to(cell) > radius {
        range.unless(radius == 0, Rule::FOG_RADIUS_ZERO)
    } else if cell == scene.from {
        Blame::from(Rule::SIGHT_SELF).unless(radius == 0 && !scene.map.is_wall(cell), Rule::FOG_RADIUS_ZERO)
    } else if scene.map.wall_count() == 0 {
        range
    } else if in_sight.contains(&cell) {
        blame_ray(scene, cell, Rule::FOG_WALLS).or(&[Rule::FOG_RADIUS])
    } else {
        blame_ray(scene, cell, Rule::FOG_WALLS)
    }
}
