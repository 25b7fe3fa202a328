//! Tells the JSON formats apart, by a key that only one of them has.

use serde::Deserialize;
use serde_json::error::Category;

use super::document::{Document, MAX_PARTS, too_many};
use super::ldtk;
use crate::MapOptions;
use crate::error::Fault;

/// A key, and the format that has it.
const UNREAD: [(&str, &str); 3] =
    [("ogmoVersion", "an Ogmo level"), ("tilesetId", "an RPG Maker map"), ("roomSettings", "a GameMaker room")];

pub(crate) fn read<'a>(text: &'a str, options: &MapOptions) -> Result<Document<'a>, Fault> {
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    let export = "export the wall layer as CSV";
    if has("layerInstances") {
        // LDtk writes an object for each painted tile, and those are passed over. What is kept has an identifier.
        ldtk::level(parse(text, "identifier\"", "levels, layers and entities")?, options)
    } else if let Some((_, format)) = UNREAD.iter().find(|(key, _)| has(key)) {
        Err(Fault::new(format!("this is {format}, which is not read; {export}")))
    } else if has("layers") && (has("tilewidth") || has("orientation")) {
        Ok(Document { format: "a Tiled JSON map".into(), ..parse(text, "{", "JSON objects")? })
    } else {
        Err(Fault::new(format!("this JSON is neither a Tiled map nor an LDtk project or level; give one, or {export}")))
    }
}

/// Each thing that is kept in memory has `mark` in its text, so counting those first bounds the memory.
fn parse<'a, T: Deserialize<'a>>(text: &'a str, mark: &str, things: &str) -> Result<T, Fault> {
    if text.matches(mark).nth(MAX_PARTS).is_some() {
        return Err(too_many(MAX_PARTS, things));
    }
    serde_json::from_str(text).map_err(|error| {
        let problem = if error.classify() == Category::Data { "is not as its editor writes it" } else { "is broken" };
        let cause = error.to_string();
        let cause: String = cause.split(" at line ").next().unwrap_or_default().chars().take(100).collect();
        Fault::new(format!("the JSON {problem} ({cause}); save it again")).at((error.line(), error.column()))
    })
}
