//! Splits a CSV grid into fields, without yet deciding which are walls.

use std::fmt;

use csv_core::ReadFieldResult;

use crate::error::{Fault, quoted};
use crate::options::TILE_BITS;
use crate::rows::{LIMIT, numbered};

const DELIMITERS: [u8; 4] = *b"|\t;,";

/// Room for the widest row at 256 bytes a cell.
const MAX_LINE_BYTES: usize = 1 << 20;

const MAX_NAME_BYTES: usize = 64;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    Blank,
    Symbol(char),
    Tile(i32),
    /// Tiled exports a tile's name in place of its number, if it has one. A heading looks just the same.
    Name(Box<str>),
}

pub(super) struct Record {
    pub line: usize,
    /// The fields up to the last one that is not blank.
    pub fields: Vec<Field>,
    /// How many blank fields follow those.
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
                let Some(number) = text.parse().ok().filter(|n: &f64| n.fract() == 0.0 && range.contains(n)) else {
                    return is_name(text).then(|| Self::Name(text.into()));
                };
                // Tiled writes a flipped tile with some of its top four bits set, which can make it a negative number.
                // One near to 0, such as -1, stands for itself.
                let (number, bits) = (number as i64, i64::from(TILE_BITS));
                Some(Self::Tile(if number < -bits / 2 || number > bits { number & bits } else { number } as i32))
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
            Self::Name(name) => write!(f, "{name:?}"),
        }
    }
}

/// What a script or a spreadsheet writes for a missing number, such as `NaN`, `n/a` or `#REF!`, is no name.
fn is_name(text: &str) -> bool {
    text.len() <= MAX_NAME_BYTES
        && text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || "_-. ".contains(c))
        && text.parse::<f64>().is_err()
}

pub(super) fn not_a_cell(text: &str) -> Fault {
    let fix = "remove any headings and notes, or if the words are tiles, name the walls with --wall-tiles NAMES";
    Fault::new(format!("{} is not a cell; {fix}", quoted(text)))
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
            Some(Field::Name(_)) | None => false,
            Some(_) => true,
        })
}

/// Hands `visit` the rows below any title, one at a time.
pub(super) fn each_record(text: &str, mut visit: impl FnMut(Record) -> Result<(), Fault>) -> Result<(), Fault> {
    let mut splitter = Splitter::new(delimiter(text));
    let lines = numbered(text).filter(|(_, row)| !row.is_empty());
    let mut last_title = 0;
    for (line, row) in lines.clone() {
        // A title, or the `sep=;` line that some spreadsheets want, is words in the first field and nothing else.
        let (mut column, mut has_words, mut has_more) = (0, false, false);
        splitter.split(line, row, |cell| {
            column += 1;
            match Field::parse(cell) {
                None | Some(Field::Name(_)) if column == 1 && cell.contains(char::is_alphabetic) => has_words = true,
                field => has_more |= field != Some(Field::Blank),
            }
            Ok(())
        })?;
        if has_words && (!has_more || splitter.delimiter == b' ') {
            last_title = line;
        } else if has_more {
            break;
        }
    }

    let (mut count, mut filled) = (0, 0);
    for (line, row) in lines.skip_while(|&(line, _)| line <= last_title) {
        let record = splitter.record(line, row)?;
        filled += usize::from(!record.fields.is_empty());
        if filled > LIMIT {
            return Err(Fault::too_large().at((line, 1)));
        }
        // A sheet can end in any number of empty rows. If they turn out to be floor, the first that is past the limit
        // is enough to refuse the map.
        if !record.fields.is_empty() || count <= LIMIT {
            visit(record)?;
        }
        count += 1;
    }
    Ok(())
}

/// Splits lines into fields. It takes a line at a time, so a stray quote cannot swallow the rows below it.
struct Splitter {
    delimiter: u8,
    reader: csv_core::Reader,
    /// One field, without its quotes.
    unquoted: Vec<u8>,
}

impl Splitter {
    fn new(delimiter: u8) -> Self {
        Self { delimiter, reader: csv_core::ReaderBuilder::new().delimiter(delimiter).build(), unquoted: Vec::new() }
    }

    fn record(&mut self, line: usize, row: &str) -> Result<Record, Fault> {
        let mut record = Record { line, fields: Vec::new(), blanks_after: 0 };
        self.split(line, row, |cell| {
            let column = record.fields.len() + record.blanks_after + 1;
            match Field::parse(cell) {
                Some(Field::Blank) => record.blanks_after += 1,
                _ if column > LIMIT => return Err(Fault::too_large().at((line, LIMIT + 1))),
                Some(field) => {
                    record.fields.resize(column - 1, Field::Blank);
                    record.fields.push(field);
                    record.blanks_after = 0;
                }
                None => return Err(not_a_cell(cell).at((line, column))),
            }
            Ok(())
        })?;
        Ok(record)
    }

    fn split(&mut self, line: usize, row: &str, mut visit: impl FnMut(&str) -> Result<(), Fault>) -> Result<(), Fault> {
        if row.len() > MAX_LINE_BYTES {
            let message =
                format!("this line is past the limit of {} MiB; put each row on a line", MAX_LINE_BYTES >> 20);
            return Err(Fault::new(message).at((line, 1)));
        }
        if self.delimiter == b' ' {
            return row.split_whitespace().try_for_each(visit);
        }
        self.reader.reset();
        self.unquoted.resize(row.len() + 1, 0);
        let (mut rest, mut length) = (row.as_bytes(), 0);
        loop {
            let (result, read, written) = self.reader.read_field(rest, &mut self.unquoted[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                // The next call has no input, which tells the reader that the line has ended.
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    visit(&String::from_utf8_lossy(&self.unquoted[..std::mem::take(&mut length)]))?;
                }
                ReadFieldResult::End => return Ok(()),
                ReadFieldResult::OutputFull => unreachable!("a field is no longer than its line"),
            }
        }
    }
}
