//! The ways in which two answers differ. Each is a finding of its own, so that a dull one does not hide another.

use std::collections::HashSet;

use gridcheck_operations::case::{Case, Value};
use gridcheck_operations::judge::same_answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Answer,
    Walls,
    Listing,
    FromWall,
    RadiusZero,
    Refusal,
}

impl Change {
    pub fn between(case: &Case, old: &Value, new: &Value) -> Option<Self> {
        Some(match (case, old, new) {
            _ if same_answer(case, old, new) => return None,
            (_, Value::Error(_), _) | (_, _, Value::Error(_)) => Self::Refusal,
            (Case::Terrain(_, query), ..) if query.range() == Some(0) => Self::RadiusZero,
            (Case::Terrain(scene, _), ..) if scene.map.is_wall(scene.from) => Self::FromWall,
            (_, Value::Cells(old), Value::Cells(new)) => {
                let [old, new] = [old, new].map(|cells| cells.iter().collect::<HashSet<_>>());
                match case {
                    _ if old == new => Self::Listing,
                    Case::Terrain(scene, _) if old.symmetric_difference(&new).all(|&&it| scene.map.is_wall(it)) => {
                        Self::Walls
                    }
                    _ => Self::Answer,
                }
            }
            _ => Self::Answer,
        })
    }

    /// What follows the operation in the finding's name, and its statement.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Answer => ("", "The new answer is the old one."),
            Self::Walls => ("-walls", "The same walls are listed as before."),
            Self::Listing => {
                ("-listing", "Cells are listed as often as before and, unless in a view, in the same order.")
            }
            Self::FromWall => ("-from-wall", "From inside a wall, the new answer is the old one."),
            Self::RadiusZero => ("-zero", "At a range of 0, the new answer is the old one."),
            Self::Refusal => ("-refusal", "The same requests are refused as before, with the same errors."),
        }
    }
}
