//! A pin records the wrong answers under a known failure, so that a new one cannot hide among them.

use std::collections::BTreeSet;
use std::fmt;

use gridcheck_operations::case::{Case, Reply, Value};
use gridcheck_operations::text::{counted, thousands};
use serde::{Deserialize, Serialize};

use crate::digest;

/// Up to this many distinct wrong answers are listed one by one, so that mending some of them needs no new pin.
const MOST_LISTED: usize = 1000;
/// The hexadecimal digits of a listed wrong answer.
const DIGITS: usize = 6;

/// Stands for one wrong answer to one case.
#[derive(Clone, Copy)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub fn short(self) -> u32 {
        (self.0 >> (64 - 4 * DIGITS)) as u32
    }
}

/// The order of cells and the wording of a crash may differ from run to run, so they are left out.
pub(crate) fn fingerprint(case: &Case, reply: &Reply) -> Fingerprint {
    Fingerprint(match &reply.value {
        Value::Breakdown(breakdown) => digest(&(case, breakdown.rule)),
        Value::Cells(cells) => {
            let mut sorted = cells.clone();
            sorted.sort_unstable_by_key(|cell| (cell.y, cell.x));
            digest(&(case, sorted))
        }
        value => digest(&(case, value)),
    })
}

/// Of any number of wrong answers. They add up in any order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fingerprints {
    sum: u64,
    /// All of them, unless there are too many.
    listed: BTreeSet<u32>,
    is_overfull: bool,
}

impl Fingerprints {
    pub fn add(&mut self, fingerprint: Fingerprint) {
        self.add_all(&Self { sum: fingerprint.0, listed: [fingerprint.short()].into(), is_overfull: false });
    }

    pub fn add_all(&mut self, other: &Self) {
        self.sum = self.sum.wrapping_add(other.sum);
        self.listed.extend(&other.listed);
        self.is_overfull |= other.is_overfull || self.listed.len() > MOST_LISTED;
        if self.is_overfull {
            self.listed.clear();
        }
    }
}

/// What decides which cases a run asks. A pin applies only to a run that asks the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Conditions {
    pub version: String,
    pub seed: u64,
    /// A digest of the search's parts, the maps, and what the candidates declare.
    pub plan: u64,
}

impl Conditions {
    pub fn difference(&self, other: &Self) -> &'static str {
        match () {
            () if self.version != other.version => "another version of gridcheck",
            () if self.seed != other.seed => "another seed",
            () => "another effort, rule set, command, map, flag or hello",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pin {
    pub rule: String,
    pub conditions: Conditions,
    pub count: u64,
    pub fingerprints: Fingerprints,
}

impl Pin {
    pub const KEYWORD: &str = "pin ";

    pub fn listed(&self) -> &BTreeSet<u32> {
        &self.fingerprints.listed
    }

    /// Why the wrong answers of a run, `now`, are not just pinned ones. Part of a run has only some of them.
    pub fn objection(&self, now: &Self, is_complete: bool) -> Option<String> {
        let (before, after) = (&self.fingerprints, &now.fingerprints);
        let counts = format!("{}, where {} were pinned", counted(now.count, "wrong answer"), thousands(self.count));
        if now.count > self.count {
            Some(format!("This is a known failure, but it has spread: {counts}."))
        } else if !before.is_overfull {
            let is_subset = !after.is_overfull && after.listed.is_subset(&before.listed);
            (!is_subset).then(|| "This is a known failure, but not all its wrong answers are the pinned ones.".into())
        } else {
            (is_complete && (now.count, after.sum) != (self.count, before.sum)).then(|| {
                format!(
                    "This known failure has changed: {counts}. They are too many to tell whether any is new. If the \
                     change is meant, write the file again with --write-known-failures."
                )
            })
        }
    }

    /// Reads what `Display` wrote.
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.strip_prefix(Self::KEYWORD)?.split_whitespace();
        let rule = words.next()?.to_owned();
        let mut field = |name: &str| words.next()?.strip_prefix(name)?.strip_prefix('=');
        let hex = |text: &str| u64::from_str_radix(text, 16).ok();
        let (count, version, seed) = (field("count")?.parse().ok()?, field("version")?, field("seed")?.parse().ok()?);
        let (plan, sum, answers) = (hex(field("plan")?)?, hex(field("sum")?)?, field("answers")?);
        let is_overfull = answers == "many";
        let chunks = if is_overfull { "" } else { answers }.as_bytes().chunks(DIGITS);
        let short =
            |digits: &[u8]| hex(str::from_utf8(digits).ok().filter(|it| it.len() == DIGITS)?).map(|it| it as u32);
        let fingerprints = Fingerprints { sum, listed: chunks.map(short).collect::<Option<_>>()?, is_overfull };
        Some(Self { rule, conditions: Conditions { version: version.into(), seed, plan }, count, fingerprints })
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rule, conditions: Conditions { version, seed, plan }, count, fingerprints } = self;
        let (keyword, sum) = (Self::KEYWORD, fingerprints.sum);
        write!(f, "{keyword}{rule} count={count} version={version} seed={seed} plan={plan:x} sum={sum:x} answers=")?;
        if fingerprints.is_overfull {
            return f.write_str("many");
        }
        fingerprints.listed.iter().try_for_each(|short| write!(f, "{short:0DIGITS$x}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pin(answers: impl Iterator<Item = u64>) -> Pin {
        let (mut fingerprints, mut count) = (Fingerprints::default(), 0);
        for answer in answers {
            fingerprints.add(Fingerprint(digest(&answer)));
            count += 1;
        }
        Pin {
            rule: "a.b".into(),
            conditions: Conditions { version: "1".into(), seed: 2, plan: 3 },
            count,
            fingerprints,
        }
    }

    #[test]
    fn a_pin_reads_as_it_was_written() {
        for pin in [pin(0..1), pin(0..50), pin(0..5000)] {
            assert_eq!(Pin::parse(&pin.to_string()), Some(pin));
        }
    }

    #[test]
    fn a_new_wrong_answer_is_never_hidden_even_if_others_are_mended() {
        for count in [50, 5000] {
            let pinned = pin(0..count);
            assert_eq!(pinned.objection(&pin((0..count).rev()), true), None);
            for changed in [0..count + 1, 1..count + 1, 20..count + 1] {
                assert!(pinned.objection(&pin(changed), true).is_some());
            }
        }
        assert_eq!(pin(0..50).objection(&pin(10..20), true), None);
        assert_eq!(pin(0..5000).objection(&pin(10..20), false), None);
    }
}
