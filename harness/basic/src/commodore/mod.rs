//! Commodore BASIC V2, as a C64 reads it. The listing is translated into BBC BASIC, so the arithmetic is Brandy's.
//!
//! Each statement gets a line of its own there. That lets `IF` and `ON` skip just what they do on a C64.

mod expression;
mod names;
mod statement;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::brandy::{self, Brandy};
use super::interface::{ENTRY, Variable};
use super::listing::{Listing, ROUTINE_LINES};
use super::{Fault, Interpreter, words};
use expression::{HELPERS, Parser, Refusal};
use names::Names;
use statement::Starts;
use tokens::{Token, spelt_out, tokenise};

pub(super) const LAST_USER_LINE: u32 = 63_999;

/// Words of other BASICs. A C64 takes each for a name, or for a part of one, and may not complain.
const OTHER_KEYWORDS: &str =
    "ELSE MOD DIV EOR XOR TRUE FALSE PI WHILE WEND ENDWHILE REPEAT UNTIL DO LOOP ENDIF CASE SWAP CLS";

pub(super) struct Commodore {
    brandy: Brandy,
    starts: Starts,
}

/// A listing in BBC BASIC.
pub(super) struct Translation {
    program: Listing,
    /// The same statements under the user's own line numbers.
    as_numbered: Listing,
    starts: Starts,
    names: Names,
}

impl Translation {
    /// Refuses a statement of the routine that cannot be run. One of the user's own caller is an error only if it is
    /// reached.
    pub fn of(listing: &Listing) -> Result<Self> {
        refuse_other_keywords(listing)?;
        let lines: BTreeMap<_, _> = listing.lines.iter().map(|(&number, text)| (number, tokenise(text))).collect();
        let (mut starts, mut next) = (Starts::new(), ENTRY + 1);
        for (&number, tokens) in &lines {
            starts.insert(number, next);
            next += 1 + tokens.iter().filter(|it| matches!(it, Token::Char(':') | Token::Keyword("IF"))).count() as u32;
        }
        ensure!(next <= brandy::LAST_USER_LINE, "it has more statements than fit in a C64");
        starts.insert(u32::MAX, next);

        let mut program: BTreeMap<_, _> = (1..).zip(HELPERS.map(String::from)).collect();
        program.extend([(ENTRY, format!("GOTO {}", starts[&ENTRY])), (next, "REM".into())]);
        let (mut as_numbered, mut names) = (BTreeMap::new(), Names::default());
        for (&line, tokens) in &lines {
            let statements = statements(Parser { tokens, line, names: &mut names }, &starts)?;
            as_numbered.insert(line, statements.join(":"));
            program.extend((starts[&line]..).zip(statements));
        }
        Ok(Self { program: Listing { lines: program }, as_numbered: Listing { lines: as_numbered }, starts, names })
    }

    pub fn collisions(&self) -> Option<String> {
        self.names.collisions()
    }
}

fn statements(mut parser: Parser, starts: &Starts) -> Result<Vec<String>> {
    let (mut statements, line) = (Vec::new(), parser.line);
    while statements.is_empty() || !parser.tokens.is_empty() {
        let (own, _) = parser.tokens.split_at(parser.tokens.iter().take_while(|it| **it != Token::Char(':')).count());
        let after = parser.tokens.get(own.len() + 1..).unwrap_or_default();
        let cause = match parser.statement(starts) {
            Ok(statement) => {
                statements.push(statement);
                continue;
            }
            Err(Refusal::Because(cause)) => cause,
            Err(Refusal::Syntax) => format!(
                "a C64 reads this as `{:.80}`, which is a syntax error; it finds a keyword even inside a name",
                spelt_out(own)
            ),
        };
        ensure!(!ROUTINE_LINES.contains(&line), "line {line}: {cause}");
        statements.push(format!("ERROR 1,\"{}\"", cause.replace('"', "\"\"")));
        parser.tokens = after;
    }
    Ok(statements)
}

/// A word that the listing assigns to is a variable of its own, whatever it means elsewhere.
fn refuse_other_keywords(listing: &Listing) -> Result<()> {
    let (mut used, mut assigned) = (Vec::new(), Vec::new());
    for (&line, text) in &listing.lines {
        let text = text.to_ascii_uppercase();
        let last = tokenise(&text).pop();
        let code = if last == Some(Token::Keyword("REM")) { text.split("REM").next() } else { Some(&*text) };
        let pieces = words::pieces(code.unwrap_or_default().split("DATA").next().unwrap_or_default());
        for (at, piece) in pieces.iter().enumerate() {
            let Some(word) = OTHER_KEYWORDS.split(' ').find(|word| word == piece) else { continue };
            if words::is_before(&pieces, at, "=") {
                assigned.push(word);
            } else if ROUTINE_LINES.contains(&line) {
                used.push((line, word));
            }
        }
    }
    match used.into_iter().find(|(_, word)| !assigned.contains(word)) {
        Some((line, word)) => bail!("line {line}: Commodore BASIC V2 has no {word}"),
        None => Ok(()),
    }
}

impl Commodore {
    pub fn start(translation: &Translation, outputs: &[Variable], elements: usize) -> Result<Self> {
        let Translation { program, as_numbered, starts, names } = translation;
        let mut declarations = as_numbered.declarations(outputs, elements);
        declarations.extend(names.declarations(&declarations));
        Ok(Self { brandy: Brandy::start_as_written(program, declarations, outputs, elements)?, starts: starts.clone() })
    }

    /// The user's line that a line of the translation came from.
    fn user_line(&self, line: u32) -> u32 {
        let lines = self.starts.range(..u32::MAX).take_while(|&(_, &start)| start <= line);
        lines.last().map_or(ENTRY, |(&number, _)| number)
    }
}

impl Interpreter for Commodore {
    fn call(&mut self, inputs: &[f64]) -> Result<Vec<f64>, Fault> {
        self.brandy.call(inputs).map_err(|fault| match fault {
            Fault::Error { line, report } => {
                // A helper says which line called it.
                let of_helper = brandy::fatal_error(&report).filter(|_| line < ENTRY);
                let (line, report) = of_helper.unwrap_or((self.user_line(line), report));
                Fault::Error { line, report }
            }
            Fault::NoReturn { line } => Fault::NoReturn { line: self.user_line(line) },
            Fault::Endless { line, limit } => Fault::Endless { line: self.user_line(line), limit },
            other => other,
        })
    }
}
