//! The named cases and the maps in corpus/, built into the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::maps::{self, GameMap, MapOptions};
use crate::wire::Vector;

static CASES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus/cases");
static MAPS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus/maps");

/// Every named case and regression case, in the order of the files' names.
pub fn vectors() -> &'static [Vector] {
    static VECTORS: LazyLock<Vec<Vector>> = LazyLock::new(|| {
        let lines = CASES.files().flat_map(|file| file.contents_utf8().expect("the corpus is UTF-8").lines());
        lines.map(|line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error} in {line}"))).collect()
    });
    &VECTORS
}

/// The project's own maps.
pub fn maps() -> &'static [GameMap] {
    static PARSED: LazyLock<Vec<GameMap>> = LazyLock::new(|| {
        let parse = |file: &include_dir::File<'_>| {
            maps::parse(&file.path().to_string_lossy(), file.contents(), &MapOptions::default())
        };
        MAPS.files().map(|file| parse(file).expect("the corpus maps are well formed")).collect()
    });
    &PARSED
}

#[cfg(test)]
mod tests {
    use gridcheck_spec::{Rule, RuleSet};

    use super::*;
    use crate::candidate::Candidate;
    use crate::judge::{Judge, Oracle, Verdict, evidence};

    /// What is wrong between the model and a list of cases whose answers came from elsewhere.
    fn disagreements(vectors: &[Vector]) -> Vec<String> {
        let (mut oracle, mut judge, mut wrong) = (Oracle::default(), Judge::default(), Vec::new());
        let mut reference = Candidate::reference().start();
        for Vector { name, case, .. } in vectors {
            let (expected, reply) = (oracle.expect(case), reference.ask(case));
            if judge.judge(case, expected, &reply, false) != Verdict::Pass {
                wrong.push(format!("{name}: the oracle and the reference differ"));
            }
        }
        for vector in vectors {
            let expected = oracle.expect(&vector.case);
            let listed = vector.right_values().unwrap();
            if listed.into_iter().any(|it| judge.judge(&vector.case, expected, &it.into(), false) != Verdict::Pass) {
                wrong.push(format!("{}: the model gives {:?}", vector.name, expected.right_values()));
            }
        }
        wrong
    }

    #[test]
    fn the_model_gives_every_named_answer() {
        assert_eq!(disagreements(vectors()), [""; 0]);
    }

    #[test]
    #[ignore = "needs ../shared/vectors, the answers that Matrix Brandy gave for the published listings"]
    fn the_model_gives_the_answers_of_the_real_listings() {
        let files = glob::glob("../shared/vectors/*.jsonl").unwrap();
        let text: String = files.map(|path| std::fs::read_to_string(path.unwrap()).unwrap()).collect();
        let vectors: Vec<Vector> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(vectors.len(), 2000);
        assert_eq!(disagreements(&vectors), [""; 0]);
    }

    #[test]
    fn every_observable_rule_decides_a_case_that_is_named_for_it() {
        let (mut oracle, mut reference) = (Oracle::default(), Candidate::reference().start());
        let mut shown = RuleSet::EMPTY;
        for Vector { rules, case, .. } in vectors() {
            let named_for: RuleSet = rules.first().copied().into_iter().collect();
            shown |= named_for & evidence(case, oracle.expect(case), &reference.ask(case), true);
        }
        let missing: Vec<_> = Rule::all().filter(|&rule| rule.is_observable() && !shown.contains(rule)).collect();
        assert_eq!(missing, []);
    }

    #[test]
    fn every_optimised_candidate_passes_every_named_case_and_regression() {
        let entrants: Vec<_> = Candidate::optimised().iter().map(crate::run::Entrant::whole).collect();
        let cases: Vec<_> = vectors().iter().map(|vector| vector.case.clone()).collect();
        assert_eq!(crate::replay::first_failure(&entrants, &cases).map(|it| &it.candidate.declaration.name), None);
    }

    #[test]
    fn the_maps_have_walls_and_room() {
        assert!(maps().len() >= 4);
        assert!(maps().iter().all(|game| (1..game.map.cells().count()).contains(&game.map.wall_count())));
    }
}
