//! From a rule set to the methods that follow it. This is the only file that reads a [`GameRules`] for a query.
//!
//! Where a value is `any`, the answer is that of the key's default.

use gridcheck_spec::game_rules::{
    Diagonal, DiagonalCost, FogShape, FogWalls, HexCoordinates, RadiusZero, SightCorner, SightDirection, SightLine,
    SightOutside, TraceLine,
};
use gridcheck_spec::{GameRules, Grid, Kind, RuntimeError};

use crate::Layout;
use crate::coordinates::Coordinates;
use crate::fov::{Measure, Rim, ViewRules};
use crate::optics::{Edges, Eye, Optics, Outline, Sectors, Shading};
use crate::range::{Costs, MoveRules, OpenSides, Steps};

/// What a rule set means on one kind of board. A part is `None` where it is the rule of `blitz-grids`, for which the
/// library has faster methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub coordinates: Coordinates,
    pub sight: Option<Optics>,
    pub views: Option<ViewRules>,
    pub moves: Option<MoveRules>,
    /// Whether a traced line has every cell that it touches.
    pub supercover: bool,
}

impl Rules {
    pub const DOCUMENTED: Self =
        Self { coordinates: Coordinates::Axial, sight: None, views: None, moves: None, supercover: false };

    fn new(kind: Kind, rules: &GameRules) -> Self {
        let coordinates = coordinates(kind, rules.hex_coordinates);
        let (documented, is_axial) = (GameRules::default(), coordinates == Coordinates::Axial);
        let views = view_rules(kind, rules, coordinates);
        let documented_views = view_rules(kind, &documented, coordinates);
        Self {
            coordinates,
            sight: (!is_axial || views.open_cells != documented_views.open_cells).then_some(views.open_cells),
            views: (!is_axial || views != documented_views).then_some(views),
            moves: move_rules(kind, rules, coordinates),
            supercover: rules.trace_line == TraceLine::Supercover,
        }
    }
}

impl Layout {
    /// This board under a game's own rules. Its cells are then in the rule set's coordinates, and every query on it
    /// follows the keys `sight.*`, `fog.*`, `moves.*`, `trace.line` and `hex.coordinates`.
    ///
    /// ```
    /// use gridcheck_fast::{Cell, GameRules, Grid, Kind, Layout};
    ///
    /// let axial = Layout::new(Grid { kind: Kind::HexPointy, width: 3, height: 3, size: 1.0 })?;
    /// let offset = axial.with_rules(GameRules::default().with("hex.coordinates", "odd")?);
    /// assert_eq!(axial.distance(Cell::new(0, 0), Cell::new(1, 2))?, 3);
    /// assert_eq!(offset.distance(Cell::new(0, 0), Cell::new(1, 2))?, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_rules(self, rules: GameRules) -> Self {
        Self { rules: Rules::new(self.kind, &rules), ..self }
    }

    /// [`new`](Self::new), and then [`with_rules`](Self::with_rules) if there are any.
    #[inline]
    pub(crate) fn under(grid: Grid, rules: Option<&GameRules>) -> Result<Self, RuntimeError> {
        let mut layout = Self::new(grid)?;
        if let Some(rules) = rules {
            layout.rules = Rules::new(grid.kind, rules);
        }
        Ok(layout)
    }
}

fn coordinates(kind: Kind, value: HexCoordinates) -> Coordinates {
    let even = value == HexCoordinates::Even;
    match kind {
        Kind::HexPointy if value != HexCoordinates::Axial => Coordinates::OffsetRows { even },
        Kind::HexFlat if value != HexCoordinates::Axial => Coordinates::OffsetColumns { even },
        _ => Coordinates::Axial,
    }
}

fn view_rules(kind: Kind, rules: &GameRules, coordinates: Coordinates) -> ViewRules {
    // Light meets cells off the board only along the ragged sides of an offset one.
    let outside_is_open = rules.sight_outside == SightOutside::Open && coordinates != Coordinates::Axial;
    let optics = |line| {
        let (sectors, eye) = light(kind.is_hex(), line, rules);
        Optics { sectors, eye, outside_is_open }
    };
    let open_cells = optics(rules.sight_line);
    ViewRules {
        open_cells,
        walls: match rules.fog_walls {
            FogWalls::Unlit => None,
            FogWalls::Glimpsed => Some(optics(SightLine::Diamond)),
            _ => Some(open_cells),
        },
        measure: measure(kind, rules.fog_shape),
        zero_is_unlimited: rules.fog_radius_zero == RadiusZero::Unlimited,
    }
}

