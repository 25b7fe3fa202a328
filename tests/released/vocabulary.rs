//! The types of `gridcheck-spec`. No match here has a `_` arm, and no pattern has `..`, so none of them can grow.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use gridcheck_spec::{
    Answer, BasicInput, Board, Cell, Declaration, Grid, Handle, Kind, LineOutput, MAX_SIDE, Map, MapError, NONE, Needs,
    Op, PathOutput, Point, Refusal, Rule, RuleSet, RuntimeError, Spec, Standing, Visibility,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{Portable, have_traits};

have_traits!(BasicInput, Point, Cell, RuleSet => Portable + Copy + Debug + Default + PartialEq);
have_traits!(LineOutput, PathOutput, Refusal, Needs => Portable + Copy + Debug + Eq);
have_traits!(Grid => Portable + Copy + Debug + PartialEq);
have_traits!(Cell, Handle => Portable + Copy + Debug + Eq + Hash);
have_traits!(Rule, RuleSet => Portable + Copy + Debug + Ord + Hash);
have_traits!(Map => Portable + Clone + Debug + Default + Eq + Hash);
have_traits!(Declaration => Portable + Clone + Debug + Eq);
have_traits!(MapError, RuntimeError => Portable + Clone + Eq + Error);
have_traits!(Cell, Rule => Display);
have_traits!(Board<'static> => Send + Sync + Debug);

#[track_caller]
pub fn assert_spelt<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, spelling: Value) {
    assert_eq!(serde_json::to_value(&value).unwrap(), spelling);
    assert_eq!(serde_json::from_value::<T>(spelling).unwrap(), value);
}

/// A test that an enum has just these variants, in this order, with these names.
macro_rules! spellings {
    ($test:ident, $type:ident: $($variant:ident $name:literal)+) => {
        #[test]
        fn $test() {
            have_traits!($type => Portable + Copy + Debug + Display + Ord + Hash);
            const ALL: &[$type] = $type::ALL;
            const NAMES: &[&str] = &[$($type::$variant.name()),+];
            assert_eq!(ALL, [$($type::$variant),+]);
            assert!(ALL.is_sorted());
            for (index, &value) in ALL.iter().enumerate() {
                let name = match value { $($type::$variant => $name),+ };
                assert_eq!((value as usize, NAMES[index], $type::from_name(name)), (index, name, Some(value)));
                assert_eq!(format!("{value:>20}"), format!("{name:>20}"));
                assert_spelt(value, json!(name));
            }
            assert_eq!($type::from_name("no such name"), None);
        }
    };
}

spellings!(kinds_are_as_released, Kind: Square4 "square4" Square8 "square8" HexPointy "hex-pointy" HexFlat "hex-flat");
spellings!(visibilities_are_as_released, Visibility: Unseen "unseen" Explored "explored" Visible "visible");
spellings!(specs_are_as_released, Spec: ThinLine "thin-line" BoundedPath "bounded-path" BlitzGrids "blitz-grids");
spellings!(standings_are_as_released, Standing:
    Documented "documented" Ruled "ruled" Open "open" Unobservable "unobservable");
spellings!(operations_are_as_released, Op:
    Line "line" Path "path" Neighbours "neighbours" Distance "distance" Position "position" Pick "pick" Reach "reach"
    Sight "sight" Fov "fov" Script "script");
spellings!(errors_are_as_released, RuntimeError:
    InvalidKind "invalid-kind" InvalidDimensions "invalid-dimensions" InvalidSize "invalid-size"
    OutOfBounds "out-of-bounds" NegativeRange "negative-range" NonFinite "non-finite" InvalidHandle "invalid-handle"
    InvalidIndex "invalid-index" Busy "busy" InUse "in-use" Any "runtime-error");

#[test]
fn constants_are_as_released() {
    const NUMBERS: (i32, i32, Handle) = (MAX_SIDE, NONE, Handle::NULL);
    const HEXES: [bool; 2] = [Kind::Square8.is_hex(), Kind::HexFlat.is_hex()];
    const SPECS: [Spec; 3] = [Op::Line.spec(), Op::Path.spec(), Op::Fov.spec()];
    assert_eq!((NUMBERS, HEXES), ((4096, 255, Handle(0_u64)), [false, true]));
    assert_eq!(SPECS, Spec::ALL);
}

