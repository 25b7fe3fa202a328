//! Which layers hold the walls. Where that is in doubt, the user is asked.

use super::document::{Document, Layer};
use super::objects::Object;
use crate::MapOptions;
use crate::error::{Fault, listed, quoted};
use crate::options::{is_same_name, sounds_like_floor};

/// The names that mark a layer as the walls when no flag does.
const WALL_LAYERS: [&str; 7] = ["wall", "walls", "collision", "collisions", "obstacles", "blocked", "solid"];

/// At least one layer.
pub(super) fn wall_layers<'a>(map: &'a Document, options: &MapOptions) -> Result<Vec<&'a Layer<'a>>, Fault> {
    let named = |name: &str| -> Vec<_> { map.layers.iter().filter(|layer| is_same_name(&layer.name, name)).collect() };
    let possible = possible(map);
    if let Some(name) = options.wall_layer.iter().find(|name| named(name).is_empty()) {
        return Err(doubt(map, &format!("no layer is named {}", quoted(name))));
    }
    let layers: Vec<_> = if !options.wall_layer.is_empty() {
        options.wall_layer.iter().flat_map(|name| named(name)).collect()
    } else if !options.wall_tiles.is_empty() {
        let has_wall_tile = |layer: &Layer| layer.objects.iter().any(|it| it.is_one_of_wall_tiles(options));
        map.layers.iter().filter(|layer| layer.has_tiles() || has_wall_tile(layer)).collect()
    } else {
        // LDtk exports an IntGrid layer to Tiled twice: its values as NAME_values, and its art as NAME.
        let values_or_own =
            |name| Some(named(&format!("{name}_values"))).filter(|it| !it.is_empty()).unwrap_or(named(name));
        let has_walls = |layer: &&Layer| layer.has_tiles() || !layer.objects.iter().all(Object::is_marker);
        WALL_LAYERS.into_iter().flat_map(values_or_own).filter(has_walls).collect()
    };
    match possible[..] {
        _ if !layers.is_empty() => Ok(layers),
        [only] if sounds_like_floor(&only.name) => Err(doubt(map, "the map's only layer may be its floor")),
        [only] => Ok(vec![only]),
        _ => Err(doubt(map, "the walls may be on any of several layers")),
    }
}

/// The layers that could hold walls.
pub(super) fn possible<'a>(map: &'a Document) -> Vec<&'a Layer<'a>> {
    map.layers.iter().filter(|layer| layer.has_tiles() || layer.objects.iter().any(Object::has_area)).collect()
}

pub(super) fn doubt(map: &Document, problem: &str) -> Fault {
    let names = listed(possible(map).iter().map(|layer| quoted(&layer.name)));
    map.spot.place(Fault::new(if names.is_empty() {
        "the map has no layer that could hold walls; draw them as tiles or as rectangles".into()
    } else {
        format!("{problem}; give --wall-layer one of {names}")
    }))
}
