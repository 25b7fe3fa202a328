//! All that came of a check, before any verdict. A shard stores this as `shard.json`, and `merge` adds them up.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridcheck_spec::{Declaration, Operation, RuleSet};
use serde::{Deserialize, Serialize};

use super::ledger::{Cause, Causes, Tally, add_cause, add_skips};
use super::{Explained, Options, Shard};
use crate::candidate::Candidate;
use crate::plan::Label;
use crate::report::{SHARD_FILE, write_whole};
use gridcheck_operations::judge::Blame;

/// The version of `shard.json`.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Results {
    format: u32,
    pub(super) setup: Setup,
    pub(super) shard: Shard,
    /// One for each candidate.
    pub(super) records: Vec<Record>,
}

/// What all the shards of one run have in common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Setup {
    pub version: String,
    pub seed: u64,
    pub settings: Vec<String>,
    pub wanted: RuleSet,
    pub documented_only: bool,
    pub known_failures: Vec<String>,
    pub candidates: Vec<Declaration>,
    commands: Vec<Option<Vec<String>>>,
    maps: Vec<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    pub effort: String,
    pub phases: Vec<Label>,
    /// By phase and operation.
    pub tallies: Vec<(usize, Operation, Tally)>,
    pub skips: BTreeMap<String, u64>,
    pub causes: Vec<(Operation, Blame, Cause<Explained>)>,
    pub cut_short: Option<String>,
}

impl Setup {
    pub fn new(options: &Options, wanted: RuleSet, candidates: &[Candidate]) -> Self {
        Self {
            version: env!("CARGO_PKG_VERSION").into(),
            seed: options.seed,
            settings: options.settings(),
            wanted,
            documented_only: options.documented_only,
            known_failures: options.known_failures.clone(),
            candidates: candidates.iter().map(|candidate| candidate.declaration.clone()).collect(),
            commands: candidates.iter().map(|candidate| candidate.arguments.clone()).collect(),
            maps: options.map_digests(),
        }
    }

    fn difference(&self, other: &Self) -> Option<&'static str> {
        let parts = [
            (self.version != other.version, "version of gridcheck"),
            (self.seed != other.seed, "seed"),
            (self.candidates != other.candidates || self.commands != other.commands, "candidate"),
            (self.known_failures != other.known_failures, "list of known failures"),
            (self != other, "set of flags or maps"),
        ];
        parts.into_iter().find(|&(differs, _)| differs).map(|(_, what)| what)
    }
}

impl Results {
    pub(super) fn new(setup: Setup, shard: Shard, records: Vec<Record>) -> Self {
        Self { format: FORMAT, setup, shard, records }
    }

    pub fn save(&self, directory: &Path) -> Result<()> {
        write_whole(&directory.join(SHARD_FILE), &serde_json::to_string(self)?)
    }

    fn load(directory: &Path) -> Result<Self> {
        let path = directory.join(SHARD_FILE);
        let bytes = std::fs::read(&path).with_context(|| {
            format!("{directory:?} has no {SHARD_FILE}: only a finished `check --shard I/N --report DIR` writes one")
        })?;
        let results: Self = serde_json::from_slice(&bytes)
            .with_context(|| format!("{path:?} is damaged, or from a later gridcheck"))?;
        ensure!(results.format == FORMAT, "{path:?} has format {}, and this gridcheck reads {FORMAT}", results.format);
        let is_whole = |record: &Record| {
            let phases = record.causes.iter().flat_map(|(.., cause)| &cause.phases);
            phases.chain(record.tallies.iter().map(|(phase, ..)| phase)).all(|&phase| phase < record.phases.len())
        };
        ensure!(
            results.records.len() == results.setup.candidates.len() && results.records.iter().all(is_whole),
            "{path:?} is damaged"
        );
        Ok(results)
    }

    /// The results of the whole run, from the report folder of each of its shards.
    pub fn merge(directories: &[PathBuf]) -> Result<Self> {
        let (mut whole, mut seen) = (None::<Self>, BTreeMap::new());
        for directory in directories {
            let part = Self::load(directory)?;
            if let Some(whole) = &whole {
                let plans_differ =
                    whole.records.iter().zip(&part.records).any(|(one, other)| one.phases != other.phases);
                let what = (whole.setup.difference(&part.setup))
                    .or((whole.shard.count != part.shard.count).then_some("number of shards"))
                    .or(plans_differ.then_some("plan"));
                if let Some(what) = what {
                    bail!("{directory:?} is a foreign shard: it has another {what} than {:?}", directories[0]);
                }
            }
            if let Some(other) = seen.insert(part.shard.index, directory) {
                bail!("shard {} is repeated: it is in {other:?} and in {directory:?}", part.shard);
            }
            match &mut whole {
                Some(whole) => whole.records.iter_mut().zip(part.records).for_each(|(sum, record)| sum.add(record)),
                None => whole = Some(part),
            }
        }
        let whole = whole.context("there is nothing to merge")?;
        if let Some(index) = (1..=whole.shard.count).find(|index| !seen.contains_key(index)) {
            bail!("shard {} is missing: {} were given", Shard { index, ..whole.shard }, seen.len());
        }
        Ok(Self { shard: Shard::WHOLE, ..whole })
    }
}

impl Record {
    fn add(&mut self, other: Self) {
        self.tallies.extend(other.tallies);
        other.skips.iter().for_each(|(reason, &count)| add_skips(&mut self.skips, reason, count));
        let mut causes = Causes::new();
        self.causes.drain(..).chain(other.causes).for_each(|(op, blame, it)| add_cause(&mut causes, (op, blame), it));
        self.causes.extend(causes.into_iter().map(|((op, blame), cause)| (op, blame, cause)));
        self.cut_short = self.cut_short.take().max(other.cut_short);
    }
}
