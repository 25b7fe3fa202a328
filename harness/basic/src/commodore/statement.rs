//! Reads Commodore's statements, and writes each as one line for Brandy.

use std::collections::BTreeMap;

use super::expression::{Parsed, Parser, Refusal, Type, mismatch, needs_the_machine, numeric};
use super::names::Role;
use super::tokens::Token;
use crate::listing::ROUTINE_LINES;

/// Where each of the user's lines begins on Brandy, and one more for the end.
pub(super) type Starts = BTreeMap<u32, u32>;

impl Parser<'_> {
    /// Leaves the parser at the start of the next statement, or at the end of the line.
    pub fn statement(&mut self, starts: &Starts) -> Parsed<String> {
        let keyword = match self.tokens.split_first() {
            None | Some((Token::Char(':'), _)) => "REM",
            Some((Token::Keyword(keyword), rest)) => {
                self.tokens = rest;
                keyword
            }
            Some(_) => "LET",
        };
        let code = match keyword {
            "IF" => return self.condition(starts),
            "LET" => self.assignment()?,
            "FOR" => self.loop_start()?,
            "NEXT" if self.is_at_end() => "NEXT".into(),
            "NEXT" => format!("NEXT {}", self.list(Self::counter)?.join(",")),
            "GOTO" | "GOSUB" => format!("{keyword} {}", self.target(starts)?),
            "GO" if self.takes("TO") => format!("GOTO {}", self.target(starts)?),
            // A C64 has no GO SUB, but that is how bounded-path is published.
            "GO" if ["S", "U", "B"].iter().all(|letter| self.takes(letter)) => {
                format!("GOSUB {}", self.target(starts)?)
            }
            "ON" => self.choice(starts)?,
            "DIM" => self.dimensions()?,
            "DEF" => self.definition()?,
            "READ" => format!("READ {}", self.list(|it| Ok(it.variable()?.1.code))?.join(",")),
            "DATA" => self.data(),
            "PRINT" => self.printing()?,
            "RETURN" | "RESTORE" | "REM" => keyword.into(),
            "STOP" | "END" | "RUN" | "CLR" | "NEW" => format!("ERROR 1,\"{keyword} statement\""),
            "POKE" | "SYS" | "WAIT" | "GET" | "INPUT" | "INPUT#" | "PRINT#" | "OPEN" | "CLOSE" | "CMD" | "LOAD"
            | "SAVE" | "VERIFY" | "LIST" | "CONT" => return Err(needs_the_machine(keyword)),
            _ => return Err(Refusal::Syntax),
        };
        if self.tokens.is_empty() || self.takes(":") { Ok(code) } else { Err(Refusal::Syntax) }
    }

    fn is_at_end(&self) -> bool {
        matches!(self.tokens, [] | [Token::Char(':'), ..])
    }

    /// A false condition skips the rest of the line. Any number but 0 is true, a fraction too.
    fn condition(&mut self, starts: &Starts) -> Parsed<String> {
        let (_, next_line) = starts.range(self.line + 1..).next().expect("there is one for the end");
        let skip = format!("IF {}=0 THEN GOTO {next_line}", self.number()?);
        if self.tokens.first() != Some(&Token::Keyword("GOTO")) {
            self.expect("THEN")?;
        }
        if !matches!(self.tokens, [Token::Char('0'..='9'), ..]) {
            return Ok(skip);
        }
        let target = self.target(starts)?;
        if self.tokens.is_empty() || self.takes(":") {
            Ok(format!("{skip} ELSE GOTO {target}"))
        } else {
            Err(Refusal::Syntax)
        }
    }

    fn assignment(&mut self) -> Parsed<String> {
        let (_, variable) = self.variable()?;
        self.expect("=")?;
        let value = self.expression()?;
        let value = match (variable.of, value.of) {
            (Type::Number, _) => numeric(value)?,
            (Type::Whole, _) => self.whole(value)?,
            (Type::Text, Type::Text) => value.code,
            (Type::Text, _) => return Err(mismatch()),
        };
        Ok(format!("{}={value}", variable.code))
    }

    fn loop_start(&mut self) -> Parsed<String> {
        let counter = self.counter()?;
        let first = self.expect("=").and_then(|()| self.number())?;
        let last = self.expect("TO").and_then(|()| self.number())?;
        let step = if self.takes("STEP") { self.number()? } else { "1".into() };
        Ok(format!("FOR {counter}={first} TO {last} STEP {step}"))
    }

    /// The variable of a loop or of a function.
    fn counter(&mut self) -> Parsed<String> {
        match self.name(false)? {
            name if name.suffix.is_none() && name.role == Role::Single => Ok(name.on_brandy()),
            _ => Err(Refusal::Because("a C64 needs a plain variable there, with no %, $ or subscript".into())),
        }
    }

    fn target(&mut self, starts: &Starts) -> Parsed<String> {
        let line: u16 = self.take_while(|c| c.is_ascii_digit()).parse().map_err(|_| Refusal::Syntax)?;
        let start = starts.get(&line.into()).ok_or_else(|| Refusal::Because(format!("there is no line {line}")))?;
        Ok(start.to_string())
    }

    /// Where the number picks none of the lines, a C64 goes on to the next statement.
    fn choice(&mut self, starts: &Starts) -> Parsed<String> {
        let number = format!("FNwhole({},0,255,{})", self.number()?, self.line);
        let jump = ["GOTO", "GOSUB"].into_iter().find(|jump| self.takes(jump)).ok_or(Refusal::Syntax)?;
        let targets = self.list(|it| it.target(starts))?;
        let (count, targets) = (targets.len(), targets.join(","));
        Ok(format!("pick={number}:IF pick>=1 AND pick<={count} THEN ON pick {jump} {targets}"))
    }

    /// A variable with no subscript may be listed too, and is only made.
    fn dimensions(&mut self) -> Parsed<String> {
        let mut arrays = Vec::new();
        for (name, array) in self.list(Self::variable)?.into_iter().filter(|(name, _)| name.role == Role::Array) {
            self.names.of(&name).is_defined |= ROUTINE_LINES.contains(&self.line);
            arrays.push(array.code);
        }
        Ok(if arrays.is_empty() { "REM".into() } else { format!("DIM {}", arrays.join(",")) })
    }

    fn definition(&mut self) -> Parsed<String> {
        let name = self.expect("FN").and_then(|()| self.name(true))?;
        if std::mem::replace(&mut self.names.of(&name).is_defined, true) {
            let stem = &name.stem;
            return Err(Refusal::Because(format!("FN {stem} is defined twice; the first two characters must differ")));
        }
        let parameter = self.expect("(").and_then(|()| self.counter())?;
        let value = self.expect(")").and_then(|()| self.expect("=")).and_then(|()| self.number())?;
        Ok(format!("DEF FN{}({parameter})={value}", name.on_brandy()))
    }

    fn data(&mut self) -> String {
        let (data, rest) = self.tokens.split_first().expect("DATA is followed by its items");
        self.tokens = rest;
        format!("DATA {data}")
    }

    /// What a listing prints is discarded, so only its syntax matters.
    fn printing(&mut self) -> Parsed<String> {
        while !self.is_at_end() {
            if self.takes("TAB(") || self.takes("SPC(") {
                self.number().and_then(|_| self.expect(")"))?;
            } else if !self.takes(";") && !self.takes(",") {
                self.expression()?;
            }
        }
        Ok("REM".into())
    }
}