#[test]
fn a_refusal_is_an_error_or_a_skip() {
    let describe = |answer: Answer<()>| -> &'static str {
        match answer {
            Ok(()) => "answered",
            Err(Refusal::Error(error)) => error.name(),
            Err(Refusal::Skip(reason)) => reason,
        }
    };
    let answers = [Ok(()), Err(RuntimeError::Busy.into()), Err(Refusal::Skip("later"))];
    assert_eq!(answers.map(describe), ["answered", "busy", "later"]);
}

#[test]
fn cells_add_convert_and_print() {
    const CELL: Cell = Cell::new(3, -4);
    let Cell { x, y } = CELL + Cell { x: 1, y: 1 } - Cell::from([0, 2]);
    assert_eq!(([x, y], <[i32; 2]>::from(CELL), CELL.to_string()), ([4, -5], [3, -4], "(3,-4)".to_owned()));
    assert_spelt(CELL, json!([3, -4]));
}

#[test]
fn a_map_is_built_read_and_changed() {
    let mut map = Map::open(3, 2);
    map.set(Cell::new(1, 0), true);
    assert_eq!(Map::from_rows([".#.", "..."]), Ok(map.clone()));
    assert_eq!(Map::from_fn(3, 2, |cell| cell == Cell::new(1, 0)), map);
    assert_eq!((map.width(), map.height(), map.wall_count(), map.row(0)), (3_i32, 2_i32, 1_usize, &[2_u64][..]));
    assert!(map.is_wall(Cell::new(1, 0)) && map.contains(Cell::new(2, 1)) && !map.contains(Cell::new(3, 0)));
    assert_eq!(
        (map.walls().collect::<Vec<_>>(), map.to_rows()),
        (vec![Cell::new(1, 0)], vec![".#.".into(), "...".into()])
    );
    // The iterator does not borrow the map.
    let cells = map.cells();
    assert_spelt(map, json!([".#.", "..."]));
    assert_eq!(cells.count(), 6);
}

#[test]
fn rows_that_are_no_map_say_why() {
    let parts = |rows: &[&str]| match Map::from_rows(rows).unwrap_err() {
        MapError::Ragged { row, found, expected } => [row, found, expected],
        MapError::UnknownCell { row, column, found } => [row, column, found.len_utf8()],
        MapError::TooLarge => [0; 3],
    };
    assert_eq!([parts(&["...", ".."]), parts(&["..é"]), parts(&["."; 4097])], [[1, 2, 3], [0, 2, 2], [0; 3]]);
}

#[test]
fn a_board_records_what_it_is_asked() {
    let (map, mut sampled) = (Map::from_rows([".#"]).unwrap(), Vec::new());
    let mut board = Board::new(Kind::HexFlat, &map, &mut sampled);
    let Grid { kind, width, height, size } = board.grid();
    assert_eq!((kind, width, height, size), (Kind::HexFlat, 2_i32, 1_i32, 1.0_f64));
    let whole: &Map = board.map();
    assert!(board.blocked(Cell::new(1, 0)));
    assert_eq!(whole, &map);
    assert_eq!(sampled, [Cell::new(1, 0)]);
}

#[test]
fn a_declaration_has_its_defaults_and_reads_its_released_form() {
    let mut declaration = Declaration::new("mine", &[Op::Sight]);
    assert!(declaration.has_kind(Kind::HexFlat) && declaration.validates);
    assert!(!(declaration.samples || declaration.unbounded || declaration.slow));
    (declaration.name, declaration.ops, declaration.kinds) = ("ours".into(), vec![Op::Fov], Some(vec![Kind::Square4]));
    (declaration.validates, declaration.samples, declaration.unbounded, declaration.slow) = (false, true, true, true);
    assert!(!declaration.has_kind(Kind::HexFlat));

    let released = json!({"name": "ours", "ops": ["fov"], "kinds": ["square4"], "validates": false, "samples": true,
        "unbounded": true, "slow": true});
    let written = serde_json::to_value(&declaration).unwrap();
    assert!(released.as_object().unwrap().iter().all(|(field, value)| written[field] == *value), "{written}");
    assert_eq!(serde_json::from_value::<Declaration>(released).unwrap(), declaration);
}
