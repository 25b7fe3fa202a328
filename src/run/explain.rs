//! From one wrong reply to a finding: shrunk, filed under its rule, and compared with the mutants.

use std::slice::from_ref;
use std::time::Duration;

use gridcheck_spec::{Cell, Rule, RuleSet};
use serde::{Deserialize, Serialize};

use super::diagnose::diagnose;
use super::entrant::Entrant;
use super::history::Earlier;
use crate::report::Finding;
use crate::shrink::{Lab, is_past_board, minimise, shortest_sequence};
use gridcheck_operations::case::{Case, Query, Reply, Scene, Value};
use gridcheck_operations::judge::{Blame, Judge, Judgement, Oracle, first_difference, plain_cases, stateless_rule};
use gridcheck_operations::shrink::{more_general, variations};
use gridcheck_operations::wire::to_json;

/// While a hang is being shrunk, a case that takes this long is taken to hang too. The last is given the full time.
const SHORT_WAIT: Duration = Duration::from_secs(1);

const NOT_AGAIN: &str = "This happened during the run, but not when the case was asked again, alone or after the \
                         requests before it. It depends on older requests, or on chance.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    pub rule: Rule,
    pub finding: Finding,
    /// Other rules that the wrong answers seemed to break, which therefore have not passed.
    pub obscured: RuleSet,
    /// Whether it shows only after other requests.
    pub needs_history: bool,
}

pub struct Explainer<'a> {
    entrant: &'a Entrant,
    lab: Lab,
    oracle: Oracle,
    judge: Judge,
}

impl<'a> Explainer<'a> {
    pub fn new(entrant: &'a Entrant) -> Self {
        Self { entrant, lab: Lab::new(&entrant.candidate), oracle: Oracle::default(), judge: Judge::default() }
    }

    /// `history` gives the requests that came before the case, and is called only if the case passes by itself.
    pub fn explain(
        mut self,
        case: &Case,
        reply: &Reply,
        blame: Blame,
        history: impl Fn(Earlier) -> Vec<Case>,
    ) -> Explained {
        self.lab.hears_last_words = blame.rule == Rule::RUN_REPLY;
        let shown = if blame.rule == Rule::RUN_HANG { self.shrink_hang(case) } else { self.shrink_alone(case) };
        let shown = shown.filter(|shown| are_alike(shown.2, blame));
        let after = |earlier| self.shrink_sequence(case, blame, &history(earlier));
        let shown = shown.or_else(|| [Earlier::Latest, Earlier::Alike].into_iter().find_map(after));
        let mut explained = match shown {
            Some((cases, replies, blame)) => self.file(cases, &replies, blame.rule),
            None => {
                let rule = if reply.breakdown().is_some() { blame.rule } else { stateless_rule(case.op()) };
                let mut explained = self.finding(vec![case.clone()], from_ref(reply), rule);
                explained.finding.notes.push(NOT_AGAIN.into());
                Explained { needs_history: true, ..explained }
            }
        };
        explained.obscured = explained.obscured.with(blame.rule, blame.rule != explained.rule);
        if reply.breakdown().is_none() {
            explained.finding.notes.extend(diagnose(&self.entrant.candidate, &explained));
        }
        explained
    }

    /// What the reply to the last case breaks, if anything.
    fn blame(&mut self, cases: &[Case], replies: &[Reply]) -> Option<Blame> {
        let (case, samples) = (cases.last()?, self.entrant.candidate.declaration.samples);
        match self.judge.judge(case, self.oracle.expect(case), replies.last()?, samples) {
            Judgement::Fail(blame) => Some(blame),
            Judgement::Pass | Judgement::Skip => None,
        }
    }

    fn admits(&mut self, cases: &[Case]) -> bool {
        cases.iter().all(|case| self.entrant.admits(case, self.oracle.expect(case)))
    }

    fn trial(&mut self, cases: &[Case], afresh: bool) -> Option<Blame> {
        self.admits(cases).then_some(())?;
        let replies = if afresh { self.lab.ask_afresh(cases) } else { self.lab.ask(cases) }?;
        self.blame(cases, &replies)
    }

    fn confirm(&mut self, cases: Vec<Case>) -> Option<Shown> {
        let replies = self.lab.confirm(&cases);
        let blame = self.blame(&cases, &replies)?;
        Some((cases, replies, blame))
    }

    fn minimise(&mut self, case: &Case, mut blame: Blame, afresh: bool) -> Vec<Case> {
        minimise(vec![case.clone()], |cases| {
            self.trial(cases, afresh).filter(|new| blame.suspects.contains(new.rule)).map(|new| blame = new).is_some()
        })
    }

    fn shrink_alone(&mut self, case: &Case) -> Option<Shown> {
        let first = self.confirm(vec![case.clone()])?;
        // One instance serves all the trials, unless it turns out that they disturb one another.
        let smaller = |afresh| {
            let cases = self.minimise(case, first.2, afresh);
            self.confirm(cases)
        };
        let shown = [false, true].into_iter().find_map(smaller).unwrap_or(first);
        Some(self.without_script(&shown).or_else(|| self.without_feature(&shown)).unwrap_or(shown))
    }

