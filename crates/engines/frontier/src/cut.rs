//! All that the rest of a sweep needs to know about the fragments behind it.

/// A place in a [`Cut`]. A cell holds one while it is on the frontier.
pub(crate) type Slot = u8;

/// For each frontier cell, its *mate*, which is one of:
///
/// - the cell's own slot, if no fragment touches it;
/// - another slot, if a fragment runs from this cell to that one;
/// - [`END`](Self::END), if a fragment runs from this cell to an end of the whole path;
/// - [`FULL`](Self::FULL), if two fragments have met here, so that it can take no more.
///
/// After the mates come two more fields. The one numbered `END` is scratch, so that giving an end
/// a mate needs no branch. The one numbered `FULL` holds the ends that the path still lacks.
pub(crate) trait Cut: Copy + Default + Eq + Send + Sync + 'static {
    const SLOTS: Slot;
    const END: Slot = Self::SLOTS;
    const FULL: Slot = Self::SLOTS + 1;

    fn get(&self, slot: Slot) -> u8;
    fn set(&mut self, slot: Slot, value: u8);
    /// A hash whose high bits are the well-mixed ones.
    fn hash(&self) -> u64;

    /// The cut before the first cell.
    fn untouched() -> Self {
        let mut cut = Self::default();
        (0..Self::SLOTS).for_each(|slot| cut.set(slot, slot));
        cut
    }

    /// Whether a fragment has a loose end in this slot.
    #[inline]
    fn is_loose(&self, slot: Slot) -> bool {
        let mate = self.get(slot);
        (mate != slot) & (mate != Self::FULL)
    }

    #[inline]
    fn lacking(&self) -> Lacking {
        Lacking(self.get(Self::FULL))
    }

    #[inline]
    fn with_lacking(mut self, lacking: Lacking) -> Self {
        self.set(Self::FULL, lacking.0);
        self
    }
}

/// One of the two ends of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Finish,
}

/// The part that a cell plays in the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Unused,
    Middle,
    End(End),
    /// The path has no other cell.
    Whole,
}

/// The ends of the path that are not placed yet.
///
/// With four neighbours a path alternates between the colours of a chessboard, so its length and
/// one end give the colour of the other. Recording that leaves each cut with only odd lengths or
/// only even ones, which halves the counts to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lacking(u8);

impl Lacking {
    pub(crate) const BOTH: Self = Self(0);
    pub(crate) const NEITHER: Self = Self(1);

    #[inline]
    pub(crate) fn one(end: End, colour: u8) -> Self {
        Self(2 + 2 * end as u8 + colour)
    }

    #[inline]
    pub(crate) fn count(self) -> u32 {
        u32::from(self == Self::BOTH) + u32::from(self != Self::NEITHER)
    }

    /// This value's place in a set of them.
    #[inline]
    pub(crate) fn bit(self) -> u8 {
        1 << self.0
    }
}

/// Four bits a slot, which is enough for nearly every count that can be finished.
pub(crate) type Narrow = u64;
/// Five bits a slot.
pub(crate) type Wide = u128;
/// A byte a slot, for short words on wide boards.
pub(crate) type Huge = [[u8; 8]; 32];

/// Fibonacci hashing: multiplying by 2^64 over the golden ratio mixes the high bits.
#[inline]
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(29) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

macro_rules! packed_cut {
    ($cut:ty, slots: $slots:literal, bits: $bits:literal) => {
        impl Cut for $cut {
            const SLOTS: Slot = $slots;

            #[inline]
            fn get(&self, slot: Slot) -> u8 {
                (self >> (slot * $bits)) as u8 & ((1 << $bits) - 1)
            }

            #[inline]
            fn set(&mut self, slot: Slot, value: u8) {
                *self ^= Self::from(self.get(slot) ^ value) << (slot * $bits);
            }

            #[inline]
            fn hash(&self) -> u64 {
                let (high, low) = ((u128::from(*self) >> 64) as u64, *self as u64);
                mix(mix(0, high), low ^ (low >> 31))
            }
        }
    };
}

packed_cut!(Narrow, slots: 14, bits: 4);
packed_cut!(Wide, slots: 23, bits: 5);

impl Cut for Huge {
    const SLOTS: Slot = 254;

    #[inline]
    fn get(&self, slot: Slot) -> u8 {
        self.as_flattened()[usize::from(slot)]
    }

    #[inline]
    fn set(&mut self, slot: Slot, value: u8) {
        self.as_flattened_mut()[usize::from(slot)] = value;
    }

    fn hash(&self) -> u64 {
        self.iter().fold(0, |hash, &bytes| mix(hash, u64::from_le_bytes(bytes)))
    }
}
