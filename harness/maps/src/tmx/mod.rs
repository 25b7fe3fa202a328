//! Tiled's `.tmx` maps.

mod layout;
mod outline;
mod tiles;
mod xml;

use gridcheck_spec::{Cell, Kind, Map};

use super::MapOptions;
use super::error::{Examples, Fault, listed, quoted};
use super::ground::Ground;
use super::rows::LIMIT;
use layout::{Bounds, Layout};
use outline::{Layer, Outline};

/// The names that mark a layer as the walls when no flag does.
const WALL_LAYERS: [&str; 7] = ["wall", "walls", "collision", "collisions", "obstacles", "blocked", "solid"];

/// How many tiles may be decoded, as a number of the largest layers. A few kilobytes can inflate to one of those, so
/// without this a small file could take hours to read.
const MAX_FULL_LAYERS: u64 = 16;

pub(super) fn read(text: &str, options: &MapOptions) -> Result<(Map, Vec<Kind>), Fault> {
    let outline = Outline::read(text)?;
    let layout = Layout::of(&outline.map)?;
    let layers = wall_layers(&outline, options)?;
    let priced: Vec<_> = outline.layers.iter().filter(|_| !options.costs.is_empty()).collect();
    check_tile_count(&outline, if priced.is_empty() { &layers } else { &priced })?;
    let bounds = bounds(text, &outline)?;
    let mut walls = bounds.open_map().map_err(|fault| outline.map.place(fault))?;

    let (every_tile, mut used) = (options.wall_tiles.is_empty(), Examples(Vec::new()));
    for layer in &layers {
        tiles::each(text, layer, |cell, tile| {
            used.add(tile);
            if every_tile && options.priced_tile(tile).is_none() || options.names_tile(tile) {
                walls.set(cell - bounds.min, true);
            }
        })?;
    }
    // A later layer is drawn over an earlier one, as a bridge is over a river.
    for layer in priced {
        tiles::each(text, layer, |cell, tile| {
            if let Some(Ground::Open(cost)) = options.priced_tile(tile) {
                walls.set_cost(cell - bounds.min, cost);
            }
        })?;
    }
    let problem = match walls.wall_count() {
        0 if !every_tile && !used.0.is_empty() => "no tile is one of --wall-tiles; choose the walls",
        count if every_tile && count == (walls.width() * walls.height()) as usize => {
            "every cell of the layer has a tile; name the walls with --wall-tiles IDS, choosing"
        }
        _ => {
            return Ok((layout.board(&walls, bounds.min).map_err(|fault| outline.map.place(fault))?, layout.kinds()));
        }
    };
    Err(layers[0].element.place(Fault::new(format!("{problem} from {}", listed(used.0)))))
}

/// The layers to look for walls in: at least one.
fn wall_layers<'a>(outline: &'a Outline, options: &MapOptions) -> Result<Vec<&'a Layer<'a>>, Fault> {
    let all = &outline.layers;
    let named = |name: &str| -> Vec<_> {
        all.iter().filter(|layer| layer.name().trim().to_lowercase() == name.trim().to_lowercase()).collect()
    };
    let fault = |problem: &str| {
        let names = listed(all.iter().map(|layer| quoted(layer.name())));
        outline.map.place(Fault::new(format!("{problem}; give --wall-layer one of {names}")))
    };
    if all.is_empty() {
        let message = "the map has no tile layer; draw the walls as tiles, since objects are not read";
        return Err(outline.map.place(Fault::new(message)));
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

fn check_tile_count(outline: &Outline, layers_read: &[&Layer]) -> Result<(), Fault> {
    let decoded = if outline.is_infinite() { outline.layers.iter().collect() } else { layers_read.to_vec() };
    let blocks = decoded.iter().flat_map(|layer| &layer.blocks);
    let tiles: u64 = blocks.map(|block| block.width as u64 * block.height as u64).sum();
    if tiles > MAX_FULL_LAYERS * (LIMIT * LIMIT) as u64 {
        let limit = format!("{MAX_FULL_LAYERS} layers of {LIMIT} by {LIMIT}");
        let message = format!("the tiles to be read are past the limit of {limit}; keep only the walls' layers");
        return Err(outline.map.place(Fault::new(message)));
    }
    Ok(())
}

/// The tiles that the board covers. An infinite map has no size, so it ends where the tiles of all its layers do.
fn bounds(text: &str, outline: &Outline) -> Result<Bounds, Fault> {
    let mut bounds = Bounds::EMPTY;
    if outline.is_infinite() {
        for layer in &outline.layers {
            tiles::each(text, layer, |cell, _| bounds = bounds.with(cell))?;
        }
        return Ok(bounds);
    }
    let (width, height) = outline.map.sides()?;
    Ok(bounds.with(Cell::new(0, 0)).with(Cell::new(width - 1, height - 1)))
}
