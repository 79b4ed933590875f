//! The short search with which `auto` begins. It answers nearly every word of ordinary text.

use wordsearch_bitboard::Bitboard;
use wordsearch_core::{AsciiWord, Board, Cell, Meter, Reason, Solver, Stop, Verdict, Word};
use wordsearch_deduce::tables::LetterSupply;
use wordsearch_deduce::{Rule, Rules};
use wordsearch_scan::Scan;

use super::{Auto, Part};

/// The first try gets about what deductions would cost, so it at most doubles the time.
const STEPS: u64 = 3000;
const STEPS_PER_CELL: u64 = 2;
const STEPS_PER_LETTER: u64 = 16;

/// `None` means that the word is a hard one.
#[inline(always)]
pub(super) fn in_ascii(
    rules: Rules,
    board: &Board,
    word: AsciiWord<'_>,
    meter: &mut Meter,
) -> Result<Option<Verdict>, Stop> {
    meter.set_method("scan");
    let search = |meter: &mut Meter| Scan::new().search_first_ascii(board, word, meter).map(path);
    let found = meter.ration(steps_for(board, word.letters().len()), search)?;
    Ok(found.map(|it| explained(it, rules, || ascii_shortage(word.cells(), word.letters()))))
}

/// `None` means that the word is a hard one.
pub(super) fn in_symbols(
    auto: Auto,
    board: &Board,
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Option<Verdict>, Stop> {
    let (method, solver): (_, &dyn Solver) = match board.symbol_count() {
        ..=Scan::MOST_SYMBOLS if auto.uses(Part::Scan) => ("scan", &Scan::new()),
        _ if auto.uses(Part::Bitboard) => ("bitboard", &Bitboard::new()),
        _ => return Ok(None),
    };
    meter.set_method(method);
    let search = |meter: &mut Meter| solver.search_first(board, word, meter).map(path);
    let found = meter.ration(steps_for(board, word.len()), search)?;
    Ok(found.map(|it| explained(it, auto.rules, || LetterSupply::new(board).shortage(word))))
}

#[inline]
fn steps_for(board: &Board, length: usize) -> u64 {
    STEPS + STEPS_PER_CELL * board.cell_count() as u64 + STEPS_PER_LETTER * length as u64
}

/// A plain search has no reason to give, and a bare path is passed on in registers.
#[inline(always)]
fn path(verdict: Verdict) -> Option<Vec<Cell>> {
    match verdict {
        Verdict::Found(path) => Some(path),
        _ => None,
    }
}

/// A shortage of a letter is a reason that the user can check, so it is worth looking for.
#[inline(always)]
fn explained(
    path: Option<Vec<Cell>>,
    rules: Rules,
    shortage: impl FnOnce() -> Option<Reason>,
) -> Verdict {
    if let Some(path) = path {
        Verdict::Found(path)
    } else if rules.has(Rule::Letters)
        && let Some(shortage) = shortage()
    {
        Verdict::Absent(shortage)
    } else {
        Verdict::Absent(Reason::Exhausted)
    }
}

/// [`LetterSupply::shortage`] for bytes. It reads no further than it must, since counting every
/// cell of a large board would take longer than the scan did.
fn ascii_shortage(cells: &[u8], word: &[u8]) -> Option<Reason> {
    const CHUNK: usize = 128;
    let slot = |byte: u8| usize::from(byte & 0x7f);

    // One pass over the first cells settles all but the rare letters.
    let (head, tail) = cells.split_at(cells.len().min(CHUNK / 2));
    let (mut needed, mut in_head) = ([0_u8; 128], [0_u8; 128]);
    word.iter().for_each(|&letter| needed[slot(letter)] = needed[slot(letter)].saturating_add(1));
    head.iter().for_each(|&cell| in_head[slot(cell)] += 1);
    word.iter().find_map(|&letter| {
        let needed = match std::mem::take(&mut needed[slot(letter)]) {
            u8::MAX => word.iter().filter(|&&it| it == letter).count(),
            few => usize::from(few),
        };
        let mut available = usize::from(in_head[slot(letter)]);
        for chunk in tail.chunks(CHUNK) {
            if available >= needed {
                break;
            }
            // A sum in bytes is what lets a vector count 16 or more cells at once.
            available +=
                usize::from(chunk.iter().map(|&cell| u8::from(cell == letter)).sum::<u8>());
        }
        (available < needed).then(|| Reason::TooFewLetters {
            letter: char::from(letter).into(),
            needed,
            available,
        })
    })
}

#[cfg(test)]
mod tests {
    use wordsearch_core::{Budget, Outcome, SolverExt};

    use super::*;

    #[test]
    fn bytes_and_symbols_get_the_same_outcome_in_the_same_steps() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut shortages = 0;
        for _ in 0..3000 {
            let (rows, columns, length) =
                (random.usize(1..20), random.usize(1..20), random.usize(1..8));
            // The later letters are ever rarer, so the count of some reaches the last cell.
            let mut text = |length, even| -> String {
                let mut rank =
                    || if even { random.u32(0..9) } else { random.u8(..).leading_zeros() };
                (0..length).map(|_| char::from(b'a' + rank() as u8)).collect()
            };
            let (rows, word) =
                (Vec::from_iter((0..rows).map(|_| text(columns, false))), text(length, true));
            let ask = |spelled: fn(&str) -> String| {
                let board = Board::from_rows(rows.iter().map(|row| spelled(row))).unwrap();
                let mut meter = Budget::unlimited().start();
                (Auto::new().find(&board, &spelled(&word), &mut meter), meter.steps())
            };
            let (in_bytes, mut in_symbols) =
                (ask(str::to_owned), ask(|text| text.replace('a', "ä")));
            if let Outcome::Absent(Reason::TooFewLetters { letter, .. }) = &mut in_symbols.0 {
                *letter = letter.replace('ä', "a");
                shortages += 1;
            }
            assert_eq!(in_bytes, in_symbols, "{word} on {rows:?}");
        }
        assert!((500..2500).contains(&shortages), "{shortages}");
    }

    #[test]
    fn a_shortage_is_counted_past_what_a_byte_holds() {
        for needed in [254, 255, 256, 700] {
            let (word, available) = (vec![b'a'; needed], needed - 1);
            let shortage = Reason::TooFewLetters { letter: "a".into(), needed, available };
            assert_eq!(ascii_shortage(&word[1..], &word), Some(shortage));
            assert_eq!(ascii_shortage(&word, &word), None);
        }
    }

    #[test]
    fn a_board_of_many_different_tiles_is_still_easy() {
        for (tiles, method) in [(Scan::MOST_SYMBOLS, "scan"), (Scan::MOST_SYMBOLS + 1, "bitboard")]
        {
            let row = String::from_iter(('一'..).take(tiles));
            let (board, mut meter) =
                (Board::from_rows([&row]).unwrap(), Budget::unlimited().start());
            for (word, is_present) in [(row.clone(), true), (row.clone() + "x", false)] {
                assert_eq!(
                    Auto::new().find(&board, &word, &mut meter).is_present(),
                    Some(is_present)
                );
                assert_eq!(meter.method(), Some(method));
            }
        }
    }
}
