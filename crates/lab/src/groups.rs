//! Grouping and sorting that keep the order of the input, so that reports follow the user's files.
//!
//! Keys are kept apart from their items, so that few hash tables and sorts are compiled.

use std::borrow::Cow;

/// Texts, each numbered in the order in which it first came.
pub(crate) type Names<'a> = indexmap::IndexSet<Cow<'a, str>>;

/// Each text once.
pub(crate) fn distinct<'a>(texts: impl IntoIterator<Item: Into<Cow<'a, str>>>) -> Names<'a> {
    texts.into_iter().map(Into::into).collect()
}

/// The items that share each key.
pub(crate) fn grouped<'k, T, K: Into<Cow<'k, str>>>(
    items: impl IntoIterator<Item = T>,
    key_of: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let (mut keys, mut groups) = (Names::new(), Vec::<Vec<T>>::new());
    for item in items {
        match keys.insert_full(key_of(&item).into()) {
            (_, true) => groups.push(vec![item]),
            (place, false) => groups[place].push(item),
        }
    }
    groups
}

/// `items` by rising key. Those with equal keys keep their order.
pub(crate) fn sorted<T, K: PartialOrd>(
    items: impl IntoIterator<Item = T>,
    key_of: impl Fn(&T) -> K,
) -> Vec<T> {
    let (keys, mut slots): (Vec<_>, Vec<_>) =
        items.into_iter().map(|item| (key_of(&item), Some(item))).unzip();
    order(&keys).into_iter().filter_map(|place| slots[place].take()).collect()
}

fn order(keys: &[impl PartialOrd]) -> Vec<usize> {
    let mut places = Vec::from_iter(0..keys.len());
    places.sort_by(|&a, &b| keys[a].partial_cmp(&keys[b]).unwrap_or(std::cmp::Ordering::Equal));
    places
}
