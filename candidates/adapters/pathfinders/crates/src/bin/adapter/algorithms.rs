//! The calls into each crate.

use bracket_pathfinding::prelude::{DijkstraMap, LineAlg, Point, a_star_search, line2d};
use pathfinding::prelude::{astar, bfs_bidirectional, dijkstra_all, dijkstra_bidirectional, fringe};

use crate::board::{Board, Cell};

type Route = Option<Vec<Cell>>;
type Field = Vec<Vec<Option<f32>>>;

#[derive(Clone, Copy)]
pub enum Algorithm {
    Route { search: fn(&Board, Cell, Cell) -> Route, costs: bool },
    Field { search: fn(&Board, Cell) -> Field, costs: bool },
    Trace(fn(Cell, Cell) -> Vec<Cell>),
}

pub const ALGORITHMS: [(&str, Algorithm); 13] = [
    ("bracket-a-star", Algorithm::Route { search: bracket_a_star, costs: false }),
    // Its documentation warns against costs that vary.
    ("bracket-dijkstra-map", Algorithm::Field { search: bracket_dijkstra_map, costs: false }),
    ("bracket-bresenham", Algorithm::Trace(|from, to| bracket_line(LineAlg::Bresenham, from, to))),
    ("bracket-vector", Algorithm::Trace(|from, to| bracket_line(LineAlg::Vector, from, to))),
    ("astar", Algorithm::Route { search: pathfinding_astar, costs: true }),
    ("fringe", Algorithm::Route { search: pathfinding_fringe, costs: true }),
    ("dijkstra_bidirectional", Algorithm::Route { search: pathfinding_dijkstra_bidirectional, costs: true }),
    ("bfs_bidirectional", Algorithm::Route { search: pathfinding_bfs_bidirectional, costs: false }),
    ("dijkstra_all", Algorithm::Field { search: pathfinding_dijkstra_all, costs: true }),
    ("grid_pathfinding", Algorithm::Route { search: grid_pathfinding, costs: false }),
    ("hexx-a-star", Algorithm::Route { search: hexx_a_star, costs: true }),
    ("hexx-line", Algorithm::Trace(hexx_line)),
    ("hexx-0.4-line", Algorithm::Trace(old_hexx_line)),
];

fn bracket_a_star(board: &Board, from: Cell, to: Cell) -> Route {
    let path = a_star_search(board.index(from), board.index(to), board);
    path.success.then(|| path.steps.iter().map(|&index| board.cell(index)).collect())
}

fn bracket_dijkstra_map(board: &Board, from: Cell) -> Field {
    let field = DijkstraMap::new(board.rows[0].len(), board.rows.len(), &[board.index(from)], board, f32::MAX);
    board.tabulate(|cell| Some(field.map[board.index(cell)]).filter(|&cost| cost < f32::MAX))
}

fn bracket_line(algorithm: LineAlg, from: Cell, to: Cell) -> Vec<Cell> {
    line2d(algorithm, Point::from_tuple(from), Point::from_tuple(to)).iter().map(|point| (point.x, point.y)).collect()
}

fn pathfinding_astar(board: &Board, from: Cell, to: Cell) -> Route {
    astar(&from, |&cell| board.moves(cell), |&cell| board.distance(cell, to), |&cell| cell == to).map(|found| found.0)
}

fn pathfinding_fringe(board: &Board, from: Cell, to: Cell) -> Route {
    fringe(&from, |&cell| board.moves(cell), |&cell| board.distance(cell, to), |&cell| cell == to).map(|found| found.0)
}

fn pathfinding_dijkstra_bidirectional(board: &Board, from: Cell, to: Cell) -> Route {
    // Each move can be made both ways, but a move into a cell costs what that cell does.
    let moves_into = |&cell: &Cell| board.moves(cell).filter_map(move |(before, _)| Some((before, board.cost(cell)?)));
    dijkstra_bidirectional(&from, &to, |&cell| board.moves(cell), moves_into).map(|found| found.0)
}

fn pathfinding_bfs_bidirectional(board: &Board, from: Cell, to: Cell) -> Route {
    let neighbours = |&cell: &Cell| board.moves(cell).map(|(next, _)| next);
    bfs_bidirectional(&from, &to, neighbours, neighbours)
}

fn pathfinding_dijkstra_all(board: &Board, from: Cell) -> Field {
    // As documented, the origin is not among the cells reached.
    let reached = dijkstra_all(&from, |&cell| board.moves(cell));
    board.tabulate(|cell| reached.get(&cell).map(|&(_, cost)| cost as f32).or((cell == from).then_some(0.0)))
}

fn grid_pathfinding(board: &Board, from: Cell, to: Cell) -> Route {
    let point = |(x, y)| grid_util::point::Point::new(x, y);
    let path = board.pathing_grid().get_path_single_goal(point(from), point(to), false)?;
    Some(path.iter().map(|point| (point.x, point.y)).collect())
}

fn hexx_a_star(board: &Board, from: Cell, to: Cell) -> Route {
    let cost = |_, entered: hexx::Hex| board.cost((entered.x, entered.y));
    let path = hexx::algorithms::a_star(hexx::hex(from.0, from.1), hexx::hex(to.0, to.1), cost)?;
    Some(path.iter().map(|hex| (hex.x, hex.y)).collect())
}

fn hexx_line(from: Cell, to: Cell) -> Vec<Cell> {
    hexx::hex(from.0, from.1).line_to(hexx::hex(to.0, to.1)).map(|hex| (hex.x, hex.y)).collect()
}

fn old_hexx_line(from: Cell, to: Cell) -> Vec<Cell> {
    use hexx_0_4::Hex;
    Hex::new(from.0, from.1).line_to(Hex::new(to.0, to.1)).map(|hex| (hex.x, hex.y)).collect()
}
