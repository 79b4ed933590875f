//! Dropping repeats without changing the order.

use std::collections::HashSet;
use std::hash::Hash;

/// The first of each value.
pub(crate) fn distinct<T: Clone + Eq + Hash>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    values.into_iter().filter(|value| seen.insert(value.clone())).collect()
}
