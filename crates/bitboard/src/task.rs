//! What a search is asked, and where its results go.

use wordsearch_core::{Board, Cell, Meter, OnPath, Stop, Symbol};

pub(crate) struct Task<'a> {
    pub(crate) board: &'a Board,
    /// The letters to walk.
    pub(crate) word: &'a [Symbol],
    /// The letters after those, whose ways are counted without walking them. Only a count has any.
    pub(crate) ending: &'a [Symbol],
    pub(crate) meter: &'a mut Meter,
    pub(crate) on_path: Option<&'a mut OnPath<'a>>,
    pub(crate) count: u64,
}

impl Task<'_> {
    #[inline(always)]
    pub(crate) fn add(&mut self, paths: u32) {
        self.count = self.count.saturating_add(paths.into());
    }

    #[inline(always)]
    pub(crate) fn found(&mut self, path: &[Cell]) -> Result<(), Stop> {
        self.add(1);
        self.on_path.as_mut().map_or(Ok(()), |on_path| on_path(path))
    }
}
