//! Every name that a release exported. This file stops compiling if one is lost.
//!
//! `.ci/semver` checks all else about them, but cannot see a name that another crate now defines.

#![expect(unused_imports)]

use wordsearch_testkit::oracle::{first_path, paths, paths_within, solve};
#[cfg(feature = "sat")]
use wordsearch_testkit::sat;
use wordsearch_testkit::{
    BadPath, Differential, Disagreement, Family, ImpossiblePlan, Mix, Pitfall, Plan, Size,
    Symmetry, UnknownFamily, assert_conforms, families, family, pitfalls, samples, verify_solution,
};
