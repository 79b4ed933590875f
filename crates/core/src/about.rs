//! What a solver says of itself.

use std::borrow::Cow;

use crate::Setting;

/// A solver's name, idea and abilities, for listings and for choosing which checks apply.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct About {
    name: Cow<'static, str>,
    idea: Cow<'static, str>,
    limits: &'static str,
    complete: bool,
    enumerates: bool,
    specialised: bool,
    settings: Vec<Setting>,
}

impl About {
    /// A solver that, given time, always decides and can list every path.
    pub fn new(name: impl Into<Cow<'static, str>>, idea: impl Into<Cow<'static, str>>) -> Self {
        Self {
            name: name.into(),
            idea: idea.into(),
            limits: "",
            complete: true,
            enumerates: true,
            specialised: false,
            settings: Vec::new(),
        }
    }

    /// The same abilities and limits under another name, for a wrapper. It has no settings
    /// until it declares its own.
    #[must_use]
    pub fn renamed(
        self,
        name: impl Into<Cow<'static, str>>,
        idea: impl Into<Cow<'static, str>>,
    ) -> Self {
        Self { name: name.into(), idea: idea.into(), settings: Vec::new(), ..self }
    }

    /// States the inputs that the solver refuses or is poor at.
    #[must_use]
    pub fn with_limits(self, limits: &'static str) -> Self {
        Self { limits, ..self }
    }

    /// Declares that the solver may stay undecided however long it runs.
    #[must_use]
    pub fn incomplete(self) -> Self {
        Self { complete: false, ..self }
    }

    /// Declares that the solver finds one path, and neither counts nor lists them.
    #[must_use]
    pub fn first_path_only(self) -> Self {
        Self { enumerates: false, ..self }
    }

    /// Declares that the solver takes only some kinds of word, and declines the others with
    /// [`GaveUp::Unsupported`](crate::GaveUp::Unsupported).
    #[must_use]
    pub fn specialised(self) -> Self {
        Self { specialised: true, ..self }
    }

    /// Declares a setting that [`Solver::with_setting`](crate::Solver::with_setting) takes, with
    /// its present value and a line that says what it does.
    #[must_use]
    pub fn with_setting(
        mut self,
        name: &'static str,
        value: impl ToString,
        meaning: impl Into<Cow<'static, str>>,
    ) -> Self {
        self.settings.push(Setting { name, value: value.to_string(), meaning: meaning.into() });
        self
    }

    /// The name that selects the solver.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How it works, in a line.
    pub fn idea(&self) -> &str {
        &self.idea
    }

    /// The inputs that it refuses or is poor at. Empty if it states none.
    pub fn limits(&self) -> &str {
        self.limits
    }

    /// Whether it always decides, given time and an input within its limits.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Whether it declines all but some kinds of word.
    pub fn is_specialised(&self) -> bool {
        self.specialised
    }

    /// Whether it counts and lists paths.
    pub fn enumerates(&self) -> bool {
        self.enumerates
    }

    /// The settings that it declares.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// The setting of this name, if it declares one.
    pub fn setting(&self, name: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.name == name)
    }
}
