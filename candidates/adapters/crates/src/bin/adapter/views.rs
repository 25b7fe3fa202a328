//! Each crate's field of view, with its conventions translated. Repeated cells and cells off the board are passed on.

use std::cell::RefCell;

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point};
use coord_2d::{ICoord, UCoord};
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, FovRestrictive, MapData};
use shadowcast::{Context, InputGrid, vision_distance::Circle};

pub type Cell = [i32; 2];
type Fov = fn(&Request) -> Vec<Cell>;

/// The name of each algorithm, its kind of board, and the call.
pub const ALGORITHMS: [(&str, &str, Fov); 8] = [
    ("adam_fov_rs", "square8", adam),
    ("bracket-recursive", "square8", |request| bracket(FieldOfViewAlg::RecursiveShadowcasting, request)),
    ("bracket-symmetric", "square8", |request| bracket(FieldOfViewAlg::SymmetricShadowcasting, request)),
    ("doryen-recursive", "square8", |request| doryen(FovRecursiveShadowCasting::new(), request)),
    ("doryen-restrictive", "square8", |request| doryen(FovRestrictive::new(), request)),
    ("hexx", "hex-pointy", hexx),
    ("shadowcast", "square8", shadowcast),
    ("symmetric-shadowcasting", "square8", symmetric),
];

#[derive(serde::Deserialize)]
pub struct Request {
    map: Vec<String>,
    from: Cell,
    radius: u32,
}

impl Request {
    fn size(&self) -> [u32; 2] {
        [self.map[0].len() as u32, self.map.len() as u32]
    }

    /// For a crate that was told the board's size. If it reads past the edge, this panics as a game's array would.
    fn is_wall(&self, [x, y]: Cell) -> bool {
        self.map[y as usize].as_bytes()[x as usize] == b'#'
    }

    /// For a crate that knows of no board.
    fn is_wall_or_outside(&self, [x, y]: Cell) -> bool {
        self.map.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) != Some(&b'.')
    }
}

fn adam(request: &Request) -> Vec<Cell> {
    let mut cells = Vec::new();
    let is_wall = |at: adam_fov_rs::IVec2| request.is_wall(at.into());
    adam_fov_rs::compute_fov(request.from, request.radius as usize, request.size(), is_wall, |at| {
        cells.push(at.into())
    });
    cells
}

impl BaseMap for Request {
    fn is_opaque(&self, index: usize) -> bool {
        let at = self.index_to_point2d(index);
        self.is_wall([at.x, at.y])
    }
}

impl Algorithm2D for Request {
    fn dimensions(&self) -> Point {
        let [width, height] = self.size();
        Point::new(width, height)
    }
}

fn bracket(algorithm: FieldOfViewAlg, request: &Request) -> Vec<Cell> {
    let [x, y] = request.from;
    in_order(algorithm.field_of_view(Point::new(x, y), request.radius as i32, request).iter().map(|at| [at.x, at.y]))
}

/// Each request is a new map, so it gets a new `algorithm`, whose buffers are sized by the map.
fn doryen(mut algorithm: impl FovAlgorithm, request: &Request) -> Vec<Cell> {
    let [width, height] = request.size().map(|side| side as usize);
    let mut map = MapData::new(width, height);
    map.transparent = request.map.concat().bytes().map(|cell| cell == b'.').collect();
    let [x, y] = request.from;
    algorithm.compute_fov(&mut map, x as usize, y as usize, request.radius as usize, true);
    let seen = (0..width * height).filter(|&index| map.fov[index]);
    seen.map(|index| [(index % width) as i32, (index / width) as i32]).collect()
}

fn hexx(request: &Request) -> Vec<Cell> {
    let is_wall = |at: hexx::Hex| request.is_wall_or_outside(at.to_array());
    in_order(hexx::algorithms::range_fov(request.from.into(), request.radius, is_wall).iter().map(|at| at.to_array()))
}

impl InputGrid for Request {
    type Grid = ();
    type Opacity = u8;

    fn size(&self, (): &()) -> UCoord {
        let [width, height] = self.size();
        UCoord::new(width, height)
    }

    fn get_opacity(&self, (): &(), at: ICoord) -> u8 {
        if self.is_wall([at.x, at.y]) { u8::MAX } else { 0 }
    }
}

fn shadowcast(request: &Request) -> Vec<Cell> {
    // A game keeps one context for all its calls.
    thread_local!(static CONTEXT: RefCell<Context<u8>> = RefCell::default());
    let ([x, y], range) = (request.from, Circle::new(request.radius));
    let mut cells = Vec::new();
    CONTEXT.with_borrow_mut(|context| {
        context.for_each_visible(ICoord::new(x, y), request, &(), range, u8::MAX, |at, _, _| cells.push([at.x, at.y]));
    });
    cells
}

/// This crate takes no radius, so the view is cut to a square here.
fn symmetric(request: &Request) -> Vec<Cell> {
    let [x, y] = request.from;
    let mut cells = Vec::new();
    symmetric_shadowcasting::compute_fov(
        (x as isize, y as isize),
        &mut |(x, y)| request.is_wall_or_outside([x as i32, y as i32]),
        &mut |(x, y)| cells.push([x as i32, y as i32]),
    );
    cells.retain(|at| at[0].abs_diff(x).max(at[1].abs_diff(y)) <= request.radius);
    cells
}

/// A hash set's order changes from run to run, and reports should not.
pub fn in_order(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_unstable();
    cells
}
