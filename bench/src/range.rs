//! Range searches. All of them follow the same rules, so the peers' answers are checked too.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::hint::black_box;

use anyhow::Result;
use gridcheck_fast::{Walker, Walls};
use gridcheck_spec::{Cell, Kind, Op};
use pathfinding::prelude::bfs_reach;

use crate::answers::Expected;
use crate::array_bfs::ArrayBfs;
use crate::race::Runner;
use crate::scene::Scene;

pub const OURS: &str = "reach";
pub const ARRAY: &str = "array BFS";
pub const ARRAY_UNSORTED: &str = "array BFS, unsorted";
pub const PATHFINDING: &str = "pathfinding";

/// The step count of a flood.
pub const UNLIMITED: i32 = i32::MAX;

pub fn check(scene: &Scene, origins: &[Cell], kind: Kind, steps: i32) -> Result<()> {
    let (walls, mut walker, mut array) = (Walls::new(kind, &scene.map)?, Walker::new(), ArrayBfs::new(scene, kind));
    for &origin in origins.iter().collect::<HashSet<_>>() {
        let expected = Expected::new(Op::Reach, scene, kind, origin, steps)?;
        expected.in_order(OURS, walker.reach(&walls, origin, steps)?)?;
        expected.in_order(ARRAY, array.reach(origin, steps, true))?;
        expected.in_any_order(ARRAY_UNSORTED, array.reach(origin, steps, false).to_vec())?;
        let mut nodes = Vec::new();
        pathfinding(scene, kind, origin, steps, &mut nodes);
        expected.in_order(PATHFINDING, &nodes.iter().map(|node| node.cell()).collect::<Vec<_>>())?;
    }
    Ok(())
}

pub fn ours(scene: &Scene, kind: Kind, steps: i32) -> Result<Vec<Runner<'_>>> {
    let (walls, mut walker) = (Walls::new(kind, &scene.map)?, Walker::new());
    Ok(vec![Runner::new(OURS, move |origin| _ = black_box(walker.reach(&walls, origin, steps)))])
}

pub fn peers(scene: &Scene, kind: Kind, steps: i32) -> Vec<Runner<'_>> {
    let array = |name, sorted| {
        let mut array = ArrayBfs::new(scene, kind);
        Runner::new(name, move |origin| _ = black_box(array.reach(origin, steps, sorted)))
    };
    let mut runners = vec![array(ARRAY, true), array(ARRAY_UNSORTED, false)];
    if steps != UNLIMITED {
        let mut nodes = Vec::new();
        runners.push(Runner::new(PATHFINDING, move |origin| {
            pathfinding(scene, kind, origin, steps, black_box(&mut nodes))
        }));
    }
    runners
}

/// Distance, row and column in one word, which sorts in the documented order. `bfs_reach` gives no distances, so
/// each node carries its own, and is told from others by its cell alone.
#[derive(Clone, Copy)]
struct Node(u64);

impl Node {
    fn new(distance: i32, cell: Cell) -> Self {
        Self((distance as u64) << 32 | (cell.y as u64) << 16 | cell.x as u64)
    }

    fn cell(self) -> Cell {
        Cell::new((self.0 as u16).into(), ((self.0 >> 16) as u16).into())
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.0 as u32 == other.0 as u32
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.0 as u32).hash(hasher);
    }
}

fn pathfinding(scene: &Scene, kind: Kind, origin: Cell, steps: i32, nodes: &mut Vec<Node>) {
    let moves: &[[i32; 2]] = match kind {
        Kind::Square4 => &[[0, -1], [-1, 0], [1, 0], [0, 1]],
        Kind::Square8 => &[[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]],
        Kind::HexPointy | Kind::HexFlat => &[[0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1]],
    };
    let successors = |node: &Node| {
        let (distance, from) = ((node.0 >> 32) as i32, node.cell());
        let squeezed = move |to: Cell| {
            kind == Kind::Square8
                && to.x != from.x
                && to.y != from.y
                && (scene.blocked(from.x, to.y) || scene.blocked(to.x, from.y))
        };
        if distance < steps { moves } else { &[] }
            .iter()
            .map(move |&step| from + step.into())
            .filter(move |&to| !scene.blocked(to.x, to.y) && !squeezed(to))
            .map(move |to| Node::new(distance + 1, to))
    };
    nodes.clear();
    nodes.extend(bfs_reach(Node::new(0, origin), successors));
    nodes.sort_unstable_by_key(|node| node.0);
}
