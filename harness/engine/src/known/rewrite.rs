//! `--write-known-failures`: brings a file up to date with a run, and keeps what the run says nothing about.

use super::{FORMAT, HEADER, KnownFailures, Pin, entries, pin_text, rows, split_comment, unquoted};
use crate::report::{Outcome, Report};
use crate::{Demand, Results, fits};

/// The new text of a file whose text is `old`. The `report` is that of the `results`.
pub fn rewrite(old: &str, results: &Results, report: &Report) -> String {
    let failing = results.failing_claims();
    let is_mended = |entry: &str| {
        let results_of = report.candidates.iter().flat_map(|it| &it.rules).filter(|it| fits(entry, &it.rule));
        let is_left_out = results.claims().any(|claim| fits(entry, &claim.name) && claim.demand == Demand::LeftOut);
        let outcomes: Vec<_> = results_of.map(|result| result.outcome).collect();
        results.is_complete()
            && !is_left_out
            && outcomes.contains(&Outcome::Passed)
            && !outcomes.contains(&Outcome::NotReached)
            && !failing.keys().any(|name| fits(entry, name))
    };

    let (mut lines, mut pins) = (vec![format!("{HEADER}{FORMAT}")], Vec::new());
    for row in rows(old).filter(|row| !unquoted(row).starts_with(HEADER)) {
        let comment = split_comment(row).1;
        if let Some(pin) = pin_text(row).and_then(|text| Pin::parse(&text)) {
            pins.push(pin);
            lines.extend((!comment.is_empty()).then(|| comment.to_owned()));
            continue;
        }
        let (mended, kept): (Vec<_>, Vec<_>) = entries(row).into_iter().partition(|entry| is_mended(entry));
        // The comment beside an entry that is removed stays, unless it is the one that was written here.
        let is_ours =
            results.claims().any(|claim| mended.contains(&claim.name) && comment == format!("# {}", claim.statement));
        match (&mended[..], &kept[..]) {
            ([], _) => lines.push(row.to_owned()),
            (_, []) if is_ours || comment.is_empty() => {}
            _ => lines.push(format!("{}  {comment}", kept.join(", ")).trim().to_owned()),
        }
    }
    while lines.last().is_some_and(|line| line.trim().is_empty()) {
        lines.pop();
    }
    let listed = KnownFailures::of(lines.iter().flat_map(|line| entries(line)));
    lines
        .extend(failing.iter().filter(|(name, _)| !listed.lists(name)).map(|(name, text)| format!("{name}  # {text}")));

    // A pin of another seed or effort still serves the runs that it was made for. One of another version serves none.
    let (listed, conditions) = (KnownFailures::of(lines.iter().flat_map(|line| entries(line))), results.conditions());
    let is_checked = |pin: &Pin| results.claims().any(|it| it.name == pin.rule && it.demand != Demand::LeftOut);
    pins.retain(|pin| {
        let is_replaced = pin.conditions == conditions || pin.conditions.version != conditions.version;
        listed.lists(&pin.rule) && !(results.is_complete() && is_replaced && is_checked(pin))
    });
    if results.is_complete() {
        pins.extend(failing.keys().map(|name| results.pin(name)));
    }
    lines.extend((!pins.is_empty()).then(String::new));
    lines.extend(pins.iter().map(Pin::to_string));
    lines.join("\n") + "\n"
}
