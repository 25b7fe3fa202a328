//! The set in which a search keeps the cells that it has reached.

use gridcheck_spec::Grid;

use super::*;
use crate::boards::CellSet;

#[test]
fn a_set_holds_the_cells_of_its_rectangle_and_no_others() {
    let grid = Grid { kind: Kind::Square4, width: 30, height: 12, size: 1.0 };
    let mut set = CellSet::around(grid, Cell::new(20, 9), 5);
    assert!(set.is_empty());
    set.extend(Map::open(40, 40).cells().chain([Cell::new(i32::MIN, i32::MAX)]));
    assert_eq!(
        (set.len(), set.iter().next(), set.iter().last()),
        (88, Some(Cell::new(15, 4)), Some(Cell::new(25, 11)))
    );
    set.remove(Cell::new(20, 9));
    assert_eq!([set.insert(Cell::new(20, 9)), set.insert(Cell::new(20, 9)), set.is_empty()], [true, false, false]);
}
