//! `vectors`: a small fixed set of cases with the model's answers, for people who cannot run an adapter.

mod basic;
mod schema;

use std::path::Path;

use anyhow::{Context, Result};
use gridcheck_mutants::MUTANTS;
use gridcheck_spec::Operation;
use serde_json::json;

use crate::built_in;
use crate::conformance::first_to_fail;
use crate::corpus;
use crate::mutation::Trial;
use gridcheck_operations::case::{Case, Reply, Routine};
use gridcheck_operations::judge::Oracle;
use gridcheck_operations::wire::{ReplyLine, Vector, to_json, write_line};
use gridcheck_report::files;

/// The version of the exported files.
pub const FORMAT: u32 = 1;

/// By these words of its README.md, a folder is known to hold an earlier export.
const SIGNATURE: &str = "with the answers of gridcheck's reference model";

/// The named cases that every implementation must take, and the witness of each mutant that those let live.
pub fn select() -> Result<Vec<Vector>> {
    let mut oracle = Oracle::default();
    let named = corpus::vectors().iter().filter(|vector| oracle.expect(&vector.case).portable);
    let mut cases: Vec<_> = named.map(|vector| (vector.name.clone(), vector.case.clone())).collect();
    for mutant in MUTANTS.iter() {
        let own: Vec<_> = cases.iter().map(|(_, case)| case).filter(|case| mutant.offers(case.op())).cloned().collect();
        if first_to_fail(&[built_in::mutant(mutant)], Default::default(), &own).is_none() {
            let trial = Trial::run(mutant)?;
            let witness = trial.kill().with_context(|| format!("the mutant {} survives", mutant.name))?;
            cases.extend(witness.cases.iter().map(|case| (format!("not as if {}", mutant.behaviour), case.clone())));
        }
    }
    let vector = |(name, case): (String, Case)| {
        let mut vector = Vector { name, ..Vector::of(&case, oracle.expect(&case)) };
        if let Case::Basic(_, input) = case {
            let mut reply = Reply::from(oracle.expect(&case).value().clone());
            reply.after = Some(input);
            vector.expect = to_json(&ReplyLine::new(&reply, case.op(), false));
        }
        vector
    };
    Ok(cases.into_iter().map(vector).collect())
}

pub fn write(vectors: &[Vector], directory: &Path) -> Result<()> {
    let mut lines = Vec::new();
    vectors.iter().for_each(|vector| write_line(&mut lines, vector));
    let count = |op: &Operation| (op.name().to_owned(), vectors.iter().filter(|it| it.case.op() == *op).count().into());
    let counts: serde_json::Map<_, _> = Operation::ALL.iter().map(count).collect();
    let manifest = json!({"format": FORMAT, "protocol": 1, "version": env!("CARGO_PKG_VERSION"), "cases": counts});
    let mut files = vec![
        ("vectors.jsonl".to_owned(), String::from_utf8(lines)?),
        ("README.md".into(), include_str!("README.md").into()),
    ];
    for (name, value) in [
        ("manifest.json", manifest),
        ("protocol.schema.json", schema::protocol()),
        ("report.schema.json", schema::report()),
    ] {
        files.push((name.into(), serde_json::to_string_pretty(&value)? + "\n"));
    }
    for routine in [Routine::Line, Routine::Path] {
        files.push((format!("{}.csv", routine.op()), basic::table(routine, vectors).to_csv()?));
        files.push((format!("{}-check.bas", routine.op()), basic::program(routine, vectors)));
    }
    files::write_export(directory, SIGNATURE, files)
}

#[cfg(test)]
mod tests;
