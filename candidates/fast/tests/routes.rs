//! Routes, waypoints and fields, against a plain search.

mod plain;

use gridcheck_fast::{Cell, GameRules, Kind, Map, Router, Terrain};
use plain::Dice;
use plain::game::Game;

fn rule_sets() -> Vec<GameRules> {
    let settings: [&[_]; 9] = [
        &[],
        &[("moves.diagonal-cost", "sqrt2")],
        &[("moves.diagonal-cost", "2")],
        &[("moves.diagonal-cost", "1.999999999"), ("moves.diagonal", "one-open")],
        &[("moves.diagonal", "one-open")],
        &[("moves.diagonal-cost", "1.5"), ("moves.diagonal", "always")],
        &[("moves.diagonal-cost", "2"), ("moves.diagonal", "always")],
        &[("hex.coordinates", "odd"), ("moves.diagonal-cost", "1.4")],
        &[("moves.pays-for", "left")],
    ];
    let with = |rules: GameRules, &(key, value): &(&str, &str)| rules.with(key, value).unwrap();
    settings.map(|keys| keys.iter().fold(GameRules::default(), with)).into()
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-11 * other
}

fn compare(game: Game<'_>, router: &mut Router, from: Cell, targets: impl Iterator<Item = Cell>) {
    let (terrain, least) = (Terrain::new(game.kind, game.map).unwrap().with_rules(game.rules), game.field(from));
    let case =
        |to| format!("{} from {from} to {to} under {}\n{}", game.kind, game.rules, game.map.to_rows().join("\n"));
    let field = router.field(&terrain, from).unwrap();
    for (cell, least) in game.map.cells().zip(&least) {
        assert!(is_near(field.cost(cell).unwrap_or(0.5), least.unwrap_or(0.5)), "{}", case(cell));
    }
    for to in targets {
        let least = least[(to.y * game.map.width() + to.x) as usize].filter(|_| !game.map.is_wall(from));
        let route = router.route(&terrain, from, to).unwrap().map(|route| (route.cells.to_vec(), route.cost));
        let waypoints = router.waypoints(&terrain, from, to).unwrap();
        assert_eq!([route.is_some(), waypoints.is_some()], [least.is_some(); 2], "{}", case(to));
        let (Some((cells, cost)), Some(waypoints), Some(least)) = (route, waypoints, least) else { continue };
        let walked: Option<f64> = cells.windows(2).map(|step| game.step_cost(step[0], step[1])).sum();
        assert_eq!([cells[0], cells[cells.len() - 1]], [from, to], "{}", case(to));
        assert!([cost, waypoints.cost, walked.unwrap()].iter().all(|&it| is_near(it, least)), "{}", case(to));
        let turns =
            cells.windows(3).filter(|it| game.offset(it[0], it[1]) != game.offset(it[1], it[2])).map(|it| it[1]);
        let expected: Vec<_> = [from].into_iter().chain(turns).chain((from != to).then_some(to)).collect();
        assert_eq!(waypoints.cells, expected, "{}", case(to));
    }
}

#[test]
fn random_boards_get_cheapest_routes_and_their_turns() {
    let (mut dice, mut router) = (Dice(7), Router::new());
    for rules in rule_sets() {
        for &kind in [Kind::Square4, Kind::Square8, Kind::Square8, Kind::HexPointy].iter().cycle().take(240) {
            // A scan reads 55 cells at a time.
            let [width, height] =
                dice.one_of(&[[1, 6], [4, 4], [7, 9], [16, 16], [30, 25], [57, 4], [3, 58], [125, 5]]);
            let (mut map, costly_in_100) = (dice.map(width, height), dice.one_of(&[0, 0, 0, 5, 100]));
            for cell in map.cells() {
                map.set_cost(cell, if dice.below(100) < costly_in_100 { 1 + dice.below(9) as u8 } else { 1 });
            }
            let [from, targets @ ..] = [(); 13].map(|()| plain::pieces::cell(&mut dice, &map));
            compare(Game { rules, kind, map: &map }, &mut router, from, targets.into_iter());
        }
    }
}

#[test]
fn a_jump_stops_at_a_gap_or_a_target_at_any_distance() {
    let mut router = Router::new();
    for rules in rule_sets().into_iter().step_by(5) {
        for (kind, gap) in [Kind::Square4, Kind::Square8, Kind::HexFlat].into_iter().cycle().zip(50..120) {
            for turned in [|cell: Cell| cell, |cell: Cell| Cell::new(cell.y, cell.x)] {
                let size = turned(Cell::new(170, 5));
                let map = Map::from_fn(size.x, size.y, |cell| turned(cell).y % 2 == 1 && turned(cell).x != gap);
                for from in [[0, 2], [169, 2]].map(|cell| turned(cell.into())) {
                    let targets = [[gap, 2], [gap, 0], [3, 4]].map(|cell| turned(cell.into()));
                    compare(Game { rules, kind, map: &map }, &mut router, from, targets.into_iter());
                }
            }
        }
    }
}

