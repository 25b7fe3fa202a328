//! Work on several threads, with the outcome that one thread would have had.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// One for each core, unless `RAYON_NUM_THREADS` says otherwise.
pub fn threads() -> usize {
    let wanted = std::env::var("RAYON_NUM_THREADS").ok().and_then(|text| text.parse().ok());
    wanted.filter(|&count| count > 0).unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// Does the `work` for each item, and hands the results to `take` in the order of the items. Once `take` breaks, no
/// later result reaches it, even if that work is done already.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(R) -> ControlFlow<()> + Send,
) -> ControlFlow<()> {
    if threads.min(items.len()) <= 1 {
        return items.iter().try_for_each(|item| take(work(item)));
    }
    in_order_with(items, threads, |for_each| for_each(&mut |item| work(item)), take)
}

/// Does some work for each item that falls to one thread.
pub(crate) type ForEach<'a, T, R> = dyn Fn(&mut dyn FnMut(&T) -> R) + 'a;

/// As [`in_order`], for work that keeps something from one item to the next. Each thread calls `worker` once.
pub(crate) fn in_order_with<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    worker: impl Fn(&ForEach<'_, T, R>) + Sync,
    take: impl FnMut(R) -> ControlFlow<()> + Send,
) -> ControlFlow<()> {
    let next = AtomicUsize::new(0);
    let queue = Mutex::new(Queue { finished: BTreeMap::new(), due: 0, flow: ControlFlow::Continue(()), take });
    let for_each = |work: &mut dyn FnMut(&T) -> R| {
        while let place = next.fetch_add(1, Relaxed)
            && let Some(item) = items.get(place)
        {
            let result = work(item);
            if queue.lock().expect("no other thread panicked").add(place, result).is_break() {
                return;
            }
        }
    };
    std::thread::scope(|scope| (0..threads.min(items.len())).for_each(|_| _ = scope.spawn(|| worker(&for_each))));
    queue.into_inner().expect("no thread panicked").flow
}

/// Results that wait for earlier ones.
struct Queue<R, F> {
    finished: BTreeMap<usize, R>,
    due: usize,
    flow: ControlFlow<()>,
    take: F,
}

impl<R, F: FnMut(R) -> ControlFlow<()>> Queue<R, F> {
    fn add(&mut self, place: usize, result: R) -> ControlFlow<()> {
        self.finished.insert(place, result);
        while self.flow.is_continue()
            && let Some(result) = self.finished.remove(&self.due)
        {
            self.flow = (self.take)(result);
            self.due += 1;
        }
        self.flow
    }
}

#[test]
fn results_come_in_order_and_end_at_a_break() {
    for threads in [1, 7] {
        let (items, mut taken) = (Vec::from_iter(0..1000), Vec::new());
        let take = |item| {
            taken.push(item);
            if item == 500 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert!(in_order(&items, threads, |&item| item, take).is_break());
        assert_eq!(taken, items[..=500]);
    }
}
