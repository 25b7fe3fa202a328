//! Making a finding from what a candidate was asked and what it said.

use gridcheck_spec::{Needs, Rule};
use serde_json::{Value as Json, json};

use super::Finding;
use crate::candidate::Candidate;
use gridcheck_operations::case::{Case, Reply};
use gridcheck_operations::wire::{ReplyLine, to_json};

impl Finding {
    /// One reply for each case. The caller adds what was expected, and the statement of a law.
    pub fn new(name: &str, candidate: &Candidate, cases: Vec<Case>, replies: &[Reply]) -> Self {
        let rule = Rule::from_id(name);
        let needs = rule.map_or(Needs::Nothing, Rule::needs);
        // What came beside an answer is shown only where the finding is about that.
        let shown = |(case, reply): (&Case, &Reply)| {
            let mut reply = reply.clone();
            reply.after = reply.after.filter(|_| needs == Needs::After);
            to_json(&ReplyLine::new(&reply, case.op(), needs == Needs::Samples))
        };
        let mut earlier: Vec<Json> = cases.iter().zip(replies).map(shown).collect();
        let breakdown = replies.last().and_then(Reply::breakdown);
        Self {
            rule: name.to_owned(),
            statement: rule.map_or("", Rule::statement).to_owned(),
            actual: earlier.pop().unwrap_or_default(),
            earlier,
            count: 1,
            stderr: breakdown.map(|it| it.stderr.clone()).unwrap_or_default(),
            replay: candidate.arguments.as_ref().map(|it| replay_command(&cases, it)).unwrap_or_default(),
            cases,
            ..Self::default()
        }
    }
}

/// A shell command that needs no file: it pipes the cases to `gridcheck replay` with these `arguments`.
pub fn replay_command(cases: &[Case], arguments: &[String]) -> String {
    let input = if let [case] = cases { to_json(case) } else { json!({ "cases": cases }) };
    // A NUL cannot be in an argument, and JSON escapes it.
    let arguments = shlex::try_join(arguments.iter().map(String::as_str)).unwrap_or_default();
    format!("echo '{}' | gridcheck replay - {arguments}", input.to_string().replace('\'', r"'\''"))
}
