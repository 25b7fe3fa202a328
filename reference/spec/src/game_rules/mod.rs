//! Rule sets: the points on which a game may differ from the three specifications.

mod choices;
mod key;
mod named;
mod numbers;
#[cfg(feature = "serde")]
mod serial;
mod status;
#[cfg(feature = "toml")]
mod toml_file;

use std::fmt;

pub use choices::{
    Diagonal, FogListing, FogShape, FogWalls, HexCoordinates, MoveOrder, MovesFromWall, PickTies, RadiusZero,
    SightCorner, SightDirection, SightEye, SightFromWall, SightLine, SightOutside, TraceLine,
};
pub use key::{Choice, Key};
pub use named::NamedRules;
pub use numbers::{BasicSide, DiagonalCost, RouteSlack};
pub use status::Status;

/// The rules of one game: a value for each [`Key`]. The default is the rules of the three specifications.
///
/// Every combination of values has a meaning on all four kinds of board. A value called `Any` means that the point is
/// not judged; an implementation that is asked to follow it may answer as the key's default does.
///
/// ```
/// use gridcheck_spec::GameRules;
/// use gridcheck_spec::game_rules::FogShape;
///
/// let mut rules = GameRules::default();
/// rules.fog_shape = FogShape::Circle;
/// assert_eq!(rules, GameRules::default().with("fog.shape", "circle")?);
/// # Ok::<(), gridcheck_spec::game_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameRules {
    /// `sight.line`.
    pub sight_line: SightLine,
    /// `sight.eye`.
    pub sight_eye: SightEye,
    /// `sight.corner`.
    pub sight_corner: SightCorner,
    /// `sight.direction`.
    pub sight_direction: SightDirection,
    /// `sight.from-wall`.
    pub sight_from_wall: SightFromWall,
    /// `sight.outside`.
    pub sight_outside: SightOutside,
    /// `fog.shape`.
    pub fog_shape: FogShape,
    /// `fog.walls`.
    pub fog_walls: FogWalls,
    /// `fog.radius-zero`.
    pub fog_radius_zero: RadiusZero,
    /// `fog.listing`.
    pub fog_listing: FogListing,
    /// `moves.diagonal`.
    pub moves_diagonal: Diagonal,
    /// `moves.diagonal-cost`.
    pub moves_diagonal_cost: DiagonalCost,
    /// `moves.order`.
    pub moves_order: MoveOrder,
    /// `moves.from-wall`.
    pub moves_from_wall: MovesFromWall,
    /// `route.slack`.
    pub route_slack: RouteSlack,
    /// `trace.line`.
    pub trace_line: TraceLine,
    /// `hex.coordinates`.
    pub hex_coordinates: HexCoordinates,
    /// `pick.ties`.
    pub pick_ties: PickTies,
    /// `basic.side`.
    pub basic_side: BasicSide,
}

impl Default for GameRules {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl GameRules {
    /// The rules of the three specifications.
    pub const DEFAULT: Self = Self {
        sight_line: SightLine::ALL[0],
        sight_eye: SightEye::ALL[0],
        sight_corner: SightCorner::ALL[0],
        sight_direction: SightDirection::ALL[0],
        sight_from_wall: SightFromWall::ALL[0],
        sight_outside: SightOutside::ALL[0],
        fog_shape: FogShape::ALL[0],
        fog_walls: FogWalls::ALL[0],
        fog_radius_zero: RadiusZero::ALL[0],
        fog_listing: FogListing::ALL[0],
        moves_diagonal: Diagonal::ALL[0],
        moves_diagonal_cost: DiagonalCost::ONE,
        moves_order: MoveOrder::ALL[0],
        moves_from_wall: MovesFromWall::ALL[0],
        route_slack: RouteSlack::ONE,
        trace_line: TraceLine::ALL[0],
        hex_coordinates: HexCoordinates::ALL[0],
        pick_ties: PickTies::ALL[0],
        basic_side: BasicSide::FOUR,
    };
    /// The version of the TOML and JSON forms.
    pub const FORMAT: u32 = 1;

    /// Whether these are the rules of the three specifications.
    #[inline]
    pub fn is_default(&self) -> bool {
        *self == Self::DEFAULT
    }

    /// Whether, on every board, a cell sees whatever sees it.
    pub fn sight_is_symmetric(&self) -> bool {
        match self.sight_line {
            SightLine::Segment => true,
            SightLine::Thin | SightLine::Nudged => {
                matches!(self.sight_direction, SightDirection::Either | SightDirection::Both)
            }
            SightLine::Permissive => self.sight_eye == SightEye::Eight,
            SightLine::Shadowcast | SightLine::Diamond => false,
        }
    }

    /// These rules with one key set. The key and the value are spelt as in a rule set's file.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, RulesError> {
        key.parse::<Key>()?.set(&mut self, value)?;
        Ok(self)
    }

    /// The keys that do not have their default value.
    pub fn changed_keys(&self) -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(|key| key.get(self) != key.choices()[0].name)
    }
}

/// The changed keys on one line: `sight.line = thin, fog.shape = circle`.
impl fmt::Display for GameRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings: Vec<_> = self.changed_keys().map(|key| format!("{key} = {}", key.get(self))).collect();
        if settings.is_empty() { f.pad("the rules of the specifications") } else { f.pad(&settings.join(", ")) }
    }
}

/// Why a rule set, a key or a value was refused. The message lists the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

/// A name as it is compared: letter case, outer spaces and underscores for hyphens make no difference.
fn canonical(name: &str) -> String {
    name.trim().to_lowercase().replace('_', "-")
}

/// Refuses any `format` but ours.
#[cfg(any(feature = "serde", feature = "toml"))]
fn check_format(format: Option<&str>) -> Result<(), RulesError> {
    let ours = GameRules::FORMAT;
    let format = format.ok_or_else(|| RulesError(format!("a rule set starts with `format = {ours}`")))?;
    match format.trim().parse::<f64>() {
        Ok(number) if number == f64::from(ours) => Ok(()),
        Ok(number) if number > f64::from(ours) => Err(RulesError(format!(
            "this rule set has format {format}, and needs a later gridcheck: this one reads format {ours}"
        ))),
        _ => Err(RulesError(format!("{format:?} is not a format: write `format = {ours}`"))),
    }
}
