//! Holds a run to its known failures: each must still fail, and in just the pinned way.

use std::collections::BTreeMap;

use crate::known::{Conditions, Fingerprints, Pin};
use crate::report::{CandidateReport, Outcome};
use crate::{Claim, Demand, Results, digest, fits};

impl Results {
    pub(crate) fn conditions(&self) -> Conditions {
        let plans = self.records.iter().map(|record| {
            let mut declaration = record.outline.declaration.clone();
            declaration.name.clear();
            (&record.parts, declaration, record.outline.rules)
        });
        let setup = &self.setup;
        let plan = digest(&(&setup.command, &setup.maps, setup.selection.documented_only, plans.collect::<Vec<_>>()));
        Conditions { version: setup.version.clone(), seed: setup.seed, plan }
    }

    /// The wrong answers of this run under one claim.
    pub(crate) fn pin(&self, claim: &str) -> Pin {
        let (mut count, mut fingerprints) = (0, Fingerprints::default());
        for cause in self.records.iter().flat_map(|record| record.causes_of(claim)) {
            count += cause.count;
            fingerprints.add_all(&cause.fingerprints);
        }
        Pin { rule: claim.into(), conditions: self.conditions(), count, fingerprints }
    }

    /// The statement of each claim that fails the run unless it is a known failure.
    pub(crate) fn failing_claims(&self) -> BTreeMap<String, String> {
        let is_broken =
            |claim: &Claim| self.records.iter().any(|record| record.causes_of(&claim.name).next().is_some());
        let failing = self.claims().filter(|it| it.demand != Demand::LeftOut && !it.is_tolerated && is_broken(it));
        failing.map(|claim| (claim.name, claim.statement)).collect()
    }

    fn pins_that_apply(&self) -> Vec<&Pin> {
        let (pins, conditions) = (&self.setup.known_failures.pins, self.conditions());
        pins.iter().filter(|pin| pin.conditions == conditions).collect()
    }

    /// Why the wrong answers under a listed claim are not just the known ones.
    pub(super) fn objection(&self, claim: &str) -> Option<String> {
        let (known, pins) = (&self.setup.known_failures, self.pins_that_apply());
        if let Some(pin) = pins.iter().find(|pin| pin.rule == claim && known.lists(claim)) {
            return pin.objection(&self.pin(claim), self.is_complete());
        }
        let mut entries = known.entries.iter().filter(|entry| fits(entry, claim)).peekable();
        let is_pinned = |entry: &String| pins.iter().any(|pin| fits(entry, &pin.rule));
        (entries.peek().is_some() && entries.all(is_pinned)).then(|| {
            "A pattern of the known failures fits this, but it had no wrong answers when they were pinned.".into()
        })
    }

    /// Says of each tolerated finding that no pin applies to that a new fault could hide behind it.
    pub(super) fn unpinned(&self, candidates: &[CandidateReport]) -> Vec<String> {
        let (known, applying, conditions) = (&self.setup.known_failures, self.pins_that_apply(), self.conditions());
        let findings = candidates.iter().flat_map(|candidate| &candidate.findings);
        let mut notes = Vec::new();
        for name in findings.filter(|it| it.tolerated && known.lists(&it.rule)).map(|finding| &finding.rule) {
            let why = match known.pins.iter().rfind(|pin| pin.rule == *name) {
                _ if applying.iter().any(|pin| pin.rule == *name) => continue,
                Some(pin) => format!(
                    "the pin of {name} does not apply, since it was made with {}",
                    pin.conditions.difference(&conditions)
                ),
                None => format!("the known failure {name} has no pin (--write-known-failures adds one)"),
            };
            let note = format!("{why}, so a new fault under that rule would go unseen");
            notes.extend((!notes.contains(&note)).then_some(note));
        }
        notes
    }

    pub(super) fn stale_entries(&self, candidates: &[CandidateReport]) -> Vec<String> {
        let stale = |entry: &String| {
            let claims: Vec<_> = self.claims().filter(|claim| fits(entry, &claim.name)).collect();
            let results = candidates.iter().flat_map(|it| &it.rules).filter(|result| fits(entry, &result.rule));
            let outcomes: Vec<_> = results.map(|result| result.outcome).collect();
            let is_left_out = claims.iter().any(|claim| claim.demand == Demand::LeftOut);
            let is_broken = outcomes.contains(&Outcome::Tolerated) || outcomes.contains(&Outcome::Failed);
            // Stored cases are few, and a campaign's are a matter of chance, so neither can tell that a failure has gone.
            let is_sample = self.records.iter().all(|it| it.outline.is_replay || it.outline.is_campaign);
            let cannot_tell = !self.is_complete() || is_sample;
            Some(match () {
                () if claims.is_empty() => "matches no rule: mend it, or make it a # comment",
                () if is_broken || is_left_out || cannot_tell => return None,
                () if outcomes.contains(&Outcome::Passed) => "now passes: remove it",
                () => "matches no finding: remove it",
            })
            .map(|verdict| format!("the known failure {entry:?} {verdict}"))
        };
        self.setup.known_failures.entries.iter().filter_map(stale).collect()
    }
}
