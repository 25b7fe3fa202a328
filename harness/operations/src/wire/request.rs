//! A [`Case`] as a request line.

use gridcheck_spec::{Cell, Map};
use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{MAX_CELLS, WireError};
use crate::case::{Case, MAX_CORNER, Query};
use crate::definition::{Definition, Fields};
use crate::family::basic::usual;
use crate::operation::{dispatch, entry};
use crate::text::thousands;

/// Refuses a request that is malformed, or too large to answer in bounded memory.
pub fn read_request(line: &[u8]) -> Result<Case, WireError> {
    read_fields(&Fields::parse(line)?)
}

/// Reads requests as a child with `keeps_map` does: one that has no `map` is on the latest map.
#[derive(Default)]
pub struct RequestReader {
    map: Option<Map>,
}

impl RequestReader {
    /// As [`read_request`]. A request that is refused may have been meant to change the map, so the old one is not kept
    /// unless the line is an object that has no `map`.
    pub fn read(&mut self, line: &[u8]) -> Result<Case, WireError> {
        if let Some(case) = usual::read_request(line) {
            return Ok(case);
        }
        let mut fields = Fields::parse(line).inspect_err(|_| self.forget())?;
        if fields.has("map") {
            self.forget();
            self.map = fields.map().ok();
        }
        fields.known_map = self.map.as_ref();
        read_fields(&fields)
    }

    pub fn forget(&mut self) {
        self.map = None;
    }
}

fn read_fields(fields: &Fields<'_>) -> Result<Case, WireError> {
    let mut case = (entry(fields.get("op")?).read_request)(fields)?;
    if fields.has("corner") && case.grid_args().is_some() {
        let corner = read_corner(fields)?;
        case.set_corner(corner);
        case.move_cells(Cell::default() - corner);
    }
    let size = dispatch!(&case, |request| request.size());
    let limit = size.most_visited.unwrap_or(MAX_CELLS);
    if size.visited > limit {
        let [visited, limit] = [size.visited, limit].map(|cells| thousands(cells as u64));
        return Err(WireError(format!("the request covers {visited} cells, and the limit is {limit}")));
    }
    Ok(case)
}

fn read_corner(fields: &Fields<'_>) -> Result<Cell, WireError> {
    let corner = fields.picked("corner")?.unwrap_or_default();
    if corner.x.unsigned_abs().max(corner.y.unsigned_abs()) > MAX_CORNER as u32 {
        let limit = thousands(MAX_CORNER as u64);
        return Err(WireError(format!("the field `corner`: {corner} is past the limit of {limit} either way")));
    }
    Ok(corner)
}

impl Case {
    /// Roughly the cells in its request and in the largest reply that [`read_reply`](super::read_reply) takes. A cell
    /// is 8 bytes in memory.
    #[inline]
    pub fn cost(&self) -> usize {
        let size = dispatch!(self, |request| request.size());
        1 + size.request + size.reply
    }

    /// Roughly the bytes that it takes: the cells of its map, or what the steps of its script come to.
    #[inline]
    pub fn bulk(&self) -> usize {
        if let Self::Script(script) = self { script.size().request } else { self.map_cells() as usize }
    }

    /// Roughly how long the model takes over it, in cells of a ray. For a view, it traces a ray to each cell.
    pub fn work(&self) -> u64 {
        let size = dispatch!(self, |request| request.size());
        let [request, visited] = [size.request, size.visited].map(|cells| cells as u64);
        match self {
            Self::Terrain(scene, Query::Fov(radius)) => {
                let ray = scene.map.width().max(scene.map.height()).min(*radius) / 4;
                request / 4 + visited * ray.max(1) as u64
            }
            Self::Script(_) => request + visited,
            _ => (request + visited) / 4,
        }
    }
}

impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_request(Box::<RawValue>::deserialize(deserializer)?.get().as_bytes()).map_err(D::Error::custom)
    }
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RequestLine::after(None, self).serialize(serializer)
    }
}

/// A request, ready to be written.
pub struct RequestLine<'a> {
    case: &'a Case,
    is_map_kept: bool,
}

impl<'a> RequestLine<'a> {
    /// For a child that has kept the map of the request `before`.
    pub fn after(before: Option<&Case>, case: &'a Case) -> Self {
        Self { case, is_map_kept: before.and_then(Case::map).is_some_and(|map| Some(map) == case.map()) }
    }
}

impl Serialize for RequestLine<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("op", &self.case.op())?;
        let sent = self.case.has_corner().then(|| self.case.as_sent());
        if sent.is_some() {
            object.serialize_entry("corner", &self.case.corner())?;
        }
        dispatch!(sent.as_ref().unwrap_or(self.case), |request| if self.is_map_kept {
            request.write_without_map(&mut object)
        } else {
            request.write_request(&mut object)
        })?;
        object.end()
    }
}
