//! The named cases and the maps in corpus/, built into the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use gridcheck_maps::{self as maps, GameMap, MapOptions};
use gridcheck_operations::wire::Vector;

static CASES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus/cases");
static MAPS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus/maps");

/// Every named case and regression case, in the order of the files' names.
pub fn vectors() -> &'static [Vector] {
    static VECTORS: LazyLock<Vec<Vector>> = LazyLock::new(|| {
        let lines = CASES.files().flat_map(|file| file.contents_utf8().expect("the corpus is UTF-8").lines());
        lines.map(|line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error} in {line}"))).collect()
    });
    &VECTORS
}

/// The project's own maps.
pub fn maps() -> &'static [GameMap] {
    static PARSED: LazyLock<Vec<GameMap>> = LazyLock::new(|| {
        let parse = |file: &include_dir::File<'_>| {
            maps::parse(&file.path().to_string_lossy(), file.contents(), &MapOptions::default())
        };
        MAPS.files().map(|file| parse(file).expect("the corpus maps are well formed")).collect()
    });
    &PARSED
}

#[test]
fn the_maps_have_walls_and_room() {
    assert!(maps().len() >= 4);
    assert!(maps().iter().all(|game| (1..game.map.cells().count()).contains(&game.map.wall_count())));
}
