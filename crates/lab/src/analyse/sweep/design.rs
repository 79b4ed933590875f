//! Working out from the cases' params and the solvers' settings what an experiment varied.

use std::borrow::Cow;

use wordsearch_formats::Params;
use wordsearch_formats::limits::MAX_PARAMS;

use crate::groups::{distinct, grouped, sorted};
use crate::measure::{EntrantFacts, Measurement, QuestionKind};

/// Params that vary beyond this many are held still, but not swept.
const MOST_AXES: usize = 8;
/// The one param that rows and columns are, unless one varies while the other does not.
const CELLS: &str = "cells";

/// A param that varies, and its values in order.
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) labels: Vec<String>,
    /// The same as numbers, if they all are.
    pub(crate) numbers: Option<Vec<f64>>,
}

/// What the cases of a sweep have in common, each as a name and a value such as `letters 2`.
pub(crate) struct Held<'a> {
    pub(crate) family: Option<&'a str>,
    /// What is the same in the whole family.
    pub(crate) constant: Vec<String>,
    /// What differs elsewhere in the family.
    pub(crate) particular: Vec<String>,
}

/// The cases that differ only in some params.
pub(crate) struct Slice<'a> {
    pub(super) held: Held<'a>,
    /// The solver whose settings vary, if it is not the cases that do.
    pub(super) tuned: Option<&'a str>,
    pub(super) variables: Vec<Variable>,
    /// The index of each variable's value, and the measurements there. In the order of the first.
    pub(super) places: Vec<(Vec<usize>, Vec<&'a Measurement>)>,
}

/// The cases of one family, with one kind of question and of move.
pub(crate) struct Design<'a> {
    family: Option<&'a str>,
    constant: Vec<String>,
    tuned: Option<&'a str>,
    /// What sets this design apart from others of its family.
    kind: Vec<String>,
    /// The params that vary.
    columns: Vec<Column>,
    /// The measurements of each combination of values that occurs.
    combinations: Vec<Vec<&'a Measurement>>,
}

/// A param's value in each combination.
struct Column {
    name: String,
    values: Vec<Option<Value>>,
}

#[derive(PartialEq)]
struct Value {
    label: String,
    number: Option<f64>,
}

/// The params that place a measurement in its design.
fn params_of(measurement: &Measurement) -> Cow<'_, Params> {
    match measurement.params() {
        none if none.is_empty() => Cow::Owned(measurement.case.dimensions()),
        params => Cow::Borrowed(params),
    }
}

fn kind_of(measurement: &Measurement) -> Vec<String> {
    let case = &measurement.case;
    let traits =
        [case.question == Some(QuestionKind::Count), case.length.is_none(), case.has_diagonals];
    let words = traits.into_iter().zip(["counting", "lists", "eight neighbours"]);
    let words = words.filter(|&(holds, word)| holds && measurement.family() != Some(word));
    words.map(|(_, word)| word.into()).collect()
}

impl<'a> Design<'a> {
    pub(crate) fn all(measurements: &[&'a Measurement]) -> Vec<Self> {
        let key = |result: &&Measurement| format!("{:?}{:?}", result.family(), kind_of(result));
        grouped(measurements.iter().copied(), key)
            .into_iter()
            .map(|group| Self::new(group, params_of))
            .collect()
    }

    /// For each solver and family, a design whose params are that solver's settings. It has the
    /// same cases at every point.
    pub(crate) fn of_settings(measurements: &[&'a Measurement]) -> Vec<Self> {
        let key = |result: &&Measurement| {
            let EntrantFacts { name, without, twins, from_text, .. } = &*result.entrant;
            format!(
                "{:?}",
                (result.family(), kind_of(result), name, without, twins, from_text, result.outside)
            )
        };
        let entrants =
            |all: &[&Measurement]| distinct(all.iter().map(|result| &result.pooled_label)).len();
        let designs = grouped(measurements.iter().copied(), key).into_iter().filter_map(|all| {
            let count = Some(entrants(&all)).filter(|&count| count > 1)?;
            let cases = grouped(all, |result| &result.case.fingerprint).into_iter();
            let shared: Vec<_> = cases.filter(|case| entrants(case) == count).flatten().collect();
            let entrant = &shared.first()?.entrant;
            let mut design = Self::new(shared, |result| Cow::Owned(result.entrant.axes()));
            design.kind.push(entrant.name.clone());
            design.kind.extend(entrant.without.iter().map(|name| format!("without {name}")));
            Some(Self { tuned: Some(&entrant.name), ..design })
        });
        designs.collect()
    }

    fn new(all: Vec<&'a Measurement>, params_of: fn(&Measurement) -> Cow<'_, Params>) -> Self {
        let (family, kind) = (all[0].family(), kind_of(all[0]));
        let combinations =
            grouped(all, |result| serde_json::to_string(&params_of(result)).unwrap_or_default());
        let params: Vec<_> = combinations.iter().map(|alike| params_of(alike[0])).collect();
        let mut columns = columns(&params);
        let constant = columns
            .extract_if(.., |column| column.values.iter().all(|value| *value == column.values[0]));
        let constant = constant.filter_map(|column| column.in_words(0)).collect();
        Self { family, constant, tuned: None, kind, columns, combinations }
    }

    /// The slices along each param.
    ///
    /// A param with two values gives a line of two points for each value of the others. Those say
    /// little that the other lines do not, so only the first, the middle and the last are kept.
    pub(crate) fn lines(&self) -> Vec<Slice<'a>> {
        let mut kept = Vec::new();
        for axis in 0..self.columns.len().min(MOST_AXES) {
            let slices = self.slices(&[axis]);
            let last = slices.len().saturating_sub(1);
            for (index, slice) in slices.into_iter().enumerate() {
                if slice.places.len() > 2 || [0, last / 2, last].contains(&index) {
                    kept.push(slice);
                }
            }
        }
        kept
    }

    /// The slices along each two params.
    pub(crate) fn planes(&self) -> Vec<Slice<'a>> {
        let axes = 0..self.columns.len().min(MOST_AXES);
        axes.flat_map(|one| (0..one).flat_map(move |other| self.slices(&[other, one]))).collect()
    }

