//! What results keep of an entrant, and what reports call it.

use serde::{Deserialize, Serialize};
use wordsearch::Rules;
use wordsearch_formats::{Param, Params};

use crate::groups::grouped;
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
            self.without =
                value.split('+').filter(|name| !name.is_empty()).map(Into::into).collect();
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
        let mut text = self.name.clone();
        if !self.without.is_empty() {
            text += &format!(":without={}", self.without.join("+"));
        }
        for (name, value) in self.settings.iter() {
            text += &format!(":{name}={value}");
        }
        if self.threads != 1 {
            text += &format!(":threads={}", self.threads);
        }
        text
    }

    /// The entrant as the program takes it, in a race with this `seed` and `timeout`.
    pub(crate) fn argument(&self, seed: u64, timeout: Option<f64>) -> String {
        let mut text = self.configuration();
        if self.seed != seed {
            text += &format!(":seed={}", self.seed);
        }
        if self.timeout != timeout {
            text += &format!(":timeout={}", self.timeout.unwrap_or(0.0));
        }
        text + &self.max_steps.map(|steps| format!(":max-steps={steps}")).unwrap_or_default()
    }

    /// The name, with the settings that are unusual or that are asked for.
    fn label(&self, [shows_seed, shows_timeout, shows_steps, shows_clock]: [bool; 4]) -> String {
        let rules = Vec::from_iter(Rules::none().names_off());
        let declared =
            Vec::from_iter(self.settings.iter().map(|(name, value)| format!("{name} {value}")));
        let settings = [
            match &self.without[..] {
                [] => None,
                off if off == rules => Some("no rules".into()),
                off => Some(format!("without {}", off.join("+"))),
            },
            (!declared.is_empty()).then(|| declared.join(", ")),
            (self.threads != 1).then(|| counted(self.threads, "thread")),
            shows_seed.then(|| format!("seed {}", self.seed)),
            shows_timeout.then(|| {
                self.timeout.map_or("no timeout".into(), |limit| format!("timeout {limit} s"))
            }),
            shows_steps.then(|| {
                self.max_steps.map_or("no step limit".into(), |limit| format!("{limit} steps"))
            }),
            (shows_clock && !self.from_text).then(|| "prepared".into()),
            (self.twins > 0).then(|| self.twins.saturating_add(1).to_string()),
        ];
        match Vec::from_iter(settings.into_iter().flatten()).join(", ") {
            settings if settings.is_empty() => self.name.clone(),
            settings => format!("{} ({settings})", self.name),
        }
    }
}

/// What reports call an entrant.
#[derive(Clone, Default)]
pub(crate) struct Labels {
    pub(crate) own: String,
    /// Without the seed.
    pub(crate) pooled: String,
}

/// The labels for each of `meetings`, which pair an entrant with a case's fingerprint.
///
/// A run's seed also chooses built-in cases, so seeds set entrants apart only where they met the
/// same case. Otherwise a campaign over several seeds could not be joined.
pub(crate) fn labels(meetings: &[(&EntrantFacts, &str)]) -> Vec<Labels> {
    let mut labels = vec![Labels::default(); meetings.len()];
    let entrant = |place: usize| meetings[place].0;
    let shows_clock = meetings.iter().any(|(facts, _)| facts.from_text);
    let key =
        |&place: &usize| format!("{} {}", entrant(place).from_text, entrant(place).configuration());
    for alike in grouped(0..meetings.len(), key) {
        let first = entrant(alike[0]);
        let timeouts_differ = alike.iter().any(|&place| entrant(place).timeout != first.timeout);
        let steps_differ = alike.iter().any(|&place| entrant(place).max_steps != first.max_steps);
        let by_case = grouped(alike.iter().copied(), |&place| meetings[place].1);
        let seeds_differ = by_case
            .iter()
            .any(|all| all.iter().any(|&place| entrant(place).seed != entrant(all[0]).seed));
        for place in alike {
            let [own, pooled] = [seeds_differ, false].map(|shows_seed| {
                entrant(place).label([shows_seed, timeouts_differ, steps_differ, shows_clock])
            });
            labels[place] = Labels { own, pooled };
        }
    }
    labels
}
