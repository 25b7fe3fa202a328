//! One query on every map of a board, by the read-set method.
//!
//! The map starts undecided. Each run decides the cells that the candidate reads, and is then repeated with each of
//! those decisions reversed. A run stands for all the maps that agree with it on the decided cells.
//!
//! The reference needs no decisions of its own. A wall never adds to a view or shortens a walk, so if the reference
//! answers alike with every undecided cell open and with every one a wall, it answers so on all the maps between.

use std::slice::from_ref;

use gridcheck_model::grids::range::Walks;
use gridcheck_spec::{Cell, Kind, Map};

use crate::candidate::{Candidate, Session};
use crate::plan::Job;
use crate::run::Scorer;
use gridcheck_operations::case::{Case, Query, Reply, Scene};
use gridcheck_operations::judge::{Blame, Judge, Judgement, Oracle};
use gridcheck_operations::random::Rng;

/// Why a query was not proved.
pub(super) enum Stop {
    Wrong(Box<(Case, Reply, Blame)>),
    /// It tells these two maps apart, though they agree on every cell that it reported as read.
    Peeks(Box<[Case; 2]>),
    Skipped,
    TooManyRuns,
    /// The runs could not be shown to stand for all maps.
    Unsettled,
}

/// A case whose map is changed in place, with an oracle of its own.
struct Probe {
    case: Case,
    oracle: Oracle,
}

impl Probe {
    fn new(kind: Kind, map: Map) -> Self {
        Self { case: Case::terrain(kind, map, Cell::default(), Query::Fov(0)), oracle: Oracle::default() }
    }

    #[inline]
    fn parts(&mut self) -> (&mut Scene, &mut Query) {
        let Case::Terrain(scene, query) = &mut self.case else { unreachable!("a probe is a case on a map") };
        (scene, query)
    }

    #[inline]
    fn map(&mut self) -> &mut Map {
        &mut self.parts().0.map
    }
}

pub(super) struct Explorer {
    session: Session,
    judge: Judge,
    /// The decided cells as decided, and the others open, walled and at random.
    open: Probe,
    walled: Probe,
    filled: Probe,
    noise: Vec<Map>,
    /// The assumption is tested on one run in this many.
    test_every: u64,
    decided: Vec<Cell>,
    /// How many runs decided each number of cells.
    depths: Vec<u64>,
    reply: Reply,
    walks: [Walks; 2],
    runs_left: u64,
    pub runs: u64,
    pub scorer: Scorer,
}

impl Explorer {
    pub fn new(candidate: &Candidate, kind: Kind, side: i32, mut rng: Rng) -> Self {
        let [open, walled, filled] =
            [false, true, false].map(|wall| Probe::new(kind, Map::from_fn(side, side, |_| wall)));
        let noise = (0..13).map(|_| rng.one_of(&[2, 2, 4, 16])).collect::<Vec<_>>();
        Self {
            session: candidate.start(),
            judge: Judge::default(),
            open,
            walled,
            filled,
            noise: noise.into_iter().map(|odds| rng.sprinkled(side, side, odds)).collect(),
            test_every: if candidate.is_child() { 1 } else { 4 },
            decided: Vec::new(),
            depths: Vec::new(),
            reply: Reply::default(),
            walks: Default::default(),
            runs_left: 0,
            runs: 0,
            scorer: Scorer::new(Job::default(), true),
        }
    }

    /// After an error the explorer is of no more use.
    pub fn prove(&mut self, from: Cell, query: Query, most_runs: u64) -> Result<(), Stop> {
        for probe in [&mut self.open, &mut self.walled, &mut self.filled] {
            (probe.parts().0.from, *probe.parts().1) = (from, query);
        }
        self.runs_left = most_runs;
        self.depths.clear();
        self.explore()?;
        if covers_all_maps(&self.depths) { Ok(()) } else { Err(Stop::Unsettled) }
    }

    fn explore(&mut self) -> Result<(), Stop> {
        self.runs_left = self.runs_left.checked_sub(1).ok_or(Stop::TooManyRuns)?;
        self.runs += 1;
        let given = self.decided.len();
        self.run()?;
        self.depths.resize(self.depths.len().max(self.decided.len() + 1), 0);
        self.depths[self.decided.len()] += 1;
        while let Some(&cell) = self.decided[given..].last() {
            self.open.map().set(cell, true);
            self.walled.map().set(cell, true);
            self.explore()?;
            self.open.map().set(cell, false);
            self.decided.pop();
        }
        Ok(())
    }

