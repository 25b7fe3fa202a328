//! A candidate, with what it is to be asked and judged on.

use gridcheck_spec::{Declaration, Needs, Operation, Rule, RuleSet, Spec};

use crate::candidate::Candidate;
use gridcheck_operations::case::Case;
use gridcheck_operations::judge::{Expected, admits};

pub struct Entrant {
    pub candidate: Candidate,
    /// It is sent no case that one of these rules decides.
    pub spared: RuleSet,
    /// The operations that it offers and that some wanted rule needs.
    pub ops: Vec<Operation>,
    is_asked: [bool; Operation::ALL.len()],
}

impl Entrant {
    pub fn new(candidate: &Candidate, wanted: RuleSet, spared: RuleSet) -> Self {
        let declaration = &candidate.declaration;
        let rules = || wanted.iter().filter(|&rule| why_unfit(declaration, rule).is_none());
        let is_asked = std::array::from_fn(|op| {
            declaration.offers(Operation::ALL[op])
                && rules().any(|rule| rule.operations().contains(&Operation::ALL[op]))
        });
        let ops = Operation::ALL.iter().copied().filter(|&op| is_asked[op as usize]).collect();
        Self { candidate: candidate.clone(), spared, ops, is_asked }
    }

    /// One that is judged on all that it offers.
    pub fn whole(candidate: &Candidate) -> Self {
        Self::new(candidate, Rule::all().collect(), RuleSet::EMPTY)
    }

    #[inline]
    pub fn admits(&self, case: &Case, expected: &Expected) -> bool {
        self.is_asked[case.op() as usize]
            && (expected.rules & self.spared).is_empty()
            && admits(&self.candidate.declaration, case, expected)
    }
}

/// Why a candidate cannot be judged on a rule.
pub fn why_unfit(declaration: &Declaration, rule: Rule) -> Option<&'static str> {
    let offers = |op: &Operation| declaration.offers(*op);
    Some(match rule.needs() {
        _ if !rule.operations().iter().any(offers) => "it offers no operation that shows this",
        _ if rule.spec() == Some(Spec::BlitzGrids) && !rule.kinds().iter().any(|&kind| declaration.has_kind(kind)) => {
            "it offers no kind that shows this"
        }
        Needs::Validation | Needs::AnyKind if !declaration.validates => "it takes no invalid input",
        Needs::AnyKind if declaration.kinds.is_some() => "it lists its kinds",
        Needs::Samples if !declaration.samples && !offers(&Operation::Script) => "it does not report what it samples",
        _ => return None,
    })
}
