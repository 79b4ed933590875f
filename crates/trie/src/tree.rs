//! The tree of prefixes, in one array of 8-byte nodes.
//!
//! A node stands for a prefix. It holds the set of codes that can come next, as bits, and the
//! place of its first child. Children lie side by side in order, so the child for a code is found
//! by counting the bits below that code's. For `at`, `to` and `toe`:
//!
//! ```text
//! place         0      1    2    3      4         5
//! prefix        ""     a    t    at     to        toe
//! next          {a,t}  {t}  {o}  {END}  {e,END}   {END}
//! first child   1      3    4    -      5         -
//! ```
//!
//! Nodes are stored level by level, which keeps the short prefixes, where a search spends most of
//! its steps, together in the cache.

use wordsearch_core::{GaveUp, Meter, Stop};

use crate::alphabet::{Code, END};
use crate::keys::{Entry, Keys};

/// A node's place in its tree.
pub(crate) type NodeId = u32;

/// The empty prefix.
pub(crate) const ROOT: NodeId = 0;

/// A tree and a search of it take 20 bytes a node, and with their list must fit in 2 GB.
const MAX_NODES: usize = 80_000_000;
const _: () = assert!(MAX_NODES < 1 << (u32::BITS - CODE_BITS));

/// The bits that hold a code.
const CODE_BITS: u32 = 5;

/// A set of codes, one bit for each.
pub(crate) type CodeSet = u32;

/// The member of a [`CodeSet`] that says that the prefix is a word.
pub(crate) const WORD: CodeSet = 1 << END;

/// The next codes in the low half; then the first child; then, for a word, its tag.
///
/// It is a plain integer so that the allocator can hand out zeroed nodes without touching them.
pub(crate) type PackedNode = u64;

/// A prefix of some word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node(pub(crate) PackedNode);

impl Node {
    /// The bits that hold a [`NodeId`].
    pub(crate) const ID_BITS: u32 = 28;

    /// Masks a [`NodeId`] out of a word that also holds a tag.
    pub(crate) const ID_MASK: u32 = (1 << Self::ID_BITS) - 1;

    /// The codes that can follow this prefix.
    #[inline(always)]
    pub(crate) fn next(self) -> CodeSet {
        self.0 as CodeSet
    }

    #[inline(always)]
    pub(crate) fn first_child(self) -> NodeId {
        (self.0 >> 32) as NodeId & Self::ID_MASK
    }

    /// The child for `code`, which must be in [`next`](Self::next).
    #[inline(always)]
    pub(crate) fn child(self, code: Code) -> NodeId {
        self.first_child() + (self.next() & ((1 << code) - 1)).count_ones()
    }

    pub(crate) fn children(self) -> std::ops::Range<NodeId> {
        self.first_child()..self.child(END)
    }

    /// The word that ends at this node, whose place is `id`.
    #[inline(always)]
    pub(crate) fn find(self, id: NodeId) -> Find {
        Find((self.0 >> 32) as u32 & !Self::ID_MASK | id)
    }
}

/// A word's node with its tag above it, so that reading the tag need not go back to the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Find(pub(crate) u32);

impl Find {
    /// No word, and a tag of zero.
    pub(crate) const NONE: Self = Self(Node::ID_MASK);

    #[inline(always)]
    pub(crate) fn node(self) -> NodeId {
        self.0 & Node::ID_MASK
    }

    #[inline(always)]
    pub(crate) fn tag(self) -> u32 {
        self.0 >> Node::ID_BITS
    }
}

/// An immutable trie.
#[derive(Clone)]
pub(crate) struct Tree {
    nodes: Vec<PackedNode>,
    /// For each node, its parent, and below that the code that leads here.
    parents: Vec<u32>,
    /// The words in order, each with its node. Words that fold alike are side by side.
    entries: Vec<Entry>,
    /// For each node that is a word, its place in `entries`.
    first_entries: Vec<u32>,
}

