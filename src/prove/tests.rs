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
fn a_hard_query_draws_on_the_reserve() {
    // This one takes 2^17 runs, which is twice the allowance of a query.
    let sight: Sight = |board, from, to| {
        if (board.grid().kind, from, to) != (gridcheck_spec::Kind::Square8, Cell::new(0, 0), Cell::new(2, 0)) {
            return Fast::default().sight(board, from, to);
        }
        let map = Map::from_fn(5, 5, |cell| 5 * cell.y + cell.x < 17 && board.blocked(cell));
        Fast::default().sight(&mut Board::new(board.grid().kind, &map, &mut Vec::new()), from, to)
    };
    let candidate = Candidate::local(move || Box::new(Claims(sight)));
    let report = prove(&[candidate], Some(5), &Settings::default(), &NoProgress).unwrap().report();
    assert!(report.verdict == Verdict::Pass && report.candidates[0].cases > 1 << 17, "{report:?}");
}

#[test]
fn a_skip_proves_nothing() {
    assert_eq!(refused(|_, _, _| Err(gridcheck_spec::Refusal::Skip("no"))).0, Verdict::Incomplete);
}
