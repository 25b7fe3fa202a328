use gridcheck_fast::Fast;
use gridcheck_spec::{Answer, Board, Declaration, Implementation, Op};

use super::*;
use gridcheck_engine::{NoProgress, report::Verdict};

type Sight = fn(&mut Board<'_>, Cell, Cell) -> Answer<bool>;

struct Claims(Sight);

impl Implementation for Claims {
    fn declare(&self) -> Declaration {
        let mut declaration = Declaration::new("claims", &[Op::Sight]);
        declaration.samples = true;
        declaration
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        self.0(board, from, to)
    }
}

/// Gives the verdict and the problems.
fn refused(sight: Sight) -> (Verdict, String) {
    let report =
        prove(&[Candidate::local(move || Box::new(Claims(sight)))], Some(6), &Settings::default(), &NoProgress)
            .unwrap()
            .report();
    let candidate = &report.candidates[0];
    let strengths = candidate.rules.iter().map(|it| it.strength).chain(candidate.coverage.iter().map(|it| it.strength));
    assert!(strengths.max() < Some(Strength::Proved));
    (report.verdict, candidate.problems.concat())
}

#[test]
fn a_right_answer_from_cells_that_were_not_reported_proves_nothing() {
    let (verdict, problem) = refused(|board, from, to| {
        Fast::default().sight(&mut Board::new(board.grid().kind, board.map(), &mut Vec::new()), from, to)
    });
    assert!(verdict == Verdict::Incomplete && problem.contains("breaks the assumption"), "{problem}");
}

#[test]
fn a_fault_in_cells_that_were_not_reported_shows_when_they_are_filled_at_random() {
    let (verdict, _) = refused(|board, from, to| {
        Ok(Fast::default().sight(board, from, to)? && !(14..20).contains(&board.map().wall_count()))
    });
    assert_eq!(verdict, Verdict::Fail);
}

#[test]
fn a_candidate_that_reads_the_whole_board_is_cut_short() {
    let (verdict, problem) = refused(|board, from, to| {
        let map = Map::from_fn(6, 6, |cell| board.blocked(cell));
        Fast::default().sight(&mut Board::new(board.grid().kind, &map, &mut Vec::new()), from, to)
    });
    assert!(verdict == Verdict::Incomplete && problem.contains("cut short"), "{problem}");
}

#[test]
fn a_skip_proves_nothing() {
    assert_eq!(refused(|_, _, _| Err(gridcheck_spec::Refusal::Skip("no"))).0, Verdict::Incomplete);
}
