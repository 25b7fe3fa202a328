//! `LineOfSight`: does a wall touch the closed segment between two centres, or stop the line of a rule set?

use gridcheck_spec::game_rules::{SightCorner, SightDirection, SightLine, SightOutside};
use gridcheck_spec::{Cell, Kind, Map, Rule, RuleIds};

use super::lines::bracket::Bracket;
pub use super::lines::segment::{Contact, contact, touched_cells};
use super::lines::segment::{across, any_touched};
use super::lines::{beam, edges, shadowcast, thin};
use crate::{Explained, GameBoard};

/// `LineOfSight`. The two ends are never asked about: `sight.self`, `sight.opaque-target`, `sight.opaque-origin`,
/// `sight.from-opaque`. On a board that wraps, `to` is the copy that the line goes to.
pub fn line_of_sight(board: &GameBoard<'_>, from: Cell, to: Cell) -> bool {
    Ray::new(board, from, to).is_clear()
}

/// The answer that the rule set requires. There is none between the bounds of `sight.line = bracket`, where
/// [`line_of_sight`] follows the segment.
pub fn required_sight(board: &GameBoard<'_>, from: Cell, to: Cell) -> Option<bool> {
    if board.rules.sight_line != SightLine::Bracket {
        return Some(line_of_sight(board, from, to));
    }
    let bracket = Bracket::new(board.kind(), board.to_axial(from), board.to_axial(to));
    // A hex off the board counts whichever way leaves more open.
    let is_wall =
        |hex| Some(board.wrapped(board.cell_of(hex))).filter(|&it| board.contains(it)).map(|it| board.is_opaque(it));
    if bracket.must_be_hidden(|hex| is_wall(hex).unwrap_or(false)) {
        Some(false)
    } else {
        bracket.must_be_seen(|hex| is_wall(hex).unwrap_or(true)).then_some(true)
    }
}

/// [`line_of_sight`] with its reasons. Those depend on more of the map than a query has to ask the game about.
pub fn explain_sight(board: &GameBoard<'_>, from: Cell, to: Cell) -> Explained<bool> {
    if board.rules.sight_line == SightLine::Bracket {
        return explain_bracket(board, from, to);
    }
    let ray = Ray::new(board, from, to);
    let answer = ray.is_clear();
    let at_ends = if answer { why_seen(board, from, to) } else { RuleIds::EMPTY };
    // A line strays less than two cells from the segment.
    let is_inland = |cell: Cell| board.contains(cell - Cell::new(2, 2)) && board.contains(cell + Cell::new(2, 2));
    let outside_decides = board.is_offset() && !(is_inland(from) && is_inland(to)) && {
        let mut other = *board.rules;
        other.sight_outside = match other.sight_outside {
            SightOutside::Wall => SightOutside::Open,
            SightOutside::Open => SightOutside::Wall,
        };
        line_of_sight(&board.under(&other), from, to) != answer
    };
    let rules = (at_ends | ray.why_on_the_way(answer))
        .with(Rule::SIGHT_OUTSIDE, outside_decides)
        // A one-way implementation can show itself wherever there is a wall, on the way or at just one end.
        .with(Rule::SIGHT_SYMMETRIC, !answer || board.is_opaque(from) != board.is_opaque(to));
    Explained { answer, rules }
}

fn explain_bracket(board: &GameBoard<'_>, from: Cell, to: Cell) -> Explained<bool> {
    match required_sight(board, from, to) {
        Some(true) => Explained { answer: true, rules: why_seen(board, from, to) },
        Some(false) => Explained { answer: false, rules: RuleIds::of(&[Rule::SIGHT_WALL]) },
        None => Explained { answer: line_of_sight(board, from, to), rules: RuleIds::EMPTY },
    }
}

