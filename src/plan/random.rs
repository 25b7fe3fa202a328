//! Seeded random cases, from the generators that the fuzzers use.

use gridcheck_model::grids::fog::cells_in_range;
use gridcheck_operations::case::{Case, Query};
use gridcheck_operations::generate::{self, Constraints};
use gridcheck_operations::random::Rng;
use gridcheck_spec::{GameRules, Operation};

use super::{Effort, Phase};

/// The most cells in a view at `quick`, where the candidate may trace a ray to each in a slow language.
const QUICK_VIEW: usize = 1500;

pub(super) fn phases(effort: Effort) -> Vec<Phase<'static>> {
    let bounds = "seeded random cases: large, thin, sparse, dense and winding boards, picks on every boundary, \
                  invalid input and scripts";
    let jobs = Operation::ALL.iter().flat_map(|&op| vec![op; effort.choose(10, 100, 1000)]);
    vec![Phase::sampled("random", Operation::ALL, bounds, jobs, move |&op, out| {
        if !out.wants(op) {
            return;
        }
        let (kinds, mut rng) = (&out.scope.kinds, Rng::new(out.rng.bits(), "", 0));
        let constraints = Constraints { kinds, spared: out.scope.spared, limits: out.scope.limits };
        let rules = out.scope.rules;
        let drawn = std::iter::repeat_with(|| generate::random(op, &mut rng, constraints));
        let has_kind = |case: &Case| case.grid_args().and_then(|it| it.kind).is_none_or(|kind| kinds.contains(&kind));
        let suitable = drawn.filter(|case| has_kind(case) && (effort > Effort::Quick || is_cheap(&rules, case)));
        suitable.take(generate::cases_in_job(op)).for_each(|case| out.case(&case));
    })]
}

pub(super) fn is_cheap(rules: &GameRules, case: &Case) -> bool {
    match case {
        Case::Terrain(scene, Query::Fov(radius @ 0..)) if scene.map.contains(scene.from) => {
            cells_in_range(rules, scene.grid_args().grid(), scene.from, *radius).nth(QUICK_VIEW).is_none()
        }
        _ => true,
    }
}
