//! What measurements show, as plain data with no text. Every output is drawn from one [`Analysis`].

mod advice;
mod analysis;
mod attempts;
mod comparison;
mod portfolio;
mod ranking;
mod run_times;
mod standing;
mod sweep;

pub(crate) use self::advice::{Advice, Loss};
pub(crate) use self::analysis::{Analysis, Scope, ScopeKind};
pub(crate) use self::attempts::Attempts;
pub(crate) use self::comparison::{Comparison, LEAST_NOISE, Lead, Ratio};
pub(crate) use self::portfolio::Portfolio;
pub(crate) use self::ranking::Ranking;
pub(crate) use self::run_times::{RunTimes, SHARES};
pub(crate) use self::standing::Standing;
pub(crate) use self::sweep::{
    Curve, Curves, Held, Metric, Point, Shape, Slice, Sweep, Variable, Winner,
};
