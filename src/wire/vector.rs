//! A line of a case file: a request with its right reply.

use gridcheck_spec::Rule;
use serde::{Deserialize, Serialize};

use super::{WireError, read_reply};
use crate::case::{Case, Value};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vector {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The rules that decide the answer. In the corpus, the first is the one that the case is there to show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rule>,
    pub case: Case,
    pub expect: serde_json::Value,
    /// Every right reply, where there are several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accept: Vec<serde_json::Value>,
}

impl Vector {
    /// The replies that the line calls right, `expect` first.
    pub fn right_values(&self) -> Result<Vec<Value>, WireError> {
        let read = |json: &serde_json::Value| Ok(read_reply(json.to_string().as_bytes(), self.case.op(), false)?.value);
        std::iter::once(&self.expect).chain(&self.accept).map(read).collect()
    }
}
