//! Tiled's `.tmx` maps.

mod layout;
mod outline;
mod tiles;

use std::collections::BTreeSet;

use gridcheck_spec::{Cell, Kind, Map};

use super::MapOptions;
use super::error::{Fault, listed, quoted};
use layout::{Bounds, Layout};
use outline::{Layer, Outline};

/// The names that mark a layer as the walls when no flag does.
const WALL_LAYERS: [&str; 7] = ["wall", "walls", "collision", "collisions", "obstacles", "blocked", "solid"];

pub(super) fn read(text: &str, options: &MapOptions) -> Result<(Map, Vec<Kind>), Fault> {
    let outline = Outline::read(text)?;
    let layout = Layout::of(&outline.map)?;
    let layers = wall_layers(&outline, options)?;
    let bounds = bounds(&outline)?;
    let mut walls = bounds.open_map().map_err(|fault| fault.at(outline.map.place))?;

    let (every_tile, mut used) = (options.wall_tiles.is_empty(), BTreeSet::new());
    for layer in &layers {
        tiles::each(layer, |cell, tile| {
            used.insert(tile);
            if every_tile || options.names_tile(tile) {
                walls.set(cell - bounds.min, true);
            }
        })?;
    }
    let problem = match walls.wall_count() {
        0 if !every_tile && !used.is_empty() => "no tile is one of --wall-tiles; choose the walls",
        count if every_tile && count == (walls.width() * walls.height()) as usize => {
            "every cell of the layer has a tile; name the walls with --wall-tiles IDS, choosing"
        }
        _ => {
            return Ok((
                layout.board(&walls, bounds.min).map_err(|fault| fault.at(outline.map.place))?,
                layout.kinds(),
            ));
        }
    };
    Err(Fault::new(format!("{problem} from {}", listed(used))).at(layers[0].element.place))
}

/// The layers to look for walls in: at least one.
fn wall_layers<'a>(outline: &'a Outline, options: &MapOptions) -> Result<Vec<&'a Layer>, Fault> {
    let all = &outline.layers;
    let named = |name: &str| -> Vec<_> {
        all.iter().filter(|layer| layer.name().trim().to_lowercase() == name.trim().to_lowercase()).collect()
    };
    let fault = |problem: &str| {
        let names = listed(all.iter().map(|layer| quoted(layer.name())));
        Fault::new(format!("{problem}; give --wall-layer one of {names}")).at(outline.map.place)
    };
    if all.is_empty() {
        let message = "the map has no tile layer; draw the walls as tiles, since objects are not read";
        return Err(Fault::new(message).at(outline.map.place));
    }
    if let Some(name) = options.wall_layer.iter().find(|name| named(name).is_empty()) {
        return Err(fault(&format!("no tile layer is named {}", quoted(name))));
    }
    let layers: Vec<_> = if !options.wall_layer.is_empty() {
        options.wall_layer.iter().flat_map(|name| named(name)).collect()
    } else if all.len() == 1 || !options.wall_tiles.is_empty() {
        all.iter().collect()
    } else {
        WALL_LAYERS.into_iter().flat_map(named).collect()
    };
    if layers.is_empty() { Err(fault("the map has several tile layers")) } else { Ok(layers) }
}

/// The tiles that the board covers. An infinite map has no size, so it ends where the tiles of all its layers do.
fn bounds(outline: &Outline) -> Result<Bounds, Fault> {
    let mut bounds = Bounds::EMPTY;
    if outline.is_infinite() {
        for layer in &outline.layers {
            tiles::each(layer, |cell, _| bounds = bounds.with(cell))?;
        }
        return Ok(bounds);
    }
    let (width, height) = outline.map.sides()?;
    Ok(bounds.with(Cell::new(0, 0)).with(Cell::new(width - 1, height - 1)))
}
