//! Working out from the cases' params and the solvers' settings what an experiment varied.

use std::borrow::Cow;

use indexmap::IndexMap;
use itertools::Itertools;
use wordsearch_formats::limits::MAX_PARAMS;
use wordsearch_formats::{Param, Params};

use crate::groups::{distinct, grouped, sorted};
use crate::results::{EntrantFacts, Measurement, QuestionKind, by_case, solvers_of};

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
#[derive(Clone)]
pub(crate) struct Held<'a> {
    pub(crate) family: Option<&'a str>,
    /// The solver whose settings vary, if it is not the cases that do.
    pub(crate) tuned: Option<&'a str>,
    /// What is the same in the whole family.
    pub(crate) constant: Vec<String>,
    /// What differs elsewhere in the family.
    pub(crate) particular: Vec<String>,
}

/// The cases that differ only in some params.
pub(crate) struct Slice<'a> {
    pub(crate) held: Held<'a>,
    pub(crate) variables: Vec<Variable>,
    /// The index of each variable's value, and the measurements there. In the order of the first.
    pub(crate) places: Vec<(Vec<usize>, Vec<&'a Measurement>)>,
}

/// The cases of one family, with one kind of question and of move.
pub(crate) struct Design<'a> {
    held: Held<'a>,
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
type ParamsOf = fn(&Measurement) -> Cow<'_, Params>;

/// What sets the design of a measurement apart from others of its family.
fn kind_of(measurement: &Measurement) -> Vec<String> {
    let case = &measurement.case;
    let counts = case.question == Some(QuestionKind::Count);
    let words = ["counting", "lists", "eight neighbours"].into_iter();
    let traits = words.zip([counts, case.length.is_none(), case.has_diagonals]);
    let held = traits.filter(|&(word, holds)| holds && measurement.family() != Some(word));
    held.map(|(word, _)| word.into()).collect()
}

