//! The rule catalogue.

use gridcheck_mutants::MUTANTS;
use gridcheck_spec::{Rule, Spec};

use super::Sheet;
use crate::corpus;
use gridcheck_report::{Table, row};

pub(super) fn sheets() -> Vec<Sheet> {
    let mut table =
        Table::new(&["rule", "spec", "standing", "mutants", "named cases", "statement", "reason", "source"]);
    for rule in Rule::all() {
        let mutants = MUTANTS.iter().filter(|mutant| mutant.rule == rule).count();
        let cases = corpus::vectors().iter().filter(|vector| vector.rules.contains(&rule)).count();
        let (spec, reason) = (rule.spec().map_or("", Spec::name), rule.reason().unwrap_or_default());
        row!(table, rule, spec, rule.standing(), mutants, cases, rule.statement(), reason, rule.source());
    }
    let about = "Each rule, with the number of mutants that break it and of named cases that show it.";
    vec![Sheet { name: "rules", title: "The rule catalogue", about, table, pictures: Vec::new() }]
}
