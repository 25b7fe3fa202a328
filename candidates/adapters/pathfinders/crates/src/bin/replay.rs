//! Prints what a crate gives for each pair of cells, or each origin of a field, on one board.
//! Run: `replay ALGORITHM KIND ROW/ROW... X,Y[,X,Y]...`
//!
//! This is a second opinion on the adapter, so it shares no code with it. It lists every move of the board beforehand.

use bracket_pathfinding::prelude as bracket;
use grid_util::{ValueGrid, point::Point};
use pathfinding::prelude as generic;
use serde_json::{Value, json};

/// Cells are numbered row by row.
struct Graph {
    width: usize,
    /// What each cell costs to enter, with 0 for a wall.
    tiles: Vec<u32>,
    exits: Vec<Vec<(usize, u32)>>,
}

impl Graph {
    fn parse(board: &str, kind: &str) -> Self {
        let width = board.find('/').unwrap_or(board.len());
        let tiles = board.chars().filter_map(|tile| "#.23456789".find(tile)).map(|cost| cost as u32).collect();
        let mut graph = Self { width, tiles, exits: Vec::new() };
        let mut steps = vec![[-1, 0], [1, 0], [0, -1], [0, 1]];
        if kind != "square4" {
            steps.extend([[1, -1], [-1, 1]]);
        }
        if kind == "square8" {
            steps.extend([[1, 1], [-1, -1]]);
        }
        for [x, y] in (0..graph.tiles.len()).map(|node| graph.place(node)).collect::<Vec<_>>() {
            let is_squeezed = |[dx, dy]: [i32; 2]| graph.node(x + dx, y).and(graph.node(x, y + dy)).is_none();
            let allowed = steps.iter().filter(|&&step| kind != "square8" || !is_squeezed(step));
            let exits = allowed.filter_map(|[dx, dy]| graph.node(x + dx, y + dy)).map(|to| (to, graph.tiles[to]));
            graph.exits.push(exits.collect());
        }
        graph
    }

    fn place(&self, node: usize) -> [i32; 2] {
        [(node % self.width) as i32, (node / self.width) as i32]
    }

    /// The number of an open cell.
    fn node(&self, x: i32, y: i32) -> Option<usize> {
        let node = usize::try_from(y * self.width as i32 + x).ok()?;
        (*self.tiles.get(node)? > 0 && self.place(node) == [x, y]).then_some(node)
    }
}

impl bracket::BaseMap for Graph {
    fn get_available_exits(&self, node: usize) -> bracket::SmallVec<[(usize, f32); 10]> {
        self.exits[node].iter().map(|&(to, cost)| (to, cost as f32)).collect()
    }

    fn get_pathing_distance(&self, one: usize, other: usize) -> f32 {
        let ([a, b], [c, d]) = (self.place(one), self.place(other));
        (((a - c).pow(2) + (b - d).pow(2)) as f32).sqrt()
    }
}

fn line(name: &str, [a, b, c, d]: [i32; 4]) -> Option<Vec<[i32; 2]>> {
    let (start, end) = (bracket::Point::new(a, b), bracket::Point::new(c, d));
    Some(match name {
        "bracket-bresenham" => bracket::line2d_bresenham(start, end).iter().map(|at| [at.x, at.y]).collect(),
        "bracket-vector" => bracket::line2d_vector(start, end).iter().map(|at| [at.x, at.y]).collect(),
        "hexx-line" => hexx::Hex::new(a, b).line_to(hexx::Hex::new(c, d)).map(|at| at.to_array()).collect(),
        "hexx-0.4-line" => hexx_0_4::Hex::new(a, b).line_to(hexx_0_4::Hex::new(c, d)).map(|at| [at.x, at.y]).collect(),
        _ => return None,
    })
}

fn route(name: &str, kind: &str, graph: &Graph, [a, b, c, d]: [i32; 4]) -> Option<Vec<[i32; 2]>> {
    let (start, end) = (graph.node(a, b)?, graph.node(c, d)?);
    let exits = |&node: &usize| graph.exits[node].clone();
    let neighbours = |&node: &usize| graph.exits[node].iter().map(|exit| exit.0);
    let entrances = |&node: &usize| neighbours(&node).map(move |from| (from, graph.tiles[node]));
    let estimate = |&node: &usize| {
        let [x, y] = graph.place(node);
        let (across, down) = (x.abs_diff(c), y.abs_diff(d));
        match kind {
            "square4" => across + down,
            "square8" => across.max(down),
            _ => (across + down + (x + y).abs_diff(c + d)) / 2,
        }
    };
    let nodes = match name {
        "bracket-a-star" => Some(bracket::a_star_search(start, end, graph)).filter(|path| path.success)?.steps,
        "astar" => generic::astar(&start, exits, estimate, |&node| node == end)?.0,
        "fringe" => generic::fringe(&start, exits, estimate, |&node| node == end)?.0,
        "dijkstra_bidirectional" => generic::dijkstra_bidirectional(&start, &end, exits, entrances)?.0,
        "bfs_bidirectional" => generic::bfs_bidirectional(&start, &end, neighbours, neighbours)?,
        "hexx-a-star" => {
            let cost = |_, at: hexx::Hex| graph.node(at.x, at.y).map(|node| graph.tiles[node]);
            let hexes = hexx::algorithms::a_star(hexx::Hex::new(a, b), hexx::Hex::new(c, d), cost)?;
            return Some(hexes.iter().map(|at| at.to_array()).collect());
        }
        "grid_pathfinding" => {
            let mut grid = grid_pathfinding::PathingGrid::new(graph.width, graph.tiles.len() / graph.width, false);
            grid.allow_diagonal_move = kind == "square8";
            for [x, y] in (0..graph.tiles.len()).filter(|&node| graph.tiles[node] == 0).map(|node| graph.place(node)) {
                grid.set(x, y, true);
            }
            grid.generate_components();
            let waypoints = grid.get_waypoints_single_goal(Point::new(a, b), Point::new(c, d), false)?;
            return Some(grid_pathfinding::waypoints_to_path(waypoints).iter().map(|at| [at.x, at.y]).collect());
        }
        _ => panic!("there is no algorithm {name}"),
    };
    Some(nodes.into_iter().map(|node| graph.place(node)).collect())
}

fn field(name: &str, graph: &Graph, start: usize) -> Value {
    let mut costs = vec![None; graph.tiles.len()];
    if name == "bracket-dijkstra-map" {
        let mut map = bracket::DijkstraMap::new_empty(graph.width, costs.len() / graph.width, 1e9);
        bracket::DijkstraMap::build(&mut map, &[start], graph);
        costs = map.map.iter().map(|&cost| (cost < 1e9).then_some(cost)).collect();
    } else {
        costs[start] = Some(0.0);
        for (node, (_, cost)) in generic::dijkstra_all(&start, |&node| graph.exits[node].clone()) {
            costs[node] = Some(cost as f32);
        }
    }
    json!(costs.chunks(graph.width).collect::<Vec<_>>())
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, kind, board, questions @ ..] = &arguments[..] else {
        panic!("give an algorithm, a kind, a board and questions");
    };
    let graph = Graph::parse(board, kind);
    for question in questions {
        let numbers: Vec<i32> = question.split(',').map(|number| number.parse().expect("a number")).collect();
        let answer = match numbers[..] {
            [a, b] => field(name, &graph, graph.node(a, b).expect("an open cell")),
            [a, b, c, d] => json!(line(name, [a, b, c, d]).or_else(|| route(name, kind, &graph, [a, b, c, d]))),
            _ => panic!("a question has two or four numbers"),
        };
        println!("{answer}");
    }
}
