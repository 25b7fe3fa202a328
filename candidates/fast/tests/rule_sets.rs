//! The candidates under rule sets, against plain answers.

mod plain;

use std::collections::HashSet;

use gridcheck_fast::{CANDIDATES, Fast, Layout, Terrain, Viewer, Walker, candidates_under};
use gridcheck_spec::game_rules::Key;
use gridcheck_spec::{
    Board, Cell, GameRules, Grid, Implementation, Kind, Map, Op, Point, Refusal, RuntimeError, Visibility,
};
use plain::Dice;
use plain::game::Game;

const SIGHT: &[Key] =
    &[Key::SightLine, Key::SightEye, Key::SightCorner, Key::SightDirection, Key::HexCoordinates, Key::SightOutside];
const FOG: &[Key] = &[Key::FogShape, Key::FogWalls, Key::FogRadiusZero];
const MOVES: &[Key] = &[Key::MovesDiagonal, Key::MovesDiagonalCost, Key::HexCoordinates];

/// Every combination of the keys' values, leaving out a key wherever the ones before it make it idle.
fn combinations(keys: &[Key]) -> Vec<GameRules> {
    let mut all = vec![GameRules::default()];
    for &key in keys {
        let values = |rules: &GameRules| {
            let choices = if key.applies(rules) { key.choices() } else { &key.choices()[..1] };
            choices.iter().map(|choice| rules.with(key.name(), choice.name).unwrap()).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(values).collect();
    }
    all
}

fn rules(settings: &[(&str, &str)]) -> GameRules {
    settings.iter().fold(GameRules::default(), |rules, (key, value)| rules.with(key, value).unwrap())
}

/// A cell that is often on an edge of the board.
fn cell_of(dice: &mut Dice, map: &Map) -> Cell {
    let mut place = |side: i32| [0, side - 1, dice.below(side), dice.below(side)][dice.below(4) as usize];
    Cell::new(place(map.width()), place(map.height()))
}

fn describe(Game { rules, kind, map }: Game<'_>, from: Cell) -> String {
    format!("{kind} from {from} under {rules}\n{}", map.to_rows().join("\n"))
}

/// Asks one question, and checks that the callback was used as the rules require.
fn ask<T>(game: Game<'_>, question: impl FnOnce(&mut Board<'_>) -> T) -> (T, Vec<Cell>) {
    let mut sampled = Vec::new();
    let answer = question(&mut Board::new(game.kind, game.map, &mut sampled));
    let distinct: HashSet<_> = sampled.iter().filter(|&&cell| game.map.contains(cell)).collect();
    assert_eq!(distinct.len(), sampled.len(), "a sample is repeated or off the board under {}", game.rules);
    (answer, sampled)
}

