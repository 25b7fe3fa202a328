//! The library behind the [`Implementation`] trait, under enough names for the gate to reach all of its code.

mod fast;
mod module;
mod packed;

use gridcheck_spec::{Implementation, Op};

use crate::cpu::Cpu;
pub use fast::Fast;
use packed::Packed;

/// Every candidate of this crate. The names and declarations are the same on every machine.
pub const CANDIDATES: &[fn() -> Box<dyn Implementation>] = &[
    || Box::new(Fast::default()),
    || Box::new(Packed::new("shadowcast", &[Op::Fov], Cpu::detect()).without_tables()),
    || Box::new(Packed::new("tables", &[Op::Fov], Cpu::detect())),
    || Box::new(Packed::new("bitboard", &[Op::Line, Op::Path, Op::Reach], Cpu::detect())),
    || Box::new(Packed::new("portable", &[Op::Reach, Op::Fov], Cpu::PORTABLE)),
];
