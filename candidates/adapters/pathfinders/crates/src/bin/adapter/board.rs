//! A map as the crates want it. Most know nothing of grids, so the moves are given here, under the default rules.

use std::cell::OnceCell;

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, DistanceAlg, Point, SmallVec};
use grid_pathfinding::PathingGrid;
use grid_util::ValueGrid;
use serde::Deserialize;

pub type Cell = (i32, i32);

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Square4,
    Square8,
    HexPointy,
    HexFlat,
}

#[derive(Default)]
pub struct Board {
    pub kind: Kind,
    pub rows: Vec<String>,
    pathing_grid: OnceCell<PathingGrid>,
}

impl Board {
    pub fn new(kind: Kind, rows: Vec<String>) -> Self {
        Self { kind, rows, pathing_grid: OnceCell::new() }
    }

    /// What it costs to enter a cell, or `None` for a wall or a cell off the board.
    pub fn cost(&self, (x, y): Cell) -> Option<u32> {
        let row = self.rows.get(usize::try_from(y).ok()?)?;
        match row.as_bytes().get(usize::try_from(x).ok()?)? {
            b'.' => Some(1),
            &tile => char::from(tile).to_digit(10),
        }
    }

    /// The cells one move away, each with what it costs to enter.
    pub fn moves(&self, (x, y): Cell) -> impl Iterator<Item = (Cell, u32)> + use<'_> {
        // The first four are in the order of bracket-pathfinding's README.
        const STEPS: [Cell; 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (1, -1), (-1, 1), (1, 1), (-1, -1)];
        let count = match self.kind {
            Kind::Square4 => 4,
            Kind::HexPointy | Kind::HexFlat => 6,
            Kind::Square8 => 8,
        };
        let cuts_corner = move |dx, dy| {
            self.kind == Kind::Square8 && (self.cost((x + dx, y)).is_none() || self.cost((x, y + dy)).is_none())
        };
        let steps = STEPS[..count].iter().filter(move |&&(dx, dy)| !cuts_corner(dx, dy));
        steps.filter_map(move |&(dx, dy)| Some(((x + dx, y + dy), self.cost((x + dx, y + dy))?)))
    }

    /// The number of moves on an open board, which never overestimates a cost.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let moves = match self.kind {
            Kind::Square4 => dx.abs() + dy.abs(),
            Kind::Square8 => dx.abs().max(dy.abs()),
            Kind::HexPointy | Kind::HexFlat => dx.abs().max(dy.abs()).max((dx + dy).abs()),
        };
        moves.unsigned_abs()
    }

    /// A row of values for each row of the map.
    pub fn tabulate<T>(&self, value: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let size = self.dimensions();
        (0..size.y).map(|y| (0..size.x).map(|x| value((x, y))).collect()).collect()
    }

    /// Made once for each map, in the order of `grid_pathfinding`'s README.
    pub fn pathing_grid(&self) -> &PathingGrid {
        self.pathing_grid.get_or_init(|| {
            let mut grid = PathingGrid::new(self.rows[0].len(), self.rows.len(), false);
            grid.allow_diagonal_move = self.kind == Kind::Square8;
            for (y, row) in (0..).zip(&self.rows) {
                for (x, _) in (0..).zip(row.bytes()).filter(|&(_, tile)| tile == b'#') {
                    grid.set(x, y, true);
                }
            }
            grid.generate_components();
            grid
        })
    }

    pub fn index(&self, (x, y): Cell) -> usize {
        self.point2d_to_index(Point::new(x, y))
    }

    pub fn cell(&self, index: usize) -> Cell {
        let point = self.index_to_point2d(index);
        (point.x, point.y)
    }
}

impl Algorithm2D for Board {
    fn dimensions(&self) -> Point {
        Point::new(self.rows[0].len(), self.rows.len())
    }
}

impl BaseMap for Board {
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        self.moves(self.cell(index)).map(|(cell, cost)| (self.index(cell), cost as f32)).collect()
    }

    /// The heuristic of the README. It never overestimates on Square4, the only kind that the A* is given.
    fn get_pathing_distance(&self, from: usize, to: usize) -> f32 {
        DistanceAlg::Pythagoras.distance2d(self.index_to_point2d(from), self.index_to_point2d(to))
    }
}
