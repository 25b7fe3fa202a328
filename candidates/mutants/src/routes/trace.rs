//! A line on squares, by interpolation.

use gridcheck_spec::Cell;

use super::Fault;

pub(super) fn on_squares(fault: Fault, from: Cell, to: Cell) -> Vec<Cell> {
    let Cell { x, y } = to - from;
    let steps = if fault == Fault::AlongX && x != 0 { x.abs() } else { x.abs().max(y.abs()) };
    let round = |side: i32, step: i32| {
        let exact = f64::from(side.abs() * step) / f64::from(steps.max(1));
        let rounded = match fault {
            Fault::TiesBack => (exact - 0.5).ceil(),
            Fault::Truncates => exact.floor(),
            _ => exact.round(),
        };
        side.signum() * rounded as i32
    };
    (0..=steps).map(|step| from + Cell::new(round(x, step), round(y, step))).collect()
}
