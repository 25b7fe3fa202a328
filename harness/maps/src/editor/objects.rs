//! The cells whose centres an object covers, as Tiled draws it.

use std::path::Path;

use gridcheck_spec::Cell;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::document::{Document, Layer, MAX_OFFSET};
use super::layout::{Bounds, Layout};
use crate::MapOptions;
use crate::error::{Fault, Spot, quoted};
use crate::options::TILE_BITS;

/// A centre counts as this many pixels further right and down. So one on the edge between two objects is in just one
/// of them, however they are turned.
const NUDGE: f64 = 1e-5;

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    fn turned(self, (sin, cos): (f64, f64)) -> Self {
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }
}

/// A rectangle, unless a field says otherwise.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    #[serde(skip)]
    pub spot: Spot,
    pub id: u32,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// In degrees clockwise, about `x` and `y`.
    pub rotation: f64,
    pub gid: u32,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<IgnoredAny>,
    pub text: Option<IgnoredAny>,
    pub template: Option<IgnoredAny>,
}

impl Object {
    /// The tile that it shows, or 0.
    pub fn tile(&self) -> i32 {
        (self.gid & TILE_BITS) as i32
    }

    pub fn is_one_of_wall_tiles(&self, options: &MapOptions) -> bool {
        self.tile() != 0 && options.names_tile(self.tile())
    }

    pub fn has_area(&self) -> bool {
        self.text.is_none() && (self.tile() != 0 || self.polygon.is_some() || self.width > 0.0 && self.height > 0.0)
    }

    /// Whether it is a point or a label, which nobody would mean as a wall.
    pub fn is_marker(&self) -> bool {
        !self.has_area() && self.polyline.is_none() && self.template.is_none()
    }
}

/// An object in its place on the screen.
pub(super) struct Placed<'a> {
    object: &'a Object,
    layout: &'a Layout,
    /// The point that it turns about.
    anchor: Point,
    /// The sine and cosine of its rotation.
    turn: (f64, f64),
    /// The corners of the box round it, from the anchor, before it is turned.
    min: Point,
    max: Point,
    /// The tiles that it may cover.
    reach: Bounds,
}

