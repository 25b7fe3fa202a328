//! Range search in a box of up to 32 × 32 cells. The whole frontier is four vectors, and stays in registers.

use gridcheck_spec::{Cell, Kind};

use super::listing::{LAYERS, Listing};
use crate::Walls;
use crate::cpu::Kernel;
use crate::lanes::Lanes;
use crate::layout::Extent;

/// The longest side of the box.
pub(super) const SIDE: usize = 32;

pub(super) struct Search<'a, 'l> {
    pub walls: &'a Walls,
    pub extent: &'a Extent,
    pub listing: &'l mut Listing,
}

impl<'l> Kernel for Search<'_, 'l> {
    type Output = &'l [Cell];

    #[inline(always)]
    fn run<V: Lanes>(self) -> &'l [Cell] {
        let Self { walls, extent, listing } = self;
        let mut start = [[0; 8]; 4];
        start.as_flattened_mut()[extent.up as usize % SIDE] = 1 << extent.left;
        let origin = Rows([V::new(start[0]), V::new(start[1]), V::new(start[2]), V::new(start[3])]);
        // Whether the origin is a wall never matters: a diagonal past it joins two cells that are one step from it.
        let open = Rows(walls.window::<V>(extent.corner())).or(origin);
        // A diagonal step needs all four cells of its 2 × 2 block. A block is marked at its top left.
        let pairs = open.and(open.west());
        let blocks = pairs.and(pairs.north());
        let (mut frontier, mut fresh) = (origin, open.without(origin));
        let (mut steps, mut count) = (extent.range, 0);
        let (mut layers, mut words) = (1, listing.note(0, 0, origin.0));
        while steps > 0 {
            frontier = frontier.spread(extent.kind, blocks).and(fresh);
            fresh = fresh.without(frontier);
            let before = words;
            words = listing.note(layers, words, frontier.0);
            if words == before {
                break;
            }
            (steps, layers) = (steps - 1, layers + 1);
            if layers == LAYERS {
                (count, layers, words) = (listing.unpack(words, count), 0, 0);
            }
        }
        count = listing.unpack(words, count);
        listing.cells::<V>(count, extent.corner())
    }
}

/// A set of cells, one row to a lane. What moves off the window is lost.
#[derive(Clone, Copy)]
struct Rows<V>([V; 4]);

macro_rules! each_vector {
    (|$index:ident| $vector:expr) => {
        Rows([
            {
                let $index = 0;
                $vector
            },
            {
                let $index = 1;
                $vector
            },
            {
                let $index = 2;
                $vector
            },
            {
                let $index = 3;
                $vector
            },
        ])
    };
}

impl<V: Lanes> Rows<V> {
    /// Every cell that is one move from these, and perhaps some of these.
    #[inline(always)]
    fn spread(self, kind: Kind, blocks: Self) -> Self {
        let (east, west) = (self.east(), self.west());
        match kind {
            Kind::Square4 => east.or(west).or(self.north().or(self.south())),
            Kind::Square8 => {
                let north = self.north();
                let entered = self.or(west).or(north.or(north.west())).and(blocks);
                let tops = entered.or(entered.east());
                east.or(west).or(north).or(tops).or(tops.or(self).south())
            }
            Kind::HexPointy | Kind::HexFlat => east.or(west).or(self.or(east).north().or(self.or(west).south())),
        }
    }

    #[inline(always)]
    fn east(self) -> Self {
        each_vector!(|index| self.0[index].shl(1))
    }

    #[inline(always)]
    fn west(self) -> Self {
        each_vector!(|index| self.0[index].shr(1))
    }

    #[inline(always)]
    fn north(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a.raise(b), b.raise(c), c.raise(d), d.raise(V::splat(0))])
    }

    #[inline(always)]
    fn south(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a.lower(V::splat(0)), b.lower(a), c.lower(b), d.lower(c)])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each_vector!(|index| self.0[index].and(other.0[index]))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        each_vector!(|index| self.0[index].or(other.0[index]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        each_vector!(|index| self.0[index].without(other.0[index]))
    }
}
