//! The built-in cases: the seeded families, and two sweeps for the growth charts.

use std::sync::Arc;

use wordsearch::WordList;
use wordsearch_families::{Family, Size, families, family, samples};
use wordsearch_formats::Case;

use crate::Error;
use crate::groups::distinct;

pub(crate) const BY_BOARD_SIZE: &str = "board-size";
pub(crate) const BY_WORD_LENGTH: &str = "word-length";
const CASES_FOR_EACH_SIZE: u64 = 4;

/// The cases of the named families, in order. Lists of words are drawn from `dictionary`.
///
/// Beside the seeded families, `board-size` and `word-length` each vary one thing, `everyday`
/// and `hard` name the two halves, and `all` names all of those. The samples `random`, `planted`
/// and `census` come only by their own names.
pub fn workloads(
    names: impl IntoIterator<Item = impl AsRef<str>>,
    seed: u64,
    dictionary: &Arc<WordList>,
) -> Result<Vec<Case>, Error> {
    let names: Result<Vec<_>, _> = names.into_iter().map(|name| expand(name.as_ref())).collect();
    let mut cases = Vec::new();
    for name in &distinct(names?.concat()) {
        let name = &**name;
        let (source, sizes) = match name {
            BY_BOARD_SIZE => {
                ("text", [4, 10, 25, 70, 200].map(|side| Size::new(side, side, 10)).to_vec())
            }
            BY_WORD_LENGTH => (
                "few-letters",
                [4, 16, 32, 64, 256].map(|length| Size::new(30, 30, length)).to_vec(),
            ),
            _ => (name, Vec::new()),
        };
        let source = family(source).map_err(Error::new)?;
        match &sizes[..] {
            [] => cases.extend(source.cases(seed, dictionary)),
            _ => cases.extend(sweep(name, source, &sizes, seed, dictionary)),
        }
    }
    Ok(cases)
}

/// What a built-in family is for.
pub(crate) struct FamilyFacts {
    pub(crate) description: &'static str,
    /// `None` for a family that is neither everyday nor hard: a sweep or a sample.
    pub(crate) is_hard: Option<bool>,
}

/// The facts of the built-in family with this name, if there is one.
pub(crate) fn describe_family(name: &str) -> Option<FamilyFacts> {
    let description = match name {
        BY_BOARD_SIZE => "ordinary letters and a word of ten, on ever larger boards",
        BY_WORD_LENGTH => "two or three letters on 30×30, with ever longer words",
        _ => family(name).ok()?.stresses(),
    };
    let is_hard = families().iter().find(|family| family.name() == name).map(Family::is_hard);
    Some(FamilyFacts { description, is_hard })
}

fn expand(name: &str) -> Result<Vec<&'static str>, Error> {
    let half = |is_hard| {
        families().iter().filter(move |family| family.is_hard() == is_hard).map(Family::name)
    };
    let all = || half(false).chain(half(true)).chain([BY_BOARD_SIZE, BY_WORD_LENGTH]);
    let known = || all().chain(samples().iter().map(Family::name));
    match name {
        "all" => Ok(all().collect()),
        "everyday" => Ok(half(false).collect()),
        "hard" => Ok(half(true).collect()),
        _ => known().find(|known| *known == name).map(|known| vec![known]).ok_or_else(|| {
            let known = known().collect::<Vec<_>>().join(", ");
            Error::new(format!("unknown family {name:?}; choose from all, everyday, hard, {known}"))
        }),
    }
}

fn sweep(
    name: &str,
    source: &Family,
    sizes: &[Size],
    seed: u64,
    dictionary: &Arc<WordList>,
) -> Vec<Case> {
    let variants = sizes.iter().flat_map(|&size| (0..CASES_FOR_EACH_SIZE).map(move |n| (size, n)));
    let cases = variants.map(|(size, variant)| {
        let mut case =
            source.generate(size, seed.wrapping_mul(1000).wrapping_add(variant), dictionary);
        case.id = case.id.map(|id| id.replacen(source.name(), name, 1));
        case.family = Some(name.to_owned());
        case
    });
    cases.collect()
}
