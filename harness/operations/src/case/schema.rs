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
pub struct Rows(#[schemars(inner(pattern("^[.#]*$")))] pub Vec<String>);

impl JsonSchema for Number {
    fn schema_name() -> Cow<'static, str> {
        "number".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"type": "number"}, {"enum": ["NaN", "Infinity", "-Infinity"]}]})
    }
}
