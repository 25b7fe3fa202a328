//! Tables that are built once, and shared by the whole program.

use std::sync::{Mutex, PoisonError};

/// A value for each key. It suits a few keys that are seldom looked up.
pub(crate) struct Memo<K, V>(Mutex<Vec<(K, V)>>);

impl<K: PartialEq, V: Copy> Memo<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    #[cold]
    pub fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> V {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.iter().find(|entry| entry.0 == key).map(|entry| entry.1).unwrap_or_else(|| {
            let value = make(&key);
            known.push((key, value));
            value
        })
    }
}
