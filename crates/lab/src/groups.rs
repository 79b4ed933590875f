//! Grouping and sorting that keep the order of the input, so that reports follow the user's files.
//!
//! Every key is text or numbers, so that one hash table and one sort are compiled for all of them.

use std::borrow::Cow;

/// Texts, each numbered in the order in which it first came.
pub(crate) type Names<'a> = indexmap::IndexSet<Cow<'a, str>>;

/// Each text once.
pub(crate) fn distinct<'a>(texts: impl IntoIterator<Item: Into<Cow<'a, str>>>) -> Names<'a> {
    let mut names = Names::new();
    for text in texts {
        names.insert(text.into());
    }
    names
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
pub(crate) fn sorted<T>(items: Vec<T>, key_of: impl Fn(&T) -> [f64; 2]) -> Vec<T> {
    let (mut keys, mut slots) = (Vec::new(), Vec::new());
    for item in items {
        keys.push(key_of(&item));
        slots.push(Some(item));
    }
    order(&keys).into_iter().filter_map(|place| slots[place].take()).collect()
}

fn order(keys: &[[f64; 2]]) -> Vec<usize> {
    let mut places = Vec::from_iter(0..keys.len());
    places.sort_unstable_by(|&a, &b| {
        keys[a][0].total_cmp(&keys[b][0]).then(keys[a][1].total_cmp(&keys[b][1])).then(a.cmp(&b))
    });
    places
}
