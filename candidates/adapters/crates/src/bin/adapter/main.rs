//! Serves one algorithm of a public crate. Run: `gridcheck laws -- adapter hexx`

mod offset_hexes;
mod serve;
mod views;

use std::io;

use serde::Serialize;
use serde_json::json;

use serve::serve;

#[derive(Serialize)]
struct View {
    cells: Vec<views::Cell>,
}

fn main() -> io::Result<()> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    if let Some(&(name, kind, fov)) = views::ALGORITHMS.iter().find(|(name, ..)| *name == wanted) {
        let hello = json!({"name": name, "ops": ["fov"], "kinds": [kind]});
        serve(hello, |request| View { cells: fov(&request) })
    } else if let Some(&(name, mode, ops)) = offset_hexes::ALGORITHMS.iter().find(|(name, ..)| *name == wanted) {
        let (kinds, limits) = (["hex-pointy", "hex-flat"], json!({"range": offset_hexes::LARGEST_RANGE}));
        let hello = json!({"name": name, "ops": ops, "kinds": kinds, "negative": true, "limits": limits});
        serve(hello, |request| offset_hexes::answer(mode, &request))
    } else {
        let views = views::ALGORITHMS.map(|(name, ..)| name).join(", ");
        eprintln!("name one algorithm: {views}, {}", offset_hexes::ALGORITHMS.map(|(name, ..)| name).join(", "));
        std::process::exit(2);
    }
}
