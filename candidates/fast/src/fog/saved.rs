//! The explored cells as bytes, for a saved game.

use std::fmt;

use gridcheck_spec::Cell;

use super::Fog;
use crate::Layout;

const SIGNATURE: &[u8] = b"GFOG";
const FORMAT: u8 = 1;

/// Why [`Fog::load`] refused some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// They do not start as those from [`Fog::save`] do.
    NotFog,
    /// They have a format with this number, which this release does not know.
    UnknownFormat(u8),
    /// They were saved on a board of this width and height.
    OtherBoard(i32, i32),
    /// There are too few or too many, or they hold a cell that is off the board.
    Damaged,
}

impl fmt::Display for LoadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFog => write!(out, "this is not a saved fog"),
            Self::UnknownFormat(format) => write!(out, "the fog has format {format}, and this release reads {FORMAT}"),
            Self::OtherBoard(width, height) => write!(out, "the fog was saved on another board, of {width}×{height}"),
            Self::Damaged => write!(out, "the saved fog is cut short or damaged"),
        }
    }
}

impl std::error::Error for LoadError {}

impl Fog {
    /// The cells that have ever been seen, as bytes that this release and every later one can [`load`](Self::load).
    ///
    /// They are `GFOG`, a byte with the format's number (1), the width and the height in two little-endian bytes each,
    /// and the rows from the top. A row is a whole number of bytes, and its cell x is bit x % 8 of byte x / 8.
    pub fn save(&self) -> Vec<u8> {
        let (width, height) = self.ever.dimensions();
        let pitch = (width as usize).div_ceil(8);
        let mut rows = vec![0; pitch * height as usize];
        self.ever.cells().for_each(|Cell { x, y }| rows[y as usize * pitch + x as usize / 8] |= 1 << (x % 8));
        [SIGNATURE, &[FORMAT], &(width as u16).to_le_bytes(), &(height as u16).to_le_bytes(), &rows].concat()
    }

    /// A fog in which the saved cells are Explored. None is Visible until the next update.
    pub fn load(layout: &Layout, bytes: &[u8]) -> Result<Self, LoadError> {
        let (width, height, rows) = match *bytes.strip_prefix(SIGNATURE).ok_or(LoadError::NotFog)? {
            [FORMAT, a, b, c, d, ref rows @ ..] => (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]), rows),
            [] | [FORMAT, ..] => return Err(LoadError::Damaged),
            [format, ..] => return Err(LoadError::UnknownFormat(format)),
        };
        if (width.into(), height.into()) != (layout.width, layout.height) {
            return Err(LoadError::OtherBoard(width.into(), height.into()));
        }
        let (mut fog, pitch) = (Self::new(layout), usize::from(width).div_ceil(8));
        if rows.len() != pitch * usize::from(height) {
            return Err(LoadError::Damaged);
        }
        for (index, &byte) in rows.iter().enumerate().filter(|&(_, &byte)| byte != 0) {
            let first = Cell::new(8 * (index % pitch) as i32, (index / pitch) as i32);
            if first.x + byte.ilog2() as i32 >= layout.width {
                return Err(LoadError::Damaged);
            }
            fog.ever.insert_row(first, byte.into());
        }
        Ok(fog)
    }
}
