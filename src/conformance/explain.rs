//! From one wrong reply to a finding: shrunk, filed under its rule, and compared with the mutants.

use std::slice::from_ref;

use gridcheck_engine::report::Finding;
use gridcheck_engine::shrink::{Reproducer, minimise, shrink_sequence};
use gridcheck_engine::{Earlier, Explained, Witness, interrupt};
use gridcheck_operations::case::{Case, Query, Reply, Scene, Value};
use gridcheck_operations::judge::{
    Blame, Judge, Judgement, Oracle, first_difference, judged_part, plain_cases, stateless_rule,
};
use gridcheck_operations::shrink::{is_past_board, more_general, variations};
use gridcheck_operations::wire::to_json;
use gridcheck_spec::{Cell, Rule};

use super::Eligibility;
use super::diagnose::diagnose;

/// Cases, the replies of a new instance to them, and what the last breaks.
type Shown = (Vec<Case>, Vec<Reply>, Blame);

pub(super) struct Explainer<'a> {
    eligibility: &'a Eligibility,
    reproducer: &'a mut Reproducer,
    oracle: Oracle,
    judge: Judge,
}

impl<'a> Explainer<'a> {
    pub fn new(eligibility: &'a Eligibility, reproducer: &'a mut Reproducer) -> Self {
        Self {
            eligibility,
            reproducer,
            oracle: Oracle::new(eligibility.rules),
            judge: Judge::sparing(eligibility.spared),
        }
    }

    /// `history` gives the requests that came before the case, and is called only if the case passes by itself.
    pub fn explain(mut self, witness: &Witness, blame: Blame, history: &dyn Fn(Earlier) -> Vec<Case>) -> Explained {
        let Witness { case, reply } = witness;
        let shown = self.shrink_alone(case);
        let after = |earlier| self.shrink_sequence(case, &history(earlier));
        let mut explained = match shown.or_else(|| [Earlier::Latest, Earlier::Alike].into_iter().find_map(after)) {
            Some((cases, replies, blame)) => self.file(cases, &replies, blame.rule),
            None => {
                let rule = if interrupt::is_requested() { blame.rule } else { stateless_rule(case.op()) };
                self.finding(vec![case.clone()], from_ref(reply), rule).not_reproduced()
            }
        };
        explained.obscured.extend((blame.rule.id() != explained.rule).then(|| blame.rule.id().into()));
        self.reproducer.renew();
        explained.finding.notes.extend(diagnose(self.reproducer, self.eligibility.rules, &explained.finding));
        explained
    }

    /// What the answer to the last case breaks, if anything. A breakdown is another fault, which the runner follows up.
    fn blame(&mut self, cases: &[Case], replies: &[Reply]) -> Option<Blame> {
        let (case, reply) = (cases.last()?, replies.last().filter(|reply| reply.breakdown().is_none())?);
        match self.judge.judge(case, self.oracle.expect(case), reply, self.eligibility.declaration.samples) {
            Judgement::Fail(blame) => Some(blame),
            Judgement::Pass | Judgement::Skip => None,
        }
    }

    fn trial(&mut self, cases: &[Case], afresh: bool) -> Option<Blame> {
        cases.iter().all(|case| self.eligibility.admits(case, self.oracle.expect(case))).then_some(())?;
        let replies = if afresh { self.reproducer.ask_afresh(cases) } else { self.reproducer.ask(cases) }?;
        self.blame(cases, &replies)
    }

    fn confirm(&mut self, cases: Vec<Case>) -> Option<Shown> {
        let replies = self.reproducer.confirm(&cases)?;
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

    /// The same fault without the tie or the corner that its rule is about, if it shows there too.
    fn without_feature(&mut self, (cases, _, blame): &Shown) -> Option<Shown> {
        let expected = self.oracle.expect(&cases[0]);
        let general: Vec<_> = more_general(blame.rule).iter().map(|&rule| expected.rule_in_force(rule)).collect();
        let mut plainer = if general.is_empty() { Vec::new() } else { variations(&cases[0]) }.into_iter();
        let failing =
            plainer.find(|case| self.trial(from_ref(case), true).is_some_and(|it| general.contains(&it.rule)))?;
        self.shrink_alone(&failing)
    }

    /// A single call that shows what a script does.
    fn without_script(&mut self, (cases, replies, _): &Shown) -> Option<Shown> {
        let Case::Script(script) = &cases[0] else { return None };
        let expected = self.oracle.expect(&cases[0]);
        let judged = [expected.value(), &replies[0].value].map(|it| judged_part(&expected.ruleset, &cases[0], it));
        let [Value::Transcript(right), Value::Transcript(actual)] = &judged else { return None };
        let plain = plain_cases(script, first_difference(expected, right, actual)?);
        let failing = plain.into_iter().find(|case| self.trial(from_ref(case), false).is_some())?;
        self.shrink_alone(&failing)
    }

    fn shrink_sequence(&mut self, case: &Case, history: &[Case]) -> Option<Shown> {
        let sequences = shrink_sequence(history, case, |cases| self.trial(cases, true).is_some())?;
        sequences.into_iter().find_map(|cases| self.confirm(cases))
    }

    /// Some rules show only in what a shrunk case could not lose: an earlier request, a range past the board, or the
    /// order of its two ends.
    fn file(&mut self, cases: Vec<Case>, replies: &[Reply], rule: Rule) -> Explained {
        let last = &cases[cases.len() - 1];
        let is_symmetric = self.oracle.expect(last).ruleset.sight_is_symmetric();
        match last {
            _ if cases.len() > 1 => {
                let rule = stateless_rule(last.op());
                self.finding(cases, replies, rule).after_history()
            }
            Case::Terrain(_, query) if is_past_board(last) && self.oracle.expect(last).valid => {
                let rule = if let Query::Reach(_) = query { Rule::REACH_PAST_BOARD } else { Rule::FOG_PAST_BOARD };
                self.finding(cases, replies, rule)
            }
            &Case::Terrain(ref scene, Query::Sight(to)) if is_symmetric && self.is_one_way(scene, to, &replies[0]) => {
                let is_plain = matches!(rule, Rule::SIGHT_WALL | Rule::SIGHT_CLEAR);
                let mut explained = self.finding(cases, replies, if is_plain { Rule::SIGHT_SYMMETRIC } else { rule });
                explained.obscured.extend((!is_plain).then(|| Rule::SIGHT_SYMMETRIC.id().into()));
                explained.with_note("With the two ends swapped, it gives the other answer.")
            }
            _ => self.finding(cases, replies, rule),
        }
    }

    fn is_one_way(&mut self, scene: &Scene, to: Cell, reply: &Reply) -> bool {
        let Value::Visible(visible) = reply.value else { return false };
        let is_open = |cell| scene.map.contains(cell) && !scene.map.is_wall(cell);
        let back = Case::Terrain(Scene { from: to, ..scene.clone() }, Query::Sight(scene.from));
        let is_other = |replies: Vec<Reply>| replies[0].value == Value::Visible(!visible);
        is_open(scene.from) && is_open(to) && self.reproducer.confirm(&[back]).is_some_and(is_other)
    }

    fn finding(&mut self, cases: Vec<Case>, replies: &[Reply], rule: Rule) -> Explained {
        let expected = to_json(self.oracle.expect(&cases[cases.len() - 1]).value());
        Finding { expected, ..Finding::new(rule.id(), cases, replies) }.into()
    }
}
