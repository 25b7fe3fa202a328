//! Tiles, units, edges, seams, footprints and cones: cases worked out from the definitions, and one method against another.

mod plain;

use std::collections::HashSet;

use gridcheck_fast::{Cell, Fast, Fog, GameRules, Kind, Map, Router, Terrain, Viewer, Walker};
use gridcheck_spec::{Board, Implementation};
use plain::Dice;
use plain::pieces::{self, Edit};

fn terrain(kind: Kind, rows: &[&str], settings: &[(&str, &str)]) -> Terrain {
    let rules = settings.iter().fold(GameRules::default(), |rules, (key, value)| rules.with(key, value).unwrap());
    Terrain::new(kind, &Map::from_tiles(rows).unwrap()).unwrap().with_rules(rules)
}

fn range(terrain: &Terrain, origin: [i32; 2], budget: i32) -> Vec<[i32; 2]> {
    Walker::new().reach(terrain, origin.into(), budget).unwrap().iter().map(|cell| [cell.x, cell.y]).collect()
}

fn cost(terrain: &Terrain, from: [i32; 2], to: [i32; 2]) -> Option<f64> {
    Router::new().route(terrain, from.into(), to.into()).unwrap().map(|route| route.cost)
}

#[test]
fn three_thirds_cost_just_one_and_a_free_tile_comes_after_the_origin() {
    let board = terrain(Kind::Square4, &["z.ttt."], &[("tiles.t.cost", "1/3"), ("tiles.z.cost", "0")]);
    assert_eq!(range(&board, [1, 0], 1), [[1, 0], [0, 0], [2, 0], [3, 0], [4, 0]]);
}

#[test]
fn a_zone_ends_a_move_but_not_a_route_and_any_budget_left_pays_for_a_last_step() {
    let settings = [("units.enemy.walk", "false"), ("units.enemy.zone", "stop"), ("moves.last-step", "free")];
    let mut board = terrain(Kind::Square4, &["9....", "##.##"], &settings);
    board.set_unit(Cell::new(2, 1), Some("enemy")).unwrap();
    assert_eq!(range(&board, [1, 0], 3), [[1, 0], [2, 0], [0, 0]]);
    assert_eq!(range(&board, [2, 0], 1), [[2, 0], [1, 0], [3, 0]]);
    assert_eq!(cost(&board, [1, 0], [4, 0]), Some(3.0));
}

#[test]
fn a_blocked_end_is_a_floor_with_no_zone_for_its_own_route_alone() {
    let settings = [("units.enemy.walk", "false"), ("units.enemy.zone", "5"), ("route.blocked-ends", "both")];
    let mut board = terrain(Kind::Square4, &["#...."], &settings);
    board.set_unit(Cell::new(3, 0), Some("enemy")).unwrap();
    assert_eq!([3, 2, 4].map(|x| cost(&board, [0, 0], [x, 0])), [Some(3.0), Some(7.0), None]);
}

#[test]
fn a_large_unit_crosses_the_seam_and_pays_for_its_costliest_cell() {
    let board = terrain(Kind::Square4, &["..#.3", "....."], &[("moves.footprint", "2"), ("board.wrap", "x")]);
    assert_eq!(range(&board, [0, 0], 9), [[0, 0], [4, 0], [3, 0]]);
    assert_eq!(cost(&board, [0, 0], [3, 0]), Some(6.0));
}

/// No range on planes of costs has more cells than this one.
#[test]
fn a_range_fills_a_board_of_64_by_64() {
    let rows = "r".repeat(64);
    let board = terrain(Kind::Square4, &[rows.as_str(); 64], &[("tiles.r.cost", "0.5")]);
    let mut expected = Vec::from_iter(board.map().cells().map(|cell| [cell.x, cell.y]));
    expected.sort_by_key(|[x, y]| x + y);
    assert_eq!(range(&board, [0, 0], 63), expected);
}

#[test]
fn the_same_map_loaded_as_another_kind_has_that_kinds_steps() {
    let mut board = terrain(Kind::Square4, &["r.", ".."], &[("tiles.r.cost", "0.5")]);
    assert_eq!(cost(&board, [0, 0], [1, 1]), Some(2.0));
    board.load(Kind::Square8, &board.map().clone()).unwrap();
    assert_eq!(cost(&board, [0, 0], [1, 1]), Some(1.0));
}

