//! The usual reply of a BASIC routine, read in one pass. There are millions of them, and [`Fields`] takes two.

use gridcheck_spec::{LineOutput, Operation, PathOutput};
use serde::Deserialize;

use super::fields::Fields;
use crate::case::{Reply, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line<'a> {
    o: i32,
    e: i32,
    c: i32,
    v: [i32; 16],
    #[serde(borrow)]
    after: Option<Fields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Path<'a> {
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

/// `None` for any other line, which the general reader then takes or explains.
pub(super) fn read_usual(line: &[u8], op: Operation) -> Option<Reply> {
    if !matches!(op, Operation::Line | Operation::Path) || !line.starts_with(b"{") {
        return None;
    }
    let text = str::from_utf8(line).ok()?;
    let (value, after) = if op == Operation::Line {
        let Line { o: reached, e: error, c: count, v: trace, after } = serde_json::from_str(text).ok()?;
        (Value::Line(LineOutput { reached, error, count, trace }), after)
    } else {
        let Path { o: found, e: error, p: length, f: first_step, c: count, d: distances, r: parents, q: queue, after } =
            serde_json::from_str(text).ok()?;
        (Value::Path(PathOutput { found, error, length, first_step, count, distances, parents, queue }), after)
    };
    let mut reply = Reply::from(value);
    reply.after = after.map(|after| after.basic_input()).transpose().ok()?;
    Some(reply)
}
