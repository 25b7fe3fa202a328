//! A JSON object whose fields are read on demand, so that unknown ones cost nothing and an error names its field.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use gridcheck_spec::{Cell, Kind, Map, Point};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::case::{Number, Reply, Value, Whole};
use crate::text::{counted, printable, shorten, thousands};

/// The most fields in an object.
const MAX_FIELDS: usize = 1024;
/// The most values in a field that is built whole. A value of two bytes can take thirty times that in memory.
const MAX_VALUES: usize = 1 << 18;

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WireError(pub String);

pub(crate) type Parsed<T> = Result<T, WireError>;

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

pub(crate) struct Fields<'a> {
    entries: Vec<(Key<'a>, &'a RawValue)>,
    /// What the field `map` stands for, if that is known without reading it.
    pub known_map: Option<&'a Map>,
}

impl<'de: 'a, 'a> Deserialize<'de> for Fields<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields { entries: Vec::with_capacity(10), known_map: None })
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            if self.entries.len() == MAX_FIELDS {
                return Err(A::Error::custom(format!(
                    "more than the limit of {} fields",
                    thousands(MAX_FIELDS as u64)
                )));
            }
            self.entries.push(entry);
        }
        Ok(self)
    }
}

impl<'a> Fields<'a> {
    pub fn parse(line: &'a [u8]) -> Parsed<Self> {
        serde_json::from_slice(line).map_err(|error| WireError(format!("not a JSON object: {}", cause(&error))))
    }

    fn raw(&self, name: &str) -> Option<&'a str> {
        self.entries.iter().find(|(key, _)| key.0 == name).map(|(_, value)| value.get())
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some()
    }

    fn required(&self, name: &str) -> Parsed<&'a str> {
        self.raw(name).ok_or_else(|| WireError(format!("the field `{name}` is missing")))
    }

    pub fn get<T: Deserialize<'a>>(&self, name: &str) -> Parsed<T> {
        build(name, self.required(name)?)
    }

    /// Reads a list of any length without building it.
    pub fn each<T: Deserialize<'a>>(&self, name: &str, take: impl FnMut(T) -> Parsed<()>) -> Parsed<()> {
        each_item(self.required(name)?, take).map_err(|error| WireError(format!("the field `{name}`: {error}")))
    }

    /// A field that may be absent or `null`.
    pub fn optional<T: Deserialize<'a>>(&self, name: &str) -> Parsed<Option<T>> {
        if self.has(name) { self.get(name) } else { Ok(None) }
    }

    pub fn whole(&self, name: &str) -> Parsed<i32> {
        self.get(name).map(|Whole(value)| value)
    }

    pub fn number(&self, name: &str) -> Parsed<f64> {
        self.get(name).map(|Number(value)| value)
    }

    /// A list of exactly `length` whole numbers.
    pub fn wholes(&self, name: &str, length: usize) -> Parsed<Vec<i32>> {
        let values: Vec<Whole> = self.get(name)?;
        if values.len() != length {
            return Err(wrong_length(name, values.len(), length));
        }
        Ok(values.into_iter().map(|value| value.0).collect())
    }

    pub fn cell(&self, name: &str) -> Parsed<Cell> {
        self.get(name).map(to_cell)
    }

    /// A list of at `most` this many cells.
    pub fn cells(&self, name: &str, most: usize) -> Parsed<Vec<Cell>> {
        let mut cells = Vec::new();
        self.each(name, |cell| {
            cells.push(to_cell(cell));
            if cells.len() > most { Err(too_many(most, "cell")) } else { Ok(()) }
        })?;
        Ok(cells)
    }

    pub fn is_null(&self, name: &str) -> bool {
        self.raw(name) == Some("null")
    }

    pub fn map(&self) -> Parsed<Map> {
        self.known_map.map_or_else(|| self.get("map"), |map| Ok(map.clone()))
    }

    /// A cell, or `null`.
    pub fn picked(&self, name: &str) -> Parsed<Option<Cell>> {
        Ok(self.get::<Option<_>>(name)?.map(to_cell))
    }

    /// The field `kind`, with `None` for one that does not exist.
    pub fn kind(&self) -> Parsed<Option<Kind>> {
        self.get::<String>("kind").map(|name| Kind::from_name(&name))
    }

    pub fn point(&self, name: &str) -> Parsed<Point> {
        self.get(name).map(|[Number(x), Number(z)]: [Number; 2]| Point { x, z })
    }

    /// The reply `{"error":CODE}`, or else what `answer` reads.
    pub fn error_or(&self, answer: impl FnOnce() -> Parsed<Reply>) -> Parsed<Reply> {
        self.optional("error")?.map_or_else(answer, |error| Ok(Value::Error(error).into()))
    }
}

/// Reads the text of the field `name`, or of one item of it, whole.
pub(crate) fn build<'a, T: Deserialize<'a>>(name: &str, raw: &'a str) -> Parsed<T> {
    // Each value in a list or an object follows one of these.
    let values = || raw.bytes().filter(|byte| b",[{".contains(byte)).count();
    if raw.len() > MAX_VALUES && !raw.starts_with('"') && values() > MAX_VALUES {
        let limit = thousands(MAX_VALUES as u64);
        return Err(WireError(format!("the field `{name}` holds more than the limit of {limit} values")));
    }
    serde_json::from_str(raw).map_err(|error| in_field(name, &error))
}

/// [`Fields::each`], for the text of a list.
pub(crate) fn each_item<'a, T: Deserialize<'a>>(list: &'a str, take: impl FnMut(T) -> Parsed<()>) -> Parsed<()> {
    let mut list = serde_json::Deserializer::from_str(list);
    list.deserialize_seq(Each(take, PhantomData)).map_err(|error| WireError(cause(&error)))
}

/// Hands over the items of a list one at a time.
struct Each<T, F>(F, PhantomData<T>);

impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Parsed<()>> Visitor<'de> for Each<T, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.0(item).map_err(A::Error::custom)?;
        }
        Ok(())
    }
}

fn in_field(name: &str, error: &serde_json::Error) -> WireError {
    WireError(format!("the field `{name}`: {}", cause(error)))
}

/// The refusal of a BASIC array that is not as long as the `m` of its request.
pub(crate) fn wrong_length(name: &str, actual: usize, length: usize) -> WireError {
    WireError(format!(
        "the field `{name}` has {}, and `m` in the request has {length}",
        counted(actual as u64, "element")
    ))
}

/// The refusal of a list that is longer than any answer.
pub(crate) fn too_many(most: usize, noun: &str) -> WireError {
    WireError(format!("more than the limit of {} for this request", counted(most as u64, noun)))
}

/// `value` as JSON, for a report.
pub fn to_json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).expect("protocol values have string keys")
}

pub(crate) fn to_cell([x, y]: [Whole; 2]) -> Cell {
    Cell::new(x.0, y.0)
}

/// The message without its position, which would count from the start of the field and not of the line.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    printable(&shorten(message, 200))
        .replace("trailing characters", "too many values")
        .replace("recursion limit exceeded", "lists and objects are nested past the limit of 128 levels")
}
