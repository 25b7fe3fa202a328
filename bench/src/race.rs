//! Times several runners on the same origins.
//!
//! The runners take turns, so that a slow spell of the machine falls on all of them, and each keeps its best pass.

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridcheck_spec::Cell;

type Pass<'a> = Box<dyn FnMut(&[Cell]) + 'a>;

pub struct Runner<'a> {
    name: &'static str,
    pass: Pass<'a>,
}

impl<'a> Runner<'a> {
    /// `query` must hand its answer to `black_box`.
    pub fn new(name: &'static str, mut query: impl FnMut(Cell) + 'a) -> Self {
        Self { name, pass: Box::new(move |origins| origins.iter().for_each(|&origin| query(black_box(origin)))) }
    }
}

/// The nanoseconds that one query takes.
#[derive(Clone, Copy)]
pub struct Time {
    pub name: &'static str,
    pub nanos: f64,
}

/// A runner that has had two passes and this much time sits out the later rounds.
const ENOUGH: Duration = Duration::from_millis(100);

pub fn race(mut runners: Vec<Runner<'_>>, origins: &[Cell], rounds: usize) -> Vec<Time> {
    let mut passes = vec![Vec::<Duration>::new(); runners.len()];
    for _ in 0..rounds {
        for (runner, passes) in runners.iter_mut().zip(&mut passes) {
            if passes.len() < 2 || passes.iter().sum::<Duration>() < ENOUGH {
                let start = Instant::now();
                (runner.pass)(origins);
                passes.push(start.elapsed());
            }
        }
    }
    let best = passes.iter().map(|passes| passes.iter().min().map_or(f64::NAN, Duration::as_secs_f64));
    let time = |(runner, best): (&Runner, f64)| Time { name: runner.name, nanos: best * 1e9 / origins.len() as f64 };
    runners.iter().zip(best).map(time).collect()
}
