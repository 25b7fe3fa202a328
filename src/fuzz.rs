//! What a fuzz target does with its bytes. Nothing here knows the fuzzing engine.

use std::sync::LazyLock;

use arbitrary::Unstructured;
use gridcheck_spec::{Implementation, Operation};

use crate::candidate::Candidate;
use crate::replay::{first_failure, judge_sequences};
use crate::report::{Report, terminal};
use crate::run::Entrant;
use gridcheck_maps::{self as maps, MapOptions};
use gridcheck_operations::case::Case;
use gridcheck_operations::generate;
use gridcheck_operations::wire::{ReplyLine, read_hello, read_reply, read_request, to_json};

/// A family of cases for differential fuzzing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Target {
    /// `line`
    Line,
    /// `path`
    Path,
    /// `sight`
    Sight,
    /// `fov`
    Fog,
    /// `reach`
    Range,
    /// `pick`, and now and then `position`, `distance` or `neighbours`
    Picking,
    /// `script`
    Script,
}

impl Target {
    /// One case, and a second for the same instance if many bytes are left. A case on a map gets a kind that the
    /// candidate knows.
    pub(crate) fn cases(self, data: &[u8], candidate: &Candidate) -> Vec<Case> {
        let (bytes, kinds) = (&mut Unstructured::new(data), candidate.kinds());
        let mut cases = Vec::new();
        while cases.is_empty() || cases.len() < 2 && bytes.len() >= 32 {
            let mut case = match self {
                Self::Line => generate::case(Operation::Line, bytes),
                Self::Path => generate::case(Operation::Path, bytes),
                Self::Sight => generate::case(Operation::Sight, bytes),
                Self::Fog => generate::case(Operation::Fov, bytes),
                Self::Range => generate::case(Operation::Reach, bytes),
                Self::Picking => {
                    let ops = [
                        Operation::Pick,
                        Operation::Pick,
                        Operation::Pick,
                        Operation::Position,
                        Operation::Distance,
                        Operation::Neighbours,
                    ];
                    generate::case(*bytes.choose(&ops).unwrap_or(&Operation::Pick), bytes)
                }
                Self::Script if kinds.is_empty() => generate::case(Operation::Script, bytes),
                Self::Script => generate::script(bytes, &kinds),
            };
            if let Case::Terrain(scene, _) = &mut case
                && let Some(kind) = scene.kind.filter(|kind| !kinds.contains(kind))
            {
                scene.kind = kinds.iter().cycle().nth(kind as usize).copied();
            }
            cases.push(case);
        }
        cases
    }
}

/// The body of a differential fuzz target: turns `data` into a case, and compares a new `I` with the reference.
///
/// ```
/// # use gridcheck_fast::Fast as MySight;
/// # let data = b"any bytes";
/// // fuzz_target!(|data: &[u8]| {
/// gridcheck::fuzz(gridcheck::Target::Sight, data, MySight::default);
/// // });
/// ```
///
/// # Panics
/// With the shrunk and drawn finding, if the answer is wrong. Also if `I` offers no operation of the `target`, since
/// a campaign would then test nothing.
pub fn fuzz<I: Implementation + 'static>(target: Target, data: &[u8], make: impl Fn() -> I + Send + Sync + 'static) {
    let candidate = Candidate::local(move || Box::new(make()));
    let cases = target.cases(data, &candidate);
    let offers = |op| candidate.declaration.offers(op);
    let is_picking = target == Target::Picking
        && [Operation::Pick, Operation::Position, Operation::Distance, Operation::Neighbours].into_iter().any(offers);
    assert!(offers(cases[0].op()) || is_picking, "the implementation does not declare `{}`", cases[0].op());
    compare(&[Entrant::whole(&candidate)], cases);
}

/// As [`fuzz`], for all the optimised candidates and the reference.
pub fn built_in(target: Target, data: &[u8]) {
    static ENTRANTS: LazyLock<Vec<Entrant>> =
        LazyLock::new(|| Candidate::optimised().iter().chain(&[Candidate::reference()]).map(Entrant::whole).collect());
    compare(&ENTRANTS, target.cases(data, &ENTRANTS[0].candidate));
}

fn compare(entrants: &[Entrant], cases: Vec<Case>) {
    if let Some(entrant) = first_failure(entrants, &cases) {
        let report = judge_sequences(entrant, &[cases]);
        let shrunk = report.findings.iter().flat_map(|finding| &finding.cases);
        let lines: String = shrunk.map(|case| format!("{}\n", to_json(case))).collect();
        panic!("\n{}\nThe shrunk case:\n{lines}", terminal(&Report::new("replay", 0, Vec::new(), vec![report])));
    }
}

/// Reads `data` as a map file of the type that its first byte picks. What is read must survive being written as text.
pub fn read_map(data: &[u8]) {
    let Some((choice, bytes)) = data.split_first() else { return };
    let name = ["a.map", "a.txt", "a.csv", "a.tmx"][usize::from(choice % 4)];
    if let Ok(game) = maps::parse(name, bytes, &MapOptions::default()) {
        let text = game.map.to_rows().join("\n");
        assert_eq!(maps::parse("b.txt", text.as_bytes(), &MapOptions::default()).map(|it| it.map).ok(), Some(game.map));
    }
}

/// Reads `data` as each type of protocol line. What is read must read the same once it has been written.
pub fn read_line(data: &[u8]) {
    let _ = read_hello(data, "child");
    if let Ok(case) = read_request(data) {
        let written = to_json(&case);
        assert_eq!(read_request(written.to_string().as_bytes()).map(|case| to_json(&case)), Ok(written));
        // A board that is cheap to ask for may be dear to answer.
        let layouts = match &case {
            Case::Script(script) => script.all_steps().into_iter().filter_map(|step| step.grid_args()).collect(),
            _ => Vec::new(),
        };
        if layouts.iter().all(|layout| layout.width.max(layout.height) <= 64) {
            compare(&[Entrant::whole(&Candidate::fast())], vec![case]);
        }
    }
    for &op in Operation::ALL {
        let case = &generate::case(op, &mut Unstructured::new(&[]));
        let write = |reply| to_json(&ReplyLine::new(&reply, op, false));
        if let Ok(written) = read_reply(data, case, false).map(write) {
            assert_eq!(read_reply(written.to_string().as_bytes(), case, false).map(write), Ok(written));
        }
    }
}
