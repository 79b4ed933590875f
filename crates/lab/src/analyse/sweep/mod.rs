//! Sweeps: the cases along one param or two, with everything else held still.

mod curves;
mod design;
mod point;
mod reversals;
mod winners;

pub(crate) use self::curves::{Curve, Curves, Shape, Sweep};
pub(super) use self::design::Design;
pub(crate) use self::design::{Held, Slice, Variable};
pub(crate) use self::point::{Metric, Point};
pub(crate) use self::winners::Winner;
