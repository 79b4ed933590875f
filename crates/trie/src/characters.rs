//! Reading a small board by a table of characters, which is far quicker than by its symbols.

use wordsearch_core::{Adjacency, Board, Meter, Stop, WordList, letters};

use crate::alphabet::{Alphabet, BLANK, Code};
use crate::boggle::with_u;
use crate::coded_board::{CELLS_PER_CHARGE, CodedBoard, Geometry, Tile};

/// Stands for a character that is not just one code, or is not in the table.
const UNUSUAL: Code = Code::MAX;

/// The alphabets from Latin to Arabic lie below this.
const TABLED: char = '\u{800}';

/// How a list's letters are written in codes.
#[derive(Clone)]
pub(crate) struct Characters {
    pub(crate) alphabet: Alphabet,
    /// The code of each folded character.
    folded: Vec<Code>,
    /// The code of each ASCII character on a Boggle die, before it is folded.
    dice: Vec<Code>,
}

impl Characters {
    pub(crate) fn new(list: &WordList) -> Self {
        let alphabet = Alphabet::new(list.letter_counts());
        let code = |letter: &str| match list.letter_number(letter).map(|known| alphabet.head(known))
        {
            Some(head) if alphabet.is_whole(head) => head,
            Some(_) => UNUSUAL,
            None => BLANK,
        };
        let on_die =
            |character: char| match &*list.folding().apply(character.encode_utf8(&mut [0; 4])) {
                // CR may join with LF into one letter.
                "q" | "Q" | "\r" => UNUSUAL,
                letter => code(letter),
            };
        let folded =
            ('\0'..TABLED).map(|character| code(character.encode_utf8(&mut [0; 4]))).collect();
        let dice = ('\0'..='\x7f').map(on_die).collect();
        Self { alphabet, folded, dice }
    }

    /// Fills `coded` with `board`, whose folding is that of `list`.
    pub(crate) fn load(
        &self,
        coded: &mut CodedBoard,
        board: &Board,
        list: &WordList,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        if board.cell_count() > CELLS_PER_CHARGE {
            return coded.load(board, list, &self.alphabet, meter);
        }
        coded.clear();
        coded.geometry = Geometry::of(board);
        for code in board.codes().iter() {
            let Some(character) = board.character(code) else {
                return coded.load(board, list, &self.alphabet, meter);
            };
            let tile = match self.folded.get(character as usize) {
                Some(&head) if head != UNUSUAL => Tile::plain(head),
                _ => match list.letter_number(character.encode_utf8(&mut [0; 4])) {
                    None => Tile::plain(BLANK),
                    number => coded.encode([number].into_iter(), &self.alphabet, meter)?,
                },
            };
            coded.push(tile);
        }
        Ok(())
    }

    /// Fills `coded` with a Boggle board, a letter to a cell. Panics unless that makes whole rows.
    pub(crate) fn load_dice(
        &self,
        coded: &mut CodedBoard,
        (text, columns): (&str, usize),
        list: &WordList,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        coded.clear();
        // Nearly every board is short, ASCII and without a `q`, and needs only the table.
        let head = |byte: u8| self.dice.get(usize::from(byte)).copied().unwrap_or(UNUSUAL);
        coded.heads.extend(text.bytes().take(CELLS_PER_CHARGE).map(head));
        if text.len() > CELLS_PER_CHARGE || coded.heads.contains(&UNUSUAL) {
            coded.clear();
            for letter in letters(text) {
                meter.spend(1)?;
                let tile = match *letter.as_bytes() {
                    [byte] if head(byte) != UNUSUAL => Tile::plain(head(byte)),
                    _ => self.unusual_die(coded, letter, list, meter)?,
                };
                coded.push(tile);
            }
        }
        let cells = coded.heads.len();
        assert!(cells > 0 && cells.is_multiple_of(columns), "{cells} letters in rows of {columns}");
        coded.geometry = Geometry { rows: cells / columns, columns, adjacency: Adjacency::King };
        Ok(())
    }

    fn unusual_die(
        &self,
        coded: &mut CodedBoard,
        letter: &str,
        list: &WordList,
        meter: &mut Meter,
    ) -> Result<Tile, Stop> {
        // Folding can allocate, and a letter that the list holds is folded already.
        let folded = match letter {
            "Q" if list.folding().ignores_case() => "q".into(),
            _ if list.letter_number(letter).is_some() => letter.into(),
            _ => list.folding().apply(letter),
        };
        let numbers = letters(with_u(&folded)).map(|letter| list.letter_number(letter));
        coded.encode(numbers, &self.alphabet, meter)
    }
}
