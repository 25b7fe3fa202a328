//! What the two BASIC routines share: their inputs, validation, and leaving the inputs as they were.

mod generate;
mod judge;
mod shrink;
pub mod wire;

use std::marker::PhantomData;

use arbitrary::Unstructured;
use gridcheck_model::Explained;
use gridcheck_model::basic::{Call, SharedRules};
use gridcheck_spec::{Answer, BasicInput, Cell, Implementation, Kind, Operation, Rule, RuleSet};
use serde::ser::SerializeMap;

use crate::case::{Case, Number, Reply, Routine, Value, basic_board};
use crate::definition::{
    Answers, Blame, Checker, Constraints, Definition, Edit, Expected, Fields, Memory, Panel, Parsed, Size, Weight,
};

/// What is particular to one routine.
pub(crate) trait BasicRoutine: Copy {
    type Output: PartialEq;
    const ROUTINE: Routine;
    const RULES: SharedRules;
    const LEGEND: &'static str;

    fn to_value(output: Self::Output) -> Value;

    fn output(value: &Value) -> Option<&Self::Output>;

    /// `E`.
    fn error(output: &Self::Output) -> i32;

    fn read_output(fields: &Fields<'_>) -> Parsed<Self::Output>;

    /// The output and the field `after`, from a reply with just the usual fields.
    fn read_usual(line: &str) -> Option<(Self::Output, Option<Fields<'_>>)>;

    fn ask(implementation: &mut dyn Implementation, input: &mut BasicInput) -> Answer<Self::Output>;

    fn expect(input: &BasicInput, memory: &mut Memory) -> Explained<Self::Output>;

    /// For a wrong answer to a valid call that has the right `E`.
    fn blame(call: &Call, right: &Self::Output, actual: &Self::Output) -> Blame;

    /// `board` has the start and the target marked, which are its `ends`.
    fn panels(board: Panel, ends: [Cell; 2], answers: &Answers<'_>) -> Vec<Panel>;
}

/// A call of the routine `R`.
#[derive(Clone, Copy)]
pub(crate) struct BasicCall<'a, R>(pub &'a BasicInput, pub PhantomData<R>);

impl<R: BasicRoutine> Definition for BasicCall<'_, R> {
    const OPERATION: Operation = R::ROUTINE.op();
    const STATELESS: Rule = R::RULES.stateless;
    const RANDOM_CASES: usize = 1000;
    const LEGEND: &'static str = R::LEGEND;

    fn read_request(fields: &Fields<'_>) -> Parsed<Case> {
        Ok(Case::Basic(R::ROUTINE, wire::read_input(fields)?))
    }

    fn write_request<M: SerializeMap>(self, object: &mut M) -> Result<(), M::Error> {
        wire::write_input(object, self.0)
    }

    fn read_reply(self, fields: &Fields<'_>, _: bool) -> Parsed<Reply> {
        fields.error_or(|| wire::reply(R::to_value(R::read_output(fields)?), fields.optional("after")?))
    }

    /// There are millions of these replies, and [`Fields`] takes two passes over each.
    fn read_usual_reply(self, line: &[u8]) -> Option<Reply> {
        let (output, after) = R::read_usual(str::from_utf8(line).ok().filter(|line| line.starts_with('{'))?)?;
        wire::reply(R::to_value(output), after).ok()
    }

    #[inline]
    fn size(self) -> Size {
        Size { request: 16, visited: 16, reply: 48 }
    }

    #[inline]
    fn all_kinds(self, _: impl Fn(Option<Kind>) -> bool) -> bool {
        true
    }

    #[inline]
    fn ask(self, implementation: &mut dyn Implementation, reply: &mut Reply) -> Answer<()> {
        reply.value = R::to_value(R::ask(implementation, reply.after.insert(*self.0))?);
        Ok(())
    }

    #[inline]
    fn expect(self, memory: &mut Memory, expected: &mut Expected) {
        let Explained { answer, rules } = R::expect(self.0, memory);
        (expected.valid, expected.rules) = (R::error(&answer) == 0, rules);
        expected.reply.value = R::to_value(answer);
    }

    #[inline]
    fn accepts(self, expected: &Expected, actual: &Value, _: &mut Checker) -> bool {
        R::output(expected.value()) == R::output(actual)
    }

    fn blame(self, expected: &Expected, actual: &Value) -> Blame {
        judge::blame::<R>(self.0, expected.value(), actual)
    }

    #[inline]
    fn side_effect(self, reply: &Reply, _: bool, _: &mut Checker) -> Option<Rule> {
        reply.after.as_ref().is_some_and(|after| !judge::is_unchanged(self.0, after)).then_some(R::RULES.retains)
    }

    #[inline]
    fn evidence(self, expected: &Expected, reply: &Reply, _: bool) -> RuleSet {
        expected.rules.with(R::RULES.retains, reply.after.is_some())
    }

    fn generate(bytes: &mut Unstructured<'_>, _: Constraints<'_>) -> Case {
        Case::Basic(R::ROUTINE, generate::input(bytes))
    }

    fn edits(self) -> Vec<Edit> {
        shrink::edits(self.0)
    }

    fn weight(self) -> Weight {
        shrink::weight(self.0)
    }

    fn question(self) -> String {
        let [w, h, s, t] = [self.0.width, self.0.height, self.0.start, self.0.target].map(Number);
        let map = self.0.map.map(|value| Number(value).to_string()).join(",");
        format!("{} with W={w} H={h} S={s} T={t} M={map}", Self::OPERATION)
    }

    fn panels(self, answers: &Answers<'_>) -> Vec<Panel> {
        let Some((map, [start, target])) = basic_board(self.0) else { return Vec::new() };
        let mut board = Panel::new("board", Kind::Square4, map);
        board.label(target, "T");
        board.label(start, "S");
        R::panels(board, [start, target], answers)
    }
}

/// The cell with this number.
pub(crate) fn cell_of(panel: &Panel, number: i32) -> Cell {
    Cell::new(number % panel.map.width(), number / panel.map.width())
}

/// The first `count` cells of `V` or `Q`, each with its place, counted from 1.
pub(crate) fn places(panel: &Panel, numbers: &[i32], count: i32) -> Vec<(Cell, i32)> {
    numbers.iter().take(count.max(0) as usize).map(|&number| cell_of(panel, number)).zip(1..).collect()
}
