//! `line`: the `thin-line` routine.

mod blame;

use gridcheck_model::basic::{Call, SharedRules};
use gridcheck_model::{Explained, thin_line};
use gridcheck_spec::{Answer, BasicInput, Cell, Implementation, LineOutput};
use serde::Deserialize;

use crate::case::{Routine, Value};
use crate::definition::{Answers, Blame, Fields, Memory, Panel, Parsed};
use crate::family::basic::{BasicRoutine, places};

#[derive(Clone, Copy)]
pub(crate) struct Line;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UsualReply<'a> {
    o: i32,
    e: i32,
    c: i32,
    v: [i32; 16],
    #[serde(borrow)]
    after: Option<Fields<'a>>,
}

impl BasicRoutine for Line {
    type Output = LineOutput;
    const ROUTINE: Routine = Routine::Line;
    const RULES: SharedRules = thin_line::RULES;
    const LEGEND: &'static str = "1, 2, 3: the cells tested, in order   S start   T target   # wall   [ ] differs";

    #[inline]
    fn to_value(output: LineOutput) -> Value {
        Value::Line(output)
    }

    #[inline]
    fn output(value: &Value) -> Option<&LineOutput> {
        if let Value::Line(output) = value { Some(output) } else { None }
    }

    #[inline]
    fn error(output: &LineOutput) -> i32 {
        output.error
    }

    fn read_output(fields: &Fields<'_>) -> Parsed<LineOutput> {
        let (reached, error, count) = (fields.whole("o")?, fields.whole("e")?, fields.whole("c")?);
        Ok(LineOutput { reached, error, count, trace: fields.sixteen("v")? })
    }

    fn read_usual(line: &str) -> Option<(LineOutput, Option<Fields<'_>>)> {
        let UsualReply { o: reached, e: error, c: count, v: trace, after } = serde_json::from_str(line).ok()?;
        Some((LineOutput { reached, error, count, trace }, after))
    }

    #[inline]
    fn ask(implementation: &mut dyn Implementation, input: &mut BasicInput) -> Answer<LineOutput> {
        implementation.line(input)
    }

    #[inline]
    fn expect(input: &BasicInput, _: &mut Memory) -> Explained<LineOutput> {
        thin_line::line(input)
    }

    fn blame(call: &Call, right: &LineOutput, actual: &LineOutput) -> Blame {
        blame::blame(call, right, actual)
    }

    fn panels(mut board: Panel, ends: [Cell; 2], answers: &Answers<'_>) -> Vec<Panel> {
        board.join(ends);
        board.with_answers(answers, |panel, answer| {
            Self::output(answer).map(|line| panel.number(places(panel, &line.trace, line.count)))
        })
    }
}
