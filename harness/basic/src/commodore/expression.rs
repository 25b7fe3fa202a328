//! Reads Commodore's expressions, and writes them for Brandy. Each operation gets its own brackets, since the two rank
//! `NOT`, a minus sign and a chain of comparisons differently.

use super::names::{Name, Names, Role};
use super::tokens::Token;

/// Why a statement cannot be run.
#[derive(Debug, PartialEq)]
pub(super) enum Refusal {
    Syntax,
    Because(String),
}

pub(super) type Parsed<T> = Result<T, Refusal>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Number,
    /// A number that is known to fit in 16 bits, as the result of a comparison does.
    Whole,
    Text,
}

pub(super) struct Expression {
    pub code: String,
    pub of: Type,
}

/// The BBC BASIC functions that the translation calls.
pub(super) const HELPERS: [&str; 3] = [
    r#"DEF FNwhole(n,least,most,at):IF INT(n)>=least AND INT(n)<=most THEN =INT(n)"#,
    r#"ERROR 1,"ILLEGAL QUANTITY at line "+STR$(at)"#,
    r#"DEF FNsigned(n)=LEFT$(" ",-(n>=0))+STR$(n)"#,
];

/// How tightly each operator binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    Any,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
}

/// The rest of one line.
pub(super) struct Parser<'a> {
    pub tokens: &'a [Token],
    pub line: u32,
    pub names: &'a mut Names,
}

pub(super) fn needs_the_machine(keyword: &str) -> Refusal {
    Refusal::Because(format!("{keyword} needs the machine itself; run the program from `gridcheck vectors` on one"))
}

