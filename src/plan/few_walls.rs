//! Every placement of a few walls round a unit on an open board, which reaches radii that no map enumeration can.

use gridcheck_model::grids::topology::distance;
use gridcheck_spec::{Cell, Map, Operation};

use super::{Effort, Out, Phase, Scope, TERRAIN};
use gridcheck_operations::case::Query;

pub(super) fn phases(scope: &Scope<'_>) -> Vec<Phase<'static>> {
    let radii: &[i32] = match scope.effort {
        Effort::Quick => &[6, 2],
        Effort::Standard => &[32, 8],
        Effort::Full => &[64, 16, 6],
    };
    let names = ["one wall", "two walls", "three walls"];
    radii.iter().zip(names).zip(1..).map(|((&radius, name), walls)| placements(scope, name, walls, radius)).collect()
}

fn placements(scope: &Scope<'_>, name: &str, walls: usize, radius: i32) -> Phase<'static> {
    let (side, centre) = (2 * radius + 1, Cell::new(radius, radius));
    let bounds = format!(
        "every placement of {name} within {radius} steps: the view and range of {radius}, \
         and sight to each cell beyond the walls"
    );
    let jobs = scope.kinds.iter().flat_map(|&kind| (0..side).map(move |row| (kind, row)));
    Phase::sampled(&name.replace(' ', "-"), TERRAIN, bounds, jobs, move |&(kind, row), out| {
        let map = Map::open(side, side);
        let places: Vec<_> = map.cells().filter(|&cell| distance(kind, centre, cell) <= radius).collect();
        out.stage(kind, map, centre);
        let mut placer = Placer { out, places: &places, radius, placed: Vec::new() };
        (0..places.len()).filter(|&first| places[first].y == row).for_each(|first| placer.place(first, walls));
    })
    .exhaustive()
}

struct Placer<'p, 'a, 'b> {
    out: &'p mut Out<'a, 'b>,
    places: &'p [Cell],
    radius: i32,
    /// From the origin.
    placed: Vec<Cell>,
}

impl Placer<'_, '_, '_> {
    /// Builds a wall at the place `first`, and the rest of the `walls` at later ones.
    fn place(&mut self, first: usize, walls: usize) {
        let (wall, origin) = (self.places[first], self.out.scene().from);
        self.out.scene().map.set(wall, true);
        self.placed.push(wall - origin);
        if walls > 1 {
            (first + 1..self.places.len()).for_each(|next| self.place(next, walls - 1));
        } else {
            self.ask(origin);
        }
        self.placed.pop();
        self.out.scene().map.set(wall, false);
    }

    fn ask(&mut self, origin: Cell) {
        self.out.ask_ranges(self.radius);
        if !self.out.wants(Operation::Sight) {
            return;
        }
        let spans = |end: i32, wall: i32| (end.min(0)..=end.max(0)).contains(&wall);
        for &to in self.places {
            let offset = to - origin;
            if self.placed.iter().all(|wall| spans(offset.x, wall.x) && spans(offset.y, wall.y)) {
                self.out.ask(Query::Sight(to));
            }
        }
    }
}
