//! Every name that a release exported. This file stops compiling if one is lost.
//!
//! `.ci/semver` checks all else about them, but cannot see a name that another crate now defines.

#![expect(unused_imports)]

use wordsearch_lab::{
    CaseSource, CaseStatus, Check, CheckReport, Entrant, Error, Evidence, Format, Grade,
    Measurement, MeasuringAllocator, OutsideSolver, Race, Replay, Results, grade_table,
    is_solution_file, is_within_leetcode_limits, solution_files, workloads,
};
