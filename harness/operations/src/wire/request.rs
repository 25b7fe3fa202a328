//! A [`Case`] as a request line.

use gridcheck_spec::{Kind, Operation};
use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::fields::{Fields, write_basic_input};
use super::{Number, WireError, kind};
use crate::case::{Case, GridArgs, Lookup, Query, Routine, Scene};

pub fn read_request(line: &[u8]) -> Result<Case, WireError> {
    let fields = Fields::parse(line)?;
    let kind = || fields.get::<String>("kind").map(|name| Kind::from_name(&name));
    let layout = |size| -> Result<_, WireError> {
        Ok(GridArgs { kind: kind()?, width: fields.whole("width")?, height: fields.whole("height")?, size })
    };
    let scene =
        || -> Result<_, WireError> { Ok(Scene { kind: kind()?, map: fields.get("map")?, from: fields.cell("from")? }) };
    Ok(match fields.get("op")? {
        Operation::Line => Case::Basic(Routine::Line, fields.basic_input()?),
        Operation::Path => Case::Basic(Routine::Path, fields.basic_input()?),
        Operation::Neighbours => Case::Topology(layout(1.0)?, Lookup::Neighbours(fields.cell("at")?)),
        Operation::Distance => Case::Topology(layout(1.0)?, Lookup::Distance(fields.cell("from")?, fields.cell("to")?)),
        Operation::Position => Case::Topology(layout(fields.number("size")?)?, Lookup::Position(fields.cell("at")?)),
        Operation::Pick => Case::Topology(layout(fields.number("size")?)?, Lookup::Pick(fields.point("world")?)),
        Operation::Reach => Case::Terrain(scene()?, Query::Reach(fields.whole("steps")?)),
        Operation::Sight => Case::Terrain(scene()?, Query::Sight(fields.cell("to")?)),
        Operation::Fov => Case::Terrain(scene()?, Query::Fov(fields.whole("radius")?)),
        Operation::Script => Case::Script(fields.get("script")?),
        _ => unreachable!("this release has no other operation"),
    })
}

impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_request(Box::<RawValue>::deserialize(deserializer)?.get().as_bytes()).map_err(D::Error::custom)
    }
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("op", &self.op())?;
        match self {
            Self::Basic(_, input) => write_basic_input(&mut object, input)?,
            Self::Topology(layout, lookup) => write_topology(&mut object, layout, lookup)?,
            Self::Terrain(scene, query) => {
                object.serialize_entry("kind", kind::name(scene.kind))?;
                object.serialize_entry("map", &scene.map)?;
                object.serialize_entry("from", &scene.from)?;
                match query {
                    Query::Reach(steps) => object.serialize_entry("steps", steps)?,
                    Query::Sight(to) => object.serialize_entry("to", to)?,
                    Query::Fov(radius) => object.serialize_entry("radius", radius)?,
                }
            }
            Self::Script(script) => object.serialize_entry("script", script)?,
        }
        object.end()
    }
}

fn write_topology<M: SerializeMap>(object: &mut M, layout: &GridArgs, lookup: &Lookup) -> Result<(), M::Error> {
    object.serialize_entry("kind", kind::name(layout.kind))?;
    object.serialize_entry("width", &layout.width)?;
    object.serialize_entry("height", &layout.height)?;
    if let Lookup::Position(_) | Lookup::Pick(_) = lookup {
        object.serialize_entry("size", &Number(layout.size))?;
    }
    match lookup {
        Lookup::Neighbours(at) | Lookup::Position(at) => object.serialize_entry("at", at),
        Lookup::Distance(from, to) => {
            object.serialize_entry("from", from)?;
            object.serialize_entry("to", to)
        }
        Lookup::Pick(world) => object.serialize_entry("world", &[Number(world.x), Number(world.z)]),
    }
}
