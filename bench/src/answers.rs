//! The answers of the reference. A runner that differs from them gets no time.

use anyhow::{Result, anyhow, ensure};
use gridcheck_model::Reference;
use gridcheck_spec::{Board, Cell, Implementation, Kind, Op};

use crate::scene::Scene;

pub struct Expected {
    query: String,
    cells: Vec<Cell>,
}

impl Expected {
    /// A field of view comes row by row, and a range in its documented order.
    pub fn new(op: Op, scene: &Scene, kind: Kind, origin: Cell, range: i32) -> Result<Self> {
        let query = format!("{op} on {}, {kind}, from {origin}, range {range}", scene.name);
        let (mut cells, mut sampled) = (Vec::new(), Vec::new());
        let (mut reference, board) = (Reference, &mut Board::new(kind, &scene.map, &mut sampled));
        let answer = if op == Op::Fov {
            reference.fov(board, origin, range, &mut cells).map(|()| sort_by_row(&mut cells))
        } else {
            reference.reach(board, origin, range, &mut cells)
        };
        answer.map_err(|refusal| anyhow!("the reference refused {query}: {refusal:?}"))?;
        Ok(Self { query, cells })
    }

    pub fn in_order(&self, who: &str, cells: &[Cell]) -> Result<()> {
        ensure!(cells == self.cells, "{who} differs from the reference: {}", self.query);
        Ok(())
    }

    pub fn in_any_order(&self, who: &str, mut cells: Vec<Cell>) -> Result<()> {
        let mut sorted = Self { query: self.query.clone(), cells: self.cells.clone() };
        sort_by_row(&mut cells);
        sort_by_row(&mut sorted.cells);
        sorted.in_order(who, &cells)
    }
}

fn sort_by_row(cells: &mut [Cell]) {
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
}

#[cfg(test)]
mod tests {
    use gridcheck_spec::Map;

    use super::*;

    #[test]
    fn a_missing_repeated_or_misplaced_cell_is_refused() -> Result<()> {
        let scene = Scene::new("row", Map::from_rows(["..#."])?, 1)?;
        let [first, second] = [Cell::new(0, 0), Cell::new(1, 0)];
        let expected = Expected::new(Op::Reach, &scene, Kind::Square4, first, 9)?;
        expected.in_order("right", &[first, second])?;
        expected.in_any_order("right", vec![second, first])?;
        assert!(expected.in_order("misplaced", &[second, first]).is_err());
        assert!(expected.in_any_order("missing", vec![first]).is_err());
        assert!(expected.in_any_order("repeated", vec![first, second, second]).is_err());
        Ok(())
    }
}
