//! Decodes a layer's tiles as a stream. A layer is never held whole, and never inflated past the size that it claims.

use std::io::{self, Read};
use std::ops::Range;

use base64::prelude::BASE64_STANDARD;
use base64::read::DecoderReader;
use flate2::read::{GzDecoder, ZlibDecoder};
use gridcheck_spec::Cell;

use super::outline::{Block, Layer};
use super::xml::{self, Node};
use crate::error::{Fault, quoted};
use crate::options::TILE_BITS;

/// Hands `visit` each cell of `layer` that has a tile, with that tile's number as the file has it, flips aside.
pub(super) fn each(text: &str, layer: &Layer, mut visit: impl FnMut(Cell, i32)) -> Result<(), Fault> {
    let compression = layer.data.get("compression").unwrap_or_default();
    for block in &layer.blocks {
        let mut next = Cell::new(0, 0);
        let mut put = |number: u32| {
            if number & TILE_BITS != 0 && next.y < block.height {
                visit(next + Cell::new(block.x, block.y), (number & TILE_BITS) as i32);
            }
            next = if next.x + 1 < block.width { Cell::new(next.x + 1, next.y) } else { Cell::new(0, next.y + 1) };
        };
        match (layer.data.get("encoding").unwrap_or("csv"), compression) {
            ("csv", "") => read_numbers(text, block, &mut put)?,
            ("base64", "" | "zlib" | "gzip") => read_base64(text, block, compression, &mut put)?,
            (encoding, _) => {
                let format = quoted(format!("{encoding} {compression}").trim());
                let fix = "in Tiled's map properties, set Tile Layer Format to CSV or zlib";
                return Err(layer.data.place(Fault::new(format!("the layer format {format} is not read; {fix}"))));
            }
        }
    }
    Ok(())
}

/// Reads numbers between commas, or the oldest layer format, which has a `<tile>` element for each.
fn read_numbers(text: &str, block: &Block, mut put: impl FnMut(u32)) -> Result<(), Fault> {
    let mut count = 0;
    let mut read = |field: &str, offset: usize| {
        count += 1;
        field.trim().parse().map(&mut put).map_err(|_| {
            let fault = Fault::new(format!("{} is not a tile number; write 0 for no tile", quoted(field.trim())));
            fault.at_offset(text, offset)
        })
    };
    let mut last_text = 0..0;
    for node in xml::nodes(text, block.span.clone()) {
        match node? {
            Node::Open(tag) if tag.name() == b"tile" => read(tag.element()?.get("gid").unwrap_or("0"), tag.offset())?,
            Node::Text(span) => {
                let is_gap = |c: char| c == ',' || c.is_whitespace();
                let numbers = text[span.clone()].trim_start_matches(is_gap);
                let mut offset = span.end - numbers.len();
                for field in numbers.trim_end_matches(is_gap).split_terminator(',') {
                    read(field, offset + field.len() - field.trim_start().len())?;
                    offset += field.len() + 1;
                    last_text = span.clone();
                }
            }
            _ => {}
        }
    }
    if count == block.width as usize * block.height as usize {
        return Ok(());
    }
    Err(ragged_row(text, last_text, block.width, count).unwrap_or_else(|| miscounted(text, block)))
}

/// Tiled writes a row to a line, so when the `count` of tiles is wrong, a line of another length is the likely cause.
fn ragged_row(text: &str, span: Range<usize>, width: i32, count: usize) -> Option<Fault> {
    let mut offset = span.start;
    for row in text[span].split_inclusive('\n') {
        let found = row.split(',').filter(|field| !field.trim().is_empty()).count();
        if found != 0 && found != width as usize && found != count {
            let message = format!("this row has {found} tiles, but the width is {width}; make them agree");
            return Some(Fault::new(message).at_offset(text, offset + row.trim_end().len()));
        }
        offset += row.len();
    }
    None
}

/// Reads four bytes for each tile, lowest first.
fn read_base64(text: &str, block: &Block, compression: &str, mut put: impl FnMut(u32)) -> Result<(), Fault> {
    // The outline has been through these nodes, so none is an error.
    let spans = xml::nodes(text, block.span.clone()).filter_map(|node| match node {
        Ok(Node::Text(span)) => Some(span),
        _ => None,
    });
    let words = spans.flat_map(|span| text[span].split_whitespace());
    let bytes = DecoderReader::new(Joined { words, rest: &[] }, &BASE64_STANDARD);
    let mut tiles: Box<dyn Read> = match compression {
        "zlib" => Box::new(ZlibDecoder::new(bytes)),
        "gzip" => Box::new(GzDecoder::new(bytes)),
        _ => Box::new(bytes),
    };
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::UnexpectedEof => miscounted(text, block),
        _ => corrupt(text, block, error),
    };
    let mut row = vec![0; 4 * block.width as usize];
    for _ in 0..block.height {
        tiles.read_exact(&mut row).map_err(unreadable)?;
        row.as_chunks().0.iter().for_each(|&bytes| put(u32::from_le_bytes(bytes)));
    }
    // Reading on to the end also makes the decoder test its checksum.
    if tiles.read(&mut row).map_err(unreadable)? == 0 { Ok(()) } else { Err(miscounted(text, block)) }
}

/// Reads pieces of text as if they were one.
struct Joined<'a, I> {
    words: I,
    rest: &'a [u8],
}

impl<'a, I: Iterator<Item = &'a str>> Read for Joined<'a, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rest.is_empty() {
            self.rest = self.words.next().unwrap_or_default().as_bytes();
        }
        self.rest.read(buffer)
    }
}

fn miscounted(text: &str, block: &Block) -> Fault {
    corrupt(text, block, format!("they are not {} by {}", block.width, block.height))
}

fn corrupt(text: &str, block: &Block, cause: impl std::fmt::Display) -> Fault {
    let message = format!("the layer's tiles cannot be read ({cause}); save the map again from Tiled");
    Fault::new(message).at_offset(text, block.span.start)
}
