//! `trace`: is this list of cells the line from one cell to another?
//!
//! A line is geometry, and takes no notice of the board. Along the ragged side of an offset board it may have a hex that
//! is off the board.

use gridcheck_spec::game_rules::{SightLine, TraceLine};
use gridcheck_spec::{Cell, GameRules, Grid, Kind, Rule};

use super::coordinates::{from_axial, to_axial};
use super::lines::segment::{Contact, touched_cells};
use super::lines::thin;
use super::topology::directions;
use super::validation::on_board;

/// One right line, with both its ends.
pub fn trace(rules: &GameRules, grid: Grid, from: Cell, to: Cell) -> Vec<Cell> {
    if rules.trace_line == TraceLine::Supercover {
        return supercover(rules, grid.kind, from, to).into_iter().map(|(cell, _)| cell).collect();
    }
    let on_the_board = |[one, other]: [Cell; 2]| if on_board(grid, one) { one } else { other };
    nearest_cells(rules, grid.kind, from, to).map(on_the_board).collect()
}

/// The rule that `given` breaks, if any.
pub fn broken_rule(rules: &GameRules, kind: Kind, from: Cell, to: Cell, given: &[Cell]) -> Option<Rule> {
    if given.first() != Some(&from) || given.last() != Some(&to) || from == to && given.len() > 1 {
        Some(Rule::TRACE_ENDS)
    } else if first_gap(rules, kind, given).is_some() {
        Some(Rule::TRACE_STEPS)
    } else if rules.trace_line == TraceLine::Supercover {
        (!is_supercover(supercover(rules, kind, from, to), given)).then_some(Rule::TRACE_LINE)
    } else {
        let right: Vec<_> = nearest_cells(rules, kind, from, to).collect();
        let is_right = right.len() == given.len() && right.iter().zip(given).all(|(pair, cell)| pair.contains(cell));
        (!is_right).then_some(Rule::TRACE_LINE)
    }
}

/// `trace.steps`: the place of the first cell that shares no edge or corner with the one before it. The line must begin
/// on the board.
fn first_gap(rules: &GameRules, kind: Kind, line: &[Cell]) -> Option<usize> {
    let ways = directions(if kind.is_hex() { kind } else { Kind::Square8 });
    let touches = |from: Cell, to: Cell| {
        ways.iter().any(|&way| from_axial(rules, kind, to_axial(rules, kind, from) + way.into()) == to)
    };
    (1..line.len()).find(|&place| !touches(line[place - 1], line[place]))
}

/// `trace.line = thin` or `nearest`: for each step, the two cells that are right. They differ only at a tie, which a
/// thin line on squares settles away from its origin.
fn nearest_cells(rules: &GameRules, kind: Kind, from: Cell, to: Cell) -> impl Iterator<Item = [Cell; 2]> {
    let has_choice = kind.is_hex() || rules.trace_line == TraceLine::Nearest;
    let between = thin::steps(kind, SightLine::Thin, to_axial(rules, kind, from), to_axial(rules, kind, to))
        .map(move |[away, back]| [away, if has_choice { back } else { away }].map(|it| from_axial(rules, kind, it)));
    std::iter::once([from; 2]).chain(between).chain((from != to).then_some([to; 2]))
}

/// `trace.line = supercover`: each cell that the closed segment touches, in order. Cells that it first touches at the
/// same point have the same number.
fn supercover(rules: &GameRules, kind: Kind, from: Cell, to: Cell) -> Vec<(Cell, usize)> {
    let [start, end] = [from, to].map(|cell| to_axial(rules, kind, cell));
    let mut touched: Vec<_> = touched_cells(kind, start, end).collect();
    // A cell holds the points nearest to its centre, so the segment meets cells in the order of their centres along it.
    let way = end - start;
    let skew = |cell: Cell| if kind.is_hex() { way.x * cell.y + way.y * cell.x } else { 0 };
    touched.sort_by_key(|&(cell, _)| 2 * (way.x * cell.x + way.y * cell.y) + skew(cell));
    touched.extend((from != to).then_some((end, Contact::Through)));

    let (mut cells, mut number, mut before) = (vec![(from, 0)], 0, Contact::Through);
    for (cell, contact) in touched {
        let is_same_point = before == Contact::Corner || before == Contact::Edge && contact == Contact::Edge;
        (number, before) = (number + usize::from(!is_same_point), contact);
        cells.push((from_axial(rules, kind, cell), number));
    }
    cells
}

/// Whether `given` has just the `right` cells, where those with the same number may come in any order.
fn is_supercover(right: Vec<(Cell, usize)>, given: &[Cell]) -> bool {
    let mut rest = given;
    right.len() == given.len()
        && right.chunk_by(|one, next| one.1 == next.1).all(|together| {
            let listed;
            (listed, rest) = rest.split_at(together.len());
            together.iter().all(|(cell, _)| listed.contains(cell))
        })
}
