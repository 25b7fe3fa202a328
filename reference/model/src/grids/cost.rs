//! `moves.diagonal-cost`: the exact cost of a walk.

use std::cmp::Ordering;
use std::ops::Add;

use gridcheck_spec::game_rules::DiagonalCost;

/// `whole` + `roots`·√2, in units so small that a diagonal of 1.4 costs a whole number of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    whole: i64,
    roots: i64,
}

impl Cost {
    /// This many straight steps.
    pub fn straight(price: DiagonalCost, steps: i32) -> Self {
        let units = price.fraction().map_or(1, |(_, denominator)| denominator as i64);
        Self { whole: i64::from(steps) * units, roots: 0 }
    }

    /// One diagonal step.
    pub fn diagonal(price: DiagonalCost) -> Self {
        price
            .fraction()
            .map_or(Self { whole: 0, roots: 1 }, |(numerator, _)| Self { whole: numerator as i64, roots: 0 })
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { whole: self.whole + other.whole, roots: self.roots + other.roots }
    }
}

impl Ord for Cost {
    /// This compares a with b√2. Squaring both and keeping their signs keeps their order.
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b) = (i128::from(self.whole - other.whole), i128::from(other.roots - self.roots));
        (a * a.abs()).cmp(&(2 * b * b.abs()))
    }
}

impl PartialOrd for Cost {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