#[inline(always)]
fn why_seen(board: &GameBoard<'_>, from: Cell, to: Cell) -> RuleIds {
    if from == to {
        return RuleIds::of(&[Rule::SIGHT_SELF]);
    }
    let rules = RuleIds::of(&[Rule::SIGHT_CLEAR]).with(Rule::SIGHT_OPAQUE_TARGET, board.is_opaque(to));
    if !board.is_opaque(from) {
        return rules;
    }
    let is_neighbour = board.steps_to_copy(from, to) == 1;
    rules.with(Rule::SIGHT_OPAQUE_ORIGIN, is_neighbour).with(Rule::SIGHT_FROM_OPAQUE, !is_neighbour)
}

/// The line between two centres. Its hexes are in axial coordinates.
#[derive(Clone, Copy)]
struct Ray<'a> {
    board: &'a GameBoard<'a>,
    kind: Kind,
    from: Cell,
    to: Cell,
    walls: Option<&'a Map>,
}

impl<'a> Ray<'a> {
    #[inline(always)]
    fn new(board: &'a GameBoard<'a>, from: Cell, to: Cell) -> Self {
        let (kind, walls) = (board.kind(), board.axial_walls());
        Self { board, kind, from: board.to_axial(from), to: board.to_axial(to), walls }
    }

    #[inline(always)]
    fn is_opaque(&self, hex: Cell) -> bool {
        match self.walls {
            Some(walls) if walls.contains(hex) => walls.is_wall(hex),
            _ => self.board.is_opaque_hex(hex),
        }
    }

    /// `sight.line`.
    fn is_clear(&self) -> bool {
        let (Self { kind, from, to, .. }, rules) = (*self, self.board.rules);
        let is_opaque = |cell| self.is_opaque(cell);
        let eye = rules.sight_eye.eighths();
        match rules.sight_line {
            // sight.clear
            SightLine::Segment => !self.is_stopped_by_cell() && !self.is_stopped_by_edge(),
            // One right answer of several.
            SightLine::Bracket => !self.touches_wall(|_| true),
            SightLine::Thin | SightLine::Nudged => self.is_thin_line_clear(),
            SightLine::Permissive if kind.is_hex() => beam::reaches(beam::HEXES, eye, from, to, is_opaque),
            SightLine::Permissive => beam::reaches(beam::SQUARES, eye, from, to, is_opaque),
            SightLine::Shadowcast | SightLine::Diamond if kind.is_hex() => {
                beam::reaches(beam::HEXES, 0, from, to, is_opaque)
            }
            SightLine::Shadowcast => shadowcast::reaches(from, to, is_opaque),
            SightLine::Diamond => beam::reaches(beam::DIAMONDS, 0, from, to, is_opaque),
        }
    }

    /// `sight.corner`: which ways of touching a wall block the segment.
    #[inline]
    fn is_stopped_by_cell(&self) -> bool {
        let Self { kind, from, to, .. } = *self;
        match self.board.rules.sight_corner {
            // sight.wall, sight.corner, sight.hex-edge, sight.hex-vertex
            SightCorner::Blocks => self.touches_wall(|_| true),
            // sight.corner-open, sight.hex-edge-open
            SightCorner::Open => self.touches_wall(|contact| contact == Contact::Through),
            SightCorner::Pair => any_touched(kind, from, to, |cell, contact| match contact {
                Contact::Through => self.is_opaque(cell),
                // sight.hex-vertex-open
                Contact::Corner if kind.is_hex() => false,
                // sight.corner-pair, sight.hex-edge-pair
                Contact::Corner | Contact::Edge => {
                    self.is_opaque(cell) && across(kind, from, to, cell).is_some_and(|it| self.is_opaque(it))
                }
            }),
        }
    }

    /// Whether the segment touches a wall in a way that `counts`.
    #[inline(always)]
    fn touches_wall(self, counts: impl Fn(Contact) -> bool) -> bool {
        any_touched(self.kind, self.from, self.to, move |cell, contact| counts(contact) && self.is_opaque(cell))
    }

    /// `edge.opaque`.
    #[inline]
    fn is_stopped_by_edge(&self) -> bool {
        let has_edge = |one, other| self.board.has_opaque_edge(self.board.cell_of(one), self.board.cell_of(other));
        let Self { kind, from, to, board, .. } = *self;
        board.map.has_edges()
            && edges::block(kind, board.rules.sight_corner, [from, to], has_edge, |cell| self.is_opaque(cell))
    }

