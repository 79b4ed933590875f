//! The list of techniques. A new one is a module that implements [`Searcher`], and a row here.

use fastrand::Rng;
use wordsearch_schedule::Share;

use crate::either_colour::Searcher;
use crate::space::Space;
use crate::{beam, repair, retreat};

#[derive(Debug)]
pub(crate) struct Technique {
    /// Its name as a solver of its own.
    pub(crate) name: &'static str,
    /// What [`Meter::method`](wordsearch_core::Meter::method) calls it.
    pub(crate) method: &'static str,
    pub(crate) idea: &'static str,
    /// Its part of the effort, against the other techniques' shares. It is given the fraction of
    /// the word that lies in long runs.
    pub(crate) share: fn(f64) -> Share,
    /// Its part on a board too large for layers. Words there are mostly long and loose, and
    /// retreat lays them fastest.
    pub(crate) share_without_layers: fn(f64) -> Share,
    /// Its engines, which divide its share evenly. An engine works on one thread at a time, so a
    /// technique that gets most of the steps needs two to keep two threads busy.
    pub(crate) engines: &'static [Start],
}

type Start = for<'a> fn(Space<'a>, Rng) -> Box<dyn Searcher + 'a>;

/// The more of the word lies in long runs, the more repair has to work with.
///
/// Retreat and repair answer soon or never, so the late shares go to the beam.
pub(crate) static TECHNIQUES: &[Technique] = &[
    Technique {
        name: "walk-retreat",
        method: "walk (retreat)",
        idea: "depth-first search that drops a tail of random length when it is trapped",
        share: |_| Share::new(0.6, 0.2),
        share_without_layers: |_| Share::even(6.0),
        engines: &[retreat::start],
    },
    Technique {
        name: "walk-repair",
        method: "walk (repair)",
        idea: "lays the word with its runs cut short, then lengthens them in place",
        share: |in_runs| Share::new(0.7 + 2.0 * in_runs, 0.25 + 0.8 * in_runs),
        share_without_layers: |in_runs| Share::even(1.0 + 6.0 * in_runs),
        engines: &[repair::start],
    },
    Technique {
        name: "walk-beam",
        method: "walk (beam)",
        idea: "grows many paths side by side, steered by belief propagation",
        share: |_| Share::new(4.0, 8.0),
        share_without_layers: |_| Share::even(0.1),
        engines: &[beam::start, beam::start_unguided],
    },
];
