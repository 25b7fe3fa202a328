//! A [`Case`] as a request line.

use gridcheck_spec::Cell;
use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{MAX_CELLS, WireError};
use crate::case::{Case, MAX_CORNER};
use crate::definition::Fields;
use crate::operation::{dispatch, entry};
use crate::text::thousands;

/// Refuses a request that is malformed, or too large to answer in bounded memory.
pub fn read_request(line: &[u8]) -> Result<Case, WireError> {
    let fields = Fields::parse(line)?;
    let mut case = (entry(fields.get("op")?).read_request)(&fields)?;
    if fields.has("corner") && case.grid_args().is_some() {
        let corner = read_corner(&fields)?;
        case.set_corner(corner);
        case.move_cells(Cell::default() - corner);
    }
    let visited = dispatch!(&case, |request| request.size().visited);
    if visited > MAX_CELLS {
        let [visited, limit] = [visited, MAX_CELLS].map(|cells| thousands(cells as u64));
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
        let sent = self.has_corner().then(|| self.as_sent());
        if sent.is_some() {
            object.serialize_entry("corner", &self.corner())?;
        }
        dispatch!(sent.as_ref().unwrap_or(self), |request| request.write_request(&mut object))?;
        object.end()
    }
}
