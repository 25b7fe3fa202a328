//! `LineOfSight`: does a wall touch the closed segment between two centres?

use gridcheck_spec::{Cell, Kind, Map, Rule, RuleSet};

use super::segment::any_touched;
pub use super::segment::{Contact, contact, touched_cells};
use super::topology::distance;
use crate::Explained;

/// `LineOfSight`. The two ends are never asked about: `sight.self`, `sight.opaque-target`, `sight.opaque-origin`,
/// `sight.from-opaque`. No touched cell is off the board, so `sight.outside` needs no code.
#[inline]
pub fn line_of_sight(kind: Kind, from: Cell, to: Cell, mut blocked: impl FnMut(Cell) -> bool) -> bool {
    // sight.clear: one wall among the touched cells is enough to block, however it is touched.
    !any_touched(kind, from, to, |cell, _| blocked(cell))
}

/// [`line_of_sight`] with its reasons. Those depend on more of the map than a query has to ask the game about.
#[inline]
pub fn explain_sight(kind: Kind, map: &Map, from: Cell, to: Cell) -> Explained<bool> {
    let answer = line_of_sight(kind, from, to, |cell| map.is_wall(cell));
    let rules = if answer { why_seen(kind, map, from, to) } else { why_hidden(kind, map, from, to) };
    // A one-way implementation can show itself wherever there is a wall, on the way or at just one end.
    Explained { answer, rules: rules.with(Rule::SIGHT_SYMMETRIC, !answer || map.is_wall(from) != map.is_wall(to)) }
}

#[inline]
fn why_seen(kind: Kind, map: &Map, from: Cell, to: Cell) -> RuleSet {
    if from == to {
        return RuleSet::of(&[Rule::SIGHT_SELF]);
    }
    let rules = RuleSet::of(&[Rule::SIGHT_CLEAR]).with(Rule::SIGHT_OPAQUE_TARGET, map.is_wall(to));
    if !map.is_wall(from) {
        return rules;
    }
    let is_neighbour = distance(kind, from, to) == 1;
    rules.with(Rule::SIGHT_OPAQUE_ORIGIN, is_neighbour).with(Rule::SIGHT_FROM_OPAQUE, !is_neighbour)
}

/// The most solid contact decides: a corner does not matter to a segment that also passes through a wall.
#[inline]
fn why_hidden(kind: Kind, map: &Map, from: Cell, to: Cell) -> RuleSet {
    let meets_wall = |how| any_touched(kind, from, to, |cell, contact| contact == how && map.is_wall(cell));
    if meets_wall(Contact::Through) {
        RuleSet::of(&[Rule::SIGHT_WALL])
    } else if !kind.is_hex() {
        let is_neighbour = distance(Kind::Square8, from, to) == 1;
        RuleSet::of(&[Rule::SIGHT_CORNER]).with(Rule::SIGHT_OPAQUE_CORNER, is_neighbour && map.is_wall(from))
    } else if meets_wall(Contact::Edge) {
        RuleSet::of(&[Rule::SIGHT_HEX_EDGE])
    } else {
        RuleSet::of(&[Rule::SIGHT_HEX_VERTEX])
    }
}