#[test]
fn a_diagonal_pays_for_the_cheaper_way_round_that_it_may_take() {
    let settings = [("edges.river.cost", "0.25"), ("edges.ledge.one-way", "true"), ("moves.diagonal", "one-open")];
    let mut board = terrain(Kind::Square8, &["..", ".."], &settings);
    board.set_edge(Cell::new(0, 0), Cell::new(1, 0), Some("river")).unwrap();
    board.set_edge(Cell::new(0, 0), Cell::new(0, 1), Some("ledge")).unwrap();
    assert_eq!([cost(&board, [0, 0], [1, 1]), cost(&board, [1, 1], [0, 0])], [Some(1.0), Some(1.25)]);
}

#[test]
fn sight_slips_past_the_end_of_an_edge_unless_a_wall_meets_it_there() {
    for (corner, expected) in [("blocks", [false, false]), ("pair", [true, false]), ("open", [true, false])] {
        let seen = ["..", "#."].map(|row| {
            let mut board =
                terrain(Kind::Square8, &["..", row], &[("edges.wall.opaque", "true"), ("sight.corner", corner)]);
            board.set_edge(Cell::new(0, 0), Cell::new(1, 0), Some("wall")).unwrap();
            board.sight(Cell::new(0, 0), Cell::new(1, 1)).unwrap()
        });
        assert_eq!(seen, expected, "{corner}");
    }
}

#[test]
fn a_cone_has_its_bounding_lines_and_goes_round_the_seam() {
    let board = terrain(Kind::Square8, &["......."; 5], &[("fog.arc", "90"), ("board.wrap", "x")]);
    let mut fog = Fog::new(board.layout());
    fog.observe_towards(&mut Viewer::new(), &board, &[(Cell::new(5, 2), 2, Cell::new(1, 0))]).unwrap();
    let seen = Map::from_fn(7, 5, |cell| fog.visible().contains(cell));
    assert_eq!(seen.to_rows(), ["#......", "#.....#", "#....##", "#.....#", "#......"]);
}

/// The callback gets the sweep and nodes made on demand. The terrain gets tables and a graph that has been edited.
#[test]
fn an_edited_terrain_answers_as_the_callback_does() {
    let (mut dice, mut viewer, mut walker, mut router) = (Dice(1), Viewer::new(), Walker::new(), Router::new());
    for &kind in Kind::ALL.iter().cycle().take(400) {
        let rules = pieces::rules(&mut dice, kind);
        let mut map = pieces::map(&mut dice, (kind, rules), &[4, 6, 10, 36]);
        let (mut terrain, mut fast) = (Terrain::new(kind, &map).unwrap().with_rules(rules), Fast::with_rules(rules));
        for _ in 0..10 {
            match pieces::edit(&mut dice, (kind, rules), &mut map) {
                Some(Edit::Tile(at, tile)) => terrain.set_tile(at, tile).unwrap(),
                Some(Edit::Unit(at, name)) => terrain.set_unit(at, name).unwrap(),
                Some(Edit::Edge(from, to, name)) => terrain.set_edge(from, to, name).unwrap(),
                None => {}
            }
            let (from, to) = (pieces::cell(&mut dice, &map), pieces::cell(&mut dice, &map));
            let (range, facing) = (dice.one_of(&[1, 3, 8, 15, 20]), dice.one_of(&[[1, 0], [-1, 1], [0, -1]]).into());
            let case = format!("{kind} from {from}, range {range}, under {:?} on {map:?}", rules.settings());
            let (mut reached, mut seen, mut sampled) = (Vec::new(), Vec::new(), Vec::new());
            let board = &mut Board::new(kind, &map, &mut sampled).with_facing(facing);
            fast.reach(board, from, range, &mut reached).unwrap();
            fast.fov(board, from, range, &mut seen).unwrap();
            assert_eq!(walker.reach(&terrain, from, range).unwrap(), reached, "{case}");
            let view = viewer.look_towards(&terrain, from, range, facing).unwrap();
            assert_eq!(HashSet::<Cell>::from_iter(view.cells()), HashSet::from_iter(seen), "{case}");
            if rules.route_blocked_ends == GameRules::DEFAULT.route_blocked_ends
                && let Some(cost) = router.route(&terrain, from, to).unwrap().map(|route| route.cost)
            {
                let least = router.field(&terrain, from).unwrap().cost(to).unwrap();
                assert!((least - cost).abs() <= 1e-12 * cost, "to {to}: {case}");
            }
        }
    }
}

