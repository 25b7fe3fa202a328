//! JSON Schemas. They allow unknown fields, as the readers do, so a later release may add some.

use gridcheck_spec::{Kind, Operation, RuntimeError, Spec, Standing, Visibility};
use serde_json::{Map, Value as Json, json};

use gridcheck_engine::report::{FORMAT, Outcome, Strength, Verdict};

const DRAFT: &str = "https://json-schema.org/draft/2020-12/schema";

/// `name` or `name:type`, with spaces between. A name alone has the type of that name, `?` marks a field that may be
/// left out, and `[]` a list.
fn object(fields: &str) -> Json {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for field in fields.split_whitespace() {
        let (name, of) = field.split_once(':').unwrap_or((field, field.trim_end_matches('?')));
        required.extend((!name.ends_with('?')).then_some(name));
        properties.insert(name.trim_end_matches('?').into(), of_type(of));
    }
    json!({"type": "object", "required": required, "properties": properties})
}

fn of_type(name: &str) -> Json {
    match name.strip_suffix("[]") {
        Some(item) => json!({"type": "array", "items": of_type(item)}),
        None if ["string", "integer", "boolean"].contains(&name) => json!({"type": name}),
        None if name == "any" => json!({}),
        None => json!({"$ref": format!("#/$defs/{name}")}),
    }
}

fn exactly(count: usize, item: &str) -> Json {
    json!({"type": "array", "items": of_type(item), "minItems": count, "maxItems": count})
}

fn or_null(schema: Json) -> Json {
    json!({"anyOf": [schema, {"type": "null"}]})
}

/// Objects that are told apart by the value of their `tag`.
fn tagged<'a>(tag: &str, variants: impl IntoIterator<Item = (&'a str, &'a str)>) -> Json {
    let variant =
        |(name, fields)| json!({"allOf": [{"required": [tag], "properties": {tag: {"const": name}}}, object(fields)]});
    json!({"anyOf": variants.into_iter().map(variant).collect::<Vec<_>>()})
}

const BASIC_INPUT: &str = "w:number h:number s:number t:number m:numbers";

/// The fields of the request, and of the reply.
fn fields(op: Operation) -> (&'static str, &'static str) {
    match op {
        Operation::Line => (BASIC_INPUT, "o:integer e:integer c:integer v:results after?"),
        Operation::Path => {
            (BASIC_INPUT, "o:integer e:integer p:integer f:integer c:integer d:results r:results q:results after?")
        }
        Operation::Neighbours => ("kind width:integer height:integer at:cell", "cells:cell[]"),
        Operation::Distance => ("kind width:integer height:integer from:cell to:cell", "steps:integer"),
        Operation::Position => ("kind width:integer height:integer size:number at:cell", "world"),
        Operation::Pick => ("kind width:integer height:integer size:number world", "cell:picked"),
        Operation::Reach => ("kind map from:cell steps:integer", "cells:cell[] sampled?:cell[]"),
        Operation::Sight => ("kind map from:cell to:cell", "visible:boolean sampled?:cell[]"),
        Operation::Fov => ("kind map from:cell radius:integer", "cells:cell[] sampled?:cell[]"),
        Operation::Script => ("script:step[]", "results:result[] error?"),
        _ => unreachable!("this release has no other operation"),
    }
}

const STEPS: [(&str, &str); 17] = [
    ("create-grid", "as:string kind width:integer height:integer size?:number"),
    ("create-view", "as:string grid:name"),
    ("create-blockers", "as:string map"),
    ("set-wall", "blockers:string at:cell wall:boolean"),
    ("delete", "object:name"),
    ("position", "grid:name at:cell"),
    ("pick", "grid:name world"),
    ("distance", "grid:name from:cell to:cell"),
    ("neighbours", "as:string grid:name at:cell"),
    ("reach", "as:string grid:name from:cell steps:integer blockers:name inside?:step[]"),
    ("sight", "grid:name from:cell to:cell blockers:name inside?:step[]"),
    ("update", "view:name from:cell radius:integer blockers:name inside?:step[]"),
    ("visibility", "view:name at:cell"),
    ("count", "set:name"),
    ("copy-cell", "set:name index:integer"),
    ("cells", "set:name"),
    ("samples", "blockers:string"),
];

