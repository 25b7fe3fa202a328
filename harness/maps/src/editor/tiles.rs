//! Decodes a layer's tiles as a stream. A layer is never held whole, and never inflated past the size that it claims.

use std::io::{self, Read};

use base64::prelude::BASE64_STANDARD;
use base64::read::DecoderReader;
use flate2::read::{GzDecoder, ZlibDecoder};
use gridcheck_spec::Cell;
use ruzstd::decoding::StreamingDecoder;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::document::{Block, Layer};
use crate::error::{Fault, Spot, quoted};
use crate::options::TILE_BITS;

/// The most of a Zstandard layer that may have to be held, which is all of the largest one.
const MAX_WINDOW_BYTES: u64 = 64 << 20;

/// The tiles of a block, as the file has them.
#[derive(Default)]
pub(super) struct Tiles<'a> {
    pub spot: Spot,
    /// Numbers between commas, or Base64.
    pub pieces: Vec<&'a str>,
    /// The oldest layer format has a `<tile>` element for each cell instead.
    pub listed: Vec<u32>,
    /// Whether the pieces are from a JSON string.
    is_escaped: bool,
}

impl Tiles<'_> {
    pub fn at(spot: Spot) -> Self {
        Self { spot, ..Self::default() }
    }
}

/// Borrows what is between the brackets of a JSON array, or between the quotes of a string.
impl<'de: 'a, 'a> Deserialize<'de> for Tiles<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        let inner = text.strip_prefix(['[', '"']).and_then(|rest| rest.strip_suffix([']', '"']));
        Ok(Self { pieces: inner.into_iter().collect(), is_escaped: text.starts_with('"'), ..Self::at(Spot::of(text)) })
    }
}

/// Hands `visit` each cell of `block` that has a tile, with that tile's number as the file has it, flips aside.
pub(super) fn each(layer: &Layer, block: &Block, visit: &mut dyn FnMut(Cell, i32)) -> Result<(), Fault> {
    let mut next = Cell::new(0, 0);
    let put = |number: u32| {
        if number & TILE_BITS != 0 && next.y < block.height {
            visit(next + block.corner, (number & TILE_BITS) as i32);
        }
        next = if next.x + 1 < block.width { Cell::new(next.x + 1, next.y) } else { Cell::new(0, next.y + 1) };
    };
    match (layer.encoding.as_deref().unwrap_or("csv"), layer.compression.as_str()) {
        ("csv", "") => read_numbers(block, put),
        ("base64", compression @ ("" | "zlib" | "gzip" | "zstd")) => read_base64(block, compression, put),
        (encoding, compression) => {
            let format = quoted(format!("{encoding} {compression}").trim());
            let fix = "in Tiled's map properties, set Tile Layer Format to CSV or zlib";
            Err(layer.data.spot.place(Fault::new(format!("the layer format {format} is not read; {fix}"))))
        }
    }
}

fn read_numbers(block: &Block, mut put: impl FnMut(u32)) -> Result<(), Fault> {
    let Tiles { pieces, listed, .. } = block.tiles;
    listed.iter().copied().for_each(&mut put);
    let mut count = listed.len();
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    for field in pieces.iter().flat_map(|piece| piece.trim_matches(is_gap).split_terminator(',')).map(str::trim) {
        let no_tile = |_| Fault::new(format!("{} is not a tile number; write 0 for no tile", quoted(field)));
        put(field.parse().map_err(|error| Spot::of(field).place(no_tile(error)))?);
        count += 1;
    }
    if count == block.width as usize * block.height as usize {
        return Ok(());
    }
    Err(pieces.last().and_then(|piece| ragged_row(piece, block.width, count)).unwrap_or_else(|| miscounted(block)))
}

/// Tiled writes a row to a line, so when the `count` of tiles is wrong, a line of another length is the likely cause.
fn ragged_row(text: &str, width: i32, count: usize) -> Option<Fault> {
    text.lines().find_map(|row| {
        let found = row.split(',').filter(|field| !field.trim().is_empty()).count();
        (found != 0 && found != width as usize && found != count).then(|| {
            let message = format!("this row has {found} tiles, but the width is {width}; make them agree");
            Spot::of(&row[row.trim_end().len()..]).place(Fault::new(message))
        })
    })
}

/// Reads four bytes for each tile, lowest first.
fn read_base64(block: &Block, compression: &str, mut put: impl FnMut(u32)) -> Result<(), Fault> {
    // In JSON, Tiled writes `/` as `\/`.
    let is_gap = |c: char| c.is_whitespace() || c == '\\' && block.tiles.is_escaped;
    let words = block.tiles.pieces.iter().flat_map(|piece| piece.split(is_gap)).filter(|word| !word.is_empty());
    let bytes = DecoderReader::new(Joined { words, rest: &[] }, &BASE64_STANDARD);
    match compression {
        "zlib" => read_rows(block, &mut ZlibDecoder::new(bytes), &mut put),
        "gzip" => read_rows(block, &mut GzDecoder::new(bytes), &mut put),
        "zstd" => {
            let tiles = StreamingDecoder::new_with_max_window_size(bytes, MAX_WINDOW_BYTES);
            let mut tiles = tiles.map_err(|error| corrupt(block, error))?;
            read_rows(block, &mut tiles, &mut put)?;
            match tiles.decoder.get_checksum_from_data() {
                Some(sum) if Some(sum) != tiles.decoder.get_calculated_checksum() => {
                    Err(corrupt(block, "bad checksum"))
                }
                _ => Ok(()),
            }
        }
        _ => read_rows(block, &mut { bytes }, &mut put),
    }
}

fn read_rows(block: &Block, tiles: &mut dyn Read, put: &mut impl FnMut(u32)) -> Result<(), Fault> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::UnexpectedEof => miscounted(block),
        _ => corrupt(block, error),
    };
    let mut row = vec![0; 4 * block.width as usize];
    for _ in 0..block.height {
        tiles.read_exact(&mut row).map_err(unreadable)?;
        row.as_chunks().0.iter().for_each(|&bytes| put(u32::from_le_bytes(bytes)));
    }
    // Reading on to the end also brings the decoder to its checksum.
    if tiles.read(&mut row).map_err(unreadable)? == 0 { Ok(()) } else { Err(miscounted(block)) }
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

fn miscounted(block: &Block) -> Fault {
    corrupt(block, format!("they are not {} by {}", block.width, block.height))
}

fn corrupt(block: &Block, cause: impl std::fmt::Display) -> Fault {
    let message = format!("the layer's tiles cannot be read ({cause}); save the map again from its editor");
    block.tiles.spot.place(Fault::new(message))
}
