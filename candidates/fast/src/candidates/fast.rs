//! The candidate that answers everything, and learns the map through the callback.

use gridcheck_spec::{
    Answer, BasicInput, Board, Cell, Declaration, Grid, Implementation, LineOutput, Module, Op, PathOutput, Point,
};

use super::module::Objects;
use crate::{Layout, Viewer, Walker, bounded_path, thin_line};

/// The candidate `fast`: all of all three specifications.
#[derive(Clone, Debug, Default)]
pub struct Fast {
    viewer: Viewer,
    walker: Walker,
}

impl Implementation for Fast {
    fn declare(&self) -> Declaration {
        let mut declaration = Declaration::new("fast", Op::ALL);
        (declaration.samples, declaration.unbounded) = (true, true);
        declaration
    }

    fn line(&mut self, input: &mut BasicInput) -> Answer<LineOutput> {
        Ok(thin_line(input))
    }

    fn path(&mut self, input: &mut BasicInput) -> Answer<PathOutput> {
        Ok(bounded_path(input))
    }

    fn neighbours(&mut self, grid: Grid, at: Cell, cells: &mut Vec<Cell>) -> Answer<()> {
        cells.extend(Layout::new(grid)?.neighbours(at)?);
        Ok(())
    }

    fn distance(&mut self, grid: Grid, from: Cell, to: Cell) -> Answer<i32> {
        Ok(Layout::new(grid)?.distance(from, to)?)
    }

    fn position(&mut self, grid: Grid, at: Cell) -> Answer<Point> {
        Ok(Layout::new(grid)?.position(at)?)
    }

    fn pick(&mut self, grid: Grid, world: Point) -> Answer<Option<Cell>> {
        Ok(Layout::new(grid)?.pick(world)?)
    }

    fn reach(&mut self, board: &mut Board<'_>, from: Cell, steps: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        let layout = Layout::new(board.grid())?;
        cells.extend_from_slice(self.walker.reach_with(&layout, from, steps, |cell| board.blocked(cell))?);
        Ok(())
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        Ok(Layout::new(board.grid())?.sight(from, to, |cell| board.blocked(cell))?)
    }

    fn fov(&mut self, board: &mut Board<'_>, from: Cell, radius: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        let layout = Layout::new(board.grid())?;
        Ok(self.viewer.look_with(&layout, from, radius, |cell| board.blocked(cell), |cell| cells.push(cell))?)
    }

    fn module(&mut self) -> Answer<Box<dyn Module>> {
        Ok(Box::<Objects>::default())
    }
}
