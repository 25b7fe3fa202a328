//! One kind of query: its race, and the comparisons that are drawn from it.

use anyhow::Result;

use crate::race::{Runner, Schedule, Time, race};
use crate::scene::Scene;

/// The name of our runner, where a race has only one.
pub const OURS: &str = "ours";

/// The runners of one race. Those whose rules are known have had each of their answers checked.
pub struct Entrants<'a> {
    pub ours: Vec<Runner<'a>>,
    pub peers: Vec<Runner<'a>>,
}

type Enter = Box<dyn Fn(&Scene) -> Result<Entrants<'_>>>;

pub struct Work {
    pub name: String,
    pub comparisons: Vec<Comparison>,
    /// Whether it runs only on the maps that have a scenario.
    pub needs_routes: bool,
    enter: Enter,
}

impl Work {
    pub fn new(
        name: impl Into<String>,
        comparisons: impl IntoIterator<Item = Comparison>,
        enter: impl Fn(&Scene) -> Result<Entrants<'_>> + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            comparisons: Vec::from_iter(comparisons),
            needs_routes: false,
            enter: Box::new(enter),
        }
    }

    pub fn on_routes(self) -> Self {
        Self { needs_routes: true, ..self }
    }

    pub fn check_and_time(&self, scene: &Scene, schedule: Schedule) -> Result<Heat> {
        let Entrants { ours: mut runners, peers } = (self.enter)(scene)?;
        let count = runners.len();
        runners.extend(peers);
        let mut ours = race(runners, schedule);
        Ok(Heat { map: scene.name.clone(), peers: ours.split_off(count), ours })
    }
}

/// One of our runners against a peer.
pub struct Comparison {
    pub ours: &'static str,
    /// The peer is the fastest on each map of those whose names start with this.
    pub peer: &'static str,
    /// The least ratio for the mean over the maps.
    pub target: Option<f64>,
    /// The least ratio for any one map.
    pub floor: Option<f64>,
}

impl Comparison {
    pub const FASTEST: &str = "";

    pub fn new(ours: &'static str, peer: &'static str, target: impl Into<Option<f64>>) -> Self {
        Self { ours, peer, target: target.into(), floor: None }
    }

    pub fn and_never_slower(self) -> Self {
        Self { floor: Some(1.0), ..self }
    }
}

/// The times of one race on one map.
pub struct Heat {
    pub map: String,
    pub ours: Vec<Time>,
    pub peers: Vec<Time>,
}

impl Heat {
    /// Our time, and that of the peer to beat.
    pub fn pair(&self, comparison: &Comparison) -> [Time; 2] {
        let ours = self.ours.iter().find(|time| time.name == comparison.ours);
        let peers = self.peers.iter().filter(|time| time.name.starts_with(comparison.peer));
        [ours, peers.min_by(|a, b| a.nanos.total_cmp(&b.nanos))]
            .map(|time| *time.expect("each comparison names runners of its own race"))
    }
}
