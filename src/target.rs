//! The cases that a fuzz target makes of its bytes.

use arbitrary::Unstructured;
use gridcheck_engine::candidate::Candidate;
use gridcheck_operations::case::Case;
use gridcheck_operations::generate;
use gridcheck_spec::Operation;

/// A family of cases for differential fuzzing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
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
    /// `route`, and now and then `field`
    Route,
    /// `trace`
    Trace,
}

impl Target {
    /// One case, and a second for the same instance if many bytes are left. A case on a map gets a kind that the
    /// candidate knows, and costs only if it takes them.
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
                Self::Route => {
                    let mut ops = vec![Operation::Route, Operation::Route, Operation::Route, Operation::Field];
                    ops.retain(|&op| candidate.declaration.offers(op));
                    generate::case(*bytes.choose(&ops).unwrap_or(&Operation::Route), bytes)
                }
                Self::Trace => generate::case(Operation::Trace, bytes),
                Self::Script if kinds.is_empty() => generate::case(Operation::Script, bytes),
                Self::Script => generate::script(bytes, &kinds),
            };
            if let Case::Terrain(scene, _) = &mut case
                && let Some(kind) = scene.kind.filter(|kind| !kinds.contains(kind))
            {
                scene.kind = kinds.iter().cycle().nth(kind as usize).copied();
            }
            if let Case::Terrain(scene, _) = &mut case
                && !candidate.declaration.costs
            {
                scene.map.clear_costs();
            }
            cases.push(case);
        }
        cases
    }
}
