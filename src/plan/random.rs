//! Seeded property tests: proptest draws the bytes that [`generate`] turns into cases.

use arbitrary::Unstructured;
use gridcheck_model::grids::fog::cells_in_range;
use gridcheck_spec::{GameRules, Kind, Operation};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::{Effort, Phase};
use gridcheck_operations::case::{Case, Query};
use gridcheck_operations::generate;

/// The most cells in a view at `quick`, where the candidate may trace a ray to each in a slow language.
const QUICK_VIEW: usize = 1500;

pub(super) fn phases(effort: Effort) -> Vec<Phase<'static>> {
    let bounds = "seeded random cases: large, thin, sparse, dense and winding boards, picks on every boundary, \
                  invalid input and scripts";
    let jobs = Operation::ALL.iter().flat_map(|&op| vec![op; effort.choose(10, 100, 1000)]);
    vec![Phase::sampled("proptest", Operation::ALL, bounds, jobs, move |&op, out| {
        if !out.wants(op) {
            return;
        }
        let seed = [(); 4].map(|()| out.rng.bits().to_le_bytes());
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, seed.as_flattened());
        let mut runner = TestRunner::new_with_rng(Config::default(), random);
        let strategy = cases(op, out.scope.kinds.clone());
        let drawn = std::iter::repeat_with(|| strategy.new_tree(&mut runner).expect("nothing is rejected").current());
        let kinds = &out.scope.kinds;
        let has_kind = |case: &Case| case.grid_args().and_then(|it| it.kind).is_none_or(|kind| kinds.contains(&kind));
        let suitable = drawn.filter(|case| has_kind(case) && (effort > Effort::Quick || is_cheap(case)));
        suitable.take(cases_in_job(op)).for_each(|case| out.case(&case));
    })]
}

fn cases(op: Operation, kinds: Vec<Kind>) -> impl Strategy<Value = Case> {
    let words = match op {
        Operation::Script => 4..75,
        Operation::Reach | Operation::Sight | Operation::Fov => 4..24,
        _ => 4..5,
    };
    vec(any::<u64>(), words).prop_map(move |words| {
        let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        let bytes = &mut Unstructured::new(&bytes);
        if op == Operation::Script { generate::script(bytes, &kinds) } else { generate::case(op, bytes) }
    })
}

fn cases_in_job(op: Operation) -> usize {
    match op {
        Operation::Pick => 3000,
        Operation::Line | Operation::Path | Operation::Sight => 1000,
        Operation::Neighbours | Operation::Distance | Operation::Position => 500,
        Operation::Reach | Operation::Script => 300,
        _ => 150,
    }
}

fn is_cheap(case: &Case) -> bool {
    match case {
        Case::Terrain(scene, Query::Fov(radius @ 0..)) if scene.map.contains(scene.from) => {
            cells_in_range(&GameRules::DEFAULT, scene.grid_args().grid(), scene.from, *radius).nth(QUICK_VIEW).is_none()
        }
        _ => true,
    }
}