impl Tree {
    /// Sorts the keys and merges them. In order, each key shares a prefix with the one before it
    /// and needs a new node for each code after that.
    pub(crate) fn build(mut keys: Keys, meter: &mut Meter) -> Result<Self, Stop> {
        keys.close();
        let growth = loop {
            match level_growth(&keys, meter)? {
                Some(growth) => break growth,
                None => keys.sort(meter)?,
            }
        };
        let (mut next_free, node_count) = level_starts(&growth);
        if node_count > MAX_NODES {
            return Err(meter
                .give_up(GaveUp::Unsupported("the tree of prefixes would pass 80 million nodes")));
        }
        let Keys { codes, mut entries } = keys;
        let mut nodes: Vec<PackedNode> = vec![0; node_count];
        let mut parents = vec![0; node_count];
        nodes[ROOT as usize] = 1 << 32;

        let mut previous = None;
        for entry in &mut entries {
            let (key, tag) = codes.key(*entry);
            let shared = previous.map_or(0, |previous| codes.shared_length(previous, *entry, 0));
            meter.spend(1 + (key.len() - shared + shared / 32) as u64)?;
            // The node that was added to a level last lies on the previous key.
            let mut node = next_free[shared] - 1;
            for (depth, &code) in key.iter().enumerate().skip(shared) {
                nodes[node as usize] |= 1 << code;
                parents[next_free[depth + 1] as usize] = node << CODE_BITS | u32::from(code);
                node = next_free[depth + 1];
                next_free[depth + 1] += 1;
                nodes[node as usize] = PackedNode::from(next_free[depth + 2]) << 32;
            }
            nodes[node as usize] |= u64::from(WORD) | u64::from(tag) << (32 + Node::ID_BITS);
            previous = Some(*entry);
            entry.place = node;
        }
        drop(codes);

        let mut first_entries = vec![0; node_count];
        for (index, entry) in entries.iter().enumerate().rev() {
            meter.spend(1)?;
            first_entries[entry.place as usize] = index as u32;
        }
        Ok(Self { nodes, parents, entries, first_entries })
    }

    #[inline(always)]
    pub(crate) fn node(&self, id: NodeId) -> Node {
        Node(self.nodes[id as usize])
    }

    #[inline(always)]
    pub(crate) fn nodes(&self) -> &[PackedNode] {
        &self.nodes
    }

    /// The list's indexes of the words that end at `id`.
    #[inline]
    pub(crate) fn words_at(&self, id: NodeId) -> impl Iterator<Item = usize> {
        let entries = self.entries[self.first_entries[id as usize] as usize..].iter();
        entries.take_while(move |entry| entry.place == id).map(|entry| entry.word as usize)
    }

    /// The prefix that is one code shorter than that of `id`, and that code.
    #[inline(always)]
    pub(crate) fn parent(&self, id: NodeId) -> (NodeId, Code) {
        let packed = self.parents[id as usize];
        (packed >> CODE_BITS, (packed % (1 << CODE_BITS)) as Code)
    }

    /// The node that `codes` lead to from `id`, if any word goes on with them.
    #[inline(always)]
    pub(crate) fn follow(&self, mut id: NodeId, codes: &[Code]) -> Option<NodeId> {
        for &code in codes {
            let node = self.node(id);
            id = (node.next() >> code & 1 != 0).then(|| node.child(code))?;
        }
        Some(id)
    }

    pub(crate) fn is_word(&self, id: NodeId) -> bool {
        self.node(id).next() & WORD != 0
    }

    /// The list's indexes of the words that begin with a prefix. The words are in order, so they
    /// run from the branch's first word to its last leaf.
    pub(crate) fn words_from(&self, prefix: NodeId) -> impl Iterator<Item = usize> {
        let (mut first, mut last) = (prefix, prefix);
        while !self.is_word(first) {
            first = self.node(first).first_child();
        }
        while let Some(child) = self.node(last).children().next_back() {
            last = child;
        }
        let [start, end] = [first, last].map(|id| self.first_entries[id as usize] as usize);
        self.entries[start..end].iter().map(|entry| entry.word as usize).chain(self.words_at(last))
    }
}

/// How many more nodes each level has than the one above it, or `None` if the keys are not sorted.
fn level_growth(
    Keys { codes, entries }: &Keys,
    meter: &mut Meter,
) -> Result<Option<Vec<i64>>, Stop> {
    let mut growth = vec![0; 2];
    let mut previous = None;
    for &entry in entries {
        let length = codes.key(entry).0.len();
        meter.spend(1 + length as u64 / 32)?;
        let shared = previous.map_or(0, |previous| codes.shared_length(previous, entry, 0));
        let rank = |entry| codes.rank(entry, shared);
        if previous.is_some_and(|previous| rank(previous) > rank(entry)) {
            return Ok(None);
        }
        if growth.len() < length + 2 {
            growth.resize(length + 2, 0);
        }
        growth[shared + 1] += 1;
        growth[length + 1] -= 1;
        previous = Some(entry);
    }
    Ok(Some(growth))
}

/// The first free place of each level when only the root exists, and the number of nodes.
fn level_starts(growth: &[i64]) -> (Vec<NodeId>, usize) {
    let (mut width, mut node_count) = (0, 1);
    let starts = growth.iter().map(|change| {
        width += change;
        node_count += width;
        (node_count - width) as NodeId
    });
    (starts.collect(), node_count as usize)
}
