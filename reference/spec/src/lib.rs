//! The vocabulary of `thin-line`, `bounded-path` and `blitz-grids`, and the catalogue of their rules.
//!
//! This crate holds no algorithm. It is all that the reference model and the candidates have in common.

#![warn(missing_docs)]

#[macro_use]
mod named;

mod basic;
mod catalogue;
mod error;
pub mod game_rules;
mod grid;
mod implementation;
mod map;
mod module;
mod rule;
mod rule_set;

pub use basic::{BasicInput, LineOutput, NONE, PathOutput};
pub use error::{Answer, Refusal, RuntimeError};
pub use game_rules::GameRules;
pub use grid::{Cell, Grid, Kind, MAX_SIDE, Point, Visibility};
pub use implementation::{Board, Declaration, Implementation, Op};
pub use map::{Map, MapError};
pub use module::{Blocked, Handle, Module};
pub use rule::{Needs, Rule, Spec, Standing};
pub use rule_set::RuleSet;
