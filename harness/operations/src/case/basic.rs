//! Between the variables of a BASIC call and a board.

use gridcheck_model::basic::validate;
use gridcheck_spec::{BasicInput, Cell, Map};

use crate::boards::from_bits;

/// A valid BASIC call on a map of at most 4×4.
pub fn basic_input(map: &Map, start: Cell, target: Cell) -> BasicInput {
    let number = |cell: Cell| f64::from(cell.y * map.width() + cell.x);
    let mut values = [0.0; 16];
    for wall in map.walls() {
        values[number(wall) as usize] = 1.0;
    }
    let (width, height) = (map.width().into(), map.height().into());
    BasicInput { width, height, start: number(start), target: number(target), map: values }
}

/// `W`, `H`, `S` and `T`, and then the 16 elements of `M`.
pub fn basic_field(input: &mut BasicInput, place: usize) -> &mut f64 {
    match place {
        0 => &mut input.width,
        1 => &mut input.height,
        2 => &mut input.start,
        3 => &mut input.target,
        _ => &mut input.map[place - 4],
    }
}

/// The map, start and target of a valid BASIC call.
pub fn basic_board(input: &BasicInput) -> Option<(Map, [Cell; 2])> {
    let call = validate(input).ok()?;
    let map = from_bits(call.width, call.height, call.walls.into());
    Some((map, [call.cell(call.start), call.cell(call.target)]))
}