fn requests() -> Json {
    json!({
        "number": {"anyOf": [{"type": "number"}, {"enum": ["NaN", "Infinity", "-Infinity"]}]},
        "numbers": exactly(16, "number"),
        "cell": exactly(2, "integer"),
        "world": exactly(2, "number"),
        "map": {"type": "array", "items": {"type": "string", "pattern": "^[.#]*$"}},
        "kind": {"type": "string", "examples": Kind::ALL, "description": "Any other kind calls for invalid-kind."},
        "name": {"type": ["string", "null"]},
        "step": tagged("do", STEPS),
        "request": tagged("op", Operation::ALL.iter().map(|&op| (op.name(), fields(op).0))),
    })
}

fn document(title: &str, mut root: Json, definitions: [Json; 2]) -> Json {
    let definitions = definitions.into_iter().filter_map(|it| if let Json::Object(it) = it { Some(it) } else { None });
    (root["$schema"], root["title"]) = (DRAFT.into(), title.into());
    root["$defs"] = definitions.flatten().collect::<Map<_, _>>().into();
    root
}

pub(super) fn protocol() -> Json {
    let answers = Operation::ALL.iter().map(|&op| fields(op).1).chain(["error", "skip:string", "crash:string"]);
    let results = [
        "cells:cell[]",
        "steps:integer",
        "world",
        "cell:picked",
        "visible:boolean",
        "state",
        "count:integer",
        "repeated:boolean outside:boolean",
    ];
    let own = json!({
        "protocol": {"const": 1},
        "op": {"enum": Operation::ALL},
        "known-kind": {"enum": Kind::ALL},
        "error": {"enum": RuntimeError::ALL},
        "state": {"enum": Visibility::ALL},
        "picked": or_null(of_type("cell")),
        "results": exactly(16, "integer"),
        "after": object(BASIC_INPUT),
        "result": or_null(json!({"anyOf": results.map(object)})),
        "hello": object("protocol name?:string ops:op[] kinds?:known-kind[] validates?:boolean samples?:boolean slow?:boolean"),
        "reply": {"anyOf": answers.map(object).collect::<Vec<_>>()},
        "vector": object("name?:string rules?:string[] case:request expect:reply accept?:reply[]"),
    });
    let lines = ["hello", "request", "reply", "vector"].map(of_type);
    document("A line of gridcheck's protocol 1, or of a case file", json!({"anyOf": lines}), [requests(), own])
}

pub(super) fn report() -> Json {
    let own = json!({
        "format": {"const": FORMAT},
        "verdict": {"enum": [Verdict::Pass, Verdict::Incomplete, Verdict::Fail]},
        "strength": {"enum": [Strength::Proved, Strength::Exhaustive, Strength::Sampled, Strength::NotChecked]},
        "outcome": {"enum": [Outcome::Passed, Outcome::Failed, Outcome::Tolerated, Outcome::NotReached, Outcome::NotChecked]},
        "spec": or_null(json!({"enum": Spec::ALL})),
        "standing": or_null(json!({"enum": Standing::ALL})),
        "skipped": object("reason:string cases:integer"),
        "fact": object("name:string value:string"),
        "coverage": object("name:string spec strength scope:string bounds:string cases:integer"),
        "rule": object("rule:string statement:string spec standing outcome strength cases:integer note:string"),
        "finding": object(
            "rule:string cases:request[] expected:any actual:any earlier:any[] focus?:cell[][] statement:string \
             count:integer tolerated:boolean found_by:string[] notes:string[] stderr:string replay:string"
        ),
        "candidate": object(
            "name:string verdict cases:integer findings:finding[] problems:string[] left_out:string[] skipped:skipped[] \
             profile:fact[] coverage:coverage[] rules:rule[]"
        ),
    });
    let root = object(
        "format verdict seed:integer version:string command:string settings:string[] problems:string[] candidates:candidate[]",
    );
    document("gridcheck's report.json", root, [requests(), own])
}