impl<'a> Design<'a> {
    /// A design for each kind of case, whose params are its own or else its dimensions.
    pub(crate) fn of_cases(measurements: &[&'a Measurement]) -> Vec<Self> {
        let key = |result: &&Measurement| format!("{:?}{:?}", result.family(), kind_of(result));
        let params_of: ParamsOf = |result| match result.params() {
            none if none.is_empty() => Cow::Owned(result.case.dimensions()),
            params => Cow::Borrowed(params),
        };
        let kinds = grouped(measurements.iter().copied(), key);
        kinds.into_iter().map(|all| Self::new(all, params_of)).collect()
    }

    /// For each solver and family, a design whose params are that solver's settings. It has the
    /// same cases at every point.
    pub(crate) fn of_settings(measurements: &[&'a Measurement]) -> Vec<Self> {
        let key = |result: &&Measurement| {
            let EntrantFacts { name, without, twins, from_text, .. } = &*result.entrant;
            let solver = (name, without, twins, from_text, result.outside);
            format!("{:?}", (result.family(), kind_of(result), solver))
        };
        let designs = grouped(measurements.iter().copied(), key).into_iter().filter_map(|all| {
            let count = Some(solvers_of(&all).len()).filter(|&count| count > 1)?;
            let shared = by_case(&all).into_iter().filter(|case| solvers_of(case).len() == count);
            let shared = shared.concat();
            let EntrantFacts { name, without, .. } = &*shared.first()?.entrant;
            let mut design = Self::new(shared, |result| Cow::Owned(result.entrant.axes()));
            design.held.tuned = Some(name);
            design.held.particular.push(name.clone());
            design.held.particular.extend(without.iter().map(|name| format!("without {name}")));
            Some(design)
        });
        designs.collect()
    }

    fn new(all: Vec<&'a Measurement>, params_of: ParamsOf) -> Self {
        let (family, particular) = (all[0].family(), kind_of(all[0]));
        let key = |one: &&Measurement| serde_json::to_string(&params_of(one)).unwrap_or_default();
        let combinations = grouped(all, key);
        let mut columns = columns(&combinations.iter().map(|all| params_of(all[0])).collect_vec());
        let constant = columns.extract_if(.., |column| column.values.iter().all_equal());
        let constant = constant.filter_map(|column| column.in_words(0)).collect();
        Self { held: Held { family, tuned: None, constant, particular }, columns, combinations }
    }

    /// The slices along each param.
    ///
    /// A param with two values gives a line of two points for each value of the others. Those say
    /// little that the other lines do not, so only the first, the middle and the last are kept.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Slice<'a>> {
        (0..self.columns.len().min(MOST_AXES)).flat_map(|axis| {
            let slices = self.slices(&[axis]);
            let last = slices.len().saturating_sub(1);
            slices.into_iter().enumerate().filter_map(move |(index, slice)| {
                (slice.places.len() > 2 || [0, last / 2, last].contains(&index)).then_some(slice)
            })
        })
    }

    /// The slices along each two params.
    pub(crate) fn planes(&self) -> impl Iterator<Item = Slice<'a>> {
        let axes = 0..self.columns.len().min(MOST_AXES);
        axes.flat_map(move |one| (0..one).flat_map(move |other| self.slices(&[other, one])))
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
        let swept = || axes.iter().map(|&axis| &self.columns[axis]);
        let is_placed = |&row: &usize| swept().all(|column| column.values[row].is_some());
        let (mut slices, rows) = (Vec::new(), (0..self.combinations.len()).filter(is_placed));
        for rows in grouped(rows, |&row| still(row).join("\0")) {
            let variables = swept().map(|column| column.variable(&rows));
            let (variables, indices): (Vec<_>, Vec<_>) = variables.unzip();
            let mut places = IndexMap::<_, Vec<_>>::new();
            for (member, &row) in rows.iter().enumerate() {
                let place = Vec::from_iter(indices.iter().map(|index| index[member]));
                places.entry(place).or_default().extend(&self.combinations[row]);
            }
            let room: usize = variables.iter().map(|param| param.labels.len()).product();
            if variables.iter().all(|param| param.labels.len() > 1) && places.len() * 2 > room {
                let particular = [still(rows[0]), self.held.particular.clone()].concat();
                let held = Held { particular, ..self.held.clone() };
                slices.push(Slice { held, variables, places: sorted(places, |place| place.0[0]) });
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
        let values = rows.iter().filter_map(|&row| self.values[row].as_ref());
        let each_once = values.clone().unique_by(|value| &value.label);
        let in_order = sorted(each_once, |value| value.number.unwrap_or(f64::MAX));
        let numbers: Option<Vec<f64>> = in_order.iter().map(|value| value.number).collect();
        // Two shapes with as many cells must not share a point.
        let numbers = numbers.filter(|all| all.is_sorted_by(|a, b| a < b));
        let labels = distinct(in_order.iter().map(|value| &value.label));
        let indices = values.filter_map(|value| labels.get_index_of(&*value.label)).collect();
        let labels = labels.into_iter().map(String::from).collect();
        (Variable { name: self.name.clone(), labels, numbers }, indices)
    }
}

fn columns(all: &[Cow<Params>]) -> Vec<Column> {
    let column = |name: &str| {
        let value = |param: &Param| Value { label: param.to_string(), number: param.as_number() };
        let values = all.iter().map(|params| params.get(name).map(value));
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
    let values = rows.values.iter().zip(&columns.values).map(|(rows, columns)| {
        let (rows, columns) = (rows.as_ref()?, columns.as_ref()?);
        let number = rows.number.zip(columns.number).map(|(a, b)| a * b).filter(|n| n.is_finite());
        Some(Some(Value { label: format!("{}×{}", rows.label, columns.label), number }))
    });
    let cells = Column { name: CELLS.into(), values: values.collect::<Option<_>>()? };
    let kinds = |one: &Column| distinct(one.values.iter().flatten().map(|one| &one.label)).len();
    (kinds(&cells) == 1 || kinds(&cells) < kinds(rows) * kinds(columns)).then_some(cells)
}
