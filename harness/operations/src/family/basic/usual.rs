//! The usual spelling of a BASIC call: just its own fields, small whole numbers, and arrays of 16.
//!
//! There are millions of these lines, and [`Fields`](crate::definition::Fields) takes two passes over each. These types
//! take one. A line that they refuse goes to the general reader, which also says what is wrong with it.

use std::fmt;
use std::marker::PhantomData;

use gridcheck_spec::BasicInput;
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::case::{BasicArgs, Case, Routine};

/// A request, or the field `after` of a reply. The general reader ignores an `op` in the latter.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UsualInput {
    #[serde(default, rename = "op")]
    _op: serde::de::IgnoredAny,
    w: u8,
    h: u8,
    s: u8,
    t: u8,
    m: [u8; 16],
}

impl From<UsualInput> for BasicArgs {
    fn from(UsualInput { w, h, s, t, m, .. }: UsualInput) -> Self {
        let [width, height, start, target] = [w, h, s, t].map(f64::from);
        Self::Small(BasicInput { width, height, start, target, map: m.map(f64::from) })
    }
}

/// Gives `None` for any other line.
pub(crate) fn read_request(line: &[u8]) -> Option<Case> {
    let routine = match line.first_chunk()? {
        br#"{"op":"line""# => Routine::Line,
        br#"{"op":"path""# => Routine::Path,
        _ => return None,
    };
    Some(Case::Basic(routine, serde_json::from_str::<UsualInput>(str::from_utf8(line).ok()?).ok()?.into()))
}

/// A struct that must be written as an object. A derived reader would also take a list of its fields.
pub(crate) struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor(PhantomData)).map(Self)
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map))
    }
}

#[cfg(test)]
mod tests {
    use crate::wire::{RequestReader, read_reply, read_request};

    const INPUT: &str = r#""w":2,"h":1,"s":0,"t":1,"m":[0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0]"#;

    #[test]
    fn a_request_means_the_same_to_both_readers() {
        let usual = format!(r#"{{"op":"path",{INPUT}}}"#);
        assert!(super::read_request(usual.as_bytes()).is_some());
        for (old, new) in
            [("", ""), (":2", ":2.5"), (":2", ":300"), (":0", ":-0"), ("}", r#","op":"line"}"#), ("1,0,", "")]
        {
            let line = usual.replacen(old, new, 1).into_bytes();
            assert_eq!(RequestReader::default().read(&line), read_request(&line), "{new}");
        }
    }

    #[test]
    fn the_inputs_in_a_reply_must_be_an_object() {
        let case = read_request(format!(r#"{{"op":"line",{INPUT}}}"#).as_bytes()).unwrap();
        let zeros = format!("{:?}", [0; 16]);
        let reply = |after: String| {
            read_reply(format!(r#"{{"o":0,"e":0,"c":0,"v":{zeros},"after":{after}}}"#).as_bytes(), &case, false)
        };
        assert_eq!(reply(format!("{{{INPUT}}}")).unwrap().after.unwrap().scalars(), [2.0, 1.0, 0.0, 1.0]);
        assert!(reply(format!("[null,2,1,0,1,{zeros}]")).is_err());
    }
}
