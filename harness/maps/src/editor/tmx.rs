//! Tiled's XML format, read in one pass.
//!
//! The `tiled` crate keeps 16 bytes for each cell of each layer, so one layer of the largest board would take all the
//! memory that a run may use. It also inflates a layer with no limit, and fails if a tileset is missing.

use super::document::{Chunk, Document, Layer, LayerKind, MAX_LAYERS, MAX_PARTS, too_many};
use super::objects::{Object, Point};
use super::tiles::Tiles;
use super::tileset::Tileset;
use super::xml::{self, Node, Tag, broken};
use crate::error::{Fault, Spot, quoted};

const MAX_DEPTH: usize = 256;

/// What the things inside an element are a part of.
#[derive(Clone, Copy, PartialEq)]
enum Inside {
    /// The map or a group, with the sum of the groups' offsets.
    Group(f64, f64),
    TileLayer,
    /// The `<data>` of an infinite map.
    Chunks,
    Tiles,
    ObjectLayer,
    Object,
    /// Something that has no bearing on the walls.
    Other,
}

#[derive(Default)]
struct Reader<'a> {
    document: Document<'a>,
    chunks: usize,
    /// Objects, their corners, and tilesets.
    shapes: usize,
    /// Runs of text among the tiles.
    pieces: usize,
}

pub(crate) fn read(text: &str) -> Result<Document<'_>, Fault> {
    let (mut reader, mut nodes) = (Reader::default(), xml::nodes(text));
    let mut open: Vec<(Tag, Inside)> = Vec::new();
    loop {
        let inside = open.last().map(|&(_, inside)| inside);
        match nodes.next().unwrap_or(Err(Spot::of(&text[text.len()..]).place(broken("it ends too soon"))))? {
            Node::Open(tag) if open.len() == MAX_DEPTH => {
                return Err(tag.spot.place(broken(format!("its elements are nested past the limit of {MAX_DEPTH}"))));
            }
            Node::Open(tag) => {
                let inside = reader.add(inside, &tag).map_err(|fault| tag.spot.place(fault))?;
                open.push((tag, inside));
            }
            Node::Close(end, spot) => {
                if open.pop_if(|(tag, _)| tag.name() == end.local_name().as_ref()).is_none() {
                    return Err(spot.place(broken("this end tag does not match its start tag")));
                } else if open.is_empty() {
                    break;
                }
            }
            Node::Text(piece) if inside == Some(Inside::Tiles) && !piece.trim().is_empty() => {
                count(&mut reader.pieces, 1, 4 * MAX_PARTS, "runs of text").map_err(|it| Spot::of(piece).place(it))?;
                reader.tiles().pieces.push(piece);
            }
            Node::Text(_) => {}
        }
    }
    match nodes.find(|node| !matches!(node, Ok(Node::Close(..) | Node::Text(_)))).transpose()? {
        Some(Node::Open(tag)) => Err(tag.spot.place(broken("there is more after the map"))),
        _ => Ok(reader.document),
    }
}

impl<'a> Reader<'a> {
    /// Takes note of a start tag.
    fn add(&mut self, inside: Option<Inside>, tag: &Tag) -> Result<Inside, Fault> {
        let Some(inside) = inside else {
            self.document = map(tag)?;
            return Ok(Inside::Group(0.0, 0.0));
        };
        let offset = |x: f64, y: f64| tag.numbers(["offsetx", "offsety"]).map(|[right, down]| (x + right, y + down));
        Ok(match (inside, tag.name()) {
            (Inside::Group(x, y), b"group") => offset(x, y).map(|(x, y)| Inside::Group(x, y))?,
            (Inside::Group(..), b"tileset") => {
                count(&mut self.shapes, 1, MAX_PARTS, "objects")?;
                self.document.tilesets.push(Tileset::of_tag(tag)?);
                Inside::Other
            }
            (Inside::Group(..), b"layer") => {
                self.add_layer(LayerKind::Tiles, tag, (0.0, 0.0))?;
                Inside::TileLayer
            }
            (Inside::Group(x, y), b"objectgroup") => {
                self.add_layer(LayerKind::Objects, tag, offset(x, y)?)?;
                Inside::ObjectLayer
            }
            (Inside::TileLayer, b"data") => {
                let layer = self.layer();
                (layer.encoding, layer.compression) =
                    (tag.text("encoding")?, tag.text("compression")?.unwrap_or_default());
                layer.data = Tiles::at(tag.spot);
                if self.document.infinite { Inside::Chunks } else { Inside::Tiles }
            }
            (Inside::Chunks, b"chunk") => {
                count(&mut self.chunks, 1, MAX_PARTS, "chunks")?;
                let [x, y, width, height] = tag.numbers(["x", "y", "width", "height"])?;
                self.layer().chunks.push(Chunk { x, y, width, height, data: Tiles::at(tag.spot) });
                Inside::Tiles
            }
            (Inside::Tiles, b"tile") => {
                self.tiles().listed.push(tag.number("gid")?);
                Inside::Other
            }
            (Inside::ObjectLayer, b"object") => {
                count(&mut self.shapes, 1, MAX_PARTS, "objects")?;
                self.layer().objects.push(object(tag)?);
                Inside::Object
            }
            (Inside::Object, _) => {
                self.add_shape(tag)?;
                Inside::Other
            }
            _ => Inside::Other,
        })
    }