/// Puts random queries to each candidate under each rule set. `expected` is given the origin and the range.
fn compare(
    op: Op,
    rule_sets: Vec<GameRules>,
    cases: usize,
    [widths, heights, ranges]: [&[i32]; 3],
    expected: impl Fn(Game<'_>, Cell, i32) -> Vec<Cell>,
) {
    let mut dice = Dice(cases as u64);
    for rules in rule_sets {
        let mut candidates: Vec<_> = candidates_under(rules).iter().map(|make| make()).collect();
        candidates.retain(|candidate| candidate.declare().ops.contains(&op));
        assert!(candidates.len() >= 2);
        for &kind in Kind::ALL.iter().cycle().take(cases) {
            let (width, height, range) = (dice.one_of(widths), dice.one_of(heights), dice.one_of(ranges));
            let game = Game { rules, kind, map: &dice.map(width, height) };
            let from = cell_of(&mut dice, game.map);
            let expected = expected(game, from, range);
            for candidate in &mut candidates {
                let mut cells = Vec::new();
                if op == Op::Fov {
                    ask(game, |board| candidate.fov(board, from, range, &mut cells).unwrap());
                    cells.sort_by_key(|cell| (cell.y, cell.x));
                } else {
                    ask(game, |board| candidate.reach(board, from, range, &mut cells).unwrap());
                }
                assert_eq!(cells, expected, "{} {op} {range}: {}", candidate.declare().name, describe(game, from));
            }
        }
    }
}

fn plain_view(game: Game<'_>, from: Cell, radius: i32) -> Vec<Cell> {
    game.map.cells().filter(|&to| game.shows(from, to, radius)).collect()
}

/// The library's own sight test, for boards on which the plain one is too slow.
fn view_by_sight(game: Game<'_>, from: Cell, radius: i32) -> Vec<Cell> {
    let terrain = Terrain::new(game.kind, game.map).unwrap().with_rules(game.rules);
    game.map.cells().filter(|&to| game.in_radius(from, to, radius) && terrain.sight(from, to).unwrap()).collect()
}

#[test]
fn every_combination_of_sight_and_fog_gives_the_plain_view() {
    let sides = &[1, 2, 3, 5, 6, 8];
    compare(
        Op::Fov,
        combinations(&[SIGHT, FOG].concat()),
        8,
        [sides, sides, &[0, 1, 2, 3, 4, 5, i32::MAX]],
        plain_view,
    );
}

#[test]
fn every_sight_gives_the_plain_view_of_a_whole_board() {
    let sides = &[2, 4, 7, 12, 17];
    compare(Op::Fov, combinations(SIGHT), 120, [sides, sides, &[i32::MAX]], plain_view);
}

#[test]
fn every_shape_has_the_plain_rim_at_every_radius() {
    let (map, mut viewer) = (&Map::open(85, 85), Viewer::new());
    for rules in combinations(&[Key::FogShape, Key::HexCoordinates]) {
        for (&kind, radius) in Kind::ALL.iter().flat_map(|kind| (0..=35).map(move |radius| (kind, radius))) {
            let (game, from) = (Game { rules, kind, map }, Cell::new(42 + radius % 2, 42 + radius / 2 % 2));
            let view = viewer.look(&Terrain::new(kind, map).unwrap().with_rules(rules), from, radius).unwrap();
            let expected = map.cells().filter(|&to| game.in_radius(from, to, radius));
            assert!(view.cells().eq(expected), "{kind} at radius {radius} under {rules}");
        }
    }
}

#[test]
fn a_large_view_holds_the_cells_that_pass_a_sight_test() {
    compare(Op::Fov, combinations(SIGHT), 8, [&[40, 65, 130], &[9, 40, 70], &[33, 64, i32::MAX]], view_by_sight);
    compare(Op::Fov, combinations(SIGHT), 4, [&[512], &[1, 2, 3], &[511, i32::MAX]], view_by_sight);
    compare(Op::Fov, combinations(SIGHT), 4, [&[1, 2, 3], &[512], &[511, i32::MAX]], view_by_sight);
}

#[test]
fn the_tables_of_every_rule_set_show_what_its_sweep_does() {
    let (mut dice, mut viewer) = (Dice(5), Viewer::new());
    for rules in combinations(&[SIGHT, FOG].concat()) {
        for &kind in Kind::ALL {
            let [width, height] = [(); 2].map(|()| dice.one_of(&[1, 16, 17, 31, 40, 40]));
            let game = Game { rules, kind, map: &dice.map(width, height) };
            let terrain = Terrain::new(kind, game.map).unwrap().with_rules(rules);
            for radius in [8, 9, 13, 15, 16, dice.below(33)] {
                let (from, mut swept) = (cell_of(&mut dice, game.map), Vec::new());
                viewer
                    .look_with(terrain.layout(), from, radius, |at| terrain.is_opaque(at), |at| swept.push(at))
                    .unwrap();
                swept.sort_by_key(|cell| (cell.y, cell.x));
                assert!(
                    viewer.look(&terrain, from, radius).unwrap().cells().eq(swept),
                    "{radius}: {}",
                    describe(game, from)
                );
            }
        }
    }
}

/// A corridor that is dug along one line is seen along hardly any other, which is where a list of lines could have a gap.
fn corridor(dice: &mut Dice) -> Map {
    // In thousandths of a cell: from some point of the middle cell, to the far side of the board.
    let (start, rise) = ([(); 2].map(|()| 15_000 + dice.below(1000)), dice.below(32_001) - 16_000);
    let (sign, is_steep) = (dice.one_of(&[-1, 1]), dice.one_of(&[false, true]));
    let mut map = Map::from_fn(31, 31, |_| true);
    for along in (0..16_000).step_by(40) {
        let (x, y) = ((start[0] + sign * along).div_euclid(1000), (start[1] + rise * along / 16_000).div_euclid(1000));
        map.set(if is_steep { Cell::new(y, x) } else { Cell::new(x, y) }, false);
    }
    map
}

#[test]
fn the_lines_of_every_eye_show_what_its_sweep_does() {
    let (mut dice, mut viewer, centre) = (Dice(8), Viewer::new(), Cell::new(15, 15));
    for rules in combinations(&[Key::SightLine, Key::SightEye]) {
        let mut maps = Vec::from_iter((0..1500).map(|_| corridor(&mut dice)));
        maps.extend([5, 10, 20].repeat(60).into_iter().map(|share| Map::from_fn(31, 31, |_| dice.below(100) < share)));
        for map in &maps {
            let (terrain, mut swept) = (Terrain::new(Kind::Square8, map).unwrap().with_rules(rules), Vec::new());
            viewer.look_with(terrain.layout(), centre, 15, |at| map.is_wall(at), |at| swept.push(at)).unwrap();
            swept.sort_by_key(|cell| (cell.y, cell.x));
            let game = Game { rules, kind: Kind::Square8, map };
            assert!(viewer.look(&terrain, centre, 15).unwrap().cells().eq(swept), "{}", describe(game, centre));
        }
    }
}

#[test]
fn a_flood_holds_the_cells_of_an_unlimited_range() {
    let (mut dice, mut walker) = (Dice(6), Walker::new());
    for rules in combinations(MOVES) {
        for &kind in Kind::ALL.iter().cycle().take(200) {
            // Windows start every 31 cells. These many walls leave winding ways on one kind of board or another.
            let [width, height] = [(); 2].map(|()| dice.one_of(&[1, 2, 5, 31, 32, 33, 63, 64, 65, 100]));
            let walls_in_100 = dice.one_of(&[0, 20, 38, 48, 58]);
            let game = Game { rules, kind, map: &Map::from_fn(width, height, |_| dice.below(100) < walls_in_100) };
            let (terrain, seam) = (Terrain::new(kind, game.map).unwrap().with_rules(rules), Cell::new(31, 31));
            let from = if game.map.contains(seam) && dice.below(4) == 0 { seam } else { cell_of(&mut dice, game.map) };
            let range: HashSet<_> = walker.reach(&terrain, from, i32::MAX).unwrap().iter().copied().collect();
            let flood = walker.flood(&terrain, from).unwrap();
            assert!(flood.count() == range.len() && range == flood.cells().collect(), "{}", describe(game, from));
        }
    }
}

#[test]
fn slopes_stay_exact_across_the_largest_board() {
    let (mut dice, mut viewer, mut map) = (Dice(3), Viewer::new(), Map::open(4096, 4096));
    // A slit near the origin leaves a thin wedge, so that there are few cells to light.
    let slit = (0..=400).filter(|x| !(199..=201).contains(x)).flat_map(|x| [[x, 400 - x], [x, 401 - x]]);
    slit.for_each(|wall| map.set(wall.into(), true));
    for _ in 0..25 {
        let x = 3000 + dice.below(1000);
        map.set(Cell::new(x, x + dice.below(60) - 30), true);
    }
    for (rules, kind) in combinations(&SIGHT[..4]).into_iter().flat_map(|r| [(r, Kind::Square8), (r, Kind::HexFlat)]) {
        let (terrain, from) = (Terrain::new(kind, &map).unwrap().with_rules(rules), Cell::new(0, 0));
        let view = viewer.look(&terrain, from, i32::MAX).unwrap();
        let mut seen = 0;
        for to in (4020..4096).flat_map(|n| [Cell::new(n, 4095), Cell::new(4095, n)]) {
            assert_eq!(view.contains(to), terrain.sight(from, to).unwrap(), "{kind} {to} under {rules}");
            seen += usize::from(view.contains(to));
        }
        assert!((1..152).contains(&seen), "{kind} under {rules}");
    }
}

#[test]
fn every_sight_test_gets_the_plain_answer_and_reads_no_further_than_the_wall_that_settles_it() {
    let mut dice = Dice(4);
    for rules in combinations(SIGHT) {
        let mut fast = Fast::with_rules(rules);
        for &kind in Kind::ALL.iter().cycle().take(1000) {
            let [width, height] = [(); 2].map(|()| dice.one_of(&[2, 5, 9, 14, 33]));
            let game = Game { rules, kind, map: &dice.map(width, height) };
            let [from, to] = [(); 2].map(|()| cell_of(&mut dice, game.map));
            let (visible, sampled) = ask(game, |board| fast.sight(board, from, to).unwrap());
            assert_eq!(visible, game.sight(from, to), "to {to}: {}", describe(game, from));
            assert!(!sampled.contains(&from) && !sampled.contains(&to), "to {to}: {}", describe(game, from));
            // Without the last cell read, the walls that were read did not yet hide the target. The ragged side of a
            // board can hide it with no reading at all.
            let (mut before, meets_outside) =
                (Map::open(width, height), Key::SightOutside.applies(&rules.with_exact_sight()));
            sampled.iter().rev().skip(1).for_each(|&cell| before.set(cell, game.map.is_wall(cell)));
            assert!(
                meets_outside || Game { map: &before, ..game }.sight(from, to),
                "to {to}: {}",
                describe(game, from)
            );
        }
    }
}

#[test]
fn every_combination_of_moves_gives_the_plain_range() {
    let mut rule_sets = combinations(MOVES);
    rule_sets.extend(["1.000000001", "1.414213562", "1.999999999"].map(|cost| rules(&[("moves.diagonal-cost", cost)])));
    let (sides, ranges) = (&[1, 2, 3, 5, 9, 14], &[0, 1, 2, 3, 5, 7, 10, i32::MAX]);
    compare(Op::Reach, rule_sets.clone(), 600, [sides, sides, ranges], |game, from, steps| game.reach(from, steps));
    let large = [&[3, 63, 64, 65, 128, 140][..], &[3, 20, 70], &[31, 63, 64, 99, i32::MAX]];
    compare(Op::Reach, rule_sets, 40, large, |game, from, steps| game.reach(from, steps));
}

#[test]
fn five_diagonals_of_one_point_four_tie_with_seven_straight_steps() {
    let terrain =
        Terrain::new(Kind::Square8, &Map::open(8, 8)).unwrap().with_rules(rules(&[("moves.diagonal-cost", "1.4")]));
    let cells = gridcheck_fast::Walker::new().reach(&terrain, Cell::new(0, 0), 7).unwrap().to_vec();
    assert!(cells.ends_with(&[Cell::new(7, 0), Cell::new(5, 5), Cell::new(0, 7)]), "{cells:?}");
}

#[test]
fn an_offset_hex_has_the_geometry_of_its_axial_cell() {
    let map = &Map::open(6, 5);
    for rules in combinations(&[Key::HexCoordinates]) {
        for kind in [Kind::HexPointy, Kind::HexFlat] {
            let (game, origin) = (Game { rules, kind, map }, Cell::new(0, 0));
            let layout = Layout::new(Grid { size: 2.0, ..Grid::new(kind, 6, 5) }).unwrap().with_rules(rules);
            for cell in (-1..=5).flat_map(|y| (-1..=6).map(move |x| Cell::new(x, y))) {
                let axial = game.offset(origin, cell);
                let (q, r, root) = (f64::from(axial.x), f64::from(axial.y), 3f64.sqrt());
                let (x, z) = if kind == Kind::HexPointy {
                    (root * (2.0 * q + r), 3.0 * r)
                } else {
                    (3.0 * q, root * (2.0 * r + q))
                };
                assert_eq!(layout.pick(Point { x: x + 1.1, z: z - 1.1 }), Ok(map.contains(cell).then_some(cell)));
                if !map.contains(cell) {
                    continue;
                }
                let centre = layout.position(cell).unwrap();
                assert!((centre.x - x).hypot(centre.z - z) < 1e-12, "{kind} {cell} under {rules}");
                let around =
                    [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]].map(|step| game.moved(cell, step.into()));
                assert!(layout.neighbours(cell).unwrap().eq(around.into_iter().filter(|&next| map.contains(next))));
                for to in map.cells() {
                    assert_eq!(layout.distance(cell, to), Ok(plain::distance(kind, game.offset(cell, to))));
                }
            }
        }
    }
}