#[test]
fn a_jump_towards_a_far_target_passes_no_wall() {
    let (mut router, ends) = (Router::new(), [Cell::new(0, 0), Cell::new(249, 0)]);
    for (kind, wall) in [Kind::Square4, Kind::Square8, Kind::HexFlat].into_iter().cycle().zip(1..249) {
        let map = Map::from_fn(250, 1, |cell| cell.x == wall);
        for from in ends {
            compare(Game { rules: GameRules::default(), kind, map: &map }, &mut router, from, ends.into_iter());
        }
    }
}

/// One way is twenty diagonal steps. The other is straight but for two corners, and is longer with each `rise`.
#[test]
fn a_diagonal_way_wins_just_where_its_own_price_says() {
    let (mut router, cutting) = (Router::new(), GameRules::default().with("moves.diagonal", "always").unwrap());
    for cost in ["1", "1.2", "sqrt2", "1.5", "1.9", "2"] {
        let rules = cutting.with("moves.diagonal-cost", cost).unwrap();
        for rise in 2..=12 {
            let is_open = |Cell { x, y }| y - rise == x.min(20 - x) || y == 0 || x % 20 == 0 && y < rise;
            let game = Game { rules, kind: Kind::Square8, map: &Map::from_fn(21, rise + 11, |cell| !is_open(cell)) };
            compare(game, &mut router, Cell::new(0, rise), [Cell::new(20, rise)].into_iter());
        }
    }
}

/// At either end of a diagonal's prices many routes tie, and most of those zigzag or go by stairs.
#[test]
fn of_the_cheapest_routes_on_plain_squares_it_takes_one_that_looks_shortest() {
    let (mut dice, mut router) = (Dice(8), Router::new());
    for (cost, just_inside) in [("1", "1.0001"), ("2", "1.9999")] {
        for diagonal in ["both-open", "one-open", "always"].repeat(40) {
            let rules = GameRules::default().with("moves.diagonal", diagonal).unwrap();
            let [rules, nearly] = [cost, just_inside].map(|cost| rules.with("moves.diagonal-cost", cost).unwrap());
            let map = &Map::from_fn(14, 14, |_| dice.below(5) == 0);
            let (game, from) = (Game { rules: nearly, kind: Kind::Square8, map }, Cell::new(2, 3));
            let terrain = Terrain::new(game.kind, map).unwrap().with_rules(rules);
            for (to, least) in map.cells().zip(game.field(from)) {
                let case = || format!("to {to} under {rules}\n{}", map.to_rows().join("\n"));
                let (route, least) = (router.route(&terrain, from, to).unwrap(), least.filter(|_| !map.is_wall(from)));
                assert_eq!(route.is_some(), least.is_some(), "{}", case());
                let (Some(route), Some(least)) = (route, least) else { continue };
                let walked: Option<f64> = route.cells.windows(2).map(|step| game.step_cost(step[0], step[1])).sum();
                assert!(is_near(walked.unwrap(), least), "{}", case());
            }
        }
    }
}

/// Two cells of one batch each make a third cheaper, and only the second heading leads on the right way.
#[test]
fn a_cell_that_is_reached_twice_at_once_goes_on_from_the_cheaper_walk() {
    let rows = [
        ".................................................................",
        ".................#..7....5...........................#...........",
        "..........4........#....................4.................#......",
        "..........7................#.6.#.#...............................",
        "..#....................#.......7.....5................#..........",
    ];
    let game =
        Game { rules: GameRules::default(), kind: Kind::HexPointy, map: &Map::from_rows_with_costs(rows).unwrap() };
    compare(game, &mut Router::new(), Cell::new(9, 4), game.map.cells());
}

#[test]
fn the_cells_on_both_sides_of_a_seam_are_waypoints() {
    let rules = GameRules::default().with("board.wrap", "x").unwrap();
    let terrain = Terrain::new(Kind::Square4, &Map::from_rows(["...#..."]).unwrap()).unwrap().with_rules(rules);
    let mut router = Router::new();
    for (to, columns) in [(4, &[2, 0, 6, 4][..]), (6, &[2, 0, 6])] {
        let route = router.waypoints(&terrain, Cell::new(2, 0), Cell::new(to, 0)).unwrap().unwrap();
        assert_eq!(Vec::from_iter(route.cells.iter().map(|cell| cell.x)), columns);
    }
}
