//! Shows how to aim a target at your own implementation. This one is a mutant, so the fuzzer must find its fault.

#![no_main]

use gridcheck::{Answer, Board, Cell, Declaration, Implementation, Op, Target};
use gridcheck_mutants::MUTANTS;

struct MySight(Box<dyn Implementation>);

impl MySight {
    fn new() -> Self {
        Self(MUTANTS.iter().find(|mutant| mutant.name == "sight.hex-vertex/open").expect("it exists").build())
    }
}

impl Implementation for MySight {
    fn declare(&self) -> Declaration {
        Declaration::new("my-sight", &[Op::Sight])
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        self.0.sight(board, from, to)
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::fuzz(Target::Sight, data, MySight::new));