    fn shrink_hang(&mut self, case: &Case) -> Option<Shown> {
        self.lab = Lab::new(&self.entrant.candidate.hurried(SHORT_WAIT));
        let smallest = self.minimise(case, Rule::RUN_HANG.into(), false);
        self.lab = Lab::new(&self.entrant.candidate);
        let is_new = smallest[0] != *case;
        self.confirm(smallest).or_else(|| is_new.then(|| self.confirm(vec![case.clone()]))?)
    }

    fn without_feature(&mut self, (cases, _, blame): &Shown) -> Option<Shown> {
        let general = more_general(blame.rule);
        let mut plainer = if general.is_empty() { Vec::new() } else { variations(&cases[0]) }.into_iter();
        let failing =
            plainer.find(|case| self.trial(from_ref(case), true).is_some_and(|it| general.contains(&it.rule)))?;
        self.shrink_alone(&failing)
    }

    /// A single call that shows what a script does.
    fn without_script(&mut self, (cases, replies, _): &Shown) -> Option<Shown> {
        let (Case::Script(script), Value::Transcript(actual)) = (&cases[0], &replies[0].value) else { return None };
        let expected = self.oracle.expect(&cases[0]);
        let Value::Transcript(right) = expected.value() else { return None };
        let plain = plain_cases(script, first_difference(expected, right, actual)?);
        let failing = plain.into_iter().find(|case| self.trial(from_ref(case), false).is_some())?;
        self.shrink_alone(&failing)
    }

    fn shrink_sequence(&mut self, case: &Case, blame: Blame, history: &[Case]) -> Option<Shown> {
        let alike = |new| are_alike(new, blame);
        let cases = shortest_sequence(history, case, |cases| self.trial(cases, true).is_some_and(alike))?;
        // A stray line after one reply is read as the next.
        if let ([first, _], Rule::RUN_REPLY) = (&cases[..], blame.rule)
            && let Some(shown) = self.shrink_alone(first)
        {
            return Some(shown);
        }
        let smallest = minimise(cases.clone(), |cases| {
            self.trial(cases, true).is_some_and(alike) && self.trial(&cases[cases.len() - 1..], true).is_none()
        });
        self.confirm(smallest).or_else(|| self.confirm(cases))
    }

    /// Some rules show only in what a shrunk case could not lose.
    fn file(&mut self, cases: Vec<Case>, replies: &[Reply], rule: Rule) -> Explained {
        let (last, is_answer) = (&cases[cases.len() - 1], rule.spec().is_some());
        if cases.len() > 1 {
            let rule = if is_answer { stateless_rule(last.op()) } else { rule };
            let mut explained = self.finding(cases, replies, rule);
            explained.finding.notes.push("The last request is answered rightly when it is asked first.".into());
            return Explained { needs_history: true, ..explained };
        }
        match last {
            Case::Terrain(_, query) if is_answer && is_past_board(last) && self.oracle.expect(last).valid => {
                let rule = if let Query::Reach(_) = query { Rule::REACH_PAST_BOARD } else { Rule::FOG_PAST_BOARD };
                self.finding(cases, replies, rule)
            }
            &Case::Terrain(ref scene, Query::Sight(to)) if self.is_one_way(scene, to, &replies[0]) => {
                let is_plain = matches!(rule, Rule::SIGHT_WALL | Rule::SIGHT_CLEAR);
                let mut explained = self.finding(cases, replies, if is_plain { Rule::SIGHT_SYMMETRIC } else { rule });
                explained.finding.notes.push("With the two ends swapped, it gives the other answer.".into());
                Explained { obscured: RuleSet::EMPTY.with(Rule::SIGHT_SYMMETRIC, !is_plain), ..explained }
            }
            _ => self.finding(cases, replies, rule),
        }
    }

    fn is_one_way(&mut self, scene: &Scene, to: Cell, reply: &Reply) -> bool {
        let Value::Visible(visible) = reply.value else { return false };
        let is_open = |cell| scene.map.contains(cell) && !scene.map.is_wall(cell);
        let back = Case::Terrain(Scene { from: to, ..scene.clone() }, Query::Sight(scene.from));
        is_open(scene.from) && is_open(to) && self.lab.confirm(&[back])[0].value == Value::Visible(!visible)
    }

    fn finding(&mut self, cases: Vec<Case>, replies: &[Reply], rule: Rule) -> Explained {
        let expected = to_json(self.oracle.expect(&cases[cases.len() - 1]).value());
        let finding = Finding { expected, ..Finding::new(rule.id(), &self.entrant.candidate, cases, replies) };
        Explained { rule, finding, obscured: RuleSet::EMPTY, needs_history: false }
    }
}

/// Two wrong answers, or two breakdowns of one sort.
fn are_alike(one: Blame, other: Blame) -> bool {
    one.rule == other.rule || one.rule.spec().is_some() && other.rule.spec().is_some()
}

/// Cases, the replies of a new instance to them, and what the last breaks.
type Shown = (Vec<Case>, Vec<Reply>, Blame);
