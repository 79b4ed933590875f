//! What a search is for, and how it ends.

use wordsearch_core::{Cell, OnPath, Stop};

pub(crate) enum Goal<'a, 'b> {
    /// One path, which is passed to this.
    First(&'a mut dyn FnMut(&[Cell])),
    Count(&'a mut Progress),
    List(&'a mut Progress, &'a mut OnPath<'b>),
}

pub(crate) enum Ending {
    /// The path of [`Goal::First`] has been found.
    Found,
    /// Every path has been tried.
    Exhausted,
    Gap(Gap),
}

/// A letter of the word for which no cell is left.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub(crate) position: usize,
    /// How many cells of the board hold that letter.
    pub(crate) available: usize,
}

/// How far a search for every path has got. It meets them in the order of their first cells.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The first cell of the paths now sought. A resumed search begins that cell again.
    start: usize,
    /// What `start` was when the latest call began.
    resumed_at: usize,
    paths_before_start: u64,
    paths_since_start: u64,
    /// The most paths that any call has reached.
    paths: u64,
}

impl Progress {
    /// How many cells have had all their paths met, unless the latest call got no further.
    pub fn cells_done(&self) -> Option<usize> {
        (self.start > self.resumed_at && self.paths_before_start > 0).then_some(self.start)
    }

    /// How many paths have been met.
    #[inline]
    pub fn paths(&self) -> u64 {
        self.paths.max(self.paths_before_start + self.paths_since_start)
    }
}

impl<'a, 'b> Goal<'a, 'b> {
    #[inline]
    pub(crate) fn every(progress: &'a mut Progress, on_path: Option<&'a mut OnPath<'b>>) -> Self {
        (progress.paths, progress.paths_since_start) = (progress.paths(), 0);
        progress.resumed_at = progress.start;
        match on_path {
            Some(on_path) => Self::List(progress, on_path),
            None => Self::Count(progress),
        }
    }

    #[inline(always)]
    pub(crate) fn wants_one(&self) -> bool {
        matches!(self, Self::First(_))
    }

    /// No path that starts before this cell is wanted.
    #[inline(always)]
    pub(crate) fn first_start(&self) -> usize {
        match self {
            Self::First(_) => 0,
            Self::Count(progress) | Self::List(progress, _) => progress.start,
        }
    }

    /// Notes that all the paths that start before `start` have been met.
    #[inline(always)]
    pub(crate) fn begin_at(&mut self, start: usize) {
        if let Self::Count(progress) | Self::List(progress, _) = self {
            progress.start = start;
            progress.paths_before_start += std::mem::take(&mut progress.paths_since_start);
        }
    }

    /// Adds paths that were counted without being walked.
    #[inline(always)]
    pub(crate) fn add(&mut self, paths: u32) {
        if let Self::Count(progress) = self {
            progress.paths_since_start += u64::from(paths);
        }
    }

    /// Takes a whole path, and says whether the search is over.
    #[inline(always)]
    pub(crate) fn is_met_by(&mut self, path: &[Cell]) -> Result<bool, Stop> {
        match self {
            Self::First(on_path) => {
                on_path(path);
                return Ok(true);
            }
            Self::Count(progress) => progress.paths_since_start += 1,
            Self::List(progress, on_path) => {
                progress.paths_since_start += 1;
                // An earlier call may have passed this path on already.
                if progress.paths_before_start + progress.paths_since_start > progress.paths {
                    on_path(path)?;
                }
            }
        }
        Ok(false)
    }
}
