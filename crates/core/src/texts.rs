//! Many short texts, stored end to end.

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Texts {
    pub(crate) joined: String,
    /// The byte at which each text ends.
    pub(crate) ends: Vec<u32>,
}

impl Texts {
    /// Room for this many texts of about `bytes` each.
    #[inline]
    pub(crate) fn with_capacity(count: usize, bytes: usize) -> Self {
        Self { joined: String::with_capacity(count * bytes), ends: Vec::with_capacity(count) }
    }

    #[inline]
    pub(crate) fn push(&mut self, text: &str) {
        self.joined.push_str(text);
        self.ends.push(offset(self.joined.len()));
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.joined[start as usize..self.ends[index] as usize]
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.ends.len()).map(|index| self.get(index))
    }
}

#[inline]
pub(crate) fn offset(bytes: usize) -> u32 {
    u32::try_from(bytes).expect("the texts hold less than 4 GiB")
}
