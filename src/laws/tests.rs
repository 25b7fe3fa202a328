//! Each law is shown to fail, by a fault that a sight routine could have.

use gridcheck_fast::Fast;
use gridcheck_model::grids::topology::distance;
use gridcheck_spec::{Answer, Board, Cell, Declaration, Implementation, Kind, Map, Operation};

use super::*;
use crate::report::{Finding, Verdict};

/// Is handed the map, the origin, the radius, the right view and the number of earlier views.
type Spoil = fn(&Map, Cell, i32, &mut Vec<Cell>, u32);

struct Spoilt(Fast, Kind, Spoil, u32);

impl Implementation for Spoilt {
    fn declare(&self) -> Declaration {
        let mut declaration = Declaration::new("spoilt", &[Operation::Fov, Operation::Sight]);
        (declaration.kinds, declaration.validates) = (Some(vec![self.1]), false);
        declaration
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        self.0.sight(board, from, to)
    }

    fn fov(&mut self, board: &mut Board<'_>, from: Cell, radius: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        self.0.fov(board, from, radius, cells)?;
        self.2(board.map(), from, radius, cells, self.3);
        self.3 += 1;
        Ok(())
    }
}

/// The breach, which must also show when it is replayed.
#[track_caller]
fn breach(law: Law, kind: Kind, spoil: Spoil) -> Finding {
    let candidate = Candidate::local(move || Box::new(Spoilt(Fast::default(), kind, spoil, 0)));
    let mut survey = Survey::new(&candidate, 1);
    for mut stage in subjects(&[Operation::Fov], &[kind], 1)[0].stages(&[]) {
        if survey.findings.is_empty() {
            survey.run(&mut stage, &[law]);
        }
    }
    let finding = survey.findings.remove(&law).expect("the law is broken");
    assert_eq!(replay(&candidate, &[(law, finding.cases.clone())]).verdict, Verdict::Fail);
    finding
}

fn rows(finding: &Finding) -> Vec<String> {
    Ask::of(&finding.cases[0]).unwrap().map.to_rows()
}

fn add(cells: &mut Vec<Cell>, map: &Map, cell: Cell) {
    cells.extend((map.contains(cell) && !cells.contains(&cell)).then_some(cell));
}

#[test]
fn one_way_sight_past_one_wall_at_one_offset_is_found() {
    let finding = breach(Law::Reciprocity, Kind::Square8, |map, from, radius, cells, _| {
        if map.wall_count() == 1 && map.is_wall(from + Cell::new(-9, 8)) && radius >= 22 {
            add(cells, map, from + Cell::new(-22, 19));
        }
    });
    assert_eq!((rows(&finding)[0].len(), rows(&finding).len()), (23, 20));
}

#[test]
fn a_view_that_is_short_on_one_side_is_lopsided() {
    let finding = breach(Law::Mirror, Kind::Square8, |_, from, _, cells, _| cells.retain(|cell| cell.x <= from.x + 1));
    assert_eq!(rows(&finding), ["..."]);
}

#[test]
fn a_view_of_hexes_that_only_a_sixth_of_a_turn_changes_is_lopsided() {
    breach(Law::Mirror, Kind::HexPointy, |_, from, _, cells, _| {
        cells.retain(|&cell| cell - from != Cell::new(1, 1) && from - cell != Cell::new(1, 1))
    });
}

#[test]
fn a_dropped_top_row_breaks_translation_and_the_open_board() {
    let spoil: Spoil = |_, from, _, cells, _| cells.retain(|&cell| cell.y > 0 || cell == from);
    assert_eq!(rows(&breach(Law::Translation, Kind::Square8, spoil)).concat().len(), 2);
    assert_eq!(rows(&breach(Law::OpenBoard, Kind::Square8, spoil)).concat(), "..");
}

#[test]
fn a_second_wall_that_cancels_the_first_reveals_a_cell() {
    breach(Law::MonotoneWalls, Kind::Square8, |map, _, _, cells, _| {
        map.cells().filter(|_| map.wall_count() == 2).for_each(|cell| add(cells, map, cell));
    });
}

#[test]
fn a_radius_that_wraps_hides_cells() {
    breach(Law::MonotoneRadius, Kind::Square8, |_, from, radius, cells, _| {
        cells.retain(|&cell| distance(Kind::Square8, from, cell) <= radius % 16);
    });
}

#[test]
fn seeing_every_neighbour_leaks_between_corners_and_seeing_two_cells_leaks_through_a_wall() {
    let diagonal =
        breach(Law::NoDiagonalLeak, Kind::Square8, |map, from, _, cells, _| add(cells, map, from + Cell::new(1, 1)));
    assert_eq!(rows(&diagonal), [".#", "#."]);
    let solid =
        breach(Law::NoSolidLeak, Kind::HexFlat, |map, from, _, cells, _| add(cells, map, from + Cell::new(2, 0)));
    assert_eq!(rows(&solid), [".#."]);
}

#[test]
fn unlit_walls_do_not_match_sight() {
    breach(Law::SightMatchesFov, Kind::Square4, |map, _, _, cells, _| cells.retain(|&cell| !map.is_wall(cell)));
}

#[test]
fn cells_off_the_board_and_repeats_are_found() {
    assert_eq!(
        rows(&breach(Law::InBounds, Kind::Square8, |_, from, _, cells, _| cells.push(from - Cell::new(1, 0)))),
        ["."]
    );
    assert_eq!(rows(&breach(Law::NoDuplicates, Kind::Square8, |_, from, _, cells, _| cells.push(from))), ["."]);
}

#[test]
fn a_second_search_that_returns_nothing_is_shown_with_two_requests() {
    let finding = breach(Law::Stateless, Kind::Square8, |_, _, _, cells, earlier| cells.retain(|_| earlier == 0));
    assert_eq!(finding.cases.len(), 2);
}

#[test]
fn the_reference_keeps_every_law() {
    let (ops, mut survey) =
        ([Operation::Fov, Operation::Sight, Operation::Reach], Survey::new(&Candidate::reference(), 1));
    for subject in subjects(&ops, Kind::ALL, 1) {
        let laws: Vec<_> = Law::all().filter(|law| law.applies(subject.op, subject.kind, &ops)).collect();
        // The shadows would take the plain model minutes. `fast` is tried on them, in tests/laws.rs.
        for mut stage in subject.stages(&[]).into_iter().filter(|stage| stage.purpose != Purpose::Shadows) {
            survey.run(&mut stage, &laws);
        }
    }
    assert_eq!(survey.findings.keys().collect::<Vec<_>>(), [&Law::Mirror; 0]);
    for law in Law::all() {
        assert!(survey.counts.iter().any(|((tried, _), count)| *tried == law && count.checks > 0), "{law:?}");
    }
}
