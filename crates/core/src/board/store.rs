//! A code for each cell of a board, in a byte for as long as all the tiles are of one script.

use smallvec::SmallVec;

use super::script::{FOREIGN, Script};
use crate::letters::{are_plain, is_one_byte_a_letter, is_plain, push_plain, push_triples};
use crate::{CodeRoom, Codes, Folding};

#[derive(Clone, Debug)]
pub(super) enum Store {
    Narrow(Vec<u8>, Script),
    Wide(Vec<u32>),
}

impl Default for Store {
    fn default() -> Self {
        Self::Narrow(Vec::new(), Script::LATIN)
    }
}

impl Store {
    /// Room for about so many `cells`, of which the first has the code point `first`.
    #[inline(always)]
    pub(super) fn starting_with(first: u32, cells: usize) -> Self {
        let room = Self::room_for(cells);
        match Script::of(first) {
            Some(script) => Self::Narrow(Vec::with_capacity(room), script),
            None => Self::Wide(Vec::with_capacity(room)),
        }
    }

    /// The cells of a UTF-8 `text`, if they are all like its `first` character in script and in
    /// bytes. If not, it is given back.
    #[inline(always)]
    pub(super) fn of_even_text(text: Vec<u8>, first: char) -> Result<Self, Vec<u8>> {
        match Script::of(first.into()) {
            Some(Script::LATIN) if is_one_byte_a_letter(&text) => {
                Ok(Self::Narrow(text, Script::LATIN))
            }
            Some(Script::LATIN) => Err(text),
            Some(script) => {
                let mut bytes = Vec::with_capacity(text.len() + Codes::BLOCK);
                script.push(&text, &mut bytes).then_some(Self::Narrow(bytes, script)).ok_or(text)
            }
            None => {
                let mut codes = Vec::with_capacity(text.len() / 3 + Codes::BLOCK);
                let is_even = push_triples(&text, &mut codes) && are_plain(&codes);
                is_even.then_some(Self::Wide(codes)).ok_or(text)
            }
        }
    }

    #[inline(always)]
    pub(super) fn room_for(cells: usize) -> usize {
        cells.min(1 << 20) + Codes::BLOCK
    }

