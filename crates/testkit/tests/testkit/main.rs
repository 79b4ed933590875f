//! The checks must be able to fail, and the generators must tell the truth.

mod broken_solvers;
mod generators;
mod unicode;
