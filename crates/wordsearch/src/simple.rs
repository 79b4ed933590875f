//! The common cases, in one call each.

use wordsearch_core::{Board, BoardError, Budget, Folding, Outcome, Solver, SolverExt, WordList};

use crate::Auto;

/// Looks for `word` on rows of letters, with four neighbours and case matched (LeetCode 79).
///
/// It runs until it knows. For a time limit or other rules, call [`Auto`] through [`SolverExt`].
///
/// # Errors
///
/// If the rows are not a board: there are none, or they differ in length.
///
/// # Examples
///
/// ```
/// let outcome = wordsearch::find(["ABCE", "SFCS", "ADEE"], "ABCB")?;
/// assert_eq!(outcome.is_present(), Some(false));
/// # Ok::<(), wordsearch::BoardError>(())
/// ```
pub fn find(
    rows: impl IntoIterator<Item = impl AsRef<str>>,
    word: &str,
) -> Result<Outcome, BoardError> {
    Ok(Auto::new().find(&Board::from_rows(rows)?, word, &mut Budget::unlimited().start()))
}

/// Which of `words` are on rows of letters, under the rules of [`find`] (LeetCode 212).
///
/// They come once each, sorted. To try one list on many boards, build a
/// [`Dictionary`](crate::Dictionary).
///
/// # Errors
///
/// As for [`find`].
///
/// # Examples
///
/// ```
/// let found = wordsearch::find_words(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea", "eat"])?;
/// assert_eq!(found, ["eat", "oath"]);
/// # Ok::<(), wordsearch::BoardError>(())
/// ```
pub fn find_words(
    rows: impl IntoIterator<Item = impl AsRef<str>>,
    words: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Vec<String>, BoardError> {
    let (board, list) = (Board::from_rows(rows)?, WordList::new(words, Folding::EXACT));
    let mut found = Vec::new();
    Auto::new()
        .search_list(&board, &list, &mut Budget::unlimited().start(), &mut |index, _| {
            found.push((index, ()))
        })
        .expect("auto decides every word when nothing limits it");
    Ok(list.sorted(found).map(|(word, ())| word).collect())
}
