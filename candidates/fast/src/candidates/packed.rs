//! The candidates that read a packed map.

use gridcheck_spec::{
    Answer, BasicInput, Board, Cell, Declaration, GameRules, Implementation, LineOutput, Op, PathOutput,
};

use crate::cpu::Cpu;
use crate::{Viewer, Walker, Walls, bounded_path, thin_line};

pub(super) struct Packed {
    name: &'static str,
    ops: &'static [Op],
    tables: bool,
    walls: Walls,
    viewer: Viewer,
    walker: Walker,
}

impl Packed {
    pub fn new(name: &'static str, ops: &'static [Op], cpu: Cpu) -> Self {
        Self { name, ops, tables: true, walls: Walls::unloaded(), viewer: Viewer::on(cpu), walker: Walker::on(cpu) }
    }

    pub fn with_rules(self, rules: GameRules) -> Self {
        Self { walls: self.walls.with_rules(rules), ..self }
    }

    /// Casts shadows at every radius, so that small boards test the code that large ones use.
    pub fn without_tables(self) -> Self {
        Self { tables: false, ..self }
    }
}

impl Implementation for Packed {
    fn declare(&self) -> Declaration {
        let mut declaration = Declaration::new(self.name, self.ops);
        declaration.unbounded = true;
        declaration
    }

    fn line(&mut self, input: &mut BasicInput) -> Answer<LineOutput> {
        Ok(thin_line(input))
    }

    fn path(&mut self, input: &mut BasicInput) -> Answer<PathOutput> {
        Ok(bounded_path(input))
    }

    fn reach(&mut self, board: &mut Board<'_>, from: Cell, steps: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        self.walls.load(board.grid().kind, board.map())?;
        cells.extend_from_slice(self.walker.reach(&self.walls, from, steps)?);
        Ok(())
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        self.walls.load(board.grid().kind, board.map())?;
        Ok(self.walls.sight(from, to)?)
    }

    fn fov(&mut self, board: &mut Board<'_>, from: Cell, radius: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        self.walls.load(board.grid().kind, board.map())?;
        let look = if self.tables { Viewer::look } else { Viewer::shadowcast };
        look(&mut self.viewer, &self.walls, from, radius)?.cells().for_each(|cell| cells.push(cell));
        Ok(())
    }
}
