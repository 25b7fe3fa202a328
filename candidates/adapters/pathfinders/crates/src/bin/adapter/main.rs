//! Serves one pathfinder, field or line of a public crate. Run: `gridcheck check -- adapter bracket-a-star square4`

mod algorithms;
mod board;
#[path = "../../../../../crates/src/bin/adapter/serve.rs"]
mod serve;

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::json;

use algorithms::{ALGORITHMS, Algorithm};
use board::{Board, Cell, Kind};
use serve::serve;

#[derive(Deserialize)]
struct Request {
    kind: Kind,
    map: Option<Vec<String>>,
    from: Cell,
    /// A field has no target.
    #[serde(default)]
    to: Cell,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    Cells(Option<Vec<Cell>>),
    Costs(Vec<Vec<Option<f32>>>),
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let chosen = ALGORITHMS.iter().find(|(name, _)| arguments.len() > 1 && *name == arguments[0]);
    let Some(&(name, algorithm)) = chosen else {
        eprintln!("name an algorithm and its kinds of board: {}", ALGORITHMS.map(|(name, _)| name).join(", "));
        std::process::exit(2);
    };
    let mut hello = match algorithm {
        Algorithm::Route { costs, .. } => json!({"ops": ["route"], "costs": costs, "keeps_map": true}),
        Algorithm::Field { costs, .. } => json!({"ops": ["field"], "costs": costs, "keeps_map": true}),
        Algorithm::Trace(_) => json!({"ops": ["trace"], "negative": true}),
    };
    hello["name"] = json!(name);
    hello["kinds"] = json!(arguments[1..]);

    let mut board = Board::default();
    serve(hello, |Request { kind, map, from, to }| {
        if map.is_some() || kind != board.kind {
            board = Board::new(kind, map.unwrap_or_else(|| std::mem::take(&mut board.rows)));
        }
        match algorithm {
            Algorithm::Route { search, .. } => Reply::Cells(search(&board, from, to)),
            Algorithm::Field { search, .. } => Reply::Costs(search(&board, from)),
            Algorithm::Trace(line) => Reply::Cells(Some(line(from, to))),
        }
    })
}
