//! Views on squares where light on any part of a cell shows it, up to 15 cells each way.
//!
//! Two walls can hide a cell that neither hides alone, so no union of shadows serves. But the lowest lit ray that meets
//! a cell is the lowest of the cell's own, or the first past some shadow, and there are about a hundred of those. Each
//! gets a bit, and each octant a lane. All eight octants then go through one fixed list of cells, with no branch that
//! depends on a wall.

use std::array::from_fn;

use super::tables::{REACH, folded, unfolded};
use crate::lanes::Lanes;
use crate::optics::{Beam, Shading};
use crate::window::{Rows, Window};

const RINGS: usize = REACH as usize + 1;

/// For each bundle of 32 rays, the cells that they meet, ring by ring.
pub(super) struct Rays(Vec<[Vec<Crossing>; RINGS]>);

/// One cell, as one bundle meets it.
struct Crossing {
    /// The cell's bit in its ring.
    cell: u32,
    /// The rays that show it.
    showing: u32,
    /// The rays that it stops, if it is a wall.
    stopped: u32,
}

impl Rays {
    pub fn new(shading: Shading) -> Self {
        let cells = (1..=REACH).flat_map(|depth| (0..=depth).map(move |column| (depth, column)));
        let lowest = |(depth, column)| {
            [*shading.aim(depth, column).slopes().start(), shading.shadow(depth, column).slopes().end() + 1]
        };
        let mut rays: Vec<_> = cells.flat_map(lowest).filter(|ray| Beam::FULL.slopes().contains(ray)).collect();
        rays.sort_unstable();
        rays.dedup();

        let bundles = rays.chunks(32).map(|bundle| {
            let bits =
                |beam: Beam| (0..).zip(bundle).map(|(bit, ray)| u32::from(beam.slopes().contains(ray)) << bit).sum();
            let crossing = |depth, column| {
                let (showing, stopped) = (bits(shading.aim(depth, column)), bits(shading.shadow(depth, column)));
                (showing | stopped != 0).then_some(Crossing { cell: 1 << column, showing, stopped })
            };
            from_fn(|depth| {
                (0..=depth as i32).filter(|_| depth > 0).filter_map(|column| crossing(depth as i32, column)).collect()
            })
        });
        Self(bundles.collect())
    }

    /// The cells that are seen from the middle of a window, at least as far as the `last` ring.
    #[inline(always)]
    pub fn seen<V: Lanes>(&self, open: Window<V>, last: i32) -> Window<V> {
        let (mut rows, mut columns, rings) = ([0; 32], [0; 32], 1..(last as usize).min(RINGS - 1) + 1);
        folded(open).store(&mut rows);
        folded(open.transposed()).store(&mut columns);
        let (mut open, mut seen) = ([V::splat(0); RINGS], [V::splat(0); RINGS]);
        for ring in rings.clone() {
            let [a, b, c, d] = [rows[15 + ring], rows[15 - ring], columns[15 + ring], columns[15 - ring]];
            open[ring] = V::new([a, b, c, d, a >> 16, b >> 16, c >> 16, d >> 16]);
        }

        for bundle in &self.0 {
            let mut lit = V::splat(u32::MAX);
            for ring in rings.clone() {
                let arriving = lit;
                for &Crossing { cell, showing, stopped } in &bundle[ring] {
                    let cell = V::splat(cell);
                    seen[ring] = seen[ring].or(cell.without(arriving.and(V::splat(showing)).zeros()));
                    lit = lit.without(V::splat(stopped).and(open[ring].and(cell).zeros()));
                }
            }
        }

        let (mut rows, mut columns): (Rows, Rows) = ([0; 32], [0; 32]);
        rows[15] = 1;
        for ring in rings {
            let both_halves = seen[ring].or(seen[ring].slide(seen[ring], 4).shl(16)).get();
            [rows[15 + ring], rows[15 - ring], columns[15 + ring], columns[15 - ring], _, _, _, _] = both_halves;
        }
        unfolded(Window::<V>::load(&rows)).or(unfolded(Window::load(&columns)).transposed())
    }
}
