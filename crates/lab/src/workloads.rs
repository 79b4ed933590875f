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
        let (source, sizes) = match &**name {
            BY_BOARD_SIZE => ("text", [4, 10, 25, 70, 200].map(|side| Size::new(side, side, 10))),
            BY_WORD_LENGTH => ("few-letters", [4, 16, 32, 64, 256].map(|n| Size::new(30, 30, n))),
            name => {
                cases.extend(family(name).map_err(Error::new)?.cases(seed, dictionary));
                continue;
            }
        };
        for size in sizes {
            for variant in 0..CASES_FOR_EACH_SIZE {
                let seed = seed.wrapping_mul(1000).wrapping_add(variant);
                let mut case = family(source).map_err(Error::new)?.generate(size, seed, dictionary);
                case.id = case.id.map(|id| id.replacen(source, name, 1));
                case.family = Some(name.to_string());
                cases.push(case);
            }
        }
    }
    Ok(cases)
}

/// What the built-in family with this name is for, if there is one.
pub(crate) fn description(name: &str) -> Option<&'static str> {
    match name {
        BY_BOARD_SIZE => Some("ordinary letters and a word of ten, on ever larger boards"),
        BY_WORD_LENGTH => Some("two or three letters on 30×30, with ever longer words"),
        _ => Some(family(name).ok()?.stresses()),
    }
}

/// `everyday` or `hard`, unless the family is a sweep, a sample or the user's own.
pub(crate) fn group_of(name: Option<&str>) -> Option<&'static str> {
    let family = families().iter().find(|family| Some(family.name()) == name)?;
    Some(if family.is_hard() { "hard" } else { "everyday" })
}

fn expand(name: &str) -> Result<Vec<&'static str>, Error> {
    let names = families().iter().map(Family::name);
    let group = |group| names.clone().filter(move |&name| group_of(Some(name)) == Some(group));
    let all = group("everyday").chain(group("hard")).chain([BY_BOARD_SIZE, BY_WORD_LENGTH]);
    let known = Vec::from_iter(all.clone().chain(samples().iter().map(Family::name)));
    match name {
        "all" => Ok(all.collect()),
        "everyday" | "hard" => Ok(group(name).collect()),
        _ => known.iter().find(|&&known| known == name).map(|&one| vec![one]).ok_or_else(|| {
            let known = known.join(", ");
            Error::new(format!("unknown family {name:?}; choose from all, everyday, hard, {known}"))
        }),
    }
}
