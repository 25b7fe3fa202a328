//! The files that can be replayed: requests, case files, findings, reports and fuzz artefacts.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use serde_json::Value as Json;

use crate::candidate::Candidate;
use crate::fuzz::Target;
use crate::report::FORMAT;
use gridcheck_operations::case::Case;
use gridcheck_operations::text::decode;
use gridcheck_operations::wire::read_request;

const MAX_BYTES: u64 = 64 << 20;
/// How libFuzzer names what it finds.
const ARTEFACTS: [&str; 6] = ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];

/// Cases for one instance, and the rule or law that they were stored under.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sequence {
    pub name: Option<String>,
    pub cases: Vec<Case>,
}

pub enum Input {
    Sequences(Vec<Sequence>),
    /// With the targets that it may have come from.
    Artefact(Vec<u8>, Vec<Target>),
}

impl Input {
    /// `-` is standard input.
    pub fn load(path: &Path, target: Option<Target>) -> Result<Self> {
        let read = || -> Result<Self> {
            let file: Box<dyn Read> =
                if path == "-" { Box::new(std::io::stdin()) } else { Box::new(std::fs::File::open(path)?) };
            let mut bytes = Vec::new();
            file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 <= MAX_BYTES, "it is past the limit of {} MiB", MAX_BYTES >> 20);
            let parsed = parse(&decode(&bytes));
            let name = |path: Option<&Path>| Some(path?.file_name()?.to_str()?.to_owned());
            let of_folder = name(path.parent()).and_then(|folder| Target::from_str(&folder, false).ok());
            let is_artefact = name(Some(path)).is_some_and(|name| ARTEFACTS.iter().any(|it| name.starts_with(it)));
            match target.or(of_folder) {
                _ if target.is_none() && (parsed.is_ok() || path.extension().is_some()) => parsed.map(Self::Sequences),
                Some(target) => Ok(Self::Artefact(bytes, vec![target])),
                None if is_artefact => Ok(Self::Artefact(bytes, Target::value_variants().to_vec())),
                None => parsed.map(Self::Sequences),
            }
        };
        read().with_context(|| format!("cannot replay {path:?}"))
    }

    pub fn sequences(&self, candidate: &Candidate) -> Vec<Sequence> {
        match self {
            Self::Sequences(sequences) => sequences.clone(),
            Self::Artefact(bytes, targets) => {
                targets.iter().map(|target| Sequence { name: None, cases: target.cases(bytes, candidate) }).collect()
            }
        }
    }
}

/// Any number of JSON values. All the single cases among them make one sequence.
fn parse(text: &str) -> Result<Vec<Sequence>> {
    ensure!(!text.contains('\0'), "it is not UTF-8 text (a fuzz artefact needs --target)");
    let mut sequences = vec![Sequence::default()];
    for (value, number) in serde_json::Deserializer::from_str(text).into_iter().zip(1..) {
        let value = value.context("it is not JSON (a fuzz artefact needs --target)")?;
        gather(&value, &mut sequences).with_context(|| format!("in value {number}"))?;
    }
    sequences.retain(|sequence| !sequence.cases.is_empty());
    ensure!(!sequences.is_empty(), "it holds no case");
    Ok(sequences)
}

fn gather(value: &Json, sequences: &mut Vec<Sequence>) -> Result<()> {
    let request = |value: &Json| read_request(value.to_string().as_bytes());
    if let Some(format) = value.get("format").filter(|&format| format != FORMAT) {
        bail!("it has format {format}, and this gridcheck reads format {FORMAT}");
    }
    let parts =
        value.as_array().or_else(|| ["candidates", "findings"].iter().find_map(|name| value.get(name)?.as_array()));
    if let Some(parts) = parts {
        parts.iter().try_for_each(|part| gather(part, sequences))?;
    } else if let Some(cases) = value["cases"].as_array() {
        let cases = cases.iter().map(request).collect::<Result<_, _>>()?;
        sequences.push(Sequence { name: value["rule"].as_str().map(str::to_owned), cases });
    } else {
        sequences[0].cases.push(request(value.get("case").unwrap_or(value))?);
    }
    Ok(())
}