fn light(hex: bool, line: SightLine, rules: &GameRules) -> (Sectors, Eye) {
    let to_centre = |outline, edges| Eye::Point(Shading { outline, edges, any_part: false });
    let to_any_part = |outline, edges| Eye::Point(Shading { outline, edges, any_part: true });
    let eye = match (line, rules.sight_eye.eighths()) {
        (SightLine::Thin | SightLine::Nudged, _) => to_centre(Outline::Chord, thin_edges(rules.sight_direction)),
        (SightLine::Permissive, eighths @ 1..) => Eye::Wide { eighths },
        (SightLine::Shadowcast, _) if !hex => to_any_part(Outline::Square, Edges::Lit),
        (SightLine::Permissive | SightLine::Shadowcast | SightLine::Diamond, _) => {
            to_any_part(Outline::Chord, Edges::Dark)
        }
        _ => to_centre(if hex { Outline::Hex } else { Outline::Square }, segment_edges(rules.sight_corner)),
    };
    let sectors = match (hex, line) {
        (true, SightLine::Nudged) => Sectors::NudgedSextants,
        (true, _) => Sectors::Sextants,
        // A line that crosses a quadrant enters a square just when it crosses the square's diagonal along the ring.
        (false, SightLine::Permissive) => Sectors::Quadrants,
        (false, _) => Sectors::Octants,
    };
    (sectors, eye)
}

fn segment_edges(corner: SightCorner) -> Edges {
    match corner {
        SightCorner::Pair => Edges::LitUnlessPaired,
        SightCorner::Open => Edges::Lit,
        _ => Edges::Dark,
    }
}

fn thin_edges(direction: SightDirection) -> Edges {
    match direction {
        SightDirection::Backward => Edges::LowLit,
        SightDirection::Either => Edges::LitBesideLight,
        SightDirection::Both => Edges::Dark,
        _ => Edges::HighLit,
    }
}

fn measure(kind: Kind, shape: FogShape) -> Measure {
    let circle = if kind.is_hex() { Measure::HexCircle } else { Measure::Circle };
    match (shape, kind) {
        (FogShape::Circle, _) => circle(Rim::Closed),
        (FogShape::CircleOpen, _) => circle(Rim::Open),
        (FogShape::CircleHalf, _) => circle(Rim::HalfWider),
        (FogShape::CircleNext, _) => circle(Rim::JustUnderNext),
        (_, Kind::HexPointy | Kind::HexFlat) => Measure::Hexagon,
        (FogShape::Square, _) => Measure::Square,
        (FogShape::Diamond, _) | (_, Kind::Square4) => Measure::Diamond,
        (_, Kind::Square8) => Measure::Square,
    }
}

fn move_rules(kind: Kind, rules: &GameRules, coordinates: Coordinates) -> Option<MoveRules> {
    let sides = match rules.moves_diagonal {
        Diagonal::OneOpen => OpenSides::One,
        Diagonal::Always => OpenSides::None,
        _ => OpenSides::Both,
    };
    match coordinates {
        Coordinates::OffsetRows { even } => Some(MoveRules::Equal(Steps::OffsetRows { even })),
        Coordinates::OffsetColumns { even } => Some(MoveRules::Equal(Steps::OffsetColumns { even })),
        Coordinates::Axial if kind != Kind::Square8 => None,
        Coordinates::Axial if rules.moves_diagonal_cost != DiagonalCost::ONE => {
            Some(MoveRules::Weighted(sides, Costs::new(rules.moves_diagonal_cost)))
        }
        Coordinates::Axial if sides == OpenSides::Both => None,
        Coordinates::Axial => Some(MoveRules::Equal(Steps::CutCorners { squeezes: sides == OpenSides::None })),
    }
}
