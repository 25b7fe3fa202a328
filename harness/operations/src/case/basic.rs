//! The variables of a BASIC call, and the board that they describe.

use gridcheck_model::basic::{Input, validate};
use gridcheck_spec::game_rules::BasicSide;
use gridcheck_spec::{BasicInput, Cell, LargeBasicInput, Map};

/// The inputs of a BASIC routine. Arrays of 16 are held in place, since a check makes millions of those calls.
#[derive(Clone, Debug, PartialEq)]
pub enum BasicArgs {
    Small(BasicInput),
    /// For a side from 5 to 15.
    Large(LargeBasicInput),
}

impl From<BasicInput> for BasicArgs {
    #[inline]
    fn from(input: BasicInput) -> Self {
        Self::Small(input)
    }
}

impl BasicArgs {
    /// `W`, `H`, `S` and `T`, and the first elements of `M`. The others are 0.
    pub fn new(side: BasicSide, scalars: [f64; 4], map: impl IntoIterator<Item = f64>) -> Self {
        let mut args = if side == BasicSide::FOUR {
            Self::Small(BasicInput::default())
        } else {
            Self::Large(LargeBasicInput::new(side))
        };
        for (place, value) in scalars.into_iter().chain(map).take(4 + side.elements()).enumerate() {
            *args.field(place) = value;
        }
        args
    }

    /// A valid call, on a map with no side above `side`.
    pub fn on(side: BasicSide, map: &Map, start: Cell, target: Cell) -> Self {
        let number = |cell: Cell| cell.y * map.width() + cell.x;
        let scalars = [map.width(), map.height(), number(start), number(target)].map(f64::from);
        Self::new(side, scalars, map.cells().map(|cell| u8::from(map.is_wall(cell)).into()))
    }

    /// The side that the length of its arrays gives.
    #[inline]
    pub fn side(&self) -> BasicSide {
        match self {
            Self::Small(_) => BasicSide::FOUR,
            Self::Large(input) => BasicSide::new(input.side() as usize).expect("a call has arrays for a valid side"),
        }
    }

    /// `W`, `H`, `S` and `T`.
    pub fn scalars(&self) -> [f64; 4] {
        match self {
            Self::Small(input) => input.scalars(),
            Self::Large(input) => input.scalars(),
        }
    }

    /// `M`.
    #[inline]
    pub fn map(&self) -> &[f64] {
        match self {
            Self::Small(input) => &input.map,
            Self::Large(input) => &input.map,
        }
    }

    /// `W`, `H`, `S` and `T`, and then the elements of `M`.
    #[inline]
    pub fn field(&mut self, place: usize) -> &mut f64 {
        let (scalars, map): (_, &mut [f64]) = match self {
            Self::Small(it) => ([&mut it.width, &mut it.height, &mut it.start, &mut it.target], &mut it.map),
            Self::Large(it) => ([&mut it.width, &mut it.height, &mut it.start, &mut it.target], &mut it.map),
        };
        scalars.into_iter().nth(place).unwrap_or_else(|| &mut map[place - 4])
    }

    /// The same call in arrays for `side`, if that is no smaller than its own.
    pub fn enlarged(&self, side: BasicSide) -> Option<Self> {
        (side.get() >= self.side().get()).then(|| Self::new(side, self.scalars(), self.map().iter().copied()))
    }

    /// The form that holds arrays of any size, for code that need not be fast.
    pub fn to_large(&self) -> LargeBasicInput {
        match self {
            Self::Small(input) => (*input).into(),
            Self::Large(input) => input.clone(),
        }
    }

    /// The map, start and target of a valid call.
    pub fn board(&self) -> Option<(Map, [Cell; 2])> {
        let call = validate(&self.to_large()).ok()?;
        let map = Map::from_fn(call.width, call.height, |cell| call.is_wall(call.number(cell)));
        Some((map, [call.cell(call.start), call.cell(call.target)]))
    }
}

/// A valid BASIC call on a map of at most 4×4.
pub fn basic_input(map: &Map, start: Cell, target: Cell) -> BasicInput {
    let BasicArgs::Small(input) = BasicArgs::on(BasicSide::FOUR, map, start, target) else {
        unreachable!("arrays of 16 are held in place")
    };
    input
}
