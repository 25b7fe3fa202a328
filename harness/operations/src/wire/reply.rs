//! A [`Reply`] as a reply line.

use gridcheck_spec::{BasicInput, Cell, LineOutput, Operation, PathOutput, Rule};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::basic::read_usual;
use super::fields::{Fields, to_cell, write_basic_input};
use super::{Number, WireError};
use crate::case::{Case, Reply, Transcript, Value};
use crate::text::shorten;

/// Reads the reply to `case`. With `samples`, an answer about a map must say what it sampled.
pub fn read_reply(line: &[u8], case: &Case, samples: bool) -> Result<Reply, WireError> {
    let op = case.op();
    if let Some(reply) = read_usual(line, op) {
        return Ok(reply);
    }
    let fields = Fields::parse(line)?;
    if let Some(message) = fields.optional::<String>("crash")? {
        return Ok(Value::crash(shorten(&message, 500)).into());
    }
    if let Some(reason) = fields.optional::<String>("skip")? {
        return Ok(Value::Skip(shorten(&reason, 200)).into());
    }
    let error = fields.optional("error")?;
    if let Some(error) = error.filter(|_| op != Operation::Script) {
        return Ok(Value::Error(error).into());
    }
    let mut reply = Reply::from(match op {
        Operation::Line => Value::Line(read_line(&fields)?),
        Operation::Path => Value::Path(read_path(&fields)?),
        Operation::Neighbours | Operation::Reach | Operation::Fov => read_value(&fields, "cells")?,
        Operation::Distance => read_value(&fields, "steps")?,
        Operation::Position => read_value(&fields, "world")?,
        Operation::Pick => read_value(&fields, "cell")?,
        Operation::Sight => read_value(&fields, "visible")?,
        Operation::Script => {
            let results = fields.get::<Vec<Option<Fields<'_>>>>("results")?;
            Value::Transcript(Transcript { results: results.iter().map(read_result).collect::<Result<_, _>>()?, error })
        }
        _ => unreachable!("this release has no other operation"),
    });
    match op {
        Operation::Reach | Operation::Sight | Operation::Fov if samples => reply.sampled = fields.cells("sampled")?,
        Operation::Line | Operation::Path => {
            reply.after = fields.optional::<Fields<'_>>("after")?.map(|after| after.basic_input()).transpose()?;
        }
        _ => {}
    }
    Ok(reply)
}

/// A stored reply as a value, unless it is `null`, a hang or malformed.
pub fn reply_value(case: &Case, reply: &serde_json::Value) -> Option<Value> {
    read_reply(reply.to_string().as_bytes(), case, false).ok().map(|reply| reply.value)
}

fn read_line(fields: &Fields<'_>) -> Result<LineOutput, WireError> {
    let (reached, error, count) = (fields.whole("o")?, fields.whole("e")?, fields.whole("c")?);
    Ok(LineOutput { reached, error, count, trace: fields.sixteen("v")? })
}

fn read_path(fields: &Fields<'_>) -> Result<PathOutput, WireError> {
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

/// The result of a step is known by its field: a module that skipped a callback has its results out of step, and that
/// is a wrong answer, not a malformed one.
fn read_result(result: &Option<Fields<'_>>) -> Result<Value, WireError> {
    const FIELDS: [&str; 8] = ["cells", "steps", "world", "cell", "visible", "state", "count", "repeated"];
    let named = result.as_ref().and_then(|fields| Some((fields, FIELDS.into_iter().find(|name| fields.has(name))?)));
    named.map_or(Ok(Value::Nothing), |(fields, name)| read_value(fields, name))
}

fn read_value(fields: &Fields<'_>, name: &str) -> Result<Value, WireError> {
    Ok(match name {
        "cells" => Value::Cells(fields.cells(name)?),
        "steps" => Value::Steps(fields.whole(name)?),
        "world" => Value::World(fields.point(name)?),
        "cell" => Value::Cell(fields.get::<Option<_>>(name)?.map(to_cell)),
        "visible" => Value::Visible(fields.get(name)?),
        "state" => Value::State(fields.get(name)?),
        "count" => Value::Count(fields.whole(name)?),
        _ => Value::Samples { repeated: fields.get("repeated")?, outside: fields.get("outside")? },
    })
}

/// A reply, ready to be written.
pub struct ReplyLine<'a> {
    value: &'a Value,
    sampled: Option<&'a [Cell]>,
    after: Option<&'a BasicInput>,
}

impl<'a> ReplyLine<'a> {
    /// With `samples`, it says what was sampled.
    pub fn new(reply: &'a Reply, op: Operation, samples: bool) -> Self {
        let answered = matches!(reply.value, Value::Cells(_) | Value::Visible(_));
        let sampled = (samples && answered && matches!(op, Operation::Reach | Operation::Sight | Operation::Fov))
            .then_some(&*reply.sampled);
        Self { value: &reply.value, sampled, after: reply.after.as_ref() }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nothing => serializer.serialize_none(),
            value => ReplyLine { value, sampled: None, after: None }.serialize(serializer),
        }
    }
}

impl Serialize for ReplyLine<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        write_value(&mut object, self.value)?;
        if let Some(sampled) = self.sampled {
            object.serialize_entry("sampled", sampled)?;
        }
        if let Some(after) = self.after {
            object.serialize_entry("after", &After(after))?;
        }
        object.end()
    }
}

struct After<'a>(&'a BasicInput);

impl Serialize for After<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        write_basic_input(&mut object, self.0)?;
        object.end()
    }
}

fn write_value<M: SerializeMap>(object: &mut M, value: &Value) -> Result<(), M::Error> {
    match value {
        Value::Nothing => Ok(()),
        Value::Line(line) => {
            for (name, value) in [("o", line.reached), ("e", line.error), ("c", line.count)] {
                object.serialize_entry(name, &value)?;
            }
            object.serialize_entry("v", &line.trace)
        }
        Value::Path(path) => {
            for (name, value) in
                [("o", path.found), ("e", path.error), ("p", path.length), ("f", path.first_step), ("c", path.count)]
            {
                object.serialize_entry(name, &value)?;
            }
            object.serialize_entry("d", &path.distances)?;
            object.serialize_entry("r", &path.parents)?;
            object.serialize_entry("q", &path.queue)
        }
        Value::Cells(cells) => object.serialize_entry("cells", cells),
        Value::Steps(steps) => object.serialize_entry("steps", steps),
        Value::World(world) => object.serialize_entry("world", &[Number(world.x), Number(world.z)]),
        Value::Cell(cell) => object.serialize_entry("cell", cell),
        Value::Visible(visible) => object.serialize_entry("visible", visible),
        Value::State(state) => object.serialize_entry("state", state),
        Value::Count(count) => object.serialize_entry("count", count),
        Value::Samples { repeated, outside } => {
            object.serialize_entry("repeated", repeated)?;
            object.serialize_entry("outside", outside)
        }
        Value::Transcript(Transcript { results, error }) => {
            object.serialize_entry("results", results)?;
            error.iter().try_for_each(|error| object.serialize_entry("error", error))
        }
        Value::Error(error) => object.serialize_entry("error", error),
        Value::Skip(reason) => object.serialize_entry("skip", reason),
        Value::Breakdown(breakdown) => {
            let name = match breakdown.rule {
                Rule::RUN_CRASH => "crash",
                Rule::RUN_HANG => "hang",
                _ => "malformed",
            };
            object.serialize_entry(name, &breakdown.message)
        }
    }
}
