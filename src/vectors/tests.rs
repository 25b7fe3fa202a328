use gridcheck_engine::candidate::Candidate;
use std::sync::LazyLock;

use gridcheck_spec::Cell;

use super::*;
use gridcheck_basic::Dialect;
use gridcheck_basic::whole::run_program;
use gridcheck_operations::judge::same_answer;

/// Read back from the exported files, by name.
static EXPORTED: LazyLock<tempfile::TempDir> = LazyLock::new(|| {
    let directory = tempfile::tempdir().unwrap();
    write(&select().unwrap(), directory.path()).unwrap();
    directory
});

fn exported(name: &str) -> String {
    std::fs::read_to_string(EXPORTED.path().join(name)).unwrap()
}

/// Judges by the file and its README alone, with no model.
fn fails(candidate: &Candidate, vectors: &[Vector]) -> bool {
    let mut session = candidate.start();
    vectors.iter().filter(|vector| candidate.declaration.offers(vector.case.op())).any(|vector| {
        let (case, reply) = (&vector.case, session.ask(&vector.case));
        let after = to_json(&ReplyLine::new(reply, case.op(), false))["after"].clone();
        let is_fair = |(place, cell): (usize, &Cell)| {
            matches!(case, Case::Terrain(scene, _) if scene.map.contains(*cell))
                && !reply.sampled[..place].contains(cell)
        };
        !vector.right_values().unwrap().iter().any(|right| same_answer(case, right, &reply.value))
            || after != vector.expect["after"]
            || !reply.sampled.iter().enumerate().all(is_fair)
    })
}

#[test]
fn the_exported_cases_alone_kill_every_mutant_and_pass_what_is_right() {
    let vectors: Vec<Vector> =
        exported("vectors.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let survivors = MUTANTS.iter().filter(|mutant| !fails(&built_in::mutant(mutant), &vectors));
    assert_eq!(survivors.map(|mutant| &mutant.name).collect::<Vec<_>>(), [""; 0]);
    assert!(!fails(&built_in::fast(Default::default()), &vectors));
    for control in gridcheck_mutants::CONTROLS {
        assert!(!fails(&Candidate::local(control), &vectors), "{:?}", control().declare().ops);
    }
}

#[test]
fn each_program_leaves_room_for_a_routine_in_the_memory_of_a_c64_and_a_spectrum() {
    for name in ["line-check.bas", "path-check.bas"] {
        let text = exported(name);
        assert!(text.lines().all(|line| line.len() <= 80), "{name}");
        // Tokens only shorten the text, and a Spectrum adds six bytes to each number. A C64 has 38,911 free.
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
        assert!(text.len() + 6 * numbers < 30_000, "{name}: {} bytes and {numbers} numbers", text.len());
    }
}

fn merged(program: &str, routine: &str) -> String {
    let mut lines: Vec<_> = program.lines().chain(routine.lines()).collect();
    lines.sort_by_key(|line| line.split(' ').next().unwrap().parse::<u32>().unwrap());
    lines.join("\n") + "\n"
}

#[test]
#[ignore = "needs brandy, zmakebas and opense-basic"]
fn each_program_passes_a_right_routine_and_fails_a_wrong_one_on_both_dialects() {
    let routines = [
        ("line-check.bas", include_str!("../../tests/listings/line.bas"), ("(Y)+L)", "(Y)+L-1)")),
        ("path-check.bas", include_str!("../../tests/listings/path.bas"), ("LET F=255", "LET F=0")),
    ];
    for (name, routine, (right, wrong)) in routines {
        // The listings' own callers make way for the program.
        let routine = &format!("5 DIM G(16)\n{}", &routine[routine.find("3100 ").unwrap()..]);
        // A whole program is run as it stands, and BBC BASIC has only this spelling.
        let routine = &routine.replace("GO SUB", "GOSUB").replace("GO TO", "GOTO");
        assert!(routine.contains(right), "{name}");
        for dialect in [Dialect::Bbc, Dialect::Spectrum] {
            let run = |routine: &str| run_program(&merged(&exported(name), routine), dialect).unwrap();
            let (passed, failed) = (run(routine), run(&routine.replace(right, wrong)));
            assert!(passed.starts_with("CASES ") && passed.trim_end().ends_with(" FAILED 0"), "{dialect:?}: {passed}");
            assert!(failed.starts_with("FAIL CASE ") && !failed.contains(" FAILED 0"), "{dialect:?}: {failed}");
        }
    }
}
