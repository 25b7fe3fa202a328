//! A folder for each operation, and the one list of them.

mod distance;
pub mod field;
mod fov;
pub mod holds;
mod line;
mod neighbours;
mod path;
mod pick;
mod position;
mod reach;
pub mod route;
pub mod script;
mod sight;
pub mod steps;
mod trace;

use std::ops::RangeInclusive;

use arbitrary::Unstructured;
use gridcheck_spec::{Cell, GameRules, Op, Rule};

use crate::case::{Case, Value};
use crate::definition::{Blame, Constraints, Definition, Expected, Memory};

/// The names that the list uses, for the places where [`dispatch`] expands it.
pub(crate) mod names {
    pub(crate) use std::marker::PhantomData;

    pub(crate) use super::{
        distance::Distance, field::Field, fov::Fov, holds::Holds, line::Line, neighbours::Neighbours, path::Path,
        pick::Pick, position::Position, reach::Reach, route::Route, sight::Sight, steps::Steps, trace::Trace,
    };
    pub(crate) use crate::case::{Case, Lookup, Query, Routine, Script};
    pub(crate) use crate::definition::Definition;
    pub(crate) use crate::family::{basic::BasicCall, lookup::OnGrid, terrain::OnMap};
}

/// Takes a line for each operation, in the order of `Op::ALL`: the type that defines it, and how to make that
/// from a [`Case`]. It does not compile while a line is missing.
macro_rules! operations {
    ($($definition:ty: $pattern:pat => $make:expr;)*) => {
        static ENTRIES: [Entry; Op::ALL.len()] = {
            use names::*;
            [$(Entry::of::<$definition>()),*]
        };

        /// `dispatch!(case, |request| body)` runs the body with the request of a case, as its operation's own type.
        /// Unlike a trait object, this lets the few calls that are made for every case be inlined.
        macro_rules! dispatch {
            ($case:expr, |$request:ident| $body:expr) => {{
                use crate::operation::names::*;
                match $case {
                    $($pattern => {
                        let $request: $definition = $make;
                        $body
                    })*
                }
            }};
        }
        pub(crate) use dispatch;
    };
}

operations! {
    BasicCall<Line>: Case::Basic(Routine::Line, input) => BasicCall(input, PhantomData);
    BasicCall<Path>: Case::Basic(Routine::Path, input) => BasicCall(input, PhantomData);
    OnGrid<Neighbours>: &Case::Topology(args, Lookup::Neighbours(at)) => OnGrid(args, Neighbours(at));
    OnGrid<Distance>: &Case::Topology(args, Lookup::Distance(from, to)) => OnGrid(args, Distance(from, to));
    OnGrid<Position>: &Case::Topology(args, Lookup::Position(at)) => OnGrid(args, Position(at));
    OnGrid<Pick>: &Case::Topology(args, Lookup::Pick(world)) => OnGrid(args, Pick(world));
    OnMap<Reach>: Case::Terrain(scene, Query::Reach(steps)) => OnMap(scene, Reach(*steps));
    OnMap<Sight>: Case::Terrain(scene, Query::Sight(to)) => OnMap(scene, Sight(*to));
    OnMap<Fov>: Case::Terrain(scene, Query::Fov(radius)) => OnMap(scene, Fov(*radius));
    &Script: Case::Script(script) => script;
    OnMap<Route>: Case::Terrain(scene, Query::Route(to)) => OnMap(scene, Route(*to));
    OnMap<Field>: Case::Terrain(scene, Query::Field) => OnMap(scene, Field);
    OnGrid<Trace>: &Case::Topology(args, Lookup::Trace(from, to)) => OnGrid(args, Trace(from, to));
    OnMap<Steps>: Case::Terrain(scene, Query::Steps) => OnMap(scene, Steps);
    OnMap<Holds>: Case::Terrain(scene, Query::Holds(to, steps)) => OnMap(scene, Holds(*to, *steps));
}

/// The parts of a [`Definition`] that need no request.
pub(crate) struct Entry {
    operation: Op,
    pub stateless: Rule,
    pub random_words: RangeInclusive<i32>,
    pub random_cases: usize,
    pub legend: &'static str,
    pub generate: fn(&mut Unstructured<'_>, Constraints<'_>) -> Case,
}

impl Entry {
    const fn of<D: Definition>() -> Self {
        Self {
            operation: D::OPERATION,
            stateless: D::STATELESS,
            random_words: D::RANDOM_WORDS,
            random_cases: D::RANDOM_CASES,
            legend: D::LEGEND,
            generate: D::generate,
        }
    }
}

const _: () = {
    let mut place = 0;
    while place < ENTRIES.len() {
        assert!(ENTRIES[place].operation as usize == place, "the list is not in the order of `Op::ALL`");
        place += 1;
    }
};

#[inline]
pub(crate) fn entry(operation: Op) -> &'static Entry {
    &ENTRIES[operation as usize]
}

/// Fills `expected` afresh.
pub(crate) fn expect(case: &Case, memory: &mut Memory, expected: &mut Expected) {
    expected.reset();
    dispatch!(case, |request| request.expect(memory, expected));
    if case.is_moved() {
        expected.count_from(Cell::default() - case.first_cell());
    }
    if let Some(in_force) = &expected.in_force
        && !expected.awaits_steps
    {
        (expected.rules, expected.lifecycle) = (in_force.rules(expected.rules), in_force.rules(expected.lifecycle));
    }
}

/// The part of an answer that a rule set judges. Where an order is not judged, the cells are sorted.
pub fn judged_part(rules: &GameRules, case: &Case, answer: &Value) -> Value {
    let mut answer = answer.on_board_of(case);
    dispatch!(case, |request| request.keep_judged(rules, &mut answer));
    answer.count_from(Cell::default() - case.first_cell());
    answer
}

/// The parts of `expected` and of an `answer` that are judged. Their cells count from the board's first.
pub(crate) fn judged(case: &Case, expected: &Expected, answer: &Value) -> (Expected, Value) {
    let (mut judged, mut answer) = (expected.clone(), answer.clone());
    for value in [&mut judged.reply.value, &mut answer] {
        dispatch!(case, |request| request.keep_judged(&expected.ruleset, value));
    }
    (judged, answer)
}

#[cold]
pub(crate) fn blame(case: &Case, expected: &Expected, actual: &Value) -> Blame {
    let Blame { rule, suspects, is_inside } = match actual {
        Value::Breakdown(breakdown) => breakdown.rule.into(),
        answer if expected.has_any => {
            let (expected, answer) = judged(case, expected, answer);
            dispatch!(case, |request| request.blame(&expected, &answer))
        }
        answer => dispatch!(case, |request| request.blame(expected, answer)),
    };
    let suspects = suspects.iter().map(|rule| expected.rule_in_force(rule)).collect();
    Blame { rule: expected.rule_in_force(rule), suspects, is_inside }
}
