//! A set of measurements, from which every table, sentence and page is made.

use std::path::Path;

use super::entrant::labels;
use super::file;
use super::measurement::Measurement;
use super::run::RunFacts;
use crate::Error;
use crate::groups::{distinct, grouped};
use crate::text::counted;

/// What a [`Race`](crate::Race) measured: at least one solver on at least one case.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub(crate) runs: Vec<RunFacts>,
    /// At most one for each entrant and case.
    pub(crate) measurements: Vec<Measurement>,
    /// A sentence for each way in which saved lines were left out.
    pub(crate) damage: Vec<String>,
}

impl Results {
    pub(crate) fn new(runs: Vec<RunFacts>, measurements: Vec<Measurement>) -> Self {
        Self { runs, measurements, damage: Vec::new() }
    }

    /// Reads and joins saved files. One solver with different settings is different entrants.
    ///
    /// Where an entrant met a case twice, the later line stands. Damaged lines, such as the last
    /// of an interrupted run, are skipped. Reports note both.
    pub fn load(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, Error> {
        let mut gathered = file::Gathered::default();
        let (mut names, mut damage) = (Vec::new(), Vec::new());
        for path in paths {
            damage.extend(file::read_into(&mut gathered, path.as_ref())?);
            names.push(path.as_ref().display().to_string());
        }
        let (runs, mut measurements) = gathered.finish();
        if measurements.is_empty() {
            return Err(Error::new(format!("there are no results in {}", names.join(", "))));
        }
        let meetings =
            measurements.iter().map(|result| (&*result.entrant, &*result.case.fingerprint));
        let labels = labels(&meetings.collect::<Vec<_>>());
        for (measurement, labels) in measurements.iter_mut().zip(labels) {
            (measurement.solver, measurement.pooled_label) = (labels.own, labels.pooled);
        }
        let mut results = Self { runs, measurements, damage };
        results.keep_the_latest();
        results.drop_unused_runs();
        Ok(results)
    }

    /// Every entrant on every case that it met.
    pub fn measurements(&self) -> impl ExactSizeIterator<Item = &Measurement> {
        self.measurements.iter()
    }

    /// The measurements that `keep` accepts, or `None` if there are none.
    pub fn filtered(&self, mut keep: impl FnMut(&Measurement) -> bool) -> Option<Self> {
        let mut measurements: Vec<_> =
            self.measurements.iter().filter(|result| keep(result)).cloned().collect();
        // A seed that is left alone is called by its own label.
        for pool in grouped(&mut measurements, |result| result.pooled_label.clone()) {
            if pool.iter().all(|result| result.solver == pool[0].solver) {
                pool.into_iter().for_each(|result| result.pooled_label.clone_from(&result.solver));
            }
        }
        let mut results =
            Self { runs: self.runs.clone(), measurements, damage: self.damage.clone() };
        results.drop_unused_runs();
        (!results.measurements.is_empty()).then_some(results)
    }

    /// Whether a solver answered wrongly, crashed or printed rubbish. A timeout is no fault.
    pub fn has_faults(&self) -> bool {
        self.measurements.iter().any(Measurement::is_fault)
    }

    /// Whether a verified path showed some case's `expected` to be wrong.
    pub fn has_faulty_cases(&self) -> bool {
        self.measurements.iter().any(|result| result.refutes_expected)
    }

    fn keep_the_latest(&mut self) {
        let all = std::mem::take(&mut self.measurements);
        let count = all.len();
        let repeats =
            grouped(all, |result| format!("{} {}", result.case.fingerprint, result.solver));
        self.measurements = repeats.into_iter().filter_map(|mut repeat| repeat.pop()).collect();
        if let replaced @ 1.. = count - self.measurements.len() {
            let results = counted(replaced, "earlier result");
            self.damage.push(format!("Left out {results} that a later run measured again."));
        }
    }

    fn drop_unused_runs(&mut self) {
        let in_use = distinct(self.measurements.iter().map(|result| &result.run));
        self.runs.retain(|run| in_use.contains(run.run.as_str()));
    }
}
