//! The IntGrid layers of one level of an LDtk project.
//!
//! The crates for LDtk are each made for one version of it, and keep every painted tile. We need only these fields.

use serde::Deserialize;

use super::choice::wall_layers;
use super::document::{Document, Layer, LayerKind};
use super::tiles::Tiles;
use crate::MapOptions;
use crate::error::{Fault, listed, quoted};
use crate::options::is_same_name;

/// A project, or a level that is saved in a file of its own.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
pub(super) struct File<'a> {
    levels: Vec<Level<'a>>,
    worlds: Vec<World<'a>>,
    identifier: String,
    layer_instances: Option<Vec<LayerInstance<'a>>>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
struct World<'a> {
    identifier: String,
    levels: Vec<Level<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound = "'de: 'a")]
struct Level<'a> {
    identifier: String,
    /// From the top down. They are missing if the level is in a file of its own.
    layer_instances: Option<Vec<LayerInstance<'a>>>,
    external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
struct LayerInstance<'a> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    width: f64,
    #[serde(rename = "__cHei")]
    height: f64,
    #[serde(rename = "intGridCsv", default)]
    values: Tiles<'a>,
}

pub(super) fn level<'a>(file: File<'a>, options: &MapOptions) -> Result<Document<'a>, Fault> {
    let Level { identifier, layer_instances, external_rel_path } = chosen_level(file, options)?;
    let level = format!("level {}", quoted(&identifier));
    let instances = layer_instances.ok_or_else(|| {
        let path = external_rel_path.map_or("its .ldtkl file".into(), |path| format!("{path:.200}"));
        Fault::new(format!("{level} is saved in a file of its own; give {path}"))
    })?;
    let grids = instances.into_iter().rev().filter(|layer| layer.kind == "IntGrid");
    let layers = grids.map(|LayerInstance { name, width, height, values: data, .. }| Layer {
        kind: LayerKind::IntGrid,
        name,
        width,
        height,
        data,
        ..Layer::default()
    });
    let mut document =
        Document { format: format!("an LDtk map, {level}"), layers: layers.collect(), ..Document::default() };
    if document.layers.is_empty() {
        return Err(Fault::new(format!("{level} has no IntGrid layer; mark the walls on one")));
    }
    // Each layer has a grid size of its own. That of the walls is the board's.
    let walls = wall_layers(&document, options)?;
    let size = |layer: &Layer| (layer.width, layer.height);
    let board = size(walls[0]);
    if walls.iter().any(|layer| size(layer) != board) {
        let names = listed(walls.iter().map(|layer| quoted(&layer.name)));
        return Err(Fault::new(format!("the wall layers differ in grid size; give --wall-layer one of {names}")));
    }
    (document.width, document.height) = board;
    document.layers.retain(|layer| size(layer) == board);
    Ok(document)
}

fn chosen_level<'a>(file: File<'a>, options: &MapOptions) -> Result<Level<'a>, Fault> {
    if file.layer_instances.is_some() {
        return Ok(Level {
            identifier: file.identifier,
            layer_instances: file.layer_instances,
            external_rel_path: None,
        });
    }
    let (mut levels, has_worlds) = (file.levels, file.worlds.len() > 1);
    for World { identifier: world, levels: own } in file.worlds {
        let prefix = if has_worlds { format!("{world:.100}/") } else { String::new() };
        levels.extend(own.into_iter().map(|level| Level { identifier: prefix.clone() + &level.identifier, ..level }));
    }
    let names = listed(levels.iter().map(|level| quoted(&level.identifier)));
    let problem = match &options.level {
        _ if levels.is_empty() => return Err(Fault::new("the project has no level; draw one")),
        None if levels.len() == 1 => return Ok(levels.remove(0)),
        None => "the project has several levels".into(),
        Some(name) => match levels.into_iter().find(|level| is_same_name(&level.identifier, name)) {
            Some(level) => return Ok(level),
            None => format!("no level is named {}", quoted(name)),
        },
    };
    Err(Fault::new(format!("{problem}; give --level one of {names}")))
}
