//! Exact, optimised field of view, line of sight, ranges and routes for square and hex grids.
//!
//! A [`Layout`] is a board without a map. A query learns the map either from a `blocked` callback, or from packed
//! [`Walls`], which is faster. A [`Viewer`] and a [`Walker`] own the buffers, so keep them between queries.
//! A [`Router`] finds routes over [`Terrain`], whose cells may have costs.
//!
//! A game's turn:
//!
//! ```
//! use gridcheck_fast::{Cell, Fog, Kind, Map, Router, Terrain, Viewer, Visibility, Walker, Walls};
//!
//! let map = Map::from_rows([
//!     "...#....",
//!     "...#....",
//! ])?;
//! let (mut walls, mut terrain) = (Walls::new(Kind::Square4, &map)?, Terrain::new(Kind::Square4, &map)?);
//! let (mut viewer, mut walker, mut router) = (Viewer::new(), Walker::new(), Router::new());
//! let (mut fog, camp, door) = (Fog::new(walls.layout()), Cell::new(7, 0), Cell::new(3, 1));
//! let (guard, mut scout) = (Cell::new(0, 0), Cell::new(2, 1));
//!
//! // The camp is cut off, until the scout opens the door.
//! assert!(!walker.flood(&walls, scout)?.contains(camp));
//! walls.set(door, false)?;
//! terrain.set(door, Some(1))?;
//!
//! // The scout moves as far along the route as three steps allow.
//! let in_range = walker.reach(&walls, scout, 3)?;
//! let route = router.route(&terrain, scout, camp)?.ok_or("there is no way")?;
//! scout = *route.cells.iter().rfind(|cell| in_range.contains(cell)).unwrap_or(&scout);
//!
//! // The team looks round, each to its own radius.
//! fog.observe(&mut viewer, &walls, &[(guard, 1), (scout, 4)])?;
//! assert_eq!(fog.state(camp)?, Visibility::Visible);
//!
//! // The explored cells go into the saved game, and come back.
//! let saved: Vec<u8> = fog.save();
//! assert_eq!(Fog::load(walls.layout(), &saved)?.state(camp)?, Visibility::Explored);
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
mod cell_set;
mod coordinates;
mod cpu;
mod fog;
mod fov;
mod lanes;
mod layout;
mod memo;
mod optics;
mod range;
mod route;
mod rules;
mod sight;
mod terrain;
mod trace;
mod walls;
mod window;
mod world;

pub use basic::{bounded_path, thin_line};
pub use candidates::{CANDIDATES, Fast, candidates_under};
pub use cell_set::CellSet;
pub use fog::{Fog, LoadError};
pub use fov::{View, Viewer};
pub use gridcheck_spec::{
    BasicInput, Cell, GameRules, Grid, Kind, LineOutput, Map, PathOutput, Point, RuntimeError, Visibility,
};
pub use layout::Layout;
pub use range::Walker;
pub use route::{Field, Route, Router};
pub use terrain::Terrain;
pub use walls::Walls;