    fn run(&mut self) -> Result<(), Stop> {
        let Self { session, judge, open, walled, reply, scorer, decided, .. } = self;
        ask(session, &open.case, reply);
        let expected = open.oracle.expect(&open.case);
        if !scorer.score(0, &open.case, expected, reply) {
            return Err(wrong(judge, open, reply).unwrap_or(Stop::Skipped));
        }
        for &cell in &reply.sampled {
            if walled.map().is_wall(cell) && !open.map().is_wall(cell) {
                walled.map().set(cell, false);
                decided.push(cell);
            }
        }
        if judge.judge(&walled.case, walled.oracle.expect(&walled.case), reply, false) != Judgement::Pass {
            ask(session, &walled.case, reply);
            return Err(wrong(judge, walled, reply).unwrap_or_else(|| peeks(open, walled)));
        }
        if !self.walks_agree() {
            return Err(Stop::Unsettled);
        }
        if self.runs.is_multiple_of(self.test_every) { self.test_assumption() } else { Ok(()) }
    }

    /// A range's order follows its distances, so those must agree too, and not only the lists.
    fn walks_agree(&mut self) -> bool {
        let Query::Reach(steps) = *self.open.parts().1 else { return true };
        for (walks, probe) in self.walks.iter_mut().zip([&mut self.open, &mut self.walled]) {
            let scene = &*probe.parts().0;
            walks.search(scene.grid_args().grid(), scene.from, steps, |cell| scene.map.is_wall(cell));
        }
        self.walks[0].within(steps).eq(self.walks[1].within(steps))
    }

    /// With the undecided cells filled at random, it must give the same answer and read none of them.
    fn test_assumption(&mut self) -> Result<(), Stop> {
        let Self { session, judge, open, walled, filled, reply, .. } = self;
        filled.map().clone_from(&self.noise[(self.runs / self.test_every) as usize % self.noise.len()]);
        self.decided.iter().for_each(|&cell| filled.map().set(cell, open.map().is_wall(cell)));
        ask(session, &filled.case, reply);
        if judge.judge(&open.case, open.oracle.expect(&open.case), reply, true) != Judgement::Pass {
            return Err(wrong(judge, filled, reply).unwrap_or_else(|| peeks(open, filled)));
        }
        let reads_more = reply.sampled.iter().any(|&cell| open.map().is_wall(cell) != walled.map().is_wall(cell));
        if reads_more { Err(peeks(open, filled)) } else { Ok(()) }
    }
}

#[inline]
fn ask(session: &mut Session, case: &Case, into: &mut Reply) {
    session.ask_all(from_ref(case), |_, reply| {
        into.copy_from(reply);
        true
    });
}

fn wrong(judge: &mut Judge, probe: &mut Probe, reply: &Reply) -> Option<Stop> {
    match judge.judge(&probe.case, probe.oracle.expect(&probe.case), reply, true) {
        Judgement::Pass => None,
        Judgement::Skip => Some(Stop::Skipped),
        Judgement::Fail(blame) => Some(Stop::Wrong(Box::new((probe.case.clone(), reply.clone(), blame)))),
    }
}

fn peeks(one: &Probe, other: &Probe) -> Stop {
    Stop::Peeks(Box::new([one.case.clone(), other.case.clone()]))
}

/// Whether the shares of the runs, 2^-(cells decided) each, add up to exactly 1.
fn covers_all_maps(depths: &[u64]) -> bool {
    let halve = |carry: u64, runs: &u64| (carry + runs).is_multiple_of(2).then_some((carry + runs) / 2);
    depths.split_first().is_some_and(|(root, rest)| rest.iter().rev().try_fold(0, halve).map(|it| it + root) == Some(1))
}

#[cfg(test)]
mod tests {
    use super::covers_all_maps;

    #[test]
    fn a_missing_or_repeated_run_does_not_add_up() {
        assert!(covers_all_maps(&[1]) && covers_all_maps(&[0, 1, 1, 2]));
        for depths in [&[][..], &[0, 1, 1, 1], &[0, 1, 1, 4], &[0, 1], &[1, 2]] {
            assert!(!covers_all_maps(depths), "{depths:?}");
        }
    }
}
