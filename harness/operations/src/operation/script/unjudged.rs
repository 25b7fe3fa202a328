//! What a rule set leaves unjudged in a script.

use gridcheck_spec::game_rules::{FogWalls, MoveOrder};
use gridcheck_spec::{Cell, GameRules};

use crate::case::{Script, Step, Value};

/// Blanks the results that `fog.walls = any` and `moves.order = any` leave open. All the others still count.
pub(super) fn keep_judged(script: &Script, rules: &GameRules, answer: &mut Value) {
    let Value::Transcript(transcript) = answer else { return };
    let (steps, any_order) = (finishing_order(script.steps()), rules.moves_order == MoveOrder::Any);
    for (step, result) in steps.iter().zip(&mut transcript.results) {
        match step {
            Step::Cells { .. } if any_order => result.sort_cells(),
            Step::CopyCell { .. } if any_order => *result = Value::default(),
            Step::Visibility { at, .. } if rules.fog_walls == FogWalls::Any && is_ever_wall(&steps, *at) => {
                *result = Value::default();
            }
            _ => {}
        }
    }
}

/// A query finishes after the steps inside it.
fn finishing_order(steps: &[Step]) -> Vec<&Step> {
    steps.iter().flat_map(|step| finishing_order(step.inside()).into_iter().chain([step])).collect()
}

fn is_ever_wall(steps: &[&Step], cell: Cell) -> bool {
    steps.iter().any(|step| match step {
        Step::CreateBlockers { map, .. } => map.is_wall(cell),
        Step::SetWall { at, wall, .. } => *wall && *at == cell,
        _ => false,
    })
}
