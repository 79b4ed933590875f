//! One run against an earlier one.

use super::standing::Standing;
use super::table::{Entry, Table};
use super::{Format, paragraphs};
use crate::results::distinct;
use crate::text::{percent, ratio};
use crate::{Error, Results};

impl Results {
    /// A table of how each solver has changed since `baseline`, on the cases that both runs have.
    pub fn changes_since(&self, baseline: &Self, format: Format) -> Result<String, Error> {
        let earlier = baseline.standings();
        let mut table = Table::default();
        let mut has_rows = false;
        for now in self.standings() {
            let before = earlier.iter().find(|before| before.solver == now.solver);
            if let Some(before) = before.filter(|before| now.pairs(before).next().is_some()) {
                table.push(row(&now, before));
                has_rows = true;
            }
        }
        if !has_rows {
            return Err(Error::new(
                "the baseline has none of these cases for any of these solvers",
            ));
        }
        if format == Format::Csv {
            return Ok(table.render(format));
        }
        let runs = self.runs.iter().chain(&baseline.runs);
        let setups = runs.map(|run| (&run.cpu, run.timeout.map(f64::to_bits), run.orientations));
        let mut notes = vec![format!("Baseline: {}", baseline.conditions())];
        if distinct(setups).len() > 1 {
            notes.push("The two differ in CPU, timeout or orientations, not only in code.".into());
        }
        notes.extend(baseline.damage.iter().cloned());
        Ok(format!("{}\n{}", paragraphs(&notes, format), table.render(format)))
    }
}

fn row(now: &Standing, before: &Standing) -> [(&'static str, &'static str, Entry); 8] {
    let pairs: Vec<_> = now.pairs(before).collect();
    let (answered_now, answered_before) = (
        pairs.iter().filter(|(now, _)| now.timing().is_some()).count(),
        pairs.iter().filter(|(_, before)| before.timing().is_some()).count(),
    );
    let steps = pairs
        .iter()
        .filter_map(|(now, before)| Some((now.steps? as f64 + 1.0) / (before.steps? as f64 + 1.0)));
    let time = now.against(before).map(|duel| duel.typical);
    let verdict = match (now.clear_extras(before).cmp(&before.clear_extras(now)), time) {
        (std::cmp::Ordering::Greater, _) => "answers more",
        (std::cmp::Ordering::Less, _) => "answers fewer",
        (_, None) => "nothing to compare",
        (_, Some(time)) if time.is_noise() => "within noise",
        (_, Some(time)) if time.is_slower() => "slower",
        (_, Some(_)) => "faster",
    };
    [
        ("solver", "solver", Entry::text(now.solver)),
        ("shared cases", "cases", Entry::count(pairs.len())),
        ("answered before", "answered_before", Entry::count(answered_before)),
        ("now", "answered_now", Entry::count(answered_now)),
        ("time, now/before", "time_ratio", Entry::number(time.map(|it| it.value), ratio)),
        (
            "noise",
            "noise",
            Entry::number(time.map(|it| it.noise), |it| format!("±{}", percent(it))),
        ),
        ("steps", "steps_ratio", Entry::number(super::stats::geometric_mean(steps), ratio)),
        ("change", "change", Entry::text(verdict)),
    ]
}
