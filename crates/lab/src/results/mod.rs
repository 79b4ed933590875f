//! Measurements, from which every table, sentence and page is made.

mod file;
mod machine;
mod record;

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::path::Path;

pub(crate) use self::file::Saver;
pub(crate) use self::record::{
    CaseFacts, Evidence, Measurement, Run, Status, Timing, fingerprint, word_length,
};
use crate::Error;

/// What a [`Race`](crate::Race) measured: at least one solver on at least one case.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub(crate) runs: Vec<Run>,
    /// At most one for each solver and case.
    pub(crate) measurements: Vec<Measurement>,
    /// A sentence for each file that had unreadable lines.
    pub(crate) damage: Vec<String>,
}

impl Results {
    pub(crate) fn new(runs: Vec<Run>, measurements: Vec<Measurement>) -> Self {
        Self { runs, measurements, damage: Vec::new() }
    }

    /// Reads and joins saved files. Where a solver met a case twice, the later line stands.
    ///
    /// Damaged lines, such as the last of an interrupted run, are skipped and noted in reports.
    pub fn load(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, Error> {
        let mut results = Self::new(Vec::new(), Vec::new());
        let mut names = Vec::new();
        for path in paths {
            file::read_into(&mut results, path.as_ref())?;
            names.push(path.as_ref().display().to_string());
        }
        if results.measurements.is_empty() {
            return Err(Error::new(format!("there are no results in {}", names.join(", "))));
        }
        results.keep_the_latest();
        Ok(results)
    }

    /// Whether a solver answered wrongly, crashed or printed rubbish. A timeout is no fault.
    pub fn has_faults(&self) -> bool {
        self.measurements.iter().any(Measurement::is_fault)
    }

    fn keep_the_latest(&mut self) {
        let mut places = HashMap::new();
        for measurement in std::mem::take(&mut self.measurements) {
            let key = (measurement.solver.clone(), measurement.case.fingerprint.clone());
            let place = *places.entry(key).or_insert(self.measurements.len());
            match self.measurements.get_mut(place) {
                Some(earlier) => *earlier = measurement,
                None => self.measurements.push(measurement),
            }
        }
        let in_use: HashSet<&str> = self.measurements.iter().map(|it| it.run.as_str()).collect();
        self.runs.retain(|run| in_use.contains(run.run.as_str()));
    }
}

/// The items that share each key, in the order in which the keys first occur.
pub(crate) fn grouped<T, K: Clone + Eq + Hash>(
    items: impl IntoIterator<Item = T>,
    key_of: impl Fn(&T) -> K,
) -> Vec<(K, Vec<T>)> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for item in items {
        let place = *places.entry(key_of(&item)).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(item);
    }
    groups
}

/// Each value once, in the order in which they first occur.
pub(crate) fn distinct<T: Clone + Eq + Hash>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    values.into_iter().filter(|value| seen.insert(value.clone())).collect()
}
