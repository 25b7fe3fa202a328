//! Other libraries' fields of view. Each follows rules of its own, so only `round_symmetric` has its answers checked.

use std::hint::black_box;

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, Point, field_of_view_set};
use coord_2d::{ICoord, UCoord};
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, FovRestrictive, MapData};
use gridcheck_spec::Cell;
use shadowcast::vision_distance::Square;

use crate::fov::Stamps;
use crate::race::Runner;
use crate::scene::Scene;

pub const SYMMETRIC: &str = "symmetric-shadowcasting";

pub fn square(scene: &Scene, radius: i32) -> Vec<Runner<'_>> {
    vec![
        doryen("doryen-fov recursive", FovRecursiveShadowCasting::new(), scene, radius),
        doryen("doryen-fov restrictive", FovRestrictive::new(), scene, radius),
        adam(scene, radius),
        shadowcast(scene, radius),
        bracket(scene, radius),
        symmetric(scene, radius),
    ]
}

/// It marks an array of its own, which counts as its visit. That array is never cleared here, though a game would
/// have to: `clear_fov` costs by the board, and would swamp the query on a large one.
fn doryen<'a>(name: &'static str, mut method: impl FovAlgorithm + 'a, scene: &'a Scene, radius: i32) -> Runner<'a> {
    let mut data = MapData::new(scene.width, scene.height);
    data.transparent = scene.walls.iter().map(|wall| !wall).collect();
    Runner::new(name, &scene.origins, move |origin| {
        method.compute_fov(&mut data, origin.x as usize, origin.y as usize, radius as usize, true);
        black_box(&mut data);
    })
}

fn adam(scene: &Scene, radius: i32) -> Runner<'_> {
    let (mut stamps, size) = (Stamps::new(scene), [scene.width as u32, scene.height as u32]);
    Runner::new("adam_fov_rs", &scene.origins, move |origin| {
        let (mut visit, blocked) = (stamps.visitor(), |cell: adam_fov_rs::IVec2| scene.blocked(cell.x, cell.y));
        adam_fov_rs::compute_fov([origin.x, origin.y], radius as usize, size, blocked, move |cell| {
            visit(cell.x, cell.y)
        });
    })
}

struct Opacity;

impl shadowcast::InputGrid for Opacity {
    type Grid = Scene;
    type Opacity = u8;

    fn size(&self, scene: &Scene) -> UCoord {
        UCoord::new(scene.width as u32, scene.height as u32)
    }

    fn get_opacity(&self, scene: &Scene, cell: ICoord) -> u8 {
        scene.walls[scene.index(cell.x, cell.y)].into()
    }
}

fn shadowcast(scene: &Scene, radius: i32) -> Runner<'_> {
    let (mut stamps, mut context) = (Stamps::new(scene), shadowcast::Context::<u8>::default());
    Runner::new("shadowcast", &scene.origins, move |origin| {
        let (mut visit, origin) = (stamps.visitor(), ICoord::new(origin.x, origin.y));
        context.for_each_visible(origin, &Opacity, scene, Square::new(radius as u32), 1, move |cell, _, _| {
            visit(cell.x, cell.y)
        });
    })
}

impl BaseMap for Scene {
    fn is_opaque(&self, index: usize) -> bool {
        self.walls[index]
    }
}

impl Algorithm2D for Scene {
    fn dimensions(&self) -> Point {
        Point::new(self.width, self.height)
    }

    /// The default panics on the cells above the board, which the scan indexes before it tests the bounds.
    fn point2d_to_index(&self, cell: Point) -> usize {
        (cell.y * self.width as i32 + cell.x) as usize
    }
}

/// The set that it returns counts as its visit.
fn bracket(scene: &Scene, radius: i32) -> Runner<'_> {
    Runner::new("bracket-pathfinding", &scene.origins, move |origin| {
        black_box(field_of_view_set(Point::new(origin.x, origin.y), radius, scene));
    })
}

/// It has no radius, so the ring at the radius is reported as wall.
fn symmetric(scene: &Scene, radius: i32) -> Runner<'_> {
    let mut stamps = Stamps::new(scene);
    Runner::new(SYMMETRIC, &scene.origins, move |origin| {
        let mut visit = stamps.visitor();
        let mut blocked = |(x, y): (isize, isize)| {
            let (x, y) = (x as i32, y as i32);
            (x - origin.x).abs().max((y - origin.y).abs()) >= radius || scene.blocked(x, y)
        };
        symmetric_shadowcasting::compute_fov((origin.x as isize, origin.y as isize), &mut blocked, &mut |(x, y)| {
            if scene.contains(x as i32, y as i32) {
                visit(x as i32, y as i32);
            }
        });
    })
}

pub fn round_symmetric(scene: &Scene, radius: i32) -> Runner<'_> {
    let mut stamps = Stamps::new(scene);
    Runner::new(SYMMETRIC, &scene.origins, move |origin| round_symmetric_view(scene, origin, radius, stamps.visitor()))
}

/// The cells past the radius are reported as walls, and are not visited.
pub fn round_symmetric_view(scene: &Scene, origin: Cell, radius: i32, mut visit: impl FnMut(i32, i32)) {
    let in_range = |x: i32, y: i32| (x - origin.x).pow(2) + (y - origin.y).pow(2) <= radius.pow(2);
    let mut blocked = |(x, y): (isize, isize)| !in_range(x as i32, y as i32) || scene.blocked(x as i32, y as i32);
    symmetric_shadowcasting::compute_fov((origin.x as isize, origin.y as isize), &mut blocked, &mut |(x, y)| {
        if in_range(x as i32, y as i32) && scene.contains(x as i32, y as i32) {
            visit(x as i32, y as i32);
        }
    });
}

/// The set that it returns counts as its visit.
pub fn hexx(scene: &Scene, radius: i32) -> Runner<'_> {
    Runner::new("hexx", &scene.origins, move |origin| {
        let blocked = |cell: hexx::Hex| scene.blocked(cell.x, cell.y);
        black_box(hexx::algorithms::range_fov(hexx::hex(origin.x, origin.y), radius as u32, blocked));
    })
}
