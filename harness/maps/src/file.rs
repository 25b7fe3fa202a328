//! Turns a file into text, without making a second copy of it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::Fault;

/// Room for the largest board at eight bytes a cell, and half of the memory that a run may use.
pub(super) const MAX_BYTES: u64 = 128 << 20;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) fn read(path: &Path) -> Result<String, Fault> {
    let unreadable = |error: io::Error| Fault::new(format!("cannot read the file: {error}"));
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    check_size(size)?;
    // A pipe gives its size as 0, so the read has a limit too.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    decode(bytes)
}

/// The bytes as text, with no byte-order mark and with `\n` for every line end.
pub(super) fn decode(mut bytes: Vec<u8>) -> Result<String, Fault> {
    check_size(bytes.len() as u64)?;
    let marks = bytes.chunks(BYTE_ORDER_MARK.len()).take_while(|&start| start == BYTE_ORDER_MARK).count();
    bytes.drain(..marks * BYTE_ORDER_MARK.len());
    if bytes.contains(&b'\r') {
        let mut after_return = false;
        bytes.retain_mut(|byte| {
            let is_second_half = after_return && *byte == b'\n';
            after_return = *byte == b'\r';
            if after_return {
                *byte = b'\n';
            }
            !is_second_half
        });
    }
    // UTF-16 shows as zero bytes, and text that an editor has already garbled as replacement characters.
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let end = ['\0', char::REPLACEMENT_CHARACTER].into_iter().filter_map(|sign| valid.find(sign)).min();
    let end = end.unwrap_or(valid.len());
    if end < bytes.len() {
        return Err(Fault::new("this is not UTF-8 text; save the map as UTF-8").at_offset(valid, end));
    }
    Ok(String::from_utf8(bytes).expect("all of it is valid"))
}

fn check_size(size: u64) -> Result<(), Fault> {
    if size > MAX_BYTES {
        let fix = "crop the map, or in Tiled set Tile Layer Format to zlib";
        return Err(Fault::new(format!("the file is past the limit of {} MiB; {fix}", MAX_BYTES >> 20)));
    }
    Ok(())
}
