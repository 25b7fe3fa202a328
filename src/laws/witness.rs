//! Shrinks a breach, and confirms it on instances that have been asked nothing else.

use std::slice::from_ref;

use gridcheck_spec::Cell;

use super::Law;
use super::checks::{Check, checks};
use super::probe::{Ask, Probe, Seen};
use crate::candidate::Candidate;
use crate::interview::Interview;
use crate::report::{Finding, replay_command};
use crate::shrink::{Lab, minimise};
use gridcheck_operations::case::{Case, Query, Reply};
use gridcheck_operations::wire::to_json;

/// Unless the probe breaks the law only after other requests.
pub fn of_law(law: Law, probe: &Probe, candidate: &Candidate) -> Option<Finding> {
    let mut lab = Lab::new(candidate);
    let with_other = |other: Cell| Probe { others: vec![other], ..probe.clone() };
    let mut singles = probe.others.iter().copied().chain([probe.ask.from]).map(with_other);
    let first = singles.find(|probe| breach(law, probe, &mut lab).is_some())?;
    // The other cell shrinks with the board as the target of a sight test that is never asked.
    let cases = vec![first.ask.case(), Ask { query: Query::Sight(first.others[0]), ..first.ask.clone() }.case()];
    let smallest =
        minimise(cases, |cases| to_probe(cases).is_some_and(|probe| breach(law, &probe, &mut lab).is_some()));
    to_probe(&smallest).into_iter().chain([first]).find_map(|probe| confirm(law, &probe, candidate))
}

fn to_probe(cases: &[Case]) -> Option<Probe> {
    let (ask, carrier) = (Ask::of(&cases[0])?, Ask::of(&cases[1])?);
    let Query::Sight(other) = carrier.query else { return None };
    let is_fair = ask.is_open(ask.from) && ask.query.range().is_none_or(|range| (1..=ask.ample()).contains(&range));
    (is_fair && (&ask.map, ask.from) == (&carrier.map, carrier.from)).then(|| Probe { ask, others: vec![other] })
}

fn cases_of(check: &Check) -> Vec<Case> {
    check.asks.iter().map(Ask::case).collect()
}

fn focus(check: &Check, replies: &[Reply]) -> Option<Vec<Cell>> {
    let seen =
        check.asks.iter().zip(replies).map(|(ask, reply)| Seen::new(ask, &reply.value)).collect::<Option<Vec<_>>>()?;
    check.breach(&seen.iter().collect::<Vec<_>>())
}

fn breach(law: Law, probe: &Probe, lab: &mut Lab) -> Option<Check> {
    checks(law, probe).into_iter().find(|check| lab.ask(&cases_of(check)).is_some_and(|it| focus(check, &it).is_some()))
}

fn confirm(law: Law, probe: &Probe, candidate: &Candidate) -> Option<Finding> {
    let mut lab = Lab::new(candidate);
    let check = breach(law, probe, &mut lab)?;
    let cases = cases_of(&check);
    let replies: Vec<_> = cases.iter().flat_map(|case| lab.confirm(from_ref(case))).collect();
    let cells = focus(&check, &replies)?;
    let note = match (law, &cells[..]) {
        (Law::InBounds, [cell]) => format!("{cell} is off the board."),
        (Law::NoDuplicates, [cell]) => format!("{cell} is listed twice."),
        (_, [one, other]) => format!("Compare {one} in A with {other} in B."),
        _ => format!("Look at {}.", cells[0]),
    };
    let focus = cells.into_iter().map(|cell| vec![cell]).collect();
    Some(Finding { focus, notes: vec![note], ..finding(law, candidate, cases, &replies) })
}

/// Of the `told` answers, some are not what a new instance gives. `others` may be what a second instance was asked.
pub fn of_state(interview: &Interview, told: &[(&Ask, &Seen)], others: &[Case]) -> Finding {
    let mut lab = Lab::new(&interview.candidate);
    let mut is_changed = |ask: &Ask, seen: &Seen| {
        Seen::new(ask, &lab.confirm(&[ask.case()])[0].value).is_none_or(|it| !it.has_same_cells(seen))
    };
    let case = told.iter().find(|(ask, seen)| is_changed(ask, seen)).unwrap_or(&told[0]).0.case();
    let sequence = interview.disturbing_sequence(&case, others);
    let note = match sequence {
        Some(_) => "What is shown as expected is its own answer to the last request, when that is asked first.",
        None => "It gave this request two different answers, and no earlier request was found that brings that about.",
    };
    let cases = sequence.unwrap_or_else(|| vec![case]);
    let expected = to_json(&lab.confirm(&cases[cases.len() - 1..])[0].value);
    let replies = lab.confirm(&cases);
    Finding { expected, notes: vec![note.into()], ..finding(Law::Stateless, &interview.candidate, cases, &replies) }
}

fn finding(law: Law, candidate: &Candidate, cases: Vec<Case>, replies: &[Reply]) -> Finding {
    let arguments =
        candidate.arguments.as_ref().map(|arguments| [&["--law".into(), law.name()], &arguments[..]].concat());
    let replay = arguments.map(|arguments| replay_command(&cases, &arguments)).unwrap_or_default();
    Finding { statement: law.claim().into(), replay, ..Finding::new(&law.name(), candidate, cases, replies) }
}
