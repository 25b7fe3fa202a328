//! `line`: the `thin-line` routine.

mod blame;

use gridcheck_model::basic::{Call, LargeWalls, SharedRules};
use gridcheck_model::{Explained, thin_line};
use gridcheck_spec::{Answer, Cell, Implementation, LargeLineOutput, LineOutput};
use serde::Deserialize;

use crate::case::{BasicArgs, Routine, Value};
use crate::definition::{Answers, Blame, Expected, Fields, Memory, Panel, Parsed};
use crate::family::basic::usual::{Object, UsualInput};
use crate::family::basic::{BasicRoutine, malformed, places};

#[derive(Clone, Copy)]
pub(crate) struct Line;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UsualReply {
    o: i32,
    e: i32,
    c: i32,
    v: [i32; 16],
    after: Option<Object<UsualInput>>,
}

impl BasicRoutine for Line {
    type Output = LargeLineOutput;
    const ROUTINE: Routine = Routine::Line;
    const RULES: SharedRules = thin_line::RULES;
    const LEGEND: &'static str = "1, 2, 3: the cells tested, in order   S start   T target   # wall   [ ] differs";

    fn output(value: &Value) -> Option<LargeLineOutput> {
        value.line()
    }

    #[inline]
    fn is_equal(one: &Value, other: &Value) -> bool {
        match (one, other) {
            (Value::Line(one), Value::Line(other)) => one == other,
            (Value::LargeLine(one), Value::LargeLine(other)) => one == other,
            _ => false,
        }
    }

    fn error(output: &LargeLineOutput) -> i32 {
        output.error
    }

    fn read_output(fields: &Fields<'_>, elements: usize) -> Parsed<LargeLineOutput> {
        let mut line = LargeLineOutput::new(0);
        (line.reached, line.error, line.count) = (fields.whole("o")?, fields.whole("e")?, fields.whole("c")?);
        line.trace = fields.wholes("v", elements)?;
        Ok(line)
    }

    fn read_usual(line: &str) -> Option<(Value, Option<Object<UsualInput>>)> {
        let UsualReply { o: reached, e: error, c: count, v: trace, after } = serde_json::from_str(line).ok()?;
        Some((Value::Line(LineOutput { reached, error, count, trace }), after))
    }

    #[inline]
    fn ask(implementation: &mut dyn Implementation, input: &mut BasicArgs, answer: &mut Value) -> Answer<()> {
        match input {
            BasicArgs::Small(input) => answer.fill(Value::Line(implementation.line(input)?)),
            BasicArgs::Large(input) => {
                let (elements, line) = (input.map.len(), implementation.large_line(input)?);
                *answer = malformed([("trace", &line.trace)], elements).unwrap_or(Value::LargeLine(line));
            }
        }
        Ok(())
    }

    #[inline]
    fn expect(input: &BasicArgs, _: &mut Memory, expected: &mut Expected) {
        match input {
            BasicArgs::Small(input) => {
                let Explained { answer, rules } = thin_line::line(input);
                (expected.valid, expected.rules) = (answer.error == 0, rules);
                expected.reply.value.fill(Value::Line(answer));
            }
            BasicArgs::Large(input) => {
                let Explained { answer, rules } = thin_line::large_line(input);
                (expected.valid, expected.rules, expected.reply.value) = (answer.error == 0, rules, answer.into());
            }
        }
    }

    fn blame(call: &Call<LargeWalls>, right: &LargeLineOutput, actual: &LargeLineOutput) -> Blame {
        blame::blame(call, right, actual)
    }

    fn panels(mut board: Panel, ends: [Cell; 2], answers: &Answers<'_>) -> Vec<Panel> {
        board.join(ends);
        board.with_answers(answers, |panel, answer| {
            Self::output(answer).map(|line| panel.number(places(panel, &line.trace, line.count)))
        })
    }
}
