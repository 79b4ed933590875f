//! Words as strings of codes, and a sort for them that can be interrupted.

use wordsearch_core::{GaveUp, Meter, Stop, WordList};

use crate::alphabet::{Alphabet, BLANK, Code};
use crate::sieve::Sieve;

/// Marks the byte after a key. Its low bits hold the word's [`Tag`].
const TERMINATOR: u8 = 0x80;

/// Keys are written and compared this many bytes at a time, which is nearly always a whole word.
const BLOCK: usize = 16;

/// The most keys that are sorted between two charges to the meter.
const MOST_SORTED: usize = 1 << 14;

/// A number below 16 that a word carries into its node, for the tree's user to read back.
pub(crate) type Tag = u8;

/// One word of a list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// Where the word's codes start or, once the tree is built, the node at which they end.
    pub(crate) place: u32,
    /// The word's index in its list.
    pub(crate) word: u32,
}

/// The words from which a tree is built.
#[derive(Debug, Default)]
pub(crate) struct Keys {
    pub(crate) codes: KeyCodes,
    pub(crate) entries: Vec<Entry>,
}

/// The codes of all keys, end to end.
#[derive(Debug, Default)]
pub(crate) struct KeyCodes(Vec<u8>);

impl Keys {
    /// The words of `list` that `alphabet` can write and `sieve` lets through.
    pub(crate) fn of_list(
        list: &WordList,
        alphabet: &Alphabet,
        sieve: Option<&Sieve>,
        tag: impl Fn(usize) -> Tag + Copy,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let mut keys = if sieve.is_some() { Self::default() } else { Self::with_room_for(list) };
        for (index, letters) in list.numbered_words().enumerate() {
            if sieve.is_none_or(|sieve| sieve.passes(letters.clone(), alphabet)) {
                keys.push(index, letters, alphabet, tag, meter)?;
            } else {
                meter.spend(2)?;
            }
        }
        Ok(keys)
    }

    /// Room for all of `list`, so that no memory is lost to growing.
    fn with_room_for(list: &WordList) -> Self {
        let bytes = list.letter_counts().iter().sum::<usize>() + list.len() + BLOCK;
        Self { codes: KeyCodes(Vec::with_capacity(bytes)), entries: Vec::with_capacity(list.len()) }
    }

    /// Adds a word, unless it has a letter that `alphabet` lacks. `tag` is given its length.
    #[inline]
    pub(crate) fn push(
        &mut self,
        word: usize,
        letters: impl Iterator<Item = usize> + Clone,
        alphabet: &Alphabet,
        tag: impl Fn(usize) -> Tag,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (start, mut work) = (self.codes.0.len(), 2);
        if let Some(length) = self.codes.append(letters, alphabet, &mut work) {
            let (Ok(place), Ok(word)) = (u32::try_from(start), u32::try_from(word)) else {
                return Err(meter.give_up(GaveUp::Unsupported("the words pass 4 GiB once encoded")));
            };
            self.codes.0.push(TERMINATOR | tag(length));
            self.entries.push(Entry { place, word });
        }
        meter.spend(work)
    }

    /// Makes the keys ready to be read. No more may be added.
    pub(crate) fn close(&mut self) {
        self.codes.0.extend([0; BLOCK]);
    }

    /// Sorts the keys by their first eight codes, then each group that ties by the next eight,
    /// and so on.
    pub(crate) fn sort(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let mut ranked = Vec::new();
        let mut unsorted = vec![(0..self.entries.len(), 0)];
        while let Some((range, depth)) = unsorted.pop() {
            let (mut start, entries) = (range.start, &mut self.entries[range]);
            ranked.clear();
            for piece in entries.chunks(MOST_SORTED) {
                meter.spend(piece.len() as u64)?;
                ranked.extend(piece.iter().map(|&entry| (self.codes.rank(entry, depth), entry)));
            }
            sort_by_rank(&mut ranked, meter)?;
            entries.iter_mut().zip(&ranked).for_each(|(slot, &(_, entry))| *slot = entry);
            for ties in ranked.chunk_by(|(one, _), (other, _)| one == other) {
                let goes_on = ties[0].0 as u8 != 0;
                if ties.len() > 1 && goes_on {
                    unsorted.push((start..start + ties.len(), depth + 8));
                }
                start += ties.len();
            }
        }
        Ok(())
    }
}

fn sort_by_rank(ranked: &mut [(u64, Entry)], meter: &mut Meter) -> Result<(), Stop> {
    if ranked.len() <= MOST_SORTED {
        ranked.sort_unstable_by_key(|&(rank, _)| rank);
        return meter.spend(2 * ranked.len() as u64);
    }
    let (low, _, high) = ranked.select_nth_unstable_by_key(ranked.len() / 2, |&(rank, _)| rank);
    sort_by_rank(low, meter)?;
    sort_by_rank(high, meter)
}

impl KeyCodes {
    /// [`Alphabet::encode`], with a short cut for short words of common letters.
    #[inline]
    fn append(
        &mut self,
        letters: impl Iterator<Item = usize> + Clone,
        alphabet: &Alphabet,
        work: &mut u64,
    ) -> Option<usize> {
        let (start, mut length, mut highest) = (self.0.len(), 0, 0);
        self.0.extend([0; BLOCK]);
        for (code, letter) in self.0[start..].iter_mut().zip(letters.clone()) {
            *code = alphabet.head(letter);
            (length, highest) = (length + 1, highest.max(*code));
        }
        let is_done = length < BLOCK && alphabet.is_whole(highest);
        self.0.truncate(if is_done { start + length } else { start });
        match highest {
            _ if is_done => Some(length),
            BLANK => None,
            _ => alphabet.encode(letters.inspect(|_| *work += 1).map(Some), &mut self.0),
        }
    }

    /// A key's codes, and its word's tag.
    #[inline]
    pub(crate) fn key(&self, entry: Entry) -> (&[Code], Tag) {
        let length = self.shared_length(entry, entry, 0);
        let bytes = &self.0[entry.place as usize..][..=length];
        (&bytes[..length], bytes[length] & !TERMINATOR)
    }

    /// The length of the prefix that two keys share, which is known to be at least `depth`.
    #[inline]
    pub(crate) fn shared_length(&self, a: Entry, b: Entry, mut depth: usize) -> usize {
        let block = |entry: Entry, depth: usize| {
            let bytes = self.0[entry.place as usize + depth..].first_chunk();
            u128::from_le_bytes(*bytes.expect("the codes are padded"))
        };
        loop {
            let (a, b) = (block(a, depth), block(b, depth));
            let stops = (a ^ b) | (a & u128::from_le_bytes([TERMINATOR; BLOCK]));
            if stops != 0 {
                return depth + stops.trailing_zeros() as usize / 8;
            }
            depth += BLOCK;
        }
    }

    /// Eight codes from `depth` as a number that sorts as they do. Each is a byte that is one more
    /// than the code, or 0 after the key's end.
    #[inline]
    pub(crate) fn rank(&self, entry: Entry, depth: usize) -> u64 {
        let bytes = self.0[entry.place as usize + depth..].first_chunk();
        let bytes = u64::from_be_bytes(*bytes.expect("the codes are padded"));
        let terminators = bytes & u64::from_be_bytes([TERMINATOR; 8]);
        (bytes + u64::from_be_bytes([1; 8])) & !u64::MAX.unbounded_shr(terminators.leading_zeros())
    }
}