#[test]
fn a_script_follows_the_rules() {
    let mut module =
        Fast::with_rules(rules(&[("fog.walls", "unlit"), ("fog.radius-zero", "unlimited")])).module().unwrap();
    let (grid, blockers) = (module.create_grid(0, 4, 1, None).unwrap(), module.create_blockers());
    let view = module.create_view(grid).unwrap();
    module.update(view, Cell::new(0, 0), 0, blockers, &mut |_, cell| Ok(cell.x == 2)).unwrap();
    let visible = [0, 1, 2, 3].map(|x| module.visibility(view, Cell::new(x, 0)) == Ok(Visibility::Visible));
    assert_eq!(visible, [true, true, false, false]);
}

#[test]
fn invalid_queries_are_refused_under_a_rule_set() {
    let rules = rules(&[("fog.radius-zero", "unlimited"), ("moves.diagonal-cost", "2"), ("sight.line", "thin")]);
    let (map, inside, outside) = (Map::open(2, 2), Cell::new(0, 0), Cell::new(i32::MIN, i32::MAX));
    for mut candidate in candidates_under(rules).iter().map(|make| make()) {
        let mut sampled = Vec::new();
        let board = &mut Board::new(Kind::Square8, &map, &mut sampled);
        for (from, range, error) in [(outside, 1, RuntimeError::OutOfBounds), (inside, -1, RuntimeError::NegativeRange)]
        {
            assert_eq!(candidate.fov(board, from, range, &mut Vec::new()), Err(Refusal::Error(error)));
            assert_eq!(candidate.reach(board, from, range, &mut Vec::new()), Err(Refusal::Error(error)));
        }
        assert_eq!(candidate.sight(board, inside, outside), Err(Refusal::Error(RuntimeError::OutOfBounds)));
    }
}

#[test]
fn the_candidates_offer_only_what_they_can_follow() {
    let declared = |rules| candidates_under(rules).iter().map(|make| make().declare()).collect::<Vec<_>>();
    assert_eq!(declared(GameRules::default()), CANDIDATES.iter().map(|make| make().declare()).collect::<Vec<_>>());
    let offers_basic = |declaration: &gridcheck_spec::Declaration| declaration.ops.contains(&Op::Line);
    let larger = declared(rules(&[("basic.side", "8")]));
    assert_eq!(larger.iter().map(offers_basic).collect::<Vec<_>>(), [true, false]);
}
