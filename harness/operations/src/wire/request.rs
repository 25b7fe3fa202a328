//! A [`Case`] as a request line.

use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{MAX_CELLS, WireError};
use crate::case::Case;
use crate::definition::Fields;
use crate::operation::{dispatch, entry};
use crate::text::thousands;

/// Refuses a request that is malformed, or too large to answer in bounded memory.
pub fn read_request(line: &[u8]) -> Result<Case, WireError> {
    let fields = Fields::parse(line)?;
    let case = (entry(fields.get("op")?).read_request)(&fields)?;
    let visited = dispatch!(&case, |request| request.size().visited);
    if visited > MAX_CELLS {
        let [visited, limit] = [visited, MAX_CELLS].map(|cells| thousands(cells as u64));
        return Err(WireError(format!("the request covers {visited} cells, and the limit is {limit}")));
    }
    Ok(case)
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
        dispatch!(self, |request| request.write_request(&mut object))?;
        object.end()
    }
}