/// Only the terrain has planes. They serve a box of up to 64 cells a side, and a budget of up to 254 parts of a step.
#[test]
fn small_budgets_get_the_same_range_from_the_planes_as_from_the_nodes() {
    let mut dice = Dice(3);
    for &kind in Kind::ALL.iter().cycle().take(160) {
        let settings = [
            ("board.wrap", "none"),
            ("moves.last-step", "paid"),
            ("moves.diagonal-cost", dice.one_of(&["1", "1.5"])),
            ("tiles.a.cost", dice.one_of(&["0", "0.5", "1", "3", "127"])),
            ("tiles.b.cost", "2"),
            ("tiles.c.cost", "1"),
        ];
        let rules = settings.iter().fold(pieces::rules(&mut dice, kind), |rules, it| rules.with(it.0, it.1).unwrap());
        let mut map = pieces::map(&mut dice, (kind, rules), &[2, 5, 5, 34, 64, 65]);
        let (mut terrain, mut fast) = (Terrain::new(kind, &map).unwrap().with_rules(rules), Fast::with_rules(rules));
        let mut walker = Walker::new();
        for budget in [0, 1, 2, 4, 15, 16, 31, 32, 63, 64, 127, 128, 254, 255] {
            let (from, tile) = (pieces::cell(&mut dice, &map), dice.one_of(&['.', 'a', 'b']));
            let beside = Cell::new((from.x + 1) % map.width(), from.y);
            map.set_tile(beside, tile);
            terrain.set_tile(beside, tile).unwrap();
            let mut reached = Vec::new();
            fast.reach(&mut Board::new(kind, &map, &mut Vec::new()), from, budget, &mut reached).unwrap();
            let case = || format!("{kind} from {from}, budget {budget}, under {:?} on {map:?}", rules.settings());
            assert!(walker.reach(&terrain, from, budget).unwrap() == reached, "{}", case());
        }
    }
}

#[test]
fn a_view_past_edges_holds_the_cells_that_pass_a_sight_test() {
    let (mut dice, mut viewer) = (Dice(2), Viewer::new());
    for &kind in Kind::ALL.iter().cycle().take(600) {
        let settings =
            [("sight.line", "segment"), ("fog.walls", "lit"), ("board.wrap", "none"), ("edges.a.opaque", "true")];
        let rules = settings.iter().fold(pieces::rules(&mut dice, kind), |rules, it| rules.with(it.0, it.1).unwrap());
        let map = pieces::map(&mut dice, (kind, rules), &[4, 8, 20]);
        let (terrain, from) = (Terrain::new(kind, &map).unwrap().with_rules(rules), pieces::cell(&mut dice, &map));
        let in_sight = map.cells().filter(|&to| terrain.sight(from, to).unwrap());
        assert!(viewer.look(&terrain, from, 99).unwrap().cells().eq(in_sight), "{kind} {from} {rules} {map:?}");
    }
}

#[test]
fn a_view_of_any_radius_shows_all_of_an_open_board_that_wraps() {
    for (&kind, wrap) in Kind::ALL.iter().flat_map(|kind| ["x", "y", "both"].map(|wrap| (kind, wrap))) {
        let rules = GameRules::default().with("board.wrap", wrap).unwrap();
        for (width, height) in [(3, 3), (200, 4), (4, 200), (130, 100)] {
            let terrain = Terrain::new(kind, &Map::open(width, height)).unwrap().with_rules(rules);
            let seen = Viewer::new().look(&terrain, Cell::new(1, 2), i32::MAX).unwrap().count();
            assert_eq!(seen as i32, width * height, "{kind} {wrap}");
        }
    }
}
