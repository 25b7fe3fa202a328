//! Fog of war.

use gridcheck_spec::{Cell, Map, RuntimeError, Visibility};

use crate::Layout;

/// What one player sees now, and has ever seen.
///
/// ```
/// use gridcheck_fast::{Cell, Fog, Kind, Map, Viewer, Visibility, Walls};
///
/// let walls = Walls::new(Kind::Square4, &Map::from_rows(["..#.."])?)?;
/// let (mut viewer, mut fog) = (Viewer::new(), Fog::new(walls.layout()));
/// fog.update(viewer.look(&walls, Cell::new(0, 0), 9)?.cells());
/// assert_eq!(fog.state(Cell::new(3, 0))?, Visibility::Unseen);
/// fog.update(viewer.look(&walls, Cell::new(4, 0), 9)?.cells());
/// assert_eq!(fog.state(Cell::new(3, 0))?, Visibility::Visible);
/// assert_eq!(fog.state(Cell::new(1, 0))?, Visibility::Explored);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fog {
    ever: Map,
    now: Map,
    /// The cells of `now`, so that an update need not clear the whole board.
    shown: Vec<Cell>,
}

impl Fog {
    /// A fog in which every cell is Unseen.
    pub fn new(layout: &Layout) -> Self {
        let blank = || Map::open(layout.width, layout.height);
        Self { ever: blank(), now: blank(), shown: Vec::new() }
    }

    /// Makes these cells Visible, and the rest of those that were Visible Explored. Cells off the board are ignored.
    pub fn update(&mut self, visible: impl IntoIterator<Item = Cell>) {
        for cell in self.shown.drain(..) {
            self.now.set(cell, false);
        }
        for cell in visible {
            self.ever.set(cell, true);
            self.now.set(cell, true);
            self.shown.push(cell);
        }
    }

    /// What is known of `cell`.
    pub fn state(&self, cell: Cell) -> Result<Visibility, RuntimeError> {
        if !self.now.contains(cell) {
            return Err(RuntimeError::OutOfBounds);
        }
        Ok(match (self.now.is_wall(cell), self.ever.is_wall(cell)) {
            (true, _) => Visibility::Visible,
            (false, true) => Visibility::Explored,
            (false, false) => Visibility::Unseen,
        })
    }
}
