//! Exact, optimised field of view, line of sight, ranges and routes for square and hex grids.
//!
//! A [`Layout`] is a board without a map. A query learns the map either from a `blocked` callback, or from packed
//! [`Walls`], which is faster. A [`Viewer`] and a [`Walker`] own the buffers, so keep them between queries.
//! A [`Router`] finds routes over [`Terrain`], whose cells may have costs.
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
//!
//! The rules are those of `blitz-grids`, unless the board is given a game's own [`GameRules`]. Every query on it then
//! follows them, and gives the answers that `gridcheck check --ruleset` expects.
//!
//! ```
//! use gridcheck_fast::{Cell, GameRules, Kind, Map, Viewer, Walker, Walls};
//!
//! let rules = GameRules::default()
//!     .with("sight.corner", "open")?
//!     .with("fog.shape", "circle")?
//!     .with("moves.diagonal", "always")?
//!     .with("moves.diagonal-cost", "sqrt2")?;
//! let map = Map::from_rows([
//!     ".#.",
//!     "#..",
//!     "...",
//! ])?;
//! let walls = Walls::new(Kind::Square8, &map)?.with_rules(rules);
//! let (scout, enemy) = (Cell::new(0, 0), Cell::new(2, 2));
//!
//! // The enemy is 2√2 away, through the gap between the walls.
//! assert!(walls.sight(scout, enemy)?);
//! assert!(!Viewer::new().look(&walls, scout, 2)?.contains(enemy));
//! assert_eq!(Walker::new().reach(&walls, scout, 3)?.last(), Some(&enemy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod basic;
mod bits;
mod candidates;
mod coordinates;
mod cpu;
mod fog;
mod fov;
mod lanes;
mod layout;
mod optics;
mod range;
mod route;
mod rules;
mod sight;
mod terrain;
mod trace;
mod walls;
mod world;

pub use basic::{bounded_path, thin_line};
pub use candidates::{CANDIDATES, Fast, candidates_under};
pub use fog::Fog;
pub use fov::{View, Viewer};
pub use gridcheck_spec::{
    BasicInput, Cell, GameRules, Grid, Kind, LineOutput, Map, PathOutput, Point, RuntimeError, Visibility,
};
pub use layout::Layout;
pub use range::Walker;
pub use route::{Field, Route, Router};
pub use terrain::Terrain;
pub use walls::Walls;
