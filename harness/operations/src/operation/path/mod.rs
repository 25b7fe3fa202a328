//! `path`: the `bounded-path` routine.

mod blame;

use gridcheck_model::basic::{Call, LargeWalls, SharedRules};
use gridcheck_model::{Explained, bounded_path};
use gridcheck_spec::{Answer, Cell, Implementation, LargePathOutput, NONE, PathOutput};
use serde::Deserialize;

use crate::case::{BasicArgs, Routine, Value};
use crate::definition::{Answers, Blame, Expected, Fields, Memory, Panel, Parsed};
use crate::family::basic::usual::{Object, UsualInput};
use crate::family::basic::{BasicRoutine, cell_of, malformed, places};

#[derive(Clone, Copy)]
pub(crate) struct Path;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UsualReply {
    o: i32,
    e: i32,
    p: i32,
    f: i32,
    c: i32,
    d: [i32; 16],
    r: [i32; 16],
    q: [i32; 16],
    after: Option<Object<UsualInput>>,
}

impl BasicRoutine for Path {
    type Output = LargePathOutput;
    const ROUTINE: Routine = Routine::Path;
    const RULES: SharedRules = bounded_path::RULES;
    const LEGEND: &'static str = "numbers: as the title says   T target   # wall   [ ] differs";

    fn output(value: &Value) -> Option<LargePathOutput> {
        value.path()
    }

    #[inline]
    fn is_equal(one: &Value, other: &Value) -> bool {
        match (one, other) {
            (Value::Path(one), Value::Path(other)) => one == other,
            (Value::LargePath(one), Value::LargePath(other)) => one == other,
            _ => false,
        }
    }

    fn error(output: &LargePathOutput) -> i32 {
        output.error
    }

    fn read_output(fields: &Fields<'_>, elements: usize) -> Parsed<LargePathOutput> {
        let mut path = LargePathOutput::new(0);
        (path.found, path.error, path.length) = (fields.whole("o")?, fields.whole("e")?, fields.whole("p")?);
        (path.first_step, path.count) = (fields.whole("f")?, fields.whole("c")?);
        path.distances = fields.wholes("d", elements)?;
        path.parents = fields.wholes("r", elements)?;
        path.queue = fields.wholes("q", elements)?;
        Ok(path)
    }

    fn read_usual(line: &str) -> Option<(Value, Option<Object<UsualInput>>)> {
        let UsualReply { o, e, p, f, c, d: distances, r: parents, q: queue, after } =
            serde_json::from_str(line).ok()?;
        let path = PathOutput { found: o, error: e, length: p, first_step: f, count: c, distances, parents, queue };
        Some((Value::Path(path), after))
    }

    #[inline]
    fn ask(implementation: &mut dyn Implementation, input: &mut BasicArgs, answer: &mut Value) -> Answer<()> {
        match input {
            BasicArgs::Small(input) => match &implementation.path(input) {
                Ok(path) => *blank_path(answer) = *path,
                Err(refusal) => return Err(*refusal),
            },
            BasicArgs::Large(input) => {
                let (elements, path) = (input.map.len(), implementation.large_path(input)?);
                *answer = malformed(
                    [("distances", &path.distances), ("parents", &path.parents), ("queue", &path.queue)],
                    elements,
                )
                .unwrap_or(Value::LargePath(path));
            }
        }
        Ok(())
    }

    #[inline]
    fn expect(input: &BasicArgs, memory: &mut Memory, expected: &mut Expected) {
        match input {
            BasicArgs::Small(input) => {
                let answer = blank_path(&mut expected.reply.value);
                expected.rules = bounded_path::path_with(input, |call| memory.flood(call), answer);
                expected.valid = answer.error == 0;
            }
            BasicArgs::Large(input) => {
                let Explained { answer, rules } = bounded_path::large_path(input);
                (expected.valid, expected.rules, expected.reply.value) = (answer.error == 0, rules, answer.into());
            }
        }
    }

    fn blame(call: &Call<LargeWalls>, right: &LargePathOutput, actual: &LargePathOutput) -> Blame {
        blame::blame(call, right, actual)
    }

    /// The distances are drawn, unless two answers agree on those and differ in the queue or the parents.
    fn panels(board: Panel, _: [Cell; 2], answers: &Answers<'_>) -> Vec<Panel> {
        let paths: Vec<_> = answers.iter().filter_map(|(_, answer)| Self::output(answer)).collect();
        let differ_in = |array: fn(&LargePathOutput) -> &[i32]| match &paths[..] {
            [one, other] => one.distances == other.distances && array(one) != array(other),
            _ => false,
        };
        board.with_answers(answers, |panel, answer| {
            let path = Self::output(answer)?;
            let (name, numbered) = if differ_in(|path| &path.queue) {
                ("queue order", places(panel, &path.queue, path.count))
            } else if differ_in(|path| &path.parents) {
                ("parents", by_cell(panel, &path.parents))
            } else {
                ("distances", by_cell(panel, &path.distances))
            };
            panel.title = format!("{} {name}", panel.title);
            panel.number(numbered);
            Some(())
        })
    }
}

/// Makes room for the results in a cleared reply. They are large, and each move of them is a slow copy.
#[inline(always)]
fn blank_path(value: &mut Value) -> &mut PathOutput {
    let [distances, parents, queue] = [[0; 16]; 3];
    value.fill(Value::Path(PathOutput {
        found: 0,
        error: 0,
        length: 0,
        first_step: 0,
        count: 0,
        distances,
        parents,
        queue,
    }));
    let Value::Path(path) = value else { unreachable!("it has just been made one") };
    path
}

/// Each cell that has a value in `D` or `R`, with that value.
fn by_cell(panel: &Panel, values: &[i32]) -> Vec<(Cell, i32)> {
    (0..).map(|number| cell_of(panel, number)).zip(values.iter().copied()).filter(|&(_, value)| value != NONE).collect()
}
