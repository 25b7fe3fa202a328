//! The layers of a `.tmx` file, and where in the file their tiles are. No tile is decoded here.
//!
//! The `tiled` crate would open the tilesets and templates that a map names, hold every tile of every layer at once,
//! and give no line numbers. Walls need only a small part of the format, so we read that part ourselves.

use std::ops::Range;

use gridcheck_operations::text::thousands;

use super::xml::{self, Element, Node, Tag, broken};
use crate::error::{Fault, quoted};
use crate::rows::LIMIT;

/// How far from the origin a chunk may lie. It keeps every sum of coordinates within an `i32`.
const MAX_OFFSET: i32 = 1 << 24;
const MAX_LAYERS: usize = 1024;
/// Four of the largest layers, in Tiled's chunks of 16 by 16.
const MAX_CHUNKS: usize = 1 << 18;
const MAX_DEPTH: usize = 256;

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub map: Element<'a>,
    /// The tile layers, those in groups too.
    pub layers: Vec<Layer<'a>>,
    chunk_count: usize,
}

pub(super) struct Layer<'a> {
    pub element: Element<'a>,
    pub data: Element<'a>,
    pub blocks: Vec<Block>,
}

/// A rectangle of tiles: a whole layer, or one chunk of an infinite map.
pub(super) struct Block {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    /// The bytes of the file from its `<data>` or `<chunk>` tag up to the end tag.
    pub span: Range<usize>,
}

impl Element<'_> {
    fn number(&self, name: &str, least: i32, most: i32) -> Result<i32, Fault> {
        let value = self.get(name).unwrap_or_default();
        Err(self.place(match value.parse::<i128>() {
            Ok(number) if (least.into()..=most.into()).contains(&number) => return Ok(number as i32),
            Ok(number) if number > 0 && most == LIMIT as i32 => Fault::too_large(),
            _ => Fault::new(format!("the {name} is {}; give a whole number from {least} to {most}", quoted(value))),
        }))
    }

    pub fn sides(&self) -> Result<(i32, i32), Fault> {
        Ok((self.number("width", 1, LIMIT as i32)?, self.number("height", 1, LIMIT as i32)?))
    }

    fn block(&self, x: i32, y: i32, start: usize) -> Result<Block, Fault> {
        let (width, height) = self.sides()?;
        Ok(Block { x, y, width, height, span: start..start })
    }

    /// Refuses this element if `count` of its kind have been seen, and no more are allowed.
    fn check_count(&self, count: usize, limit: usize, things: &str) -> Result<(), Fault> {
        if count < limit {
            return Ok(());
        }
        let limit = thousands(limit as u64);
        Err(self
            .place(Fault::new(format!("the map is past the limit of {limit} {things}; keep only the walls' layers"))))
    }
}

impl Layer<'_> {
    pub fn name(&self) -> &str {
        self.element.get("name").unwrap_or_default()
    }
}

impl<'a> Outline<'a> {
    pub fn is_infinite(&self) -> bool {
        self.map.get("infinite") == Some("1")
    }

    pub fn read(text: &'a str) -> Result<Self, Fault> {
        let mut outline = Self::default();
        // The elements that have not ended, each with whether it holds the tiles of the latest block.
        let mut open: Vec<(Tag, bool)> = Vec::new();
        for node in xml::nodes(text, 0..text.len()) {
            match node? {
                Node::Open(tag) if open.len() == MAX_DEPTH => {
                    let cause = format!("its elements are nested past the limit of {MAX_DEPTH}");
                    return Err(broken(cause).at_offset(text, tag.offset()));
                }
                Node::Open(tag) => {
                    let is_among_tiles = open.iter().any(|&(_, holds_tiles)| holds_tiles);
                    let holds_tiles =
                        !is_among_tiles && outline.add(open.last().map(|(parent, _)| parent.name()), &tag)?;
                    open.push((tag, holds_tiles));
                }
                Node::Close(end, offset) => {
                    let Some((_, holds_tiles)) = open.pop_if(|(tag, _)| tag.name() == end.local_name().as_ref()) else {
                        return Err(broken("this end tag does not match its start tag").at_offset(text, offset));
                    };
                    let block = outline.layers.last_mut().and_then(|layer| layer.blocks.last_mut());
                    if let Some(block) = block.filter(|_| holds_tiles) {
                        block.span.end = offset;
                    }
                    if open.is_empty() {
                        return outline.end(text, offset);
                    }
                }
                Node::Text(_) => {}
            }
        }
        Err(broken("it ends too soon").at_offset(text, text.len()))
    }

    /// Checks that no second map follows the one whose end tag is at `offset`.
    fn end(self, text: &str, offset: usize) -> Result<Self, Fault> {
        match xml::nodes(text, offset..text.len()).find(|node| !matches!(node, Ok(Node::Close(..) | Node::Text(_)))) {
            Some(Ok(Node::Open(tag))) => Err(broken("there is more after the map").at_offset(text, tag.offset())),
            Some(Err(fault)) => Err(fault),
            _ => Ok(self),
        }
    }

    /// Takes note of a start tag, and tells whether its element holds the tiles of a block.
    fn add(&mut self, parent: Option<&[u8]>, tag: &Tag<'a>) -> Result<bool, Fault> {
        let infinite = self.is_infinite();
        match (parent, tag.name(), self.layers.last_mut()) {
            (None, b"map", _) => {
                self.map = tag.element()?;
                if !self.is_infinite() {
                    self.map.sides()?;
                }
            }
            (None, name, _) => {
                let name = quoted(&String::from_utf8_lossy(name));
                return Err(tag
                    .element()?
                    .place(Fault::new(format!("this is a {name} file, not a map; give the .tmx file"))));
            }
            (_, b"layer", _) => {
                let element = tag.element()?;
                element.check_count(self.layers.len(), MAX_LAYERS, "tile layers")?;
                let blocks = if infinite { Vec::new() } else { vec![element.block(0, 0, tag.offset())?] };
                if !infinite && element.sides()? != self.map.sides()? {
                    return Err(element.place(Fault::new("this layer and the map differ in size; make them agree")));
                }
                self.layers.push(Layer { element, data: Element::default(), blocks });
            }
            (Some(b"layer"), b"data", Some(layer)) => {
                layer.data = tag.element()?;
                if !infinite {
                    layer.blocks[0].span = tag.offset()..tag.offset();
                    return Ok(true);
                }
            }
            (Some(b"data"), b"chunk", Some(layer)) if infinite => {
                let element = tag.element()?;
                element.check_count(self.chunk_count, MAX_CHUNKS, "chunks")?;
                let offset = |axis| element.number(axis, -MAX_OFFSET, MAX_OFFSET);
                layer.blocks.push(element.block(offset("x")?, offset("y")?, tag.offset())?);
                self.chunk_count += 1;
                return Ok(true);
            }
            _ => {}
        }
        Ok(false)
    }
}
