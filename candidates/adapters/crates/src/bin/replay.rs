//! Prints what one call of a crate shows, as `x y` lines. Run: `replay ALGORITHM X Y RADIUS ROW...`
//!
//! This is a second opinion on the adapter, so it shares no code with it. Each call is set up as in the crate's own
//! examples, and a panic is left to end the program.

use std::collections::HashSet;

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point, field_of_view_set};
use coord_2d::{ICoord, UCoord};
use doryen_fov::FovAlgorithm;

struct Level {
    width: i32,
    height: i32,
    /// Row by row.
    walls: Vec<bool>,
}

impl BaseMap for Level {
    fn is_opaque(&self, index: usize) -> bool {
        self.walls[index]
    }
}

impl Algorithm2D for Level {
    fn dimensions(&self) -> Point {
        Point::new(self.width, self.height)
    }
}

struct Opacity;

impl shadowcast::InputGrid for Opacity {
    type Grid = Level;
    type Opacity = i32;

    fn size(&self, level: &Level) -> UCoord {
        UCoord::new(level.width as u32, level.height as u32)
    }

    fn get_opacity(&self, level: &Level, at: ICoord) -> i32 {
        level.walls[(at.y * level.width + at.x) as usize].into()
    }
}

fn show(x: impl ToString, y: impl ToString) {
    println!("{} {}", x.to_string(), y.to_string());
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, x, y, radius, rows @ ..] = &arguments[..] else { panic!("usage: replay ALGORITHM X Y RADIUS ROW...") };
    let [x, y, radius] = [x, y, radius].map(|text| text.parse::<i32>().expect("a whole number"));
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);
    let level = Level { width, height, walls: rows.iter().flat_map(|row| row.chars()).map(|c| c == '#').collect() };
    let board = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let floor: HashSet<(i32, i32)> = board().zip(&level.walls).filter(|(_, wall)| !**wall).map(|(at, _)| at).collect();

    match name.as_str() {
        "adam_fov_rs" => adam_fov_rs::compute_fov(
            (x, y),
            radius as usize,
            (width as u32, height as u32),
            |at| level.walls[(at.y * width + at.x) as usize],
            |at| show(at.x, at.y),
        ),
        "bracket-recursive" => {
            field_of_view_set(Point::new(x, y), radius, &level).iter().for_each(|at| show(at.x, at.y));
        }
        "bracket-symmetric" => {
            let seen = FieldOfViewAlg::SymmetricShadowcasting.field_of_view_set(Point::new(x, y), radius, &level);
            seen.iter().for_each(|at| show(at.x, at.y));
        }
        "doryen-recursive" | "doryen-restrictive" => {
            let mut map = doryen_fov::MapData::new(width as usize, height as usize);
            board().for_each(|(x, y)| map.set_transparent(x as usize, y as usize, floor.contains(&(x, y))));
            let algorithm: &mut dyn FovAlgorithm = match name.as_str() {
                "doryen-recursive" => &mut doryen_fov::FovRecursiveShadowCasting::new(),
                _ => &mut doryen_fov::FovRestrictive::new(),
            };
            algorithm.compute_fov(&mut map, x as usize, y as usize, radius as usize, true);
            board().filter(|&(x, y)| map.is_in_fov(x as usize, y as usize)).for_each(|(x, y)| show(x, y));
        }
        "hexx" => {
            let seen = hexx::algorithms::range_fov(hexx::hex(x, y), radius as u32, |at| !floor.contains(&(at.x, at.y)));
            seen.iter().for_each(|at| show(at.x, at.y));
        }
        "shadowcast" => shadowcast::Context::default().for_each_visible(
            ICoord::new(x, y),
            &Opacity,
            &level,
            shadowcast::vision_distance::Circle::new_squared((radius * radius) as u32),
            1,
            |at, _, _| show(at.x, at.y),
        ),
        "symmetric-shadowcasting" => {
            // It takes no radius.
            let (columns, rows) = (x - radius..=x + radius, y - radius..=y + radius);
            symmetric_shadowcasting::compute_fov(
                (x as isize, y as isize),
                &mut |(x, y)| !floor.contains(&(x as i32, y as i32)),
                &mut |(x, y)| {
                    if columns.contains(&(x as i32)) && rows.contains(&(y as i32)) {
                        show(x, y);
                    }
                },
            );
        }
        _ => panic!("there is no algorithm {name}"),
    }
}
