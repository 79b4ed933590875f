//! Measures and compares word-search solvers.
//!
//! | to | use |
//! |---|---|
//! | race solvers on cases, such as the built-in [`workloads`] | [`Race`] |
//! | get tables, a recommendation and a page from a race or a saved file | [`Results`] |
//! | give a solver its own settings or limits, or enter a program in any language | [`Entrant`] |
//! | read what one solver did on one case | [`Measurement`] |
//! | count the instructions and cache misses of a solver's searches | [`Profile`] |
//! | write a page or a plot, and lose no other file | [`FilesInUse`] |

mod analyse;
mod files;
mod groups;
mod measure;
mod profile;
mod results;
mod show;
mod stats;
mod text;
mod workloads;

pub use files::{FileKind, FilesInUse, OutputFile};
pub use measure::{Entrant, MeasuringAllocator, Race};
pub use profile::Profile;
pub use results::{CaseSource, CaseStatus, Evidence, Measurement, Results};
pub use show::{Format, grade_table, is_plot_name, profile_report};
pub use wordsearch_judge::Error;
pub use workloads::workloads;
