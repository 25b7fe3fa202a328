//! The named cases and the maps in corpus/, built into the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use gridcheck_operations::boards::GameMap;
use gridcheck_operations::wire::Vector;
use gridcheck_spec::{Kind, Map};

static CASES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus/cases");
static MAPS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus/maps");

/// The named cases and regression cases of the three specifications.
pub fn vectors() -> &'static [Vector] {
    let every = every_vector();
    &every[..every.partition_point(|vector| vector.ruleset.is_default())]
}

/// [`vectors`], and then the cases that have a rule set of their own. Each part is in the order of the files' names.
pub fn every_vector() -> &'static [Vector] {
    static VECTORS: LazyLock<Vec<Vector>> = LazyLock::new(|| {
        let lines = CASES.files().flat_map(|file| file.contents_utf8().expect("the corpus is UTF-8").lines());
        let read = |line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error} in {line}"));
        let mut vectors: Vec<Vector> = lines.map(read).collect();
        vectors.sort_by_key(|vector| !vector.ruleset.is_default());
        vectors
    });
    &VECTORS
}

/// The project's own maps. They keep to a few characters, so that `Gate` needs no map reader.
pub fn maps() -> &'static [GameMap] {
    static PARSED: LazyLock<Vec<GameMap>> = LazyLock::new(|| {
        let parse = |file: &include_dir::File<'_>| {
            let lines = file.contents_utf8().expect("the corpus is UTF-8").lines();
            let rows =
                lines.filter(|line| !line.starts_with(char::is_lowercase)).map(|row| row.replace(['@', 'T'], "#"));
            let map = Map::from_rows(rows).expect("the corpus maps are well formed");
            let name = file.path().to_string_lossy().into();
            GameMap { name, reading: String::new(), map, kinds: Kind::ALL.to_vec(), routes: Vec::new() }
        };
        MAPS.files().map(parse).collect()
    });
    &PARSED
}

#[test]
fn the_maps_are_what_the_map_reader_makes_of_them_and_have_walls_and_room() {
    assert!(maps().len() >= 4);
    for (game, file) in maps().iter().zip(MAPS.files()) {
        assert_eq!(game.map, gridcheck_maps::parse(&game.name, file.contents(), &Default::default()).unwrap().map);
        assert!((1..game.map.cells().count()).contains(&game.map.wall_count()));
    }
}
