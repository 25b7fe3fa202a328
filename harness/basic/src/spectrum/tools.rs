//! What the Spectrum needs from outside: a ROM and a tokeniser.

use std::io::{Read, Seek, Write};
use std::{fs::File, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};

use super::memory::ROM_SIZE;

const DEFAULT_ROM: &str = "/usr/share/spectrum-roms/opense.rom";

pub(super) fn read_rom(named: Option<&Path>) -> Result<[u8; ROM_SIZE]> {
    let path = named.unwrap_or(Path::new(DEFAULT_ROM));
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(ROM_SIZE as u64 + 1).read_to_end(&mut bytes)).with_context(|| {
        format!("cannot read the ROM {path:?}; install the Debian package `opense-basic`, or name a ROM with --rom")
    })?;
    bytes.try_into().map_err(|_| anyhow!("{path:?} is not a 48K Spectrum ROM, which has exactly {ROM_SIZE} bytes"))
}

/// Turns numbered lines into the bytes that a Spectrum keeps, with `shift` added to each line's number.
pub(super) fn tokenise(text: &str, shift: u16) -> Result<Vec<u8>> {
    let mut source = tempfile::tempfile()?;
    source.write_all(text.as_bytes())?;
    source.rewind()?;
    let output = Command::new("zmakebas").args(["-r", "-o", "-"]).stdin(source).output();
    let output = output.context("cannot run `zmakebas`; install the Debian package `zmakebas`")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "zmakebas cannot tokenise the listing: {}", complaint.trim());

    let mut program = output.stdout;
    let mut at = 0;
    while let Some(&[high, low, length_low, length_high]) = program.get(at..at + 4) {
        program[at..at + 2].copy_from_slice(&(u16::from_be_bytes([high, low]) + shift).to_be_bytes());
        at += 4 + usize::from(u16::from_le_bytes([length_low, length_high]));
    }
    Ok(program)
}
