//! The maps of level editors: Tiled's, as XML or JSON, and LDtk's. Each is parsed into a [`Document`], and this file
//! makes a board of that.

mod choice;
mod document;
pub(super) mod json;
mod layout;
mod ldtk;
mod objects;
mod tiles;
mod tileset;
pub(super) mod tmx;
mod xml;

use std::path::Path;

use gridcheck_spec::{Cell, Map};

use super::MapOptions;
use super::error::{Examples, Fault, listed, quoted};
use super::ground::Ground;
use super::reading::{Reading, contents};
use super::rows::LIMIT;
use document::{Document, Layer, LayerKind};
use layout::{Bounds, Layout};
use objects::Placed;

/// How many tiles may be decoded, as a number of the largest layers. A few kilobytes can inflate to one of those, so
/// without this a small file could take hours to read.
const MAX_FULL_LAYERS: u64 = 16;

pub(super) fn read(map: Document, folder: Option<&Path>, options: &MapOptions) -> Result<Reading, Fault> {
    let map = &map.flattened()?;
    let layout = Layout::of(map).map_err(|fault| map.spot.place(fault))?;
    let layers = choice::wall_layers(map, options)?;
    let mut objects = Vec::new();
    for layer in map.layers.iter().filter(|layer| layers.iter().any(|it| std::ptr::eq(*it, *layer))) {
        for object in layer.objects.iter().filter(|it| !it.is_marker()) {
            // With --wall-tiles, a shape that is no tile is a wall only if its layer is named too.
            if options.wall_tiles.is_empty() || !options.wall_layer.is_empty() || object.is_one_of_wall_tiles(options) {
                objects.push(Placed::new(object, layer, map, &layout, folder)?);
            }
        }
    }
    let reads_every_layer = map.infinite || !options.costs.is_empty();
    check_work(map, &if reads_every_layer { map.layers.iter().collect() } else { layers.clone() }, &objects)?;
    let bounds = bounds(map, &objects)?;
    let tiles = ground(map, &layers, &objects, bounds, options)?;
    let board = layout.board(&tiles, bounds.min).map_err(|fault| map.spot.place(fault))?;

    let mut words = format!("{}, from {}: {}", map.format, listed(layers.iter().map(|it| title(it))), contents(&tiles));
    if let Some(conversion) = layout.conversion() {
        words += &format!(", laid on a board of {}×{} {conversion}", board.width(), board.height());
    }
    Ok(Reading { map: board, kinds: layout.kinds(), words })
}

fn title(layer: &Layer) -> String {
    let kind = match layer.kind {
        LayerKind::Objects => "object",
        LayerKind::IntGrid => "IntGrid",
        LayerKind::Tiles | LayerKind::Other => "tile",
    };
    format!("the {kind} layer {}", quoted(&layer.name))
}

/// The walls and costs, in the editor's own rows and columns.
fn ground(
    map: &Document,
    layers: &[&Layer],
    objects: &[Placed],
    bounds: Bounds,
    options: &MapOptions,
) -> Result<Map, Fault> {
    let mut ground = bounds.open_map().map_err(|fault| map.spot.place(fault))?;
    let (every_tile, mut used) = (options.wall_tiles.is_empty(), Examples(Vec::new()));
    let mut cover = |cell: Cell, tile: i32| {
        if tile != 0 {
            used.add(tile);
        }
        if tile == 0 || every_tile && options.priced_tile(tile).is_none() || options.names_tile(tile) {
            ground.set(cell - bounds.min, true);
        }
    };
    each_tile(map, layers.iter().copied(), &mut cover)?;
    objects.iter().for_each(|object| object.cells().for_each(|cell| cover(cell, object.tile())));
    if !options.costs.is_empty() {
        // A later layer is drawn over an earlier one, as a bridge is over a river.
        each_tile(map, &map.layers, &mut |cell, tile| {
            if let Some(Ground::Open(cost)) = options.priced_tile(tile) {
                ground.set_cost(cell - bounds.min, cost);
            }
        })?;
    }

    let (walls, has_tiles) = (ground.wall_count(), !used.0.is_empty());
    let is_full = walls == (ground.width() * ground.height()) as usize;
    let was_guessed = options.wall_layer.is_empty() && every_tile && choice::possible(map).len() > layers.len();
    let problem = match walls {
        0 if has_tiles && !every_tile => {
            format!("no tile is one of --wall-tiles; choose the walls from {}", listed(used.0))
        }
        0 if !has_tiles && (was_guessed || !objects.is_empty()) => {
            return Err(choice::doubt(map, &format!("nothing on {} covers the centre of a cell", title(layers[0]))));
        }
        _ if is_full && has_tiles && every_tile => format!(
            "every cell of the layer has a tile; name the walls with --wall-tiles IDS, choosing from {}",
            listed(used.0)
        ),
        _ if is_full && every_tile => {
            return Err(choice::doubt(map, &format!("{} covers every cell", title(layers[0]))));
        }
        _ => return Ok(ground),
    };
    Err(layers[0].spot.place(Fault::new(problem)))
}

fn each_tile<'a>(
    map: &Document,
    layers: impl IntoIterator<Item = &'a Layer<'a>>,
    visit: &mut dyn FnMut(Cell, i32),
) -> Result<(), Fault> {
    layers.into_iter().try_for_each(|layer| map.blocks(layer)?.iter().try_for_each(|it| tiles::each(layer, it, visit)))
}

fn check_work(map: &Document, decoded: &[&Layer], objects: &[Placed]) -> Result<(), Fault> {
    let mut work = objects.iter().map(Placed::work).fold(0, u64::saturating_add);
    for layer in decoded {
        work = map.blocks(layer)?.iter().map(|it| it.width as u64 * it.height as u64).fold(work, u64::saturating_add);
    }
    if work > MAX_FULL_LAYERS * (LIMIT * LIMIT) as u64 {
        let limit = format!("{MAX_FULL_LAYERS} layers of {LIMIT} by {LIMIT}");
        let message =
            format!("the tiles and objects to be read are past the limit of {limit}; keep only the walls' layers");
        return Err(map.spot.place(Fault::new(message)));
    }
    Ok(())
}

/// The tiles that the board covers. An infinite map has no size, so it ends where its tiles and wall objects do.
fn bounds(map: &Document, objects: &[Placed]) -> Result<Bounds, Fault> {
    if !map.infinite {
        let (width, height) = map.sides()?;
        return Ok(Bounds { min: Cell::new(0, 0), max: Cell::new(width - 1, height - 1) });
    }
    let mut bounds = objects.iter().flat_map(Placed::cells).fold(Bounds::EMPTY, Bounds::with);
    each_tile(map, &map.layers, &mut |cell, _| bounds = bounds.with(cell))?;
    Ok(bounds)
}
