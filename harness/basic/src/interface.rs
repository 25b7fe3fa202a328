//! The variables through which a caller and a routine talk.

use gridcheck_operations::case::Routine;

/// The line that a caller enters with `GOSUB`.
pub(super) const ENTRY: u32 = 3100;

/// What each output holds before a call. Right answers are 0 to `elements` or 255, so a result that is never set shows.
pub(super) fn junk(elements: usize) -> f64 {
    if elements < 99 { 99.0 } else { 250.0 }
}

/// A number, or an array of side² numbers from index 1. One letter can name one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variable {
    Number(char),
    Array(char),
}

use Variable::{Array, Number};

pub(super) const INPUTS: &[Variable] = &[Number('W'), Number('H'), Number('S'), Number('T'), Array('M')];
pub(super) const LINE_OUTPUTS: &[Variable] = &[Number('O'), Number('E'), Number('C'), Array('V')];
pub(super) const PATH_OUTPUTS: &[Variable] =
    &[Number('O'), Number('E'), Number('P'), Number('F'), Number('C'), Array('D'), Array('R'), Array('Q')];

pub(super) fn outputs(routine: Routine) -> &'static [Variable] {
    match routine {
        Routine::Line => LINE_OUTPUTS,
        Routine::Path => PATH_OUTPUTS,
    }
}

impl Variable {
    pub(super) fn letter(self) -> char {
        let (Number(letter) | Array(letter)) = self;
        letter
    }

    /// How many numbers it holds.
    pub(super) fn count(self, elements: usize) -> usize {
        match self {
            Number(_) => 1,
            Array(_) => elements,
        }
    }
}

/// Each number that the variables hold, as BASIC spells it: `W`, `M(1)`, `M(2)` and so on.
pub(super) fn element_names(variables: &[Variable], elements: usize) -> Vec<String> {
    let names = |variable: &Variable| match *variable {
        Number(letter) => vec![letter.to_string()],
        Array(letter) => (1..=elements).map(|index| format!("{letter}({index})")).collect(),
    };
    variables.iter().flat_map(names).collect()
}
