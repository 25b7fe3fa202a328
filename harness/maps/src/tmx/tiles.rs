//! Decodes a layer's tiles with the `tiled` crate, once they are known to be as many as the layer claims.

use std::io::{self, Read};
use std::path::Path;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use gridcheck_spec::Cell;

use super::outline::{Block, Layer};
use crate::error::{Fault, quoted};
use crate::options::TILE_BITS;

/// Hands `visit` each cell of `layer` that has a tile, with that tile's number as the file has it, flips aside.
pub(super) fn each(layer: &Layer, mut visit: impl FnMut(Cell, i32)) -> Result<(), Fault> {
    for block in &layer.blocks {
        let Block { width, height, .. } = *block;
        // With a single tileset that starts at 1, a tile's ID is its number less one, whatever the real tilesets are.
        let document = format!(
            r#"<map version="1" orientation="orthogonal" width="{width}" height="{height}" tilewidth="1" tileheight="1">
            <tileset firstgid="1" tilecount="0" columns="0" tilewidth="1" tileheight="1"/>
            <layer width="{width}" height="{height}">{}</layer></map>"#,
            checked_data(layer, block)?
        );
        let map = tiled::Loader::with_reader(|_: &Path| io::Result::Ok(document.as_bytes()))
            .load_tmx_map("layer.tmx")
            .map_err(|error| corrupt(block, error))?;
        for tiles in map.layers().filter_map(|layer| layer.as_tile_layer()) {
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                // The crate leaves in the bit that turns a hex by 120 degrees.
                match tiles.get_tile(x, y).map_or(0, |tile| (tile.id() + 1) & TILE_BITS) {
                    0 => {}
                    tile => visit(Cell::new(block.x + x, block.y + y), tile as i32),
                }
            }
        }
    }
    Ok(())
}

/// The block's `<data>` element. The crate panics on too few tiles, drops any extra, and inflates without a limit.
fn checked_data(layer: &Layer, block: &Block) -> Result<String, Fault> {
    let compression = layer.data.get("compression").unwrap_or_default();
    match (layer.data.get("encoding").unwrap_or("csv"), compression) {
        ("csv", "") => Ok(format!(r#"<data encoding="csv">{}</data>"#, checked_csv(block)?)),
        ("base64", "") => Ok(format!(r#"<data encoding="base64">{}</data>"#, checked_base64(block, "")?)),
        ("base64", "zlib" | "gzip") => {
            let text = checked_base64(block, compression)?;
            Ok(format!(r#"<data encoding="base64" compression="{compression}">{text}</data>"#))
        }
        (encoding, _) => {
            let format = quoted(format!("{encoding} {compression}").trim());
            let fix = "in Tiled's map properties, set Tile Layer Format to CSV or zlib";
            Err(Fault::new(format!("the layer format {format} is not read; {fix}")).at(layer.data.place))
        }
    }
}

fn checked_csv(block: &Block) -> Result<&str, Fault> {
    let text = block.text.trim_end().trim_end_matches(',');
    let at = |fault: Fault, offset: usize| fault.after(block.place, &text[..offset]);
    let (mut offset, mut count) = (0, 0);
    for field in text.split(',').filter(|_| !text.is_empty()) {
        if field.trim().parse::<u32>().is_err() {
            let fault = Fault::new(format!("{} is not a tile number; write 0 for no tile", quoted(field.trim())));
            return Err(at(fault, offset + field.len() - field.trim_start().len()));
        }
        (offset, count) = (offset + field.len() + 1, count + 1);
    }
    if count == block.width as usize * block.height as usize {
        return Ok(text);
    }
    // Tiled writes a row to a line, so a line of another length is the likely fault.
    let mut offset = 0;
    for row in text.split_inclusive('\n') {
        let found = row.split(',').filter(|field| !field.trim().is_empty()).count();
        if found != 0 && found != block.width as usize && found != count {
            let message = format!("this row has {found} tiles, but the width is {}; make them agree", block.width);
            return Err(at(Fault::new(message), offset + row.trim_end().len()));
        }
        offset += row.len();
    }
    Err(miscounted(block))
}

fn checked_base64(block: &Block, compression: &str) -> Result<String, Fault> {
    let text: String = block.text.split_whitespace().collect();
    let bytes = base64::prelude::BASE64_STANDARD.decode(&text).map_err(|error| corrupt(block, error))?;
    let tiles: Box<dyn Read> = match compression {
        "zlib" => Box::new(ZlibDecoder::new(&bytes[..])),
        "gzip" => Box::new(GzDecoder::new(&bytes[..])),
        _ => Box::new(&bytes[..]),
    };
    let expected = 4 * block.width as u64 * block.height as u64;
    let found = io::copy(&mut tiles.take(expected + 1), &mut io::sink()).map_err(|error| corrupt(block, error))?;
    if found == expected { Ok(text) } else { Err(miscounted(block)) }
}

fn miscounted(block: &Block) -> Fault {
    corrupt(block, format!("they are not {} by {}", block.width, block.height))
}

fn corrupt(block: &Block, cause: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the layer's tiles cannot be read ({cause}); save the map again from Tiled")).at(block.place)
}
