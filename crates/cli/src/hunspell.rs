//! A hunspell dictionary, whose `.aff` file says which stems of the `.dic` are words.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use spellbook::Dictionary;
use wordsearch::{Folding, WordList};
use wordsearch_formats::{Encoding, read_stems};

use crate::source::Source;
use crate::terminal;

/// The `.aff` file that stands beside the list at `path`, if that is a `.dic`.
pub(crate) fn rules_beside(path: &Path) -> Option<PathBuf> {
    let extension = path.extension().filter(|extension| extension.eq_ignore_ascii_case("dic"))?;
    let rules = path.with_extension(if extension == "DIC" { "AFF" } else { "aff" });
    rules.is_file().then_some(rules)
}

/// The `stems` that are words by themselves. `choose` is told what encoding the `rules` state
/// for both files, and gives the one to use.
pub(crate) fn read(
    stems: &Path,
    rules: &Path,
    choose: impl Fn(Option<Encoding>) -> Encoding,
    folding: Folding,
) -> Result<WordList> {
    let (name, rules_name) = (stems.display(), rules.display());
    // Every byte is a letter in Latin-1, so this finds the line whatever the encoding is.
    let opening = "latin1".parse::<Encoding>()?.read_text(File::open(rules)?);
    let stated = opening.with_context(|| rules_name.to_string())?.lines().find_map(|line| {
        line.strip_prefix("SET")?.trim().trim_start_matches("microsoft-").parse().ok()
    });
    let read = |path| Source::open(Some(path), choose(stated))?.text();
    let stems = read(stems)?;

    // The library takes no text after the count on the first line, though hunspell does.
    let entries = format!("0{}", stems.trim_start_matches(|c| c != '\n'));
    let parse = |rules: String| Dictionary::new(&rules, &entries).map_err(|why| anyhow!("{why}"));
    let dictionary = read(rules).and_then(parse).with_context(|| {
        format!("cannot apply {rules_name}; to take every stem, copy {name} to a folder without it")
    })?;
    terminal::note(format_args!("{name}: read as the stems that {rules_name} allows as words"));
    read_stems(&stems, folding, |stem| dictionary.check(stem)).context(name.to_string())
}
