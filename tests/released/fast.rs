//! `gridcheck-fast`, as a game uses it.

use std::fmt::Debug;

use gridcheck_fast::{
    BasicInput, CANDIDATES, Cell, Fast, Fog, Grid, Kind, Layout, LineOutput, Map, PathOutput, Point, RuntimeError,
    View, Viewer, Visibility, Walker, Walls, bounded_path, thin_line,
};
use gridcheck_spec::Implementation;

use crate::{Portable, have_traits};

have_traits!(Fog, Walls => Portable + Clone + Debug);
have_traits!(Fast, View, Viewer, Walker => Portable + Clone + Debug + Default);
have_traits!(Layout => Portable + Copy + Debug + PartialEq);
have_traits!(Fast => Implementation);

const ORIGIN: Cell = Cell::new(0, 0);
const WALL: Cell = Cell::new(1, 0);
const BEHIND: Cell = Cell::new(2, 0);
const CORRIDOR: Grid = Grid { kind: Kind::Square4, width: 3, height: 1, size: 2.0 };

#[test]
fn a_layout_measures_and_picks() -> Result<(), RuntimeError> {
    let layout = Layout::new(CORRIDOR)?;
    let Point { x, z } = layout.position(BEHIND)?;
    assert_eq!(([x, z], layout.pick(Point { x, z })?), ([4.0_f64, 0.0], Some(BEHIND)));
    assert_eq!((layout.distance(ORIGIN, BEHIND)?, layout.contains(Cell::new(3, 0))), (2_i32, false));
    assert!(!layout.sight(ORIGIN, BEHIND, |cell| cell == WALL)?);
    // The iterator outlives the layout.
    let neighbours = Layout::new(CORRIDOR)?.neighbours(ORIGIN)?;
    assert!(neighbours.eq([WALL]));
    Ok(())
}

#[test]
fn packed_walls_give_views_fog_and_ranges() -> Result<(), RuntimeError> {
    let mut walls = Walls::new(Kind::Square8, &Map::open(1, 1))?;
    walls.load(Kind::Square4, &Map::open(3, 1))?;
    walls.set(WALL, true)?;
    assert!(walls.is_wall(WALL));

    let (mut viewer, mut fog) = (Viewer::new(), Fog::new(walls.layout()));
    let view: &View = viewer.look(&walls, ORIGIN, 5)?;
    assert_eq!((view.contains(WALL), view.contains(BEHIND), view.count()), (true, false, 2_usize));
    assert_eq!(view.words().map(|(_, bits): (Cell, u64)| bits.count_ones()).sum::<u32>(), 2);
    fog.update(view.cells());
    fog.update([ORIGIN]);
    let states = [fog.state(ORIGIN)?, fog.state(WALL)?, fog.state(BEHIND)?];
    assert_eq!(states, [Visibility::Visible, Visibility::Explored, Visibility::Unseen]);
    assert_eq!(Walker::new().reach(&walls, ORIGIN, 5)?, [ORIGIN]);
    Ok(())
}

#[test]
fn a_callback_gives_views_and_ranges() -> Result<(), RuntimeError> {
    let (layout, mut seen) = (Layout::new(CORRIDOR)?, Vec::new());
    Viewer::default().look_with(&layout, ORIGIN, 5, |cell| cell == WALL, |cell| seen.push(cell))?;
    assert!(seen.len() == 2 && !seen.contains(&BEHIND));
    assert_eq!(Walker::default().reach_with(&layout, ORIGIN, 5, |cell| cell == BEHIND)?, [ORIGIN, WALL]);
    Ok(())
}

#[test]
fn the_basic_routines_take_and_give_the_released_structs() {
    let input = BasicInput { width: 2.0, height: 1.0, start: 0.0, target: 1.0, map: [0.0; 16] };
    let BasicInput { width, height, start, target, map } = input;
    assert_eq!([width, height, start, target, map[15]], [2.0_f64, 1.0, 0.0, 1.0, 0.0]);
    let padded = |first: [i32; 2], rest: i32| std::array::from_fn(|index| *first.get(index).unwrap_or(&rest));

    let LineOutput { reached, error, count, trace } = thin_line(&input);
    assert_eq!(
        LineOutput { reached, error, count, trace },
        LineOutput { reached: 1, error: 0, count: 2, trace: padded([0, 1], 255) }
    );
    let PathOutput { found, error, length, first_step, count, distances, parents, queue } = bounded_path(&input);
    assert_eq!([found, error, length, first_step, count], [1_i32, 0, 1, 1, 2]);
    assert_eq!([distances, parents, queue], [padded([0, 1], 255), padded([255, 0], 255), padded([0, 1], 0)]);
    assert_eq!(PathOutput { found, error, length, first_step, count, distances, parents, queue }, bounded_path(&input));
}

#[test]
fn the_candidates_keep_their_names_and_places() {
    const MAKERS: &[fn() -> Box<dyn Implementation>] = CANDIDATES;
    let names: Vec<String> = MAKERS.iter().map(|make| make().declare().name).collect();
    assert_eq!(names[..5], ["fast", "shadowcast", "tables", "bitboard", "portable"]);
}