impl Parser<'_> {
    /// Passes over the next token if it is this keyword or sign.
    pub fn takes(&mut self, word: &str) -> bool {
        let is_next = match self.tokens.first() {
            Some(Token::Keyword(keyword)) => *keyword == word,
            Some(Token::Char(c)) => word.chars().eq([*c]),
            _ => false,
        };
        self.tokens = &self.tokens[usize::from(is_next)..];
        is_next
    }

    pub fn expect(&mut self, word: &str) -> Parsed<()> {
        if self.takes(word) { Ok(()) } else { Err(Refusal::Syntax) }
    }

    pub fn take_while(&mut self, is_part: impl Fn(char) -> bool) -> String {
        let part = |token: &Token| if let Token::Char(c) = *token { is_part(c).then_some(c) } else { None };
        let text: String = self.tokens.iter().map_while(part).collect();
        self.tokens = &self.tokens[text.len()..];
        text
    }

    /// One or more of something, with commas between.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.takes(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn expression(&mut self) -> Parsed<Expression> {
        self.tighter_than(Rank::Any)
    }

    pub fn number(&mut self) -> Parsed<String> {
        numeric(self.expression()?)
    }

    /// `value` rounded down, with an error at run time if that does not fit in 16 bits.
    pub fn whole(&self, value: Expression) -> Parsed<String> {
        match value.of {
            Type::Whole => Ok(value.code),
            _ => Ok(format!("FNwhole({},-32768,32767,{})", numeric(value)?, self.line)),
        }
    }

    pub fn name(&mut self, is_function: bool) -> Parsed<Name> {
        let spelling = self.take_while(|c| c.is_ascii_alphanumeric());
        if !spelling.starts_with(char::is_alphabetic) {
            return Err(Refusal::Syntax);
        }
        let suffix = ['%', '$'].into_iter().find(|suffix| self.takes(&suffix.to_string()));
        let role = match self.tokens.first() {
            _ if is_function => Role::Function,
            Some(Token::Char('(')) => Role::Array,
            _ => Role::Single,
        };
        if let (Some(own @ ("TI" | "ST")), None, Role::Single) | (Some(own @ "TI"), Some('$'), Role::Single) =
            (spelling.get(..2), suffix, role)
        {
            return Err(Refusal::Because(format!("a C64 takes {spelling} for its own variable {own}; rename it")));
        }
        Ok(self.names.note(&spelling, suffix, role, self.line))
    }

    /// A name, with its subscripts if it has any.
    pub fn variable(&mut self) -> Parsed<(Name, Expression)> {
        let name = self.name(false)?;
        let mut code = name.on_brandy();
        if self.takes("(") {
            let subscripts = self.list(Self::number)?;
            self.expect(")")?;
            self.names.of(&name).subscripts = subscripts.len();
            code += &format!("({})", subscripts.join(","));
        }
        let of = match name.suffix {
            None => Type::Number,
            Some('%') => Type::Whole,
            Some(_) => Type::Text,
        };
        Ok((name, Expression { code, of }))
    }

    fn tighter_than(&mut self, floor: Rank) -> Parsed<Expression> {
        let mut left = self.operand()?;
        loop {
            let before = self.tokens;
            let Some((operator, rank)) = self.operator()?.filter(|&(_, rank)| rank > floor) else {
                self.tokens = before;
                return Ok(left);
            };
            let right = self.tighter_than(rank)?;
            let (one, other, of) = match (rank, left.of, right.of) {
                (Rank::Or | Rank::And, ..) => (self.whole(left)?, self.whole(right)?, Type::Whole),
                (Rank::Comparison, Type::Text, Type::Text) => (left.code, right.code, Type::Whole),
                (Rank::Comparison, ..) => (numeric(left)?, numeric(right)?, Type::Whole),
                (_, Type::Text, Type::Text) if operator == "+" => (left.code, right.code, Type::Text),
                _ => (numeric(left)?, numeric(right)?, Type::Number),
            };
            left = Expression { code: format!("({one}{operator}{other})"), of };
        }
    }

    fn operator(&mut self) -> Parsed<Option<(&'static str, Rank)>> {
        let comparison = match self.take_while(|c| "<=>".contains(c)).as_str() {
            "<" => "<",
            "=" => "=",
            ">" => ">",
            "<=" | "=<" => "<=",
            ">=" | "=>" => ">=",
            "<>" | "><" => "<>",
            "" => {
                use Rank::{And, Or, Power, Product, Sum};
                let others = [
                    (" OR ", Or),
                    (" AND ", And),
                    ("+", Sum),
                    ("-", Sum),
                    ("*", Product),
                    ("/", Product),
                    ("^", Power),
                ];
                return Ok(others.into_iter().find(|(operator, _)| self.takes(operator.trim())));
            }
            _ => return Err(Refusal::Syntax),
        };
        Ok(Some((comparison, Rank::Comparison)))
    }

    fn operand(&mut self) -> Parsed<Expression> {
        let (first, rest) = self.tokens.split_first().ok_or(Refusal::Syntax)?;
        match first {
            Token::Char('A'..='Z') => return Ok(self.variable()?.1),
            Token::Char('0'..='9' | '.') => return self.constant(),
            _ => self.tokens = rest,
        }
        let (code, of) = match first {
            Token::Text(text) => (format!("\"{text}\""), Type::Text),
            Token::Char('+') => return self.operand(),
            Token::Char('-') => (format!("(-{})", numeric(self.tighter_than(Rank::Sign)?)?), Type::Number),
            Token::Char('(') => return self.expression().and_then(|inner| self.expect(")").map(|()| inner)),
            Token::Keyword("NOT") => {
                let inner = self.tighter_than(Rank::Not)?;
                (format!("(NOT {})", self.whole(inner)?), Type::Whole)
            }
            Token::Keyword(keyword) => return self.call(keyword),
            _ => return Err(Refusal::Syntax),
        };
        Ok(Expression { code, of })
    }

    /// A lone `.` is 0, and so is an exponent with no digits.
    fn constant(&mut self) -> Parsed<Expression> {
        let mut text = format!("0{}", self.take_while(|c| c.is_ascii_digit() || c == '.'));
        if self.takes("E") {
            let sign = ["-", "+"].into_iter().find(|sign| self.takes(sign)).unwrap_or_default();
            text += &format!("e{sign}0{}", self.take_while(|c| c.is_ascii_digit()));
        }
        let value: f64 = text.parse().map_err(|_| Refusal::Syntax)?;
        let code = match value {
            1.7e38.. => return Err(Refusal::Because("it has a number that is too large for a C64".into())),
            0.0 | 1e-9..1e9 => value.to_string(),
            _ => format!("{value:E}"),
        };
        Ok(Expression { code, of: Type::Number })
    }

    fn call(&mut self, keyword: &str) -> Parsed<Expression> {
        use Type::{Number, Text};
        let (function, takes, of): (String, &[Type], _) = match keyword {
            "SGN" | "INT" | "ABS" | "SQR" | "EXP" | "COS" | "SIN" | "TAN" | "ATN" => {
                (keyword.into(), &[Number], Number)
            }
            "LOG" => ("LN".into(), &[Number], Number),
            "RND" => ("RND".into(), &[Number], Number),
            "FN" => (format!("FN{}", self.name(true)?.on_brandy()), &[Number], Number),
            "LEN" | "VAL" | "ASC" => (keyword.into(), &[Text], Number),
            "STR$" => ("FNsigned".into(), &[Number], Text),
            "CHR$" => (keyword.into(), &[Number], Text),
            "LEFT$" | "RIGHT$" => (keyword.into(), &[Text, Number], Text),
            "MID$" => (keyword.into(), &[Text, Number, Number], Text),
            "PEEK" | "USR" | "FRE" | "POS" => return Err(needs_the_machine(keyword)),
            _ => return Err(Refusal::Syntax),
        };
        self.expect("(")?;
        let arguments = self.list(Self::expression)?;
        self.expect(")")?;
        if !(takes.len().min(2)..=takes.len()).contains(&arguments.len()) {
            return Err(Refusal::Syntax);
        } else if arguments.iter().zip(takes).any(|(argument, &wanted)| (argument.of == Text) != (wanted == Text)) {
            return Err(mismatch());
        }
        let arguments: Vec<_> = arguments.into_iter().map(|argument| argument.code).collect();
        // Whatever Commodore's RND is given, it gives a fraction.
        let arguments = if keyword == "RND" { "1".into() } else { arguments.join(",") };
        Ok(Expression { code: format!("{function}({arguments})"), of })
    }
}

pub(super) fn numeric(value: Expression) -> Parsed<String> {
    if value.of == Type::Text { Err(mismatch()) } else { Ok(value.code) }
}

pub(super) fn mismatch() -> Refusal {
    Refusal::Because("it mixes a string with a number".into())
}
