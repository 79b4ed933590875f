//! The settings that a solver declares, and that a user gives as text.

use std::borrow::Cow;
use std::error::Error;
use std::fmt;

use crate::About;

/// Why a solver refuses the value of a setting. Any error or message converts into it with `?`.
pub type BadValue = Box<dyn Error + Send + Sync>;

/// One setting of a solver, from [`About::settings`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setting {
    pub(crate) name: &'static str,
    pub(crate) value: String,
    pub(crate) meaning: Cow<'static, str>,
}

impl Setting {
    /// The name that selects it, as in `auto:without=regions`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its value in the solver that was asked.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// What it does, in a line.
    pub fn meaning(&self) -> &str {
        &self.meaning
    }
}

/// A solver has no such setting, or refuses the value. The message says which, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingError(String);

impl SettingError {
    pub(crate) fn undeclared(about: &About, name: &str) -> Self {
        let names: Vec<&str> = about.settings().iter().map(Setting::name).collect();
        let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        Self(format!("{} has no setting {name:?}; it declares {names}", about.name()))
    }

    pub(crate) fn refused(about: &About, name: &str, value: &str, cause: &BadValue) -> Self {
        Self(format!("{} does not take {name}={value}: {cause}", about.name()))
    }
}

impl fmt::Display for SettingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for SettingError {}
