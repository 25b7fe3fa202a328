//! The reference on boards whose first cell need not be (0,0).

use gridcheck_spec::{
    Answer, BasicInput, Board, Cell, Declaration, GameRules, Grid, Implementation, LineOutput, Module, PathOutput,
    Point,
};

use crate::grids::validation::on_board;
use crate::grids::{coordinates, picking};
use crate::{Reference, ReferenceUnder};

/// [`Reference::under`] a rule set, and with [`Declaration::negative`]. [`Reference::anywhere`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct ReferenceAnywhere {
    rules: GameRules,
    corner: Cell,
}

impl Reference {
    /// The reference for a game whose boards may begin at any cell.
    pub const fn anywhere(rules: GameRules) -> ReferenceAnywhere {
        ReferenceAnywhere { rules, corner: Cell::new(0, 0) }
    }
}

impl ReferenceAnywhere {
    /// The reference for the same board, counted from (0,0).
    fn on(&self, grid: Grid) -> ReferenceUnder {
        Reference::under(coordinates::from_corner(&self.rules, grid.kind, self.corner))
    }

    /// A cell that is far off the board may wrap round, and is then off the board still.
    fn local(&self, cell: Cell) -> Cell {
        Cell::new(cell.x.wrapping_sub(self.corner.x), cell.y.wrapping_sub(self.corner.y))
    }

    fn move_back(&self, cells: &mut [Cell]) {
        cells.iter_mut().for_each(|cell| *cell = *cell + self.corner);
    }

    /// Asks on the board counted from (0,0), and takes the same samples of the real one.
    fn query<T>(&self, board: &mut Board<'_>, ask: impl FnOnce(ReferenceUnder, &mut Board<'_>) -> T) -> T {
        let (grid, mut sampled) = (board.grid(), Vec::new());
        let answer = ask(self.on(grid), &mut Board::new(grid.kind, board.map(), &mut sampled));
        sampled.into_iter().for_each(|cell| _ = board.blocked(cell + self.corner));
        answer
    }
}

impl Implementation for ReferenceAnywhere {
    fn declare(&self) -> Declaration {
        let mut declaration = Reference::under(self.rules).declare();
        declaration.negative = true;
        declaration
    }

    fn set_corner(&mut self, corner: Cell) {
        self.corner = corner;
    }

    fn line(&mut self, input: &mut BasicInput) -> Answer<LineOutput> {
        Reference::under(self.rules).line(input)
    }

    fn path(&mut self, input: &mut BasicInput) -> Answer<PathOutput> {
        Reference::under(self.rules).path(input)
    }

    fn neighbours(&mut self, grid: Grid, at: Cell, cells: &mut Vec<Cell>) -> Answer<()> {
        self.on(grid).neighbours(grid, self.local(at), cells).map(|()| self.move_back(cells))
    }

    fn distance(&mut self, grid: Grid, from: Cell, to: Cell) -> Answer<i32> {
        self.on(grid).distance(grid, self.local(from), self.local(to))
    }

    // The world does not move with the board, so these two take only their errors from the board at (0,0).

    fn position(&mut self, grid: Grid, at: Cell) -> Answer<Point> {
        self.on(grid).position(grid, self.local(at))?;
        Ok(coordinates::position(&self.rules, grid, at))
    }

    fn pick(&mut self, grid: Grid, world: Point) -> Answer<Option<Cell>> {
        self.on(grid).pick(grid, world)?;
        let nearest = picking::nearest_cell(grid.kind, picking::to_fraction(grid, world));
        let cell = nearest.map(|hex| coordinates::from_axial(&self.rules, grid.kind, hex));
        Ok(cell.filter(|&cell| on_board(grid, self.local(cell))))
    }

    fn reach(&mut self, board: &mut Board<'_>, from: Cell, steps: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        self.query(board, |mut it, board| it.reach(board, self.local(from), steps, cells))?;
        self.move_back(cells);
        Ok(())
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        self.query(board, |mut it, board| it.sight(board, self.local(from), self.local(to)))
    }

    fn fov(&mut self, board: &mut Board<'_>, from: Cell, radius: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        self.query(board, |mut it, board| it.fov(board, self.local(from), radius, cells))?;
        self.move_back(cells);
        Ok(())
    }

    fn route(&mut self, board: &mut Board<'_>, from: Cell, to: Cell, cells: &mut Vec<Cell>) -> Answer<()> {
        self.query(board, |mut it, board| it.route(board, self.local(from), self.local(to), cells))?;
        self.move_back(cells);
        Ok(())
    }

    fn field(&mut self, board: &mut Board<'_>, from: Cell, costs: &mut Vec<Option<f64>>) -> Answer<()> {
        self.query(board, |mut it, board| it.field(board, self.local(from), costs))
    }

    fn trace(&mut self, grid: Grid, from: Cell, to: Cell, cells: &mut Vec<Cell>) -> Answer<()> {
        self.on(grid).trace(grid, self.local(from), self.local(to), cells).map(|()| self.move_back(cells))
    }

    fn module(&mut self) -> Answer<Box<dyn Module>> {
        Reference::under(self.rules).module()
    }
}