impl<'a> Placed<'a> {
    pub fn new(
        object: &'a Object,
        layer: &Layer,
        map: &Document,
        layout: &'a Layout,
        folder: Option<&Path>,
    ) -> Result<Self, Fault> {
        let refuse = |problem: &str| {
            Err(object.spot.place(Fault::new(format!("object {} of {} {problem}", object.id, quoted(&layer.name)))))
        };
        if object.template.is_some() {
            return refuse("has its shape in a template; in Tiled, detach it, or export with Detach templates on");
        } else if object.polyline.is_some() {
            return refuse("is a polyline, which covers no cell; draw it as a rectangle or a polygon");
        } else if !layout.has_scale() {
            return refuse("cannot be placed; give the map a tilewidth and a tileheight above 0");
        }
        let (min, max) = match &object.polygon {
            _ if object.tile() != 0 => picture(object, map, layout, folder)?,
            Some(corners) => box_round(corners.iter().copied()),
            None => (Point::default(), Point::new(object.width, object.height)),
        };
        let anchor = layout.to_screen(Point::new(object.x, object.y));
        let anchor = Point::new(anchor.x + layer.offsetx, anchor.y + layer.offsety);
        let turn = object.rotation.to_radians().sin_cos();

        let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)].map(|corner| {
            let corner = if object.tile() == 0 { layout.to_screen(corner) } else { corner }.turned(turn);
            layout.column_and_row(Point::new(anchor.x + corner.x, anchor.y + corner.y))
        });
        let (first, last) = box_round(corners.into_iter());
        let (least, (width, height)) =
            if map.infinite { (-MAX_OFFSET, (MAX_OFFSET, MAX_OFFSET)) } else { (0, map.sides()?) };
        let reach = Bounds {
            min: Cell::new(((first.x - 2.0) as i32).clamp(least, width), ((first.y - 2.0) as i32).clamp(least, height)),
            max: Cell::new((last.x as i32).clamp(least, width - 1), (last.y as i32).clamp(least, height - 1)),
        };
        Ok(Self { object, layout, anchor, turn, min, max, reach })
    }

    /// How much work [`Self::cells`] is, counted as tiles of a layer are.
    pub fn work(&self) -> u64 {
        let Cell { x, y } = self.reach.max - self.reach.min + Cell::new(1, 1);
        let corners = self.object.polygon.as_ref().map_or(1, Vec::len);
        (x.max(1) as u64 * y.max(1) as u64).saturating_mul(corners as u64)
    }

    pub fn tile(&self) -> i32 {
        self.object.tile()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let Bounds { min, max } = self.reach;
        let near = (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Cell::new(x, y)));
        near.filter(|&cell| self.covers(self.layout.centre(cell)))
    }

    fn covers(&self, on_screen: Point) -> bool {
        // The two nudges differ, so that a centre also leaves a diagonal edge.
        let point = Point::new(on_screen.x - self.anchor.x + NUDGE, on_screen.y - self.anchor.y + 3.0 * NUDGE);
        let point = point.turned((-self.turn.0, self.turn.1));
        // A shape lies on the ground, but a tile's picture stands upright.
        let Point { x, y } = if self.tile() == 0 { self.layout.to_map(point) } else { point };
        let (half_width, half_height) = (self.object.width / 2.0, self.object.height / 2.0);
        let (across, down) = ((x - half_width).abs(), (y - half_height).abs());
        let is_in_box = (self.min.x..self.max.x).contains(&x) && (self.min.y..self.max.y).contains(&y);
        match self.object {
            _ if !is_in_box => false,
            Object { polygon: Some(corners), .. } => encloses(corners, Point::new(x, y)),
            Object { ellipse: true, .. } => (across / half_width).hypot(down / half_height) < 1.0,
            Object { capsule: true, .. } => {
                let radius = half_width.min(half_height);
                (across - half_width + radius).max(0.0).hypot((down - half_height + radius).max(0.0)) < radius
            }
            _ => true,
        }
    }
}

/// The corners of a tile object's picture, from its anchor.
fn picture(object: &Object, map: &Document, layout: &Layout, folder: Option<&Path>) -> Result<(Point, Point), Fault> {
    let earlier = map.tilesets.partition_point(|tileset| tileset.firstgid <= object.tile() as u32);
    let tileset = map.tilesets[..earlier].last().map(|tileset| tileset.resolved(folder)).transpose()?;
    let first_given = |sizes: [f64; 3]| sizes.into_iter().find(|&size| size > 0.0).unwrap_or_default();
    let width = first_given([object.width, tileset.map_or(0.0, |it| it.tilewidth), map.tilewidth]);
    let height = first_given([object.height, tileset.map_or(0.0, |it| it.tileheight), map.tileheight]);
    let alignment = match tileset.and_then(|it| it.objectalignment.as_deref()) {
        None | Some("unspecified") if layout.is_isometric() => "bottom",
        None | Some("unspecified") => "bottomleft",
        Some(alignment) => alignment,
    };
    let share = |near: &str, far: &str| {
        0.5 + f64::from(i8::from(alignment.contains(far)) - i8::from(alignment.contains(near))) / 2.0
    };
    let (left, top) = (-width * share("left", "right"), -height * share("top", "bottom"));
    // The picture of one diamond has the centres of four others at its corners, and covers none of them.
    let inset = if layout.is_isometric() { 10.0 * NUDGE } else { 0.0 };
    Ok((Point::new(left + inset, top + inset), Point::new(left + width, top + height)))
}

fn box_round(points: impl Iterator<Item = Point>) -> (Point, Point) {
    points.fold((Point::new(f64::MAX, f64::MAX), Point::new(f64::MIN, f64::MIN)), |(min, max), Point { x, y }| {
        (Point::new(min.x.min(x), min.y.min(y)), Point::new(max.x.max(x), max.y.max(y)))
    })
}

/// Whether a ray from `point` to the right crosses an odd number of the polygon's edges.
fn encloses(corners: &[Point], point: Point) -> bool {
    let crosses = |(from, to): &(&Point, &Point)| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
    };
    corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
}
