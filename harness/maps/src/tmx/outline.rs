//! The parts of a `.tmx` file that say where its tiles are, each with its place in the file.
//!
//! The `tiled` crate opens the tilesets and templates that a map names, allocates by the counts that it claims, and
//! reports no places. Walls need none of those parts, so it is shown only what this outline keeps.

use xml::EventReader;
use xml::attribute::OwnedAttribute;
use xml::common::{Position, TextPosition};
use xml::reader::{ErrorKind, XmlEvent};

use crate::error::{Fault, Place, quoted};
use crate::rows::LIMIT;

/// How far from the origin a chunk may lie. It keeps every sum of coordinates within an `i32`.
const MAX_OFFSET: i32 = 1 << 24;

#[derive(Default)]
pub(super) struct Element {
    pub place: Place,
    attributes: Vec<OwnedAttribute>,
}

pub(super) struct Outline {
    pub map: Element,
    /// The tile layers, those in groups too.
    pub layers: Vec<Layer>,
}

pub(super) struct Layer {
    pub element: Element,
    pub data: Element,
    pub blocks: Vec<Block>,
}

/// A rectangle of tiles: a whole layer, or one chunk of an infinite map.
pub(super) struct Block {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub text: String,
    pub place: Place,
}

impl Element {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.name.local_name == name).map(|found| found.value.as_str())
    }

    fn number(&self, name: &str, least: i32, most: i32) -> Result<i32, Fault> {
        let value = self.get(name).unwrap_or_default();
        let fault = match value.parse::<i128>() {
            Ok(number) if (least.into()..=most.into()).contains(&number) => return Ok(number as i32),
            Ok(number) if number > 0 && most == LIMIT as i32 => Fault::too_large(),
            _ => Fault::new(format!("the {name} is {}; give a whole number from {least} to {most}", quoted(value))),
        };
        Err(fault.at(self.place))
    }

    pub fn sides(&self) -> Result<(i32, i32), Fault> {
        Ok((self.number("width", 1, LIMIT as i32)?, self.number("height", 1, LIMIT as i32)?))
    }

    fn block(&self, x: i32, y: i32) -> Result<Block, Fault> {
        let (width, height) = self.sides()?;
        Ok(Block { x, y, width, height, text: String::new(), place: self.place })
    }
}

impl Layer {
    pub fn name(&self) -> &str {
        self.element.get("name").unwrap_or_default()
    }
}

impl Outline {
    pub fn is_infinite(&self) -> bool {
        self.map.get("infinite") == Some("1")
    }

    pub fn read(text: &str) -> Result<Self, Fault> {
        let place = |at: TextPosition| (at.row as usize + 1, at.column as usize + 1);
        let mut reader = EventReader::from_str(text);
        let mut outline = Self { map: Element::default(), layers: Vec::new() };
        let mut open: Vec<String> = Vec::new();
        loop {
            let event = reader.next().map_err(|error| {
                let cause = match error.kind() {
                    ErrorKind::Syntax(cause) => cause,
                    _ => "it ends too soon",
                };
                Fault::new(format!("the XML is broken ({cause}); save it again from Tiled")).at(place(error.position()))
            })?;
            let place = place(reader.position());
            let in_tiles =
                matches!(&open[..], [.., outer, inner] if outer == "layer" && inner == "data" || inner == "chunk");
            let block = outline.layers.last_mut().and_then(|layer| layer.blocks.last_mut()).filter(|_| in_tiles);
            match (event, block) {
                (XmlEvent::StartElement { name, attributes, .. }, block) => {
                    let element = Element { place, attributes };
                    match (name.local_name.as_str(), block) {
                        // The oldest layer format has an element for each tile.
                        ("tile", Some(block)) => block.text.extend([element.get("gid").unwrap_or("0"), ","]),
                        (name, _) => outline.add(open.last().map(String::as_str), name, element)?,
                    }
                    open.push(name.local_name);
                }
                (XmlEvent::Characters(text) | XmlEvent::CData(text), Some(block)) => {
                    if block.text.is_empty() {
                        block.place = place;
                    }
                    block.text.push_str(&text);
                }
                (XmlEvent::EndElement { .. }, _) => drop(open.pop()),
                (XmlEvent::EndDocument, _) => return Ok(outline),
                _ => {}
            }
        }
    }

    fn add(&mut self, parent: Option<&str>, name: &str, element: Element) -> Result<(), Fault> {
        let infinite = self.is_infinite();
        match (parent, name, self.layers.last_mut()) {
            (None, "map", _) => {
                self.map = element;
                if !self.is_infinite() {
                    self.map.sides()?;
                }
            }
            (None, ..) => {
                let message = format!("this is a {} file, not a map; give the .tmx file", quoted(name));
                return Err(Fault::new(message).at(element.place));
            }
            (_, "layer", _) => {
                let blocks = if infinite { Vec::new() } else { vec![element.block(0, 0)?] };
                if !infinite && element.sides()? != self.map.sides()? {
                    return Err(Fault::new("this layer and the map differ in size; make them agree").at(element.place));
                }
                self.layers.push(Layer { element, data: Element::default(), blocks });
            }
            (Some("layer"), "data", Some(layer)) => layer.data = element,
            (Some("data"), "chunk", Some(layer)) if infinite => {
                let offset = |axis| element.number(axis, -MAX_OFFSET, MAX_OFFSET);
                layer.blocks.push(element.block(offset("x")?, offset("y")?)?);
            }
            _ => {}
        }
        Ok(())
    }
}
