//! The fields `w h s t m`, which stand in a request and in the `after` of a reply.

use gridcheck_spec::BasicInput;
use serde::ser::SerializeMap;

use crate::case::{Number, Reply, Value};
use crate::definition::{Fields, Parsed};

pub(super) fn read_input(fields: &Fields<'_>) -> Parsed<BasicInput> {
    Ok(BasicInput {
        width: fields.number("w")?,
        height: fields.number("h")?,
        start: fields.number("s")?,
        target: fields.number("t")?,
        map: fields.get::<[Number; 16]>("m")?.map(|value| value.0),
    })
}

pub(crate) fn write_input<M: SerializeMap>(object: &mut M, input: &BasicInput) -> Result<(), M::Error> {
    for (name, value) in [("w", input.width), ("h", input.height), ("s", input.start), ("t", input.target)] {
        object.serialize_entry(name, &Number(value))?;
    }
    object.serialize_entry("m", &input.map.map(Number))
}

pub(super) fn reply(value: Value, after: Option<Fields<'_>>) -> Parsed<Reply> {
    let mut reply = Reply::from(value);
    reply.after = after.as_ref().map(read_input).transpose()?;
    Ok(reply)
}
