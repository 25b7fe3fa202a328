//! The races, and the comparisons that are drawn from them.

use anyhow::Result;
use gridcheck_spec::{Cell, Kind};

use crate::fov::{self, BIT_SET, CALLBACK, VISIT};
use crate::race::{Runner, Time, race};
use crate::range::{self, ARRAY, ARRAY_UNSORTED, OURS, PATHFINDING, UNLIMITED};
use crate::scene::Scene;

/// One kind of query.
#[derive(Clone, Copy)]
pub enum Work {
    Fov(Kind, i32),
    Range(Kind, i32),
}

/// One of our runners against a peer.
pub struct Comparison {
    pub ours: &'static str,
    /// `None` stands for the fastest on each map.
    pub peer: Option<&'static str>,
    pub target: Option<f64>,
    /// Whether the target is for each map, rather than for the mean.
    pub on_every_map: bool,
}

impl Work {
    pub fn all() -> Vec<Self> {
        // The two hex kinds differ only in where their cells are drawn.
        let kinds = [Kind::Square4, Kind::Square8, Kind::HexPointy];
        let mut all = Vec::from([8, 15, 32, 64].map(|radius| Self::Fov(Kind::Square8, radius)));
        all.push(Self::Fov(Kind::HexPointy, 15));
        all.extend([15, UNLIMITED].into_iter().flat_map(|steps| kinds.map(|kind| Self::Range(kind, steps))));
        all
    }

    pub fn name(self) -> String {
        let shape = |kind: Kind| if kind.is_hex() { "hex" } else { kind.name() };
        match self {
            Self::Fov(kind, radius) => format!("{} FOV, radius {radius}", shape(kind)),
            Self::Range(kind, UNLIMITED) => format!("{} flood", shape(kind)),
            Self::Range(kind, steps) => format!("{} range, {steps} steps", shape(kind)),
        }
    }

    pub fn comparisons(self) -> Vec<Comparison> {
        let mean = |ours, peer, target| Comparison { ours, peer, target, on_every_map: false };
        let unsorted = mean(OURS, Some(ARRAY_UNSORTED), None);
        match self {
            Self::Fov(kind, _) if kind.is_hex() => vec![mean(VISIT, None, Some(20.0))],
            Self::Fov(_, radius) => {
                let [bit_set, visit] = if radius <= 15 { [15.0, 4.0] } else { [5.0, 2.0] };
                vec![
                    mean(BIT_SET, None, Some(bit_set)),
                    mean(VISIT, None, Some(visit)),
                    mean(CALLBACK, None, Some(1.2)),
                ]
            }
            Self::Range(_, UNLIMITED) => {
                vec![Comparison { on_every_map: true, ..mean(OURS, Some(ARRAY), Some(1.0)) }, unsorted]
            }
            Self::Range(..) => {
                vec![mean(OURS, Some(PATHFINDING), Some(15.0)), mean(OURS, Some(ARRAY), Some(4.0)), unsorted]
            }
        }
    }

    /// Compares each answer that will be timed with the reference's.
    pub fn check(self, scene: &Scene) -> Result<()> {
        match self {
            Self::Fov(kind, radius) => fov::check(scene, kind, radius),
            Self::Range(kind, steps) => range::check(scene, self.origins(scene), kind, steps),
        }
    }

    pub fn ours(self, scene: &Scene) -> Result<Vec<Runner<'_>>> {
        match self {
            Self::Fov(kind, radius) => fov::ours(scene, kind, radius),
            Self::Range(kind, steps) => range::ours(scene, kind, steps),
        }
    }

    pub fn time(self, scene: &Scene, rounds: usize) -> Result<Heat> {
        let mut runners = self.ours(scene)?;
        let count = runners.len();
        runners.extend(match self {
            Self::Fov(kind, radius) => fov::peers(scene, kind, radius),
            Self::Range(kind, steps) => range::peers(scene, kind, steps),
        });
        let mut ours = race(runners, self.origins(scene), rounds);
        Ok(Heat { peers: ours.split_off(count), ours })
    }

    /// A flood of a large map is long enough to need few origins.
    fn origins(self, scene: &Scene) -> &[Cell] {
        let share = if let Self::Range(_, UNLIMITED) = self { scene.walls.len().div_ceil(1024).min(64) } else { 1 };
        &scene.origins[..scene.origins.len().div_ceil(share)]
    }
}

/// The times of one race on one map.
pub struct Heat {
    pub ours: Vec<Time>,
    pub peers: Vec<Time>,
}

impl Heat {
    /// Our time, and that of the peer to beat.
    pub fn pair(&self, comparison: &Comparison) -> [Time; 2] {
        [(&self.ours, Some(comparison.ours)), (&self.peers, comparison.peer)].map(|(times, name)| {
            let named = times.iter().filter(|time| name.is_none_or(|name| name == time.name));
            *named.min_by(|a, b| a.nanos.total_cmp(&b.nanos)).expect("each comparison names runners of its own race")
        })
    }
}
