//! The variables through which a caller and a routine talk.

use gridcheck_spec::BasicInput;

/// The line that a caller enters with `GOSUB`.
pub(super) const ENTRY: u32 = 3100;

/// The length of every array.
pub(super) const CELLS: usize = 16;

/// What each output holds before a call. Right answers are 0 to 16 or 255, so a result that is never set shows.
pub(super) const JUNK: f64 = 99.0;

/// A number, or an array of [`CELLS`] numbers from index 1. One letter can name one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Number(char),
    Array(char),
}

use Variable::{Array, Number};

pub(super) const INPUTS: &[Variable] = &[Number('W'), Number('H'), Number('S'), Number('T'), Array('M')];
pub(super) const LINE_OUTPUTS: &[Variable] = &[Number('O'), Number('E'), Number('C'), Array('V')];
pub(super) const PATH_OUTPUTS: &[Variable] =
    &[Number('O'), Number('E'), Number('P'), Number('F'), Number('C'), Array('D'), Array('R'), Array('Q')];

/// How many numbers [`INPUTS`] holds.
pub(super) const INPUT_COUNT: usize = 4 + CELLS;

impl Variable {
    pub(super) fn letter(self) -> char {
        let (Number(letter) | Array(letter)) = self;
        letter
    }

    /// How many numbers it holds.
    pub(super) fn count(self) -> usize {
        match self {
            Number(_) => 1,
            Array(_) => CELLS,
        }
    }
}

/// Each number that the variables hold, as BASIC spells it: `W`, `M(1)`, `M(2)` and so on.
pub(super) fn element_names(variables: &[Variable]) -> Vec<String> {
    let names = |variable: &Variable| match *variable {
        Number(letter) => vec![letter.to_string()],
        Array(letter) => (1..=CELLS).map(|index| format!("{letter}({index})")).collect(),
    };
    variables.iter().flat_map(names).collect()
}

/// The numbers of an input, in the order of [`INPUTS`].
pub(super) fn flatten(input: &BasicInput) -> [f64; INPUT_COUNT] {
    let mut numbers = [0.0; INPUT_COUNT];
    numbers[..4].copy_from_slice(&[input.width, input.height, input.start, input.target]);
    numbers[4..].copy_from_slice(&input.map);
    numbers
}

/// The inverse of [`flatten`].
pub(super) fn unflatten(numbers: &[f64]) -> BasicInput {
    let map = std::array::from_fn(|cell| numbers[4 + cell]);
    BasicInput { width: numbers[0], height: numbers[1], start: numbers[2], target: numbers[3], map }
}
