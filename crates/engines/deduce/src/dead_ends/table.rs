//! The dead ends met so far, each with the cells that caused it.

use std::ops::Range;

use crate::grid::Spot;

/// How many of a bucket's dead ends are tried, the most recently useful first.
const MOST_TRIED: usize = 6;

/// The most buckets, as a power of two. More would fall out of the cache.
const MOST_BUCKET_BITS: u32 = 18;

/// A position of the word in one cell, and which way the search goes on from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) position: u32,
    pub(super) spot: Spot,
    pub(super) is_forwards: bool,
}

/// The word cannot be finished from `key` while all the blockers are in use.
struct DeadEnd {
    key: Key,
    /// Its part of [`DeadEndTable::blockers`].
    blockers: Range<u32>,
    /// The next in its bucket, or [`NONE`].
    next: u32,
}

const NONE: u32 = u32::MAX;

/// A hash table that forgets everything when it is full.
pub(super) struct DeadEndTable {
    buckets: Vec<u32>,
    dead_ends: Vec<DeadEnd>,
    blockers: Vec<Spot>,
    most_bytes: usize,
}

impl DeadEndTable {
    pub(super) fn new(key_count: usize, most_bytes: usize) -> Self {
        let bucket_bits = key_count.min(most_bytes / 16).max(1).ilog2().min(MOST_BUCKET_BITS);
        let buckets = vec![NONE; 1 << bucket_bits];
        Self { buckets, dead_ends: Vec::new(), blockers: Vec::new(), most_bytes }
    }

    /// The blockers of a dead end at `key` that are all in use.
    #[inline]
    pub(super) fn look_up(&mut self, key: Key, is_used: impl Fn(Spot) -> bool) -> Option<&[Spot]> {
        let bucket = self.bucket(key);
        let (mut previous, mut index) = (NONE, self.buckets[bucket]);
        for _ in 0..MOST_TRIED {
            let DeadEnd { key: found, ref blockers, next } = *self.dead_ends.get(index as usize)?;
            let blockers = &self.blockers[blockers.start as usize..blockers.end as usize];
            if found == key && blockers.iter().all(|&spot| is_used(spot)) {
                if previous != NONE {
                    self.dead_ends[previous as usize].next = next;
                    self.dead_ends[index as usize].next = self.buckets[bucket];
                    self.buckets[bucket] = index;
                }
                return Some(blockers);
            }
            (previous, index) = (index, next);
        }
        None
    }

    #[inline]
    pub(super) fn insert(&mut self, key: Key, blockers: impl Iterator<Item = Spot>) {
        // A vector can hold twice what it uses.
        let bytes = 2 * (size_of_val(&self.dead_ends[..]) + size_of_val(&self.blockers[..]));
        if bytes > self.most_bytes {
            self.buckets.fill(NONE);
            self.dead_ends.clear();
            self.blockers.clear();
        }
        let (bucket, first) = (self.bucket(key), self.blockers.len() as u32);
        self.blockers.extend(blockers);
        let next = std::mem::replace(&mut self.buckets[bucket], self.dead_ends.len() as u32);
        self.dead_ends.push(DeadEnd { key, blockers: first..self.blockers.len() as u32, next });
    }

    #[inline]
    fn bucket(&self, key: Key) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let place = 2 * u64::from(key.position) + u64::from(key.is_forwards);
        let hash = (place << 24 ^ key.spot.index() as u64).wrapping_mul(GOLDEN_RATIO);
        (hash >> (64 - MOST_BUCKET_BITS)) as usize & (self.buckets.len() - 1)
    }
}
