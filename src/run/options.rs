//! What a check is asked to do.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::str::FromStr;

use anyhow::{Result, ensure};
use glob::{MatchOptions, Pattern};
use gridcheck_spec::{Rule, RuleSet, Spec, Standing};
use serde::{Deserialize, Serialize};

use crate::plan::Effort;
use gridcheck_operations::boards::GameMap;

pub const DEFAULT_SEED: u64 = 1;

#[derive(Clone, Debug)]
pub struct Options {
    /// By default `quick` for a child, and `standard` in process.
    pub effort: Option<Effort>,
    pub seed: u64,
    pub specs: Vec<Spec>,
    /// Patterns of rule IDs.
    pub rules: Vec<String>,
    pub documented_only: bool,
    pub maps: Vec<GameMap>,
    pub shard: Shard,
    /// Patterns of the rules that may fail.
    pub known_failures: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        let (specs, rules, maps, known_failures) = Default::default();
        let shard = Shard::WHOLE;
        Self { effort: None, seed: DEFAULT_SEED, specs, rules, documented_only: false, maps, shard, known_failures }
    }
}

/// The rules whose IDs fit the pattern, in any letter case.
pub fn matching(pattern: &str) -> RuleSet {
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let pattern = Pattern::new(pattern).unwrap_or_default();
    Rule::all().filter(|rule| pattern.matches_with(rule.id(), options)).collect()
}

impl Options {
    /// The rules that are judged.
    pub(super) fn wanted(&self) -> Result<RuleSet> {
        let mut named = if self.rules.is_empty() { matching("*") } else { RuleSet::EMPTY };
        for pattern in &self.rules {
            let rules = matching(pattern);
            ensure!(
                rules.iter().any(Rule::is_observable),
                "no rule that can be checked fits {pattern:?}: see `gridcheck rules`"
            );
            named |= rules;
        }
        let is_wanted = |rule: &Rule| {
            let in_spec = self.specs.is_empty() || rule.spec().is_some_and(|spec| self.specs.contains(&spec));
            rule.is_observable() && in_spec && !self.spared().contains(*rule)
        };
        let wanted: RuleSet = named.iter().filter(is_wanted).collect();
        ensure!(!wanted.is_empty(), "these flags together leave no rule to check");
        Ok(wanted)
    }

    /// The rules whose cases are not even sent.
    pub(super) fn spared(&self) -> RuleSet {
        Rule::all().filter(|rule| self.documented_only && rule.standing() == Standing::Ruled).collect()
    }

    /// The flags that shape the run, apart from the seed and the shard.
    pub(super) fn settings(&self) -> Vec<String> {
        let mut settings: Vec<_> = self.effort.iter().map(|effort| format!("--effort {}", effort.name())).collect();
        settings.extend(self.specs.iter().map(|spec| format!("--spec {spec}")));
        settings.extend(self.rules.iter().map(|rule| format!("--rule {rule}")));
        settings.extend(self.documented_only.then(|| "--documented-only".into()));
        settings.extend(self.maps.iter().map(|game| format!("--map {}", game.name)));
        settings
    }

    /// Tells two maps of one name apart.
    pub(super) fn map_digests(&self) -> Vec<u64> {
        let digest = |game: &GameMap| {
            let mut hasher = DefaultHasher::new();
            game.map.hash(&mut hasher);
            hasher.finish()
        };
        self.maps.iter().map(digest).collect()
    }
}

/// One of several runs that share a plan's jobs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// From 1.
    pub index: usize,
    pub count: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
        let shard = numbers.map(|(index, count)| Self { index, count });
        shard.filter(|it| (1..=it.count).contains(&it.index)).ok_or("give I/N, with I from 1 to N, such as 2/8")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