    fn add_layer(&mut self, kind: LayerKind, tag: &Tag, (offsetx, offsety): (f64, f64)) -> Result<(), Fault> {
        count(&mut self.document.layers.len(), 1, MAX_LAYERS, "layers")?;
        let (name, [width, height]) = (tag.text("name")?.unwrap_or_default(), tag.numbers(["width", "height"])?);
        let layer = Layer { spot: tag.spot, kind, name, width, height, offsetx, offsety, ..Layer::default() };
        self.document.layers.push(layer);
        Ok(())
    }

    fn add_shape(&mut self, tag: &Tag) -> Result<(), Fault> {
        let points = tag.raw("points")?.unwrap_or_default();
        let points = String::from_utf8_lossy(&points);
        count(&mut self.shapes, points.split_whitespace().count(), MAX_PARTS, "objects and corners")?;
        let object = self.layer().objects.last_mut().expect("the tag is inside an object");
        match tag.name() {
            b"ellipse" => object.ellipse = true,
            b"capsule" => object.capsule = true,
            b"polygon" => object.polygon = Some(points.split_whitespace().map(point).collect::<Result<_, _>>()?),
            b"polyline" => object.polyline = Some(Default::default()),
            b"text" => object.text = Some(Default::default()),
            _ => {}
        }
        Ok(())
    }

    fn layer(&mut self) -> &mut Layer<'a> {
        self.document.layers.last_mut().expect("the tag is inside a layer")
    }

    /// Those of the latest chunk, or of the latest layer if it has none.
    fn tiles(&mut self) -> &mut Tiles<'a> {
        let layer = self.layer();
        layer.chunks.last_mut().map_or(&mut layer.data, |chunk| &mut chunk.data)
    }
}

fn count(total: &mut usize, more: usize, limit: usize, things: &str) -> Result<(), Fault> {
    *total += more;
    if *total > limit { Err(too_many(limit, things)) } else { Ok(()) }
}

fn map<'a>(tag: &Tag) -> Result<Document<'a>, Fault> {
    if tag.name() != b"map" {
        let name = quoted(&String::from_utf8_lossy(tag.name()));
        return Err(Fault::new(format!("this is a {name} file, not a map; give the .tmx file")));
    }
    Ok(Document {
        format: "a Tiled XML map".into(),
        spot: tag.spot,
        width: tag.number("width")?,
        height: tag.number("height")?,
        infinite: tag.text("infinite")?.is_some_and(|it| it == "1"),
        orientation: tag.text("orientation")?,
        staggeraxis: tag.text("staggeraxis")?,
        staggerindex: tag.text("staggerindex")?,
        tilewidth: tag.number("tilewidth")?,
        tileheight: tag.number("tileheight")?,
        hexsidelength: tag.number("hexsidelength")?,
        skewx: tag.number("skewx")?,
        skewy: tag.number("skewy")?,
        ..Document::default()
    })
}

fn object(tag: &Tag) -> Result<Object, Fault> {
    let [x, y, width, height, rotation] = tag.numbers(["x", "y", "width", "height", "rotation"])?;
    let (id, gid, template) = (tag.number("id")?, tag.number("gid")?, tag.raw("template")?.map(|_| Default::default()));
    Ok(Object { spot: tag.spot, id, x, y, width, height, rotation, gid, template, ..Object::default() })
}

fn point(text: &str) -> Result<Point, Fault> {
    let point = text.split_once(',').and_then(|(x, y)| Some(Point { x: x.parse().ok()?, y: y.parse().ok()? }));
    point.ok_or_else(|| Fault::new(format!("{} is not a corner; write it as x,y", quoted(text))))
}