    /// The slices in which the params with these indices vary and the others do not.
    ///
    /// Params that were drawn at random give a few slices by chance. Those are not an experiment,
    /// so there are none unless they hold half of the combinations.
    fn slices(&self, axes: &[usize]) -> Vec<Slice<'a>> {
        let still = |row: usize| -> Vec<String> {
            let others = self.columns.iter().enumerate().filter(|(index, _)| !axes.contains(index));
            others.filter_map(|(_, column)| column.in_words(row)).collect()
        };
        let is_placed =
            |&row: &usize| axes.iter().all(|&axis| self.columns[axis].values[row].is_some());
        let mut slices = Vec::new();
        for rows in
            grouped((0..self.combinations.len()).filter(is_placed), |&row| still(row).join("\0"))
        {
            let (variables, indices): (Vec<_>, Vec<_>) =
                axes.iter().map(|&axis| self.columns[axis].variable(&rows)).unzip();
            let place = |member: usize| Vec::from_iter(indices.iter().map(|index| index[member]));
            let places = grouped(0..rows.len(), |&member| format!("{:?}", place(member)));
            let room: usize = variables.iter().map(|param| param.labels.len()).product();
            if variables.iter().all(|param| param.labels.len() > 1) && places.len() * 2 > room {
                let places = places.iter().map(|members| {
                    let measurements =
                        members.iter().flat_map(|&member| &self.combinations[rows[member]]);
                    (place(members[0]), measurements.copied().collect())
                });
                let places =
                    sorted(places.collect(), |spot: &(Vec<usize>, _)| [spot.0[0] as f64, 0.0]);
                let particular = [still(rows[0]), self.kind.clone()].concat();
                let held =
                    Held { family: self.family, constant: self.constant.clone(), particular };
                slices.push(Slice { held, tuned: self.tuned, variables, places });
            }
        }
        let covered: usize = slices.iter().map(|slice| slice.places.len()).sum();
        if covered * 2 >= self.combinations.len() { slices } else { Vec::new() }
    }
}

impl Column {
    fn in_words(&self, row: usize) -> Option<String> {
        let label = &self.values[row].as_ref()?.label;
        let is_shape = self.name == CELLS && label.contains('×');
        Some(if is_shape { label.clone() } else { format!("{} {label}", self.name) })
    }

    /// The variable that takes the values of `rows`, and the index of each row's value in it.
    fn variable(&self, rows: &[usize]) -> (Variable, Vec<usize>) {
        let values: Vec<&Value> =
            rows.iter().filter_map(|&row| self.values[row].as_ref()).collect();
        let each_once =
            grouped(values.iter().copied(), |value| &value.label).into_iter().map(|value| value[0]);
        let in_order = sorted(each_once.collect(), |value| [value.number.unwrap_or(f64::MAX), 0.0]);
        let numbers: Option<Vec<f64>> = in_order.iter().map(|value| value.number).collect();
        // Two shapes with as many cells must not share a point.
        let numbers = numbers.filter(|all| all.is_sorted_by(|a, b| a < b));
        let labels = distinct(in_order.iter().map(|value| &value.label));
        let indices =
            values.iter().filter_map(|value| labels.get_index_of(&*value.label)).collect();
        let labels = labels.into_iter().map(String::from).collect();
        (Variable { name: self.name.clone(), labels, numbers }, indices)
    }
}

fn columns(all: &[Cow<Params>]) -> Vec<Column> {
    let column = |name: &str| {
        let values = all.iter().map(|params| {
            params
                .get(name)
                .map(|param| Value { label: param.to_string(), number: param.as_number() })
        });
        Column { name: name.into(), values: values.collect() }
    };
    let cells = cells(&column("rows"), &column("columns"));
    let is_in_cells = |name: &str| cells.is_some() && matches!(name, "rows" | "columns" | CELLS);
    let names = distinct(all.iter().flat_map(|params| params.iter().map(|(name, _)| name)));
    let names = names.iter().filter(|name| !is_in_cells(name)).take(MAX_PARAMS);
    let others: Vec<Column> = names.map(|name| column(name)).collect();
    cells.into_iter().chain(others).collect()
}

fn cells(rows: &Column, columns: &Column) -> Option<Column> {
    let mut values = Vec::new();
    for (rows, columns) in rows.values.iter().zip(&columns.values) {
        let (rows, columns) = (rows.as_ref()?, columns.as_ref()?);
        let number =
            rows.number.zip(columns.number).map(|(a, b)| a * b).filter(|cells| cells.is_finite());
        values.push(Some(Value { label: format!("{}×{}", rows.label, columns.label), number }));
    }
    let cells = Column { name: CELLS.into(), values };
    let kinds = |one: &Column| distinct(one.values.iter().flatten().map(|one| &one.label)).len();
    (kinds(&cells) == 1 || kinds(&cells) < kinds(rows) * kinds(columns)).then_some(cells)
}
