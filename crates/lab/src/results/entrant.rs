//! What results keep of an entrant, and what reports call it.

use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};
use wordsearch::Rules;
use wordsearch_formats::{Param, Params};

use crate::text::counted;

/// A solver with its settings. Two that differ in any of this are different entrants.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct EntrantFacts {
    pub(crate) name: String,
    /// The rules of deduction and the engines that are off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) without: Vec<String>,
    /// The other settings that the solver declares and was given.
    #[serde(default, skip_serializing_if = "Params::is_empty")]
    pub(crate) settings: Params,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) timeout: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) max_steps: Option<u64>,
    /// Whether the clock starts at the text. In the first three releases it never did.
    #[serde(default)]
    pub(crate) from_text: bool,
    /// How many entrants just like it came before it in its race.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) twins: usize,
    /// Whether the solver says that it cannot decide every case.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) incomplete: bool,
    /// What starts an outside solver, if the caller said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) command: Option<String>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl EntrantFacts {
    /// An entrant with no setting but the timeout, as all were in release 0.1.
    pub(crate) fn plain(name: &str, timeout: Option<f64>) -> Self {
        Self { name: name.into(), threads: 1, timeout, ..Self::default() }
    }

    /// Records a setting that the solver declares.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        if name == "without" {
            self.without = value.split('+').filter(|off| !off.is_empty()).map(Into::into).collect();
        } else {
            // A number that a float would round stays text.
            let number = value.parse::<f64>().map(Param::from).ok();
            let number = number.filter(|number| number.to_string() == value);
            self.settings.set(name, number.unwrap_or_else(|| value.into()));
        }
    }

    /// The settings that can be an axis of a plot.
    pub(crate) fn axes(&self) -> Params {
        let mut axes = self.settings.clone();
        axes.set("threads", self.threads);
        self.timeout.into_iter().for_each(|seconds| axes.set("timeout", seconds));
        self.max_steps.into_iter().for_each(|steps| axes.set("max-steps", steps as f64));
        axes
    }

    /// The solver and those settings that make it another solver: all but the seed and the limits.
    pub(crate) fn configuration(&self) -> String {
        let off = (!self.without.is_empty()).then(|| format!("without={}", self.without.join("+")));
        let settings = self.settings.iter().map(|(name, value)| format!("{name}={value}"));
        let threads = (self.threads != 1).then(|| format!("threads={}", self.threads));
        chain!([self.name.clone()], off, settings, threads).join(":")
    }

    /// The entrant as the program takes it, in a race with this `seed` and `timeout`.
    pub(crate) fn argument(&self, seed: u64, timeout: Option<f64>) -> String {
        let seed = (self.seed != seed).then(|| format!("seed={}", self.seed));
        let seconds = self.timeout.unwrap_or(0.0);
        let timeout = (self.timeout != timeout).then(|| format!("timeout={seconds}"));
        let steps = self.max_steps.map(|steps| format!("max-steps={steps}"));
        chain!([self.configuration()], seed, timeout, steps).join(":")
    }

    /// Whether no label could tell the two apart in one race.
    pub(crate) fn is_twin_of(&self, other: &Self) -> bool {
        (self.seed, self.timeout, self.max_steps) == (other.seed, other.timeout, other.max_steps)
            && self.label([false; 4]) == other.label([false; 4])
    }

    /// The name, with the settings that are unusual, and those of these four that are asked for.
    pub(super) fn label(&self, [seed, timeout, steps, clock]: [bool; 4]) -> String {
        let mut settings = match &self.without[..] {
            [] => Vec::new(),
            off if off.iter().eq(Rules::none().names_off()) => vec!["no rules".into()],
            off => vec![format!("without {}", off.join("+"))],
        };
        settings.extend(self.settings.iter().map(|(name, value)| format!("{name} {value}")));
        settings.extend((self.threads != 1).then(|| counted(self.threads, "thread")));
        settings.extend(seed.then(|| format!("seed {}", self.seed)));
        let seconds = || self.timeout.map_or("no timeout".into(), |s| format!("timeout {s} s"));
        settings.extend(timeout.then(seconds));
        let limit = || self.max_steps.map_or("no step limit".into(), |n| format!("{n} steps"));
        settings.extend(steps.then(limit));
        settings.extend((clock && !self.from_text).then(|| "prepared".into()));
        settings.extend((self.twins > 0).then(|| self.twins.saturating_add(1).to_string()));
        match settings.join(", ") {
            settings if settings.is_empty() => self.name.clone(),
            settings => format!("{} ({settings})", self.name),
        }
    }
}
