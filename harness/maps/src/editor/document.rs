//! A map as an editor holds it: layers of tiles and of objects. No tile is decoded here.
//!
//! The fields are those of Tiled's JSON format, which is read straight into them. The readers of `.tmx` and LDtk files
//! fill them in.

use gridcheck_operations::text::thousands;
use gridcheck_spec::Cell;
use serde::Deserialize;

use super::objects::Object;
use super::tiles::Tiles;
use super::tileset::Tileset;
use crate::error::{Fault, Spot};
use crate::rows::LIMIT;

/// How far from the origin an infinite map may reach. It keeps every sum of coordinates within an `i32`.
pub(super) const MAX_OFFSET: i32 = 1 << 24;
pub(super) const MAX_LAYERS: usize = 1024;
/// Of chunks, of objects, and so on. It allows four of the largest layers, in Tiled's chunks of 16 by 16.
pub(super) const MAX_PARTS: usize = 1 << 18;

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
pub(crate) struct Document<'a> {
    /// The editor and the format, as in "a Tiled JSON map".
    #[serde(skip)]
    pub(super) format: String,
    #[serde(skip)]
    pub(super) spot: Spot,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) infinite: bool,
    pub(super) orientation: Option<String>,
    pub(super) staggeraxis: Option<String>,
    pub(super) staggerindex: Option<String>,
    pub(super) tilewidth: f64,
    pub(super) tileheight: f64,
    pub(super) hexsidelength: f64,
    pub(super) skewx: f64,
    pub(super) skewy: f64,
    pub(super) tilesets: Vec<Tileset>,
    /// From the bottom up.
    pub(super) layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
pub(super) struct Layer<'a> {
    #[serde(skip)]
    pub spot: Spot,
    #[serde(rename = "type")]
    pub kind: LayerKind,
    pub name: String,
    pub width: f64,
    pub height: f64,
    pub offsetx: f64,
    pub offsety: f64,
    pub encoding: Option<String>,
    pub compression: String,
    pub data: Tiles<'a>,
    /// An infinite map has these in place of `data`.
    pub chunks: Vec<Chunk<'a>>,
    pub objects: Vec<Object>,
    /// The members of a group.
    pub layers: Vec<Layer<'a>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub(super) enum LayerKind {
    #[serde(rename = "tilelayer")]
    Tiles,
    #[serde(rename = "objectgroup")]
    Objects,
    /// LDtk's grid of numbers, which is read as a layer of tiles is.
    #[serde(skip)]
    IntGrid,
    /// A group, or an image.
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
pub(super) struct Chunk<'a> {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub data: Tiles<'a>,
}

/// A rectangle of tiles: a whole layer, or one chunk.
pub(super) struct Block<'a> {
    pub corner: Cell,
    pub width: i32,
    pub height: i32,
    pub tiles: &'a Tiles<'a>,
}

impl Document<'_> {
    /// Replaces each group by its members, and checks that the sizes agree and are within the limits.
    pub(super) fn flattened(mut self) -> Result<Self, Fault> {
        let mut layers = Vec::new();
        flatten(std::mem::take(&mut self.layers), (0.0, 0.0), &mut layers);
        if let Some(layer) = layers.get(MAX_LAYERS) {
            return Err(layer.spot.place(too_many(MAX_LAYERS, "layers")));
        }
        if !self.infinite {
            let size = self.sides()?;
            for layer in layers.iter().filter(|layer| layer.has_tiles()) {
                if sides(layer.spot, layer.width, layer.height)? != size {
                    return Err(layer.spot.place(Fault::new("this layer and the map differ in size; make them agree")));
                }
            }
        }
        Ok(Self { layers, ..self })
    }

    pub(super) fn sides(&self) -> Result<(i32, i32), Fault> {
        sides(self.spot, self.width, self.height)
    }

    pub(super) fn blocks<'a>(&self, layer: &'a Layer) -> Result<Vec<Block<'a>>, Fault> {
        let of_chunk = |Chunk { x, y, width, height, data: tiles }: &'a Chunk| {
            let offset =
                |name, value: f64| whole(name, value, -MAX_OFFSET, MAX_OFFSET).map_err(|it| tiles.spot.place(it));
            let (corner, (width, height)) =
                (Cell::new(offset("x", *x)?, offset("y", *y)?), sides(tiles.spot, *width, *height)?);
            Ok(Block { corner, width, height, tiles })
        };
        if self.infinite || !layer.has_tiles() {
            return layer.chunks.iter().map(of_chunk).collect();
        }
        let (width, height) = self.sides()?;
        Ok(vec![Block { corner: Cell::new(0, 0), width, height, tiles: &layer.data }])
    }
}

impl Layer<'_> {
    pub fn has_tiles(&self) -> bool {
        matches!(self.kind, LayerKind::Tiles | LayerKind::IntGrid)
    }
}

fn flatten<'a>(group: Vec<Layer<'a>>, (x, y): (f64, f64), layers: &mut Vec<Layer<'a>>) {
    for layer in group {
        let (offsetx, offsety) = (x + layer.offsetx, y + layer.offsety);
        match layer.kind {
            LayerKind::Other => flatten(layer.layers, (offsetx, offsety), layers),
            _ => layers.push(Layer { offsetx, offsety, ..layer }),
        }
    }
}

fn sides(spot: Spot, width: f64, height: f64) -> Result<(i32, i32), Fault> {
    let side = |name, value: f64| {
        let side = if value > LIMIT as f64 { Err(Fault::too_large()) } else { whole(name, value, 1, LIMIT as i32) };
        side.map_err(|fault| spot.place(fault))
    };
    Ok((side("width", width)?, side("height", height)?))
}

fn whole(name: &str, value: f64, least: i32, most: i32) -> Result<i32, Fault> {
    if value.fract() == 0.0 && (least.into()..=most.into()).contains(&value) {
        return Ok(value as i32);
    }
    Err(Fault::new(format!("the {name} is {value}; give a whole number from {least} to {most}")))
}

pub(super) fn too_many(limit: usize, things: &str) -> Fault {
    Fault::new(format!(
        "the map is past the limit of {} {things}; keep only the walls' layers",
        thousands(limit as u64)
    ))
}
