//! How a number, a kind and a map are spelt, for the JSON Schemas.

use std::borrow::Cow;

use gridcheck_spec::Kind;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::Number;

/// Any other kind calls for invalid-kind.
#[derive(JsonSchema)]
#[schemars(rename = "kind", extend("examples" = Kind::ALL))]
pub struct AnyKind(pub String);

#[derive(JsonSchema)]
#[schemars(rename = "map")]
#[expect(dead_code, reason = "only its schema is wanted")]
pub struct Rows(#[schemars(inner(pattern("^[.#]*$")))] pub Vec<String>);

/// A digit is the cost of entering that cell. A child that has `keeps_map` is not sent the map of the request before.
#[derive(JsonSchema)]
#[schemars(rename = "terrain")]
pub struct RowsWithCosts(#[schemars(inner(pattern("^[.#1-9]*$")))] pub Vec<String>);

impl JsonSchema for Number {
    fn schema_name() -> Cow<'static, str> {
        "number".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"type": "number"}, {"enum": ["NaN", "Infinity", "-Infinity"]}]})
    }
}
