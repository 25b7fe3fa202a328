//! Cuts a line into tokens as Commodore BASIC V2 does: a keyword is found wherever its letters stand, and the spaces
//! that are left mean nothing.

use std::fmt;

/// In the order in which the machine tries them.
const KEYWORDS: &str = "END FOR NEXT DATA INPUT# INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP ON WAIT \
    LOAD SAVE VERIFY DEF POKE PRINT# PRINT CONT LIST CLR CMD SYS OPEN CLOSE GET NEW TAB( TO FN SPC( THEN NOT STEP AND OR \
    SGN INT ABS USR FRE POS SQR RND LOG EXP COS SIN TAN ATN PEEK LEN STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$ GO";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Keyword(&'static str),
    /// A part of a name or a number, or a sign.
    Char(char),
    /// What is between two quotes.
    Text(String),
    /// What follows `DATA`.
    Data(String),
}

/// A remark is left out, but not its `REM`.
pub(super) fn tokenise(line: &str) -> Vec<Token> {
    let upper = line.to_ascii_uppercase();
    let (mut tokens, mut rest) = (Vec::new(), upper.as_str());
    while let Some(first) = rest.chars().next() {
        if let Some(keyword) = KEYWORDS.split(' ').find(|keyword| rest.starts_with(keyword)) {
            tokens.push(Token::Keyword(keyword));
            rest = &rest[keyword.len()..];
            if keyword == "REM" {
                break;
            } else if keyword == "DATA" {
                let (data, after) = rest.split_at(end_of_statement(rest));
                tokens.push(Token::Data(data.trim().into()));
                rest = after;
            }
            continue;
        }
        rest = &rest[first.len_utf8()..];
        match first {
            ' ' => {}
            '?' => tokens.push(Token::Keyword("PRINT")),
            '"' => {
                let (text, after) = rest.split_once('"').unwrap_or((rest, ""));
                tokens.push(Token::Text(text.into()));
                rest = after;
            }
            _ => tokens.push(Token::Char(first)),
        }
    }
    tokens
}

fn end_of_statement(text: &str) -> usize {
    let mut is_quoted = false;
    let end = text.find(|c| {
        is_quoted ^= c == '"';
        c == ':' && !is_quoted
    });
    end.unwrap_or(text.len())
}

/// The tokens, with each keyword set apart by spaces.
pub(super) fn spelt_out(tokens: &[Token]) -> String {
    tokens.iter().map(Token::to_string).collect::<String>().replace("  ", " ").trim().into()
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keyword(keyword) => write!(f, " {keyword} "),
            Self::Char(c) => write!(f, "{c}"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Data(data) => f.write_str(data),
        }
    }
}
