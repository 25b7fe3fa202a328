//! Gathers a file's rows into a map, and refuses ragged and oversized ones as they come.

use gridcheck_spec::{Cell, MAX_SIDE, Map};

use super::error::Fault;
use super::ground::Ground;

pub(super) const LIMIT: usize = MAX_SIDE as usize;

#[derive(Default)]
pub(super) struct Rows {
    first_line: usize,
    /// Each is one cell high.
    rows: Vec<Map>,
}

/// The lines of `text`, numbered from 1.
pub(super) fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines())
}

impl Rows {
    /// Adds the row on `line`. Its cells begin after `indent` columns, and `ground` reads each.
    pub fn push<T>(
        &mut self,
        line: usize,
        indent: usize,
        cells: impl IntoIterator<Item = T>,
        mut ground: impl FnMut(T) -> Result<Ground, Fault>,
    ) -> Result<(), Fault> {
        let place = |cell: usize| (line, indent + cell + 1);
        let mut row = Vec::new();
        for (index, cell) in cells.into_iter().enumerate() {
            if index == LIMIT || self.rows.len() == LIMIT {
                return Err(Fault::too_large().at(place(index)));
            }
            row.push(ground(cell).map_err(|fault| fault.at(place(index)))?);
        }
        match self.rows.first().map(|first| first.width() as usize) {
            None => self.first_line = line,
            Some(width) if width == row.len() => {}
            Some(width) => {
                let (found, first) = (row.len(), self.first_line);
                let message = format!(
                    "this row has {found} cells, but the row on line {first} has {width}; \
                     make the rows equal, and remove any line that is not a row"
                );
                return Err(Fault::new(message).at(place(width.min(found))));
            }
        }
        self.rows.push(map_of(row.len() as i32, 1, |at| row[at.x as usize]));
        Ok(())
    }

    pub fn finish(self) -> Result<Map, Fault> {
        match self.rows.first().map_or(0, Map::width) {
            0 => Err(Fault::new(
                "the file has no cells; a map is rows of '.' and '#', or a .map, .csv, .tmx or .ldtk file",
            )),
            width => Ok(map_of(width, self.rows.len() as i32, |at| {
                Ground::at(&self.rows[at.y as usize], Cell::new(at.x, 0))
            })),
        }
    }
}

fn map_of(width: i32, height: i32, ground: impl Fn(Cell) -> Ground) -> Map {
    let mut map = Map::open(width, height);
    map.cells().for_each(|cell| ground(cell).put(&mut map, cell));
    map
}
