//! What a file says of one cell.

use gridcheck_spec::{Cell, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Wall,
    /// With what it costs to enter.
    Open(u8),
}

impl Ground {
    pub const FLOOR: Self = Self::Open(1);

    pub fn wall_if(is_wall: bool) -> Self {
        if is_wall { Self::Wall } else { Self::FLOOR }
    }

    /// A digit from 1 to 9 is a cost.
    pub fn of_digit(digit: i32) -> Option<Self> {
        (1..=Map::MAX_COST.into()).contains(&digit).then_some(Self::Open(digit as u8))
    }

    pub fn at(map: &Map, cell: Cell) -> Self {
        if map.is_wall(cell) { Self::Wall } else { Self::Open(map.cost(cell)) }
    }

    pub fn put(self, map: &mut Map, cell: Cell) {
        map.set(cell, self == Self::Wall);
        if let Self::Open(cost) = self {
            map.set_cost(cell, cost);
        }
    }
}

/// Whether the only costs are those that count up along the whole first row or column, as a sheet's own numbers do.
pub(super) fn is_numbered(map: &Map) -> bool {
    let counts_up = |step: Cell, length: i32| {
        let cost = |place: i32| map.cost(Cell::new(step.x * place, step.y * place));
        // The corner is left out, since the numbers may begin after it.
        length > 2 && (2..length).all(|place| cost(place) == cost(place - 1) + 1)
    };
    let (across, down) = (counts_up(Cell::new(1, 0), map.width()), counts_up(Cell::new(0, 1), map.height()));
    let is_number = |cell: Cell| across && cell.y == 0 || down && cell.x == 0;
    (across || down) && map.width().min(map.height()) > 1 && map.cells().all(|it| is_number(it) || map.cost(it) == 1)
}