    #[inline(always)]
    pub(super) fn codes(&self) -> Codes<'_> {
        match self {
            Self::Narrow(bytes, _) => Codes::Narrow(bytes),
            Self::Wide(codes) => Codes::Wide(codes),
        }
    }

    /// The code point that one of [`codes`](Self::codes) stands for.
    #[inline(always)]
    pub(super) fn code_point(&self, code: u32) -> u32 {
        match self {
            Self::Narrow(..) if code >= FOREIGN.into() => Codes::NO_TILE,
            Self::Narrow(_, script) => script.page() | code,
            Self::Wide(_) => code,
        }
    }

    /// Writes a word's code points in `room`, in the form that the cells have, unless one is `None`.
    #[inline(always)]
    pub(super) fn write(
        &self,
        word: impl Iterator<Item = Option<u32>>,
        room: &mut CodeRoom,
    ) -> bool {
        #[inline(always)]
        fn write<T: Copy + Default>(
            mut word: impl Iterator<Item = Option<T>>,
            room: &mut SmallVec<[T; 16]>,
        ) -> Option<()> {
            // Filling an array is twice as quick as pushing.
            *room = SmallVec::from_buf([T::default(); 16]);
            for (length, slot) in room.iter_mut().enumerate() {
                let Some(code) = word.next() else {
                    room.truncate(length);
                    return Some(());
                };
                *slot = code?;
            }
            word.try_for_each(|code| code.map(|code| room.push(code)))
        }
        match *self {
            Self::Narrow(_, script) => {
                let narrow = |code| if script.holds(code) { code as u8 } else { FOREIGN };
                room.wide.clear();
                write(word.map(|code| code.map(narrow)), &mut room.narrow).is_some()
            }
            Self::Wide(_) => write(word, &mut room.wide).is_some(),
        }
    }

    /// Whether the bytes of `text` are the codes of its letters.
    #[inline(always)]
    pub(super) fn takes_bytes(&self, text: &str) -> bool {
        matches!(self, Self::Narrow(_, Script::LATIN)) && is_one_byte_a_letter(text.as_bytes())
    }

    #[inline]
    pub(super) fn push(&mut self, code: u32) {
        match self {
            Self::Narrow(bytes, script) if script.holds(code) => bytes.push(code as u8),
            _ => self.widened().push(code),
        }
    }

    /// Adds a cell for each character of `row`, unless one is not [plain](is_plain).
    #[inline(always)]
    pub(super) fn push_plain(&mut self, row: &str) -> bool {
        match self {
            Self::Narrow(bytes, Script::LATIN) if is_one_byte_a_letter(row.as_bytes()) => {
                append(bytes, row.as_bytes());
                true
            }
            Self::Narrow(bytes, script) => {
                script.push(row.as_bytes(), bytes) || push_plain(row, self.widened())
            }
            Self::Wide(codes) => push_plain(row, codes),
        }
    }

    /// Adds a cell for each character, and says whether they are all [plain](is_plain).
    #[inline(always)]
    pub(super) fn push_chars(&mut self, row: impl Iterator<Item = char> + Clone) -> bool {
        if let Self::Narrow(bytes, script) = self
            && row.clone().fold(true, |all, c| all & script.holds(c.into()))
        {
            bytes.extend(row.map(|c| c as u8));
            return true;
        }
        self.widened().extend(row.clone().map(u32::from));
        row.into_iter().all(is_plain)
    }

    #[inline]
    fn widened(&mut self) -> &mut Vec<u32> {
        if let Self::Narrow(bytes, script) = self {
            let mut codes = Vec::with_capacity(bytes.capacity());
            codes.extend(bytes.iter().map(|&byte| script.page() | u32::from(byte)));
            *self = Self::Wide(codes);
        }
        let Self::Wide(codes) = self else { unreachable!("it has just been widened") };
        codes
    }

    /// Fills the last [block](Codes::BLOCK) with a code that no word has.
    #[inline(always)]
    pub(super) fn pad(&mut self) {
        #[inline(always)]
        fn pad<T: Copy>(codes: &mut Vec<T>, padding: T) {
            let length = codes.len().next_multiple_of(Codes::BLOCK);
            codes.extend_from_slice(&[padding; Codes::BLOCK]);
            codes.truncate(length);
        }
        match self {
            Self::Narrow(bytes, _) => pad(bytes, u8::MAX),
            Self::Wide(codes) => pad(codes, u32::MAX),
        }
    }

    /// If the first so many `cells` are ASCII: them under `folding`, if that changes any.
    pub(super) fn folded_ascii(&self, cells: usize, folding: Folding) -> Option<Option<Self>> {
        let Self::Narrow(bytes, Script::LATIN) = self else { return None };
        // With no early exit, the loop is vectorised.
        let has_capitals = || bytes.iter().fold(false, |any, byte| any | byte.is_ascii_uppercase());
        let lowercase = || Self::Narrow(bytes.to_ascii_lowercase(), Script::LATIN);
        bytes[..cells]
            .is_ascii()
            .then(|| (folding.ignores_case() && has_capitals()).then(lowercase))
    }
}

/// A short row goes as two pieces that overlap, in a third of the time that `memcpy` takes.
#[inline(always)]
pub(super) fn append(bytes: &mut Vec<u8>, row: &[u8]) {
    #[inline(always)]
    fn in_pieces<const PIECE: usize>(bytes: &mut Vec<u8>, row: &[u8]) {
        let start = bytes.len();
        bytes.extend_from_slice(&row[..PIECE]);
        bytes.truncate(start + row.len() - PIECE);
        bytes.extend_from_slice(&row[row.len() - PIECE..]);
    }
    match row.len() {
        2..4 => in_pieces::<2>(bytes, row),
        4..8 => in_pieces::<4>(bytes, row),
        8..16 => in_pieces::<8>(bytes, row),
        16..=32 => in_pieces::<16>(bytes, row),
        _ => bytes.extend_from_slice(row),
    }
}
