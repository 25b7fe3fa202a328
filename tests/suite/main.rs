//! The tests of the program and of the library's public items. They are one binary, since each takes long to link.

mod basic;
mod causes;
mod check;
mod child;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod connection;
mod debugging;
mod files;
mod fuzz_script;
mod gate;
mod html;
mod laws;
mod library;
mod own_board;
mod own_rules;
mod pairs;
mod properties;
mod results;
mod routes;
mod rulesets;
mod stored;
