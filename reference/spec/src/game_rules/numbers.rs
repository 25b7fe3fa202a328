//! The keys whose value is a number.

use std::fmt;

use super::key::{Choice, Setting};

/// A decimal of up to nine places, held exactly in billionths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Decimal(u64);

impl Decimal {
    const PLACES: usize = 9;
    const ONE: Self = Self::whole(1);

    const fn whole(number: u64) -> Self {
        Self(number * 10u64.pow(Self::PLACES as u32))
    }

    /// Reads `1.5` or `1,5`, if it is from 1 to `most`.
    fn parse(text: &str, most: u64) -> Option<Self> {
        let (whole, places) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let places = places.trim_end_matches('0');
        let number = Self(format!("{whole}{places:0<width$}", width = Self::PLACES).parse().ok()?);
        (places.len() <= Self::PLACES && (Self::ONE..=Self::whole(most)).contains(&number)).then_some(number)
    }

    fn fraction(self) -> (u64, u64) {
        let (mut divisor, mut rest) = (self.0, Self::ONE.0);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        (self.0 / divisor, Self::ONE.0 / divisor)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:0width$}", self.0 / Self::ONE.0, self.0 % Self::ONE.0, width = Self::PLACES);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// `moves.diagonal-cost`: what a Square8 diagonal step costs, where every other step costs 1. It is √2, or a decimal
/// from 1 to 2 with at most nine places.
///
/// A range of `steps` holds the cells whose cheapest walk costs at most `steps`. Costs are exact, so five diagonals of
/// 1.4 cost just 7, and tie with seven straight steps. `CellDistance` and a view's radius do not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiagonalCost(Option<Decimal>);

impl DiagonalCost {
    /// The default: a diagonal costs what any step does.
    pub const ONE: Self = Self(Some(Decimal::ONE));
    /// The true length of a diagonal.
    pub const SQRT2: Self = Self(None);

    /// The numerator and denominator in lowest terms, or `None` for √2. The denominator divides 10⁹.
    pub fn fraction(self) -> Option<(u64, u64)> {
        self.0.map(Decimal::fraction)
    }
}

impl Default for DiagonalCost {
    fn default() -> Self {
        Self::ONE
    }
}

impl Setting for DiagonalCost {
    const CHOICES: &'static [Choice] = &[
        Choice { name: "1", meaning: "A diagonal step costs 1, like any other." },
        Choice { name: "1.4", meaning: "A diagonal step costs 1.4, where any other costs 1." },
        Choice { name: "sqrt2", meaning: "A diagonal step costs √2, where any other costs 1." },
        Choice { name: "1.5", meaning: "A diagonal step costs 1.5, where any other costs 1." },
        Choice { name: "2", meaning: "A diagonal step costs 2, where any other costs 1." },
    ];
    const RANGE: Option<&'static str> = Some("a number from 1 to 2 with at most nine decimal places, or \"sqrt2\"");

    fn parse(text: &str) -> Option<Self> {
        match text {
            "sqrt2" | "sqrt(2)" | "√2" => Some(Self::SQRT2),
            _ => Decimal::parse(text, 2).map(|cost| Self(Some(cost))),
        }
    }

    fn spelling(self) -> String {
        self.0.map_or("sqrt2".to_owned(), |cost| cost.to_string())
    }

    fn meaning(self) -> String {
        self.listed_meaning()
            .unwrap_or_else(|| format!("A diagonal step costs {}, where any other costs 1.", self.spelling()))
    }
}

/// `route.slack`: how many times the least cost a route may have. It is a decimal from 1 to 1,000, or has no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RouteSlack(Option<Decimal>);

impl RouteSlack {
    /// The default: only a cheapest route is right.
    pub const ONE: Self = Self(Some(Decimal::ONE));
    /// The cost of a route is not judged.
    pub const ANY: Self = Self(None);

    /// The numerator and denominator in lowest terms, or `None` for [`RouteSlack::ANY`].
    pub fn fraction(self) -> Option<(u64, u64)> {
        self.0.map(Decimal::fraction)
    }
}

impl Default for RouteSlack {
    fn default() -> Self {
        Self::ONE
    }
}

impl Setting for RouteSlack {
    const CHOICES: &'static [Choice] = &[
        Choice { name: "1", meaning: "A route has the least cost." },
        Choice { name: "1.5", meaning: "A route costs at most 1.5 times the least." },
        Choice { name: "any", meaning: "The cost of a route is not judged." },
    ];
    const RANGE: Option<&'static str> = Some("a number from 1 to 1000 with at most nine decimal places, or \"any\"");

    fn parse(text: &str) -> Option<Self> {
        if text == "any" { Some(Self::ANY) } else { Decimal::parse(text, 1000).map(|slack| Self(Some(slack))) }
    }

    fn spelling(self) -> String {
        self.0.map_or("any".to_owned(), |slack| slack.to_string())
    }

    fn meaning(self) -> String {
        self.listed_meaning().unwrap_or_else(|| format!("A route costs at most {} times the least.", self.spelling()))
    }
}

/// `basic.side`: the longest side that the two BASIC routines take, from 4 to 15. Their arrays have its square as their
/// number of elements, and 255 still means none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BasicSide(u8);

impl BasicSide {
    /// The default: the arrays of the listings as they are published.
    pub const FOUR: Self = Self(4);

    /// This side, if it is from 4 to 15.
    pub fn new(side: usize) -> Option<Self> {
        (4..=15).contains(&side).then_some(Self(side as u8))
    }

    /// The side.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The length of each array: the square of the side.
    pub const fn elements(self) -> usize {
        self.get() * self.get()
    }
}

impl Default for BasicSide {
    fn default() -> Self {
        Self::FOUR
    }
}

impl Setting for BasicSide {
    const CHOICES: &'static [Choice] = &[
        Choice { name: "4", meaning: "The BASIC routines take boards of up to 4×4, in arrays of 16." },
        Choice { name: "8", meaning: "The BASIC routines take boards of up to 8×8, in arrays of 64." },
        Choice { name: "15", meaning: "The BASIC routines take boards of up to 15×15, in arrays of 225." },
    ];
    const RANGE: Option<&'static str> = Some("a whole number from 4 to 15");

    fn parse(text: &str) -> Option<Self> {
        let (side, 1) = Decimal::parse(text, 15)?.fraction() else { return None };
        Self::new(side as usize)
    }

    fn spelling(self) -> String {
        self.0.to_string()
    }

    fn meaning(self) -> String {
        let side = self.get();
        format!("The BASIC routines take boards of up to {side}×{side}, in arrays of {}.", side * side)
    }
}
