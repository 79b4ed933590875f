//! A set of measurements, from which every table, sentence and page is made.

use std::path::Path;

use itertools::Itertools;

use super::{EntrantFacts, Measurement, RunFacts, by_case, file};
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
        label(&mut measurements);
        let count = measurements.len();
        let key = |result: &Measurement| format!("{} {}", result.case.fingerprint, result.solver);
        let latest = Vec::from_iter(grouped(measurements, key).iter_mut().filter_map(Vec::pop));
        if latest.len() < count {
            let results = counted(count - latest.len(), "earlier result");
            damage.push(format!("Left out {results} that a later run measured again."));
        }
        Ok(Self::new(runs, latest, damage))
    }

    /// Every entrant on every case that it met.
    pub fn measurements(&self) -> impl ExactSizeIterator<Item = &Measurement> {
        self.measurements.iter()
    }

    /// The measurements that `keep` accepts, or `None` if there are none.
    pub fn filtered(&self, mut keep: impl FnMut(&Measurement) -> bool) -> Option<Self> {
        let mut measurements = Vec::from_iter(self.measurements().filter(|one| keep(one)).cloned());
        // A seed that is left alone is called by its own label.
        for pool in grouped(&mut measurements, |result| result.pooled_label.clone()) {
            if pool.iter().all(|result| result.solver == pool[0].solver) {
                pool.into_iter().for_each(|result| result.pooled_label.clone_from(&result.solver));
            }
        }
        let is_empty = measurements.is_empty();
        (!is_empty).then(|| Self::new(self.runs.clone(), measurements, self.damage.clone()))
    }

    /// Whether a solver answered wrongly, crashed or printed rubbish. A timeout is no fault.
    pub fn has_faults(&self) -> bool {
        self.measurements.iter().any(Measurement::is_fault)
    }

    /// Whether a verified path showed some case's `expected` to be wrong.
    pub fn has_faulty_cases(&self) -> bool {
        self.measurements.iter().any(|result| result.refutes_expected)
    }

    /// Keeps only those of the `runs` that some measurement is from.
    fn new(mut runs: Vec<RunFacts>, measurements: Vec<Measurement>, damage: Vec<String>) -> Self {
        let in_use = distinct(measurements.iter().map(|result| &result.run));
        runs.retain(|run| in_use.contains(run.run.as_str()));
        Self { runs, measurements, damage }
    }
}

/// Gives each of `results` the labels of its entrant, which name what sets it apart from the others.
///
/// A run's seed also chooses built-in cases, so seeds set entrants apart only where they met the
/// same case. Otherwise a campaign over several seeds could not be joined.
pub(crate) fn label(results: &mut [Measurement]) {
    let clock = results.iter().any(|result| result.entrant.from_text);
    let key = |facts: &EntrantFacts| format!("{} {}", facts.from_text, facts.configuration());
    for alike in grouped(results, |result| key(&result.entrant)) {
        let all = Vec::from_iter(alike.iter().map(|result| &**result));
        let timeout = !all.iter().map(|result| result.entrant.timeout).all_equal();
        let steps = !all.iter().map(|result| result.max_steps()).all_equal();
        let seed = !by_case(&all).iter().all(|case| case.iter().map(|one| one.seed()).all_equal());
        for result in alike {
            result.solver = result.entrant.label([seed, timeout, steps, clock]);
            result.pooled_label = result.entrant.label([false, timeout, steps, clock]);
        }
    }
}
