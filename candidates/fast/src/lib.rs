//! Exact, optimised field of view, line of sight and range search for square and hex grids.
//!
//! A [`Layout`] is a board without a map. A query learns the map either from a `blocked` callback, or from packed
//! [`Walls`], which is faster. A [`Viewer`] and a [`Walker`] own the buffers, so keep them between queries.
//!
//! ```
//! use gridcheck_fast::{Cell, Kind, Map, Viewer, Walker, Walls};
//!
//! let map = Map::from_rows([
//!     "..#.",
//!     "....",
//! ])?;
//! let mut walls = Walls::new(Kind::Square4, &map)?;
//! let (scout, enemy) = (Cell::new(0, 0), Cell::new(3, 0));
//!
//! let mut viewer = Viewer::new();
//! assert!(!viewer.look(&walls, scout, 8)?.contains(enemy));
//! walls.set(Cell::new(2, 0), false)?;
//! assert!(viewer.look(&walls, scout, 8)?.contains(enemy));
//!
//! let mut walker = Walker::new();
//! assert_eq!(walker.reach(&walls, scout, 1)?, [scout, Cell::new(1, 0), Cell::new(0, 1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod basic;
mod bits;
mod candidates;
mod cpu;
mod fog;
mod fov;
mod lanes;
mod layout;
mod range;
mod sight;
mod walls;
mod world;

pub use basic::{bounded_path, thin_line};
pub use candidates::{CANDIDATES, Fast};
pub use fog::Fog;
pub use fov::{View, Viewer};
pub use gridcheck_spec::{BasicInput, Cell, Grid, Kind, LineOutput, Map, PathOutput, Point, RuntimeError, Visibility};
pub use layout::Layout;
pub use range::Walker;
pub use walls::Walls;
