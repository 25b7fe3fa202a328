//! Reads a numbered listing from a text file.

use std::{collections::BTreeMap, fs::File, io::Read, ops::RangeInclusive, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::interface::{ENTRY, INPUTS, Variable};
use super::words::{self, Dim};

const MAX_BYTES: u64 = 1 << 20;

/// Brandy refuses to load a line much longer than this.
const MAX_LINE_LENGTH: usize = 1000;

/// The lines that belong to the routine. The others are taken for the user's own caller.
pub(super) const ROUTINE_LINES: RangeInclusive<u32> = 3000..=3999;

/// Numbered lines of printable ASCII, of which [`ENTRY`] is one.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Listing {
    pub(super) lines: BTreeMap<u32, String>,
}

impl Listing {
    /// Reads a file whose lines are numbered from 1 to `last_allowed`.
    pub(super) fn read(path: &Path, last_allowed: u32) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "a listing may be at most 1 MiB");
        ensure!(!bytes.contains(&0), "this is a tokenised or UTF-16 file; save the listing as plain text (UTF-8)");
        Self::parse(&String::from_utf8_lossy(&bytes), last_allowed)
    }

    pub(super) fn parse(text: &str, last_allowed: u32) -> Result<Self> {
        let mut lines = BTreeMap::new();
        for (row, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let text: String = text.chars().map(printable).collect();
            let text = text.trim();
            let statements = text.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = &text[..text.len() - statements.len()];
            if digits.is_empty() {
                // Below the title, text with no number could be the rest of a line that an editor wrapped.
                ensure!(
                    lines.is_empty() || is_comment(text),
                    "row {row} has no line number: `{text:.40}`; join it to the row above, number it or remove it"
                );
                continue;
            }
            let statements = match words::without_remark(statements.trim_start()) {
                nothing if nothing.is_empty() => "REM".to_owned(),
                statements => statements,
            };
            let number = match digits.parse() {
                Ok(0) if statements == "REM" => continue,
                Ok(number) if (1..=last_allowed).contains(&number) => number,
                _ => bail!("row {row} is numbered {digits:.20}; lines must be numbered from 1 to {last_allowed}"),
            };
            ensure!(statements.len() <= MAX_LINE_LENGTH, "line {number} has more than {MAX_LINE_LENGTH} characters");
            if lines.insert(number, statements.clone()).is_some_and(|earlier| earlier != statements) {
                bail!("row {row} is a second line {number}; keep one of them, and give each routine its own file");
            }
        }
        lines.get(&ENTRY).with_context(|| format!("there is no line {ENTRY}, where the routine is entered"))?;
        Ok(Self { lines })
    }

    pub(super) fn last_line(&self) -> u32 {
        self.lines.last_key_value().map_or(ENTRY, |(&number, _)| number)
    }

    /// The listing as an interpreter loads it.
    pub(super) fn text(&self) -> String {
        self.lines.iter().map(|(number, statements)| format!("{number} {statements}\n")).collect()
    }

    /// The `DIM` statements to run before the first call.
    ///
    /// The user's own calling lines never run, but the routine may rely on arrays that they `DIM`, so we make those
    /// that have a constant size. An input or output array gets the user's size or `elements`, whichever is larger.
    pub(super) fn declarations(&self, outputs: &[Variable], elements: usize) -> Vec<String> {
        let callers = self.lines.iter().filter(|(number, _)| !ROUTINE_LINES.contains(number));
        let mut arrays = BTreeMap::new();
        for Dim { name, bounds } in callers.flat_map(|(_, statements)| words::dims(statements)) {
            if bounds.split(',').all(|bound| bound.parse::<u32>().is_ok()) {
                arrays.entry(name).or_insert(bounds);
            }
        }
        let mut declarations = Vec::new();
        for variable in INPUTS.iter().chain(outputs) {
            if let Variable::Array(letter) = variable {
                let length = arrays.remove(&letter.to_string()).and_then(|bounds| bounds.parse().ok());
                declarations.push(format!("DIM {letter}({})", elements.max(length.unwrap_or(0))));
            }
        }
        arrays.iter().map(|(name, bounds)| format!("DIM {name}({bounds})")).chain(declarations).collect()
    }
}

/// Tabs, no-break spaces, a byte-order mark and DOS's end-of-file mark all count as spaces.
fn printable(c: char) -> char {
    match c {
        '!'..='~' => c,
        '↑' => '^',
        _ if c.is_whitespace() || c.is_control() || c == '\u{feff}' => ' ',
        _ => '?',
    }
}

fn is_comment(text: &str) -> bool {
    text.is_empty()
        || ["#", "'", ";", "//", "```"].iter().any(|mark| text.starts_with(mark))
        || ["REM", "RUN"].iter().any(|word| word.eq_ignore_ascii_case(&words::without_remark(text)))
}

#[cfg(test)]
mod tests {
    use super::super::interface::LINE_OUTPUTS;
    use super::*;

    fn parse(text: &str) -> Result<Listing> {
        Listing::parse(text, 9999)
    }

    #[test]
    fn a_listing_as_people_save_it_reads_like_a_clean_one() {
        let clean = parse("3100 LET O=1\n3110 RETURN\n").unwrap();
        for saved in [
            "\u{feff}3100 LET O=1\r\n\r\n3110 RETURN\r\n\u{1a}",
            "3100 LET O=1\r3110 RETURN",
            "My routine\n==========\n0 REM me\n  3110\tRETURN  \n# note\n3100LET\u{a0}O=1\nRUN\n",
        ] {
            assert_eq!(parse(saved).unwrap(), clean, "{saved:?}");
        }
    }

    #[test]
    fn an_ambiguous_listing_is_refused_with_its_cause() {
        for (text, cause) in [
            ("3100 IF W=1\nTHEN RETURN", "row 2 has no line number"),
            ("3100 RETURN\n3100 STOP", "row 2 is a second line 3100"),
            ("3100 RETURN\n10000 STOP", "from 1 to 9999"),
            ("3100 RETURN\n99999999999999999999999 STOP", "from 1 to 9999"),
            ("3000 RETURN", "no line 3100"),
            ("", "no line 3100"),
        ] {
            let message = parse(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn the_callers_arrays_are_made_and_the_interface_is_never_too_short() {
        let listing = parse("10 DIM M(4),V(20),Z(2,3),Y(N)\n3100 DIM K(5): RETURN").unwrap();
        assert_eq!(listing.declarations(LINE_OUTPUTS, 16), ["DIM Z(2,3)", "DIM M(16)", "DIM V(20)"]);
    }
}
