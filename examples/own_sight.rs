//! Checks a game's own sight test with no pipe. Run: `cargo run --release --example own_sight`
//!
//! The test is a Bresenham line, which is not the rule of `blitz-grids`, so this prints the boards on which it differs.

use gridcheck::{Answer, Board, Cell, Declaration, Gate, Implementation, Kind, Op};

/// The game's own code.
fn can_see(from: Cell, to: Cell, mut is_wall: impl FnMut(Cell) -> bool) -> bool {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
    let part = |offset: i32, step: i32| (f64::from(offset * step) / f64::from(steps)).round() as i32;
    (1..steps).all(|step| !is_wall(from + Cell::new(part(to.x - from.x, step), part(to.y - from.y, step))))
}

struct MySight;

impl Implementation for MySight {
    fn declare(&self) -> Declaration {
        let mut declaration = Declaration::new("my-sight", &[Op::Sight]);
        declaration.kinds = Some(vec![Kind::Square8]);
        declaration.validates = false;
        declaration
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        Ok(can_see(from, to, |cell| board.blocked(cell)))
    }
}

fn main() {
    print!("{}", Gate::new(|| MySight).run());
}

#[test]
fn it_differs_from_the_specification_only_in_the_known_ways() {
    Gate::new(|| MySight).known_failure("sight.corner").known_failure("sight.symmetric").run().assert_passed();
}
