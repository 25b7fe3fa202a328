//! The `gridcheck` library: a user's `Implementation`, the gate and the fuzz helper.

use std::fmt::{Debug, Display};

use clap::ValueEnum;
use gridcheck::{
    Answer, BasicInput, Board, Cell, Checked, Declaration, Effort, Gate, Grid, Implementation, Kind, LineOutput, Map,
    Module, NONE, Op, PathOutput, Point, Refusal, Target,
};
use gridcheck_fast::Fast;
use gridcheck_model::Reference;

use crate::module::Wrapper;
use crate::{Portable, have_traits};

have_traits!(Effort => Portable + Copy + Debug + Ord + ValueEnum);
have_traits!(Target => Portable + Copy + Debug + Eq + ValueEnum);
have_traits!(Reference => Portable + Copy + Debug + Default + Implementation);
have_traits!(Gate => Send + Sync + Unpin);
have_traits!(Checked => Portable + Display);

/// Has every released method. It is neither `Send` nor `Sync`, which an implementation need not be.
#[derive(Default)]
struct Complete(Fast, std::marker::PhantomData<*const ()>);

impl Implementation for Complete {
    fn declare(&self) -> Declaration {
        Declaration::new("complete", Op::ALL)
    }

    fn line(&mut self, input: &mut BasicInput) -> Answer<LineOutput> {
        self.0.line(input)
    }

    fn path(&mut self, input: &mut BasicInput) -> Answer<PathOutput> {
        self.0.path(input)
    }

    fn neighbours(&mut self, grid: Grid, at: Cell, cells: &mut Vec<Cell>) -> Answer<()> {
        self.0.neighbours(grid, at, cells)
    }

    fn distance(&mut self, grid: Grid, from: Cell, to: Cell) -> Answer<i32> {
        self.0.distance(grid, from, to)
    }

    fn position(&mut self, grid: Grid, at: Cell) -> Answer<Point> {
        self.0.position(grid, at)
    }

    fn pick(&mut self, grid: Grid, world: Point) -> Answer<Option<Cell>> {
        self.0.pick(grid, world)
    }

    fn reach(&mut self, board: &mut Board<'_>, from: Cell, steps: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        self.0.reach(board, from, steps, cells)
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        self.0.sight(board, from, to)
    }

    fn fov(&mut self, board: &mut Board<'_>, from: Cell, radius: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        self.0.fov(board, from, radius, cells)
    }

    fn module(&mut self) -> Answer<Box<dyn Module>> {
        Ok(Box::new(Wrapper(self.0.module()?)))
    }
}

/// Has one operation, and takes every board for Square4.
struct Taxicab;

impl Implementation for Taxicab {
    fn declare(&self) -> Declaration {
        Declaration::new("taxicab", &[Op::Distance])
    }

    fn distance(&mut self, grid: Grid, from: Cell, to: Cell) -> Answer<i32> {
        let kind = if grid.kind.is_hex() { grid.kind } else { Kind::Square4 };
        Reference.distance(Grid { kind, ..grid }, from, to)
    }
}

#[test]
fn the_gate_passes_right_code() {
    let gate = Gate::new(Complete::default).effort(Effort::Quick).seed(7_u64).rule("distance.*").rule("set.index");
    let checked: Checked = gate.run();
    checked.assert_passed();
    assert!(checked.passed() && checked.broken_rules().is_empty() && checked.to_string().contains("PASS"));
}

#[test]
fn the_gate_fails_wrong_code_unless_the_failure_is_known() -> std::io::Result<()> {
    let (checked, folder) = (Gate::new(|| Taxicab).documented_only().run(), tempfile::tempdir()?);
    assert_eq!((checked.passed(), checked.broken_rules()), (false, vec!["distance.square8"]));
    checked.write_report(folder.path())?;
    assert!(std::fs::read_to_string(folder.path().join("report.json"))?.contains("distance.square8"));
    Gate::new(|| Taxicab).known_failure("distance.square8").run().assert_passed();
    Ok(())
}

#[test]
fn an_operation_that_is_left_out_skips() {
    let (map, cell, mut sampled) = (Map::open(1, 1), Cell::new(0, 0), Vec::new());
    let answer = Taxicab.sight(&mut Board::new(Kind::Square4, &map, &mut sampled), cell, cell);
    assert!(matches!(answer, Err(Refusal::Skip(_))));
    assert_eq!(Reference.line(&mut BasicInput::default()).map(|line| line.trace), Ok([NONE; 16]));
}

#[test]
fn every_fuzz_target_keeps_its_name_and_passes_right_code() {
    use Target::{Fog, Line, Path, Picking, Range, Script, Sight};
    let names = ["line", "path", "sight", "fog", "range", "picking", "script"];
    for (target, name) in [Line, Path, Sight, Fog, Range, Picking, Script].into_iter().zip(names) {
        assert_eq!(Target::from_str(name, false), Ok(target));
        gridcheck::fuzz(target, b"any bytes make a case", Complete::default);
    }
}

#[test]
fn efforts_keep_their_names_and_order() {
    let efforts = [Effort::Quick, Effort::Standard, Effort::Full];
    assert_eq!(["quick", "standard", "full"].map(|name| Effort::from_str(name, false)), efforts.map(Ok));
    assert!(efforts.is_sorted());
}
