//! `gridcheck replay`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::common::{CandidateArgs, ReportArgs, print};
use crate::candidate::Candidate;
use crate::diff::Diff;
use crate::fuzz::Target;
use crate::laws::{self, Law};
use crate::replay::{Input, Sequence, judge_sequences, save};
use crate::report::{CandidateReport, Report, Verdict};
use crate::run::{DEFAULT_SEED, Entrant};
use gridcheck_operations::draw::Picture;
use gridcheck_operations::judge::Oracle;
use gridcheck_operations::text::counted;
use gridcheck_operations::wire::to_json;

/// Ask stored cases again, and shrink and draw those that go wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcheck replay out/report.json -- python3 adapter.py
  gridcheck replay fuzz/artifacts/sight/crash-3f2a --save corpus/cases/regressions.jsonl")]
pub struct Args {
    /// Requests, a case file, a finding, a report.json or a fuzz artefact; - is standard input
    file: PathBuf,
    /// Judge by this law, and not by the reference [default: the law of a stored finding]
    #[arg(long, value_enum, ignore_case = true)]
    law: Option<Law>,
    /// Judge by this implementation, as `diff` does
    #[arg(long, value_name = "NAME OR COMMAND", conflicts_with = "law")]
    against: Option<String>,
    /// The fuzz target that made the artefact [default: the name of its folder]
    #[arg(long, value_enum)]
    target: Option<Target>,
    /// Add the shrunk cases to this case file, with the reference's answers
    #[arg(long, value_name = "FILE", conflicts_with_all = ["law", "against"])]
    save: Option<PathBuf>,
    #[command(flatten)]
    output: ReportArgs,
    #[command(flatten)]
    candidates: CandidateArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        // The file may be the report that is about to be replaced.
        let input = Input::load(&self.file, self.target);
        self.output.prepare()?;
        let (input, mut reports) = (input?, Vec::new());
        let named = self.candidates.candidates(Vec::new)?;
        let candidates = if named.is_empty() { Candidate::optimised() } else { named.clone() };
        for candidate in &candidates {
            reports.extend(self.judge(candidate, input.sequences(candidate))?);
        }
        if named.is_empty() && reports.iter().any(|report| report.cases > 0) {
            reports.retain(|report| report.cases > 0);
        }
        let settings = self.against.iter().map(|_| "--against".into()).collect();
        let report = Report::new("replay", DEFAULT_SEED, settings, reports);
        if let ([Sequence { name: None, cases }], Verdict::Pass, None, None) =
            (&input.sequences(&candidates[0])[..], report.verdict, self.law, &self.against)
            && let [case] = &cases[..]
        {
            print(&(Picture::of_example(case, &to_json(Oracle::default().expect(case).value())).to_text() + "\n"))?;
        }
        let exit_code = self.output.conclude(&report)?;
        if let Some(path) = &self.save {
            print(&format!("Saved {} in {path:?}.\n", counted(save(&report, path)?, "case")))?;
        }
        Ok(exit_code)
    }

    fn judge(&self, candidate: &Candidate, sequences: Vec<Sequence>) -> Result<Vec<CandidateReport>> {
        if let Some(old) = &self.against {
            let mut diff = Diff::new(&self.candidates.patience.name_or_command(old)?, old, candidate);
            sequences.iter().for_each(|sequence| diff.replay(&sequence.cases));
            return Ok(vec![diff.report()]);
        }
        let (mut of_laws, mut of_rules) = (Vec::new(), Vec::new());
        for Sequence { name, cases } in sequences {
            let name = name.unwrap_or_default();
            ensure!(
                !name.starts_with("same."),
                "{name:?} is a finding of `diff`: name the old implementation with --against"
            );
            match self.law.or_else(|| Law::named(&name)) {
                Some(law) => of_laws.push((law, cases)),
                None => of_rules.push(cases),
            }
        }
        let by_laws = (!of_laws.is_empty()).then(|| laws::replay(candidate, &of_laws));
        let by_rules = (!of_rules.is_empty()).then(|| judge_sequences(&Entrant::whole(candidate), &of_rules));
        Ok(by_laws.into_iter().chain(by_rules).collect())
    }
}
