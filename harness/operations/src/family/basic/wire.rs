//! The fields `w h s t m`, which stand in a request and in the `after` of a reply, and the fields of the results.

use gridcheck_spec::BasicInput;
use gridcheck_spec::game_rules::BasicSide;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::case::{BasicArgs, Number, Reply, Value};
use crate::definition::fields::{WireError, wrong_length};
use crate::definition::{Fields, Parsed};
use crate::text::counted;

/// The length of `m` says which `basic.side` the call is for.
pub(super) fn read_input(fields: &Fields<'_>) -> Parsed<BasicArgs> {
    let scalars @ [width, height, start, target] =
        [fields.number("w")?, fields.number("h")?, fields.number("s")?, fields.number("t")?];
    if let Ok(map) = fields.get::<[Number; 16]>("m") {
        return Ok(BasicInput { width, height, start, target, map: map.map(|value| value.0) }.into());
    }
    let map: Vec<Number> = fields.get("m")?;
    let side = BasicSide::new(map.len().isqrt()).filter(|side| side.elements() == map.len()).ok_or_else(|| {
        let elements = counted(map.len() as u64, "element");
        WireError(format!("the field `m` has {elements}, and must have 16, or the square of a `basic.side` up to 15"))
    })?;
    Ok(BasicArgs::new(side, scalars, map.into_iter().map(|value| value.0)))
}

struct Numbers<'a>(&'a [f64]);

impl Serialize for Numbers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(Number))
    }
}

pub(crate) fn write_input<M: SerializeMap>(object: &mut M, input: &BasicArgs) -> Result<(), M::Error> {
    write_all(object, ["w", "h", "s", "t"], input.scalars().map(Number))?;
    object.serialize_entry("m", &Numbers(input.map()))
}

pub(crate) fn write_line<M: SerializeMap>(object: &mut M, singles: [i32; 3], trace: &[i32]) -> Result<(), M::Error> {
    write_all(object, ["o", "e", "c"], singles)?;
    object.serialize_entry("v", trace)
}

pub(crate) fn write_path<M: SerializeMap>(
    object: &mut M,
    singles: [i32; 5],
    arrays: [&[i32]; 3],
) -> Result<(), M::Error> {
    write_all(object, ["o", "e", "p", "f", "c"], singles)?;
    write_all(object, ["d", "r", "q"], arrays)
}

fn write_all<M: SerializeMap, const N: usize>(
    object: &mut M,
    names: [&str; N],
    values: [impl Serialize; N],
) -> Result<(), M::Error> {
    names.into_iter().zip(values).try_for_each(|(name, value)| object.serialize_entry(name, &value))
}

/// The reply to a request whose arrays have this many `elements`.
pub(super) fn reply(value: Value, after: Option<Fields<'_>>, elements: usize) -> Parsed<Reply> {
    let mut reply = Reply::from(value);
    reply.after = after.as_ref().map(read_input).transpose()?;
    match reply.after.as_ref().map(|after| after.map().len()) {
        Some(length) if length != elements => Err(wrong_length("after.m", length, elements)),
        _ => Ok(reply),
    }
}
