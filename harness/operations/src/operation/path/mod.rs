//! `path`: the `bounded-path` routine.

mod blame;

use gridcheck_model::basic::{Call, SharedRules};
use gridcheck_model::{Explained, bounded_path};
use gridcheck_spec::{Answer, BasicInput, Cell, Implementation, NONE, PathOutput};
use serde::Deserialize;

use crate::case::{Routine, Value};
use crate::definition::{Answers, Blame, Fields, Memory, Panel, Parsed};
use crate::family::basic::{BasicRoutine, cell_of, places};

#[derive(Clone, Copy)]
pub(crate) struct Path;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UsualReply<'a> {
    o: i32,
    e: i32,
    p: i32,
    f: i32,
    c: i32,
    d: [i32; 16],
    r: [i32; 16],
    q: [i32; 16],
    #[serde(borrow)]
    after: Option<Fields<'a>>,
}

impl BasicRoutine for Path {
    type Output = PathOutput;
    const ROUTINE: Routine = Routine::Path;
    const RULES: SharedRules = bounded_path::RULES;
    const LEGEND: &'static str = "numbers: as the title says   T target   # wall   [ ] differs";

    #[inline]
    fn to_value(output: PathOutput) -> Value {
        Value::Path(output)
    }

    #[inline]
    fn output(value: &Value) -> Option<&PathOutput> {
        if let Value::Path(output) = value { Some(output) } else { None }
    }

    #[inline]
    fn error(output: &PathOutput) -> i32 {
        output.error
    }

    fn read_output(fields: &Fields<'_>) -> Parsed<PathOutput> {
        Ok(PathOutput {
            found: fields.whole("o")?,
            error: fields.whole("e")?,
            length: fields.whole("p")?,
            first_step: fields.whole("f")?,
            count: fields.whole("c")?,
            distances: fields.sixteen("d")?,
            parents: fields.sixteen("r")?,
            queue: fields.sixteen("q")?,
        })
    }

    fn read_usual(line: &str) -> Option<(PathOutput, Option<Fields<'_>>)> {
        let UsualReply { o, e, p, f, c, d: distances, r: parents, q: queue, after } =
            serde_json::from_str(line).ok()?;
        Some((PathOutput { found: o, error: e, length: p, first_step: f, count: c, distances, parents, queue }, after))
    }

    #[inline]
    fn ask(implementation: &mut dyn Implementation, input: &mut BasicInput) -> Answer<PathOutput> {
        implementation.path(input)
    }

    #[inline]
    fn expect(input: &BasicInput, memory: &mut Memory) -> Explained<PathOutput> {
        bounded_path::path_with(input, |call| memory.flood(call))
    }

    fn blame(call: &Call, right: &PathOutput, actual: &PathOutput) -> Blame {
        blame::blame(call, right, actual)
    }

    /// The distances are drawn, unless two answers agree on those and differ in the queue or the parents.
    fn panels(board: Panel, _: [Cell; 2], answers: &Answers<'_>) -> Vec<Panel> {
        let paths: Vec<_> = answers.iter().filter_map(|(_, answer)| Self::output(answer)).collect();
        let differ_in = |array: fn(&PathOutput) -> [i32; 16]| matches!(paths[..], [one, other] if one.distances == other.distances && array(one) != array(other));
        board.with_answers(answers, |panel, answer| {
            let path = Self::output(answer)?;
            let (name, numbered) = if differ_in(|path| path.queue) {
                ("queue order", places(panel, &path.queue, path.count))
            } else if differ_in(|path| path.parents) {
                ("parents", by_cell(panel, path.parents))
            } else {
                ("distances", by_cell(panel, path.distances))
            };
            panel.title = format!("{} {name}", panel.title);
            panel.number(numbered);
            Some(())
        })
    }
}

/// Each cell that has a value in `D` or `R`, with that value.
fn by_cell(panel: &Panel, values: [i32; 16]) -> Vec<(Cell, i32)> {
    (0..16).map(|number| cell_of(panel, number)).zip(values).filter(|&(_, value)| value != NONE).collect()
}