    /// For each step, the cell of the forward line and that of the backward line.
    fn thin_steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        thin::steps(self.kind, self.is_nudged(), self.from, self.to)
    }

    fn is_nudged(&self) -> bool {
        self.board.rules.sight_line == SightLine::Nudged && self.kind.is_hex()
    }

    /// `sight.thin`, `sight.direction`.
    fn is_thin_line_clear(&self) -> bool {
        let forward = || !self.thin_steps().any(|[cell, _]| self.is_opaque(cell));
        let backward = || !self.thin_steps().any(|[_, cell]| self.is_opaque(cell));
        match self.board.rules.sight_direction {
            SightDirection::Forward => forward(),
            SightDirection::Backward => backward(),
            SightDirection::Either => forward() || backward(),
            SightDirection::Both => forward() && backward(),
            SightDirection::PerStep => !self.thin_steps().any(|cells| cells.iter().all(|&cell| self.is_opaque(cell))),
        }
    }

    /// The rules about the walls between the ends.
    fn why_on_the_way(&self, is_seen: bool) -> RuleIds {
        let wall = RuleIds::EMPTY.with(Rule::SIGHT_WALL, !is_seen);
        match self.board.rules.sight_line {
            SightLine::Segment if is_seen && self.board.rules.sight_corner == SightCorner::Blocks => RuleIds::EMPTY,
            SightLine::Segment => {
                self.most_solid_contact().with(Rule::EDGE_OPAQUE, !is_seen && self.is_stopped_by_edge())
            }
            SightLine::Thin | SightLine::Nudged => self.why_at_ties() | wall,
            SightLine::Permissive | SightLine::Shadowcast | SightLine::Diamond | SightLine::Bracket => wall,
        }
    }

    /// The most solid contact decides: a corner does not matter to a segment that also passes through a wall.
    fn most_solid_contact(&self) -> RuleIds {
        let Self { kind, from, to, .. } = *self;
        let mut most = None;
        any_touched(kind, from, to, |cell, contact| {
            if Some(contact) > most && self.is_opaque(cell) {
                most = Some(contact);
            }
            most == Some(Contact::Through)
        });
        match most {
            None => RuleIds::EMPTY,
            Some(Contact::Through) => RuleIds::of(&[Rule::SIGHT_WALL]),
            Some(Contact::Edge) => RuleIds::of(&[Rule::SIGHT_HEX_EDGE]),
            Some(Contact::Corner) if kind.is_hex() => RuleIds::of(&[Rule::SIGHT_HEX_VERTEX]),
            Some(Contact::Corner) => {
                let is_neighbour = (to.x - from.x).abs() == 1 && (to.y - from.y).abs() == 1;
                RuleIds::of(&[Rule::SIGHT_CORNER]).with(Rule::SIGHT_OPAQUE_CORNER, is_neighbour && self.is_opaque(from))
            }
        }
    }

    /// The direction of a thin line decides when there is a wall at a tie, and no step is shut to both lines.
    fn why_at_ties(&self) -> RuleIds {
        let mut at_tie = false;
        for [one, other] in self.thin_steps() {
            match (self.is_opaque(one), self.is_opaque(other)) {
                (true, true) => return RuleIds::EMPTY,
                (one, other) => at_tie |= one != other,
            }
        }
        let direction = match self.board.rules.sight_direction {
            SightDirection::Forward => Rule::SIGHT_FORWARD,
            SightDirection::Backward => Rule::SIGHT_BACKWARD,
            SightDirection::Either => Rule::SIGHT_EITHER,
            SightDirection::Both => Rule::SIGHT_BOTH,
            SightDirection::PerStep => Rule::SIGHT_PER_STEP,
        };
        RuleIds::EMPTY.with(direction, at_tie).with(Rule::SIGHT_NUDGED, at_tie && self.is_nudged())
    }
}
