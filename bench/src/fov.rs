//! Our fields of view, and the races that they run in.

use std::collections::HashSet;
use std::hint::black_box;

use anyhow::{Result, ensure};
use gridcheck_fast::{Viewer, Walls};
use gridcheck_spec::{Cell, Kind, Op};

use crate::answers::Expected;
use crate::fov_peers;
use crate::race::Runner;
use crate::scene::Scene;

pub const BIT_SET: &str = "bit set";
pub const VISIT: &str = "visit";
pub const CALLBACK: &str = "callback";

/// What a visit does, for every runner: it stamps the cell in an array, which then never needs clearing.
pub struct Stamps {
    cells: Vec<u8>,
    width: usize,
    now: u8,
}

impl Stamps {
    pub fn new(scene: &Scene) -> Self {
        Self { cells: vec![0; scene.walls.len()], width: scene.width, now: 0 }
    }

    /// The visitor for one query.
    #[inline]
    pub fn visitor(&mut self) -> impl FnMut(i32, i32) {
        self.now = self.now.wrapping_add(1);
        let (cells, width, now) = (black_box(&mut self.cells[..]), self.width, self.now);
        move |x, y| cells[y as usize * width + x as usize] = now
    }
}

pub fn check(scene: &Scene, kind: Kind, radius: i32) -> Result<()> {
    let (walls, mut viewer) = (Walls::new(kind, &scene.map)?, Viewer::new());
    for &origin in scene.origins.iter().collect::<HashSet<_>>() {
        let expected = Expected::new(Op::Fov, scene, kind, origin, radius)?;
        let (mut visited, mut called, mut asked) = (Vec::new(), Vec::new(), Vec::new());
        let view = viewer.look(&walls, origin, radius)?;
        view.cells().for_each(|cell| visited.push(cell));
        expected.in_order(VISIT, &visited)?;
        ensure!(view.count() == visited.len() && visited.iter().all(|&cell| view.contains(cell)), "{BIT_SET} is wrong");
        let blocked = |cell: Cell| {
            asked.push(scene.index(cell.x, cell.y));
            scene.walls[scene.index(cell.x, cell.y)]
        };
        viewer.look_with(walls.layout(), origin, radius, blocked, |cell| called.push(cell))?;
        expected.in_any_order(CALLBACK, called)?;
        asked.sort_unstable();
        ensure!(asked.windows(2).all(|pair| pair[0] != pair[1]), "{CALLBACK} sampled a cell twice from {origin}");
    }
    Ok(())
}

pub fn ours(scene: &Scene, kind: Kind, radius: i32) -> Result<Vec<Runner<'_>>> {
    let walls = Walls::new(kind, &scene.map)?;
    let layout = *walls.layout();
    let bit_set = {
        let (walls, mut viewer) = (walls.clone(), Viewer::new());
        Runner::new(BIT_SET, move |origin| _ = black_box(viewer.look(&walls, origin, radius)))
    };
    let (mut viewer, mut stamps) = (Viewer::new(), Stamps::new(scene));
    let visit = Runner::new(VISIT, move |origin| {
        let mut visit = stamps.visitor();
        viewer.look(&walls, origin, radius).expect("checked").cells().for_each(move |cell| visit(cell.x, cell.y));
    });
    let (mut viewer, mut stamps) = (Viewer::new(), Stamps::new(scene));
    let callback = Runner::new(CALLBACK, move |origin| {
        let (mut visit, blocked) = (stamps.visitor(), |cell: Cell| scene.walls[scene.index(cell.x, cell.y)]);
        viewer.look_with(&layout, origin, radius, blocked, move |cell| visit(cell.x, cell.y)).expect("checked");
    });
    Ok(vec![bit_set, visit, callback])
}

pub fn peers(scene: &Scene, kind: Kind, radius: i32) -> Vec<Runner<'_>> {
    if kind.is_hex() { vec![fov_peers::hexx(scene, radius)] } else { fov_peers::square(scene, radius) }
}
