//! A JSON object whose fields are read on demand, so that unknown ones cost nothing and an error names its field.

use std::borrow::Cow;
use std::fmt;

use gridcheck_spec::{BasicInput, Cell, Point};
use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::WireError;
use super::number::{Number, Whole};

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

pub(super) struct Fields<'a>(Vec<(Key<'a>, &'a RawValue)>);

impl<'de: 'a, 'a> Deserialize<'de> for Fields<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::with_capacity(10)))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

impl<'a> Fields<'a> {
    pub fn parse(line: &'a [u8]) -> Result<Self, WireError> {
        serde_json::from_slice(line).map_err(|error| WireError(format!("not a JSON object: {}", cause(&error))))
    }

    fn raw(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(key, _)| key.0 == name).map(|(_, value)| value.get())
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some()
    }

    pub fn get<T: Deserialize<'a>>(&self, name: &str) -> Result<T, WireError> {
        let raw = self.raw(name).ok_or_else(|| WireError(format!("the field `{name}` is missing")))?;
        serde_json::from_str(raw).map_err(|error| WireError(format!("the field `{name}`: {}", cause(&error))))
    }

    /// A field that may be absent or `null`.
    pub fn optional<T: Deserialize<'a>>(&self, name: &str) -> Result<Option<T>, WireError> {
        if self.has(name) { self.get(name) } else { Ok(None) }
    }

    pub fn whole(&self, name: &str) -> Result<i32, WireError> {
        self.get(name).map(|Whole(value)| value)
    }

    pub fn number(&self, name: &str) -> Result<f64, WireError> {
        self.get(name).map(|Number(value)| value)
    }

    pub fn sixteen(&self, name: &str) -> Result<[i32; 16], WireError> {
        self.get(name).map(|values: [Whole; 16]| values.map(|value| value.0))
    }

    pub fn cell(&self, name: &str) -> Result<Cell, WireError> {
        self.get(name).map(to_cell)
    }

    pub fn cells(&self, name: &str) -> Result<Vec<Cell>, WireError> {
        self.get(name).map(|cells: Vec<_>| cells.into_iter().map(to_cell).collect())
    }

    pub fn point(&self, name: &str) -> Result<Point, WireError> {
        self.get(name).map(|[Number(x), Number(z)]: [Number; 2]| Point { x, z })
    }

    /// The fields `w h s t m`.
    pub fn basic_input(&self) -> Result<BasicInput, WireError> {
        Ok(BasicInput {
            width: self.number("w")?,
            height: self.number("h")?,
            start: self.number("s")?,
            target: self.number("t")?,
            map: self.get::<[Number; 16]>("m")?.map(|value| value.0),
        })
    }
}

/// The reverse of [`Fields::basic_input`].
pub(super) fn write_basic_input<M: SerializeMap>(object: &mut M, input: &BasicInput) -> Result<(), M::Error> {
    for (name, value) in [("w", input.width), ("h", input.height), ("s", input.start), ("t", input.target)] {
        object.serialize_entry(name, &Number(value))?;
    }
    object.serialize_entry("m", &input.map.map(Number))
}

pub(super) fn to_cell([x, y]: [Whole; 2]) -> Cell {
    Cell::new(x.0, y.0)
}

/// The message without its position, which would count from the start of the field and not of the line.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    crate::text::shorten(&message.replace("trailing characters", "too many values"), 200)
}
