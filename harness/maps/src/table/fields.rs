//! Splits a CSV grid into fields, without yet deciding which are walls.

use std::fmt;

use crate::error::{Fault, quoted};
use crate::options::TILE_BITS;
use crate::rows::{LIMIT, numbered};

const DELIMITERS: [u8; 4] = *b"|\t;,";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    Blank,
    Symbol(char),
    Tile(i32),
}

pub(super) struct Record {
    pub line: usize,
    /// Up to the last that is not blank.
    pub fields: Vec<Field>,
    pub blanks_after: usize,
}

impl Field {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_matches('"').trim();
        let mut symbols = text.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Some(Self::Blank),
            (Some(symbol), None) => Some(symbol.to_digit(10).map_or(Self::Symbol(symbol), |n| Self::Tile(n as i32))),
            _ if text.eq_ignore_ascii_case("true") => Some(Self::Tile(1)),
            _ if text.eq_ignore_ascii_case("false") => Some(Self::Tile(0)),
            _ => {
                let range = f64::from(i32::MIN)..=f64::from(u32::MAX);
                let number = text.parse().ok().filter(|n: &f64| n.fract() == 0.0 && range.contains(n))? as i64;
                // Tiled writes a flipped tile as a signed number with some of its top bits set.
                let flipped = number.unsigned_abs() > u64::from(TILE_BITS);
                Some(Self::Tile(if flipped { number & i64::from(TILE_BITS) } else { number } as i32))
            }
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("an empty cell"),
            Self::Symbol(symbol) => write!(f, "{symbol:?}"),
            Self::Tile(tile) => write!(f, "{tile}"),
        }
    }
}

fn is_blank(cell: &str) -> bool {
    Field::parse(cell) == Some(Field::Blank)
}

/// The separator that the start of the file uses most, or a space.
fn delimiter(text: &str) -> u8 {
    let count = |&delimiter: &u8| text.bytes().take(1 << 16).filter(|&byte| byte == delimiter).count();
    DELIMITERS.into_iter().max_by_key(count).filter(|delimiter| count(delimiter) > 0).unwrap_or(b' ')
}

/// Whether a file that is not named as CSV ends in a row of fields. Spaces and bars are common in text grids, so they
/// count only between numbers.
pub(crate) fn is_delimited(text: &str) -> bool {
    let delimiter = char::from(delimiter(text));
    let row = text.lines().map(str::trim).rfind(|row| !row.trim_matches(delimiter).is_empty()).unwrap_or_default();
    row.contains(delimiter)
        && row.split(delimiter).all(|field| match Field::parse(field) {
            Some(Field::Symbol(_)) => !" |".contains(delimiter),
            field => field.is_some(),
        })
}

pub(super) fn split(text: &str) -> Result<Vec<Record>, Fault> {
    let delimiter = delimiter(text);
    let (mut records, mut filled) = (Vec::new(), 0);
    for (line, row) in numbered(text).filter(|(_, row)| !row.is_empty()) {
        let cells = cells(row, delimiter);
        let length = cells.iter().rposition(|cell| !is_blank(cell)).map_or(0, |last| last + 1);
        let is_text = |cell: &String| Field::parse(cell).is_none() && cell.contains(char::is_alphabetic);
        if filled == 0 && cells.first().is_some_and(is_text) && (length == 1 || delimiter == b' ') {
            // A title, or the `sep=;` line that some spreadsheets want.
            records.clear();
            continue;
        }
        filled += usize::from(length > 0);
        if length > LIMIT || filled > LIMIT {
            return Err(Fault::too_large().at((line, if length > LIMIT { LIMIT + 1 } else { 1 })));
        }
        let fields = (1..).zip(&cells[..length]).map(|(column, cell)| {
            Field::parse(cell).ok_or_else(|| {
                let fix = "a cell is a whole number or one character, so remove any headings and notes";
                Fault::new(format!("{} is not a cell; {fix}", quoted(cell))).at((line, column))
            })
        });
        // Sheets can end in any number of empty rows. One past the limit is enough to refuse them if they are floor.
        if length > 0 || records.len() <= LIMIT {
            records.push(Record {
                line,
                fields: fields.collect::<Result<_, _>>()?,
                blanks_after: cells.len() - length,
            });
        }
    }
    Ok(records)
}

/// The fields of one line. Past the limit, only the first that is not blank is kept, which is enough to refuse the row.
fn cells(row: &str, delimiter: u8) -> Vec<String> {
    fn keep<'a>(mut cells: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut kept: Vec<_> = cells.by_ref().take(LIMIT + 1).map(String::from).collect();
        kept.extend(cells.find(|cell| !is_blank(cell)).map(String::from));
        kept
    }
    if delimiter == b' ' {
        return keep(row.split_whitespace());
    }
    // A reader for each line, since the reader's own line count goes wrong after empty lines.
    let reader = csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(row.as_bytes());
    reader.into_records().flatten().next().map(|record| keep(record.iter())).unwrap_or_default()
}
