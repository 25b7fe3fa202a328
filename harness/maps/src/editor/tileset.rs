//! The one thing about a tileset that bears on walls: where the picture of a tile object lies.

use std::cell::OnceCell;
use std::path::Path;

use serde::Deserialize;

use super::xml::{self, Node, Tag};
use crate::error::{Fault, quoted};
use crate::file;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    /// The file that has the rest, if the map does not.
    source: Option<String>,
    /// The point of the picture at which an object is placed, such as "bottomleft".
    pub objectalignment: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(skip)]
    from_source: OnceCell<Box<Tileset>>,
}

impl Tileset {
    pub fn of_tag(tag: &Tag) -> Result<Self, Fault> {
        let [tilewidth, tileheight] = tag.numbers(["tilewidth", "tileheight"])?;
        let (firstgid, source) = (tag.number("firstgid")?, tag.text("source")?);
        let objectalignment = tag.text("objectalignment")?;
        Ok(Self { firstgid, source, objectalignment, tilewidth, tileheight, from_source: OnceCell::new() })
    }

    /// The tileset as its own file has it, if that file is in `folder`. Without it, Tiled's defaults hold.
    pub fn resolved(&self, folder: Option<&Path>) -> Result<&Self, Fault> {
        if let Some(known) = self.from_source.get() {
            return Ok(known);
        }
        let Some((folder, source)) = folder.zip(self.source.as_deref()) else { return Ok(self) };
        let path = folder.join(source);
        let tileset = if path.is_file() { read(&path) } else { Some(Self::default()) };
        let broken = || Fault::new(format!("its tileset {} cannot be read; save it again from Tiled", quoted(source)));
        let tileset = tileset.ok_or_else(broken)?;
        Ok(self.from_source.get_or_init(|| Box::new(tileset)))
    }
}

fn read(path: &Path) -> Option<Tileset> {
    let text = file::read(path).ok()?;
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(&text).ok();
    }
    match xml::nodes(&text).find(|node| !matches!(node, Ok(Node::Text(_))))? {
        Ok(Node::Open(tag)) => Tileset::of_tag(&tag).ok(),
        _ => None,
    }
}
