//! Where a board keeps its tiles, as they were written and as they are compared.

use std::sync::{Arc, OnceLock};

use super::tiling::Tiling;
use crate::Folding;
use crate::codes::Compounds;

pub(super) const FEW_CELLS: usize = 64;

#[derive(Clone)]
pub(super) enum Cells {
    /// A small board of one script is kept in place, since allocating takes about as long as
    /// searching it.
    Few {
        /// The low byte of each code.
        written: [u8; FEW_CELLS],
        compared: [u8; FEW_CELLS],
        count: u8,
        /// The high bits that the codes share.
        page: u32,
        /// Made when more than those bytes is asked for.
        stored: OnceLock<Stored>,
    },
    Many(Stored),
}

#[derive(Clone)]
pub(super) struct Stored {
    pub(super) written: Arc<Tiling>,
    /// The tiles as they are compared, if folding changes any.
    folded: Option<Arc<Tiling>>,
}

impl Stored {
    #[inline(always)]
    pub(super) fn new(written: Arc<Tiling>, folding: Folding) -> Self {
        // Even exact matching composes a letter with its accent.
        let may_change = folding != Folding::EXACT || written.may_compose;
        Self {
            folded: if may_change { written.folded(folding).map(Arc::new) } else { None },
            written,
        }
    }

    #[inline]
    pub(super) fn compared(&self) -> &Tiling {
        self.folded.as_ref().unwrap_or(&self.written)
    }
}

impl Cells {
    /// The codes must be [plain](crate::letters::is_plain), or else ASCII.
    #[inline(always)]
    pub(super) fn of_few(written: [u8; FEW_CELLS], count: usize, page: u32) -> Self {
        Self::Few { written, compared: written, count: count as u8, page, stored: OnceLock::new() }
    }

    /// The low bytes of the codes that are compared, and their page, if they are kept in place.
    #[inline(always)]
    pub(super) fn few(&self) -> Option<(&[u8; FEW_CELLS], u32)> {
        match self {
            Self::Few { compared, page, .. } => Some((compared, *page)),
            Self::Many(_) => None,
        }
    }

    #[inline(always)]
    pub(super) fn compounds(&self) -> Option<&Compounds> {
        match self {
            Self::Few { .. } => None,
            Self::Many(stored) => Some(&stored.compared().compounds),
        }
    }

    /// `folding` is the board's.
    #[inline]
    pub(super) fn stored(&self, folding: Folding) -> &Stored {
        match self {
            Self::Many(stored) => stored,
            Self::Few { written, count, page, stored, .. } => stored.get_or_init(|| {
                let bytes = &written[..usize::from(*count)];
                let tiling = match *page == 0 && bytes.is_ascii() {
                    true => Tiling::narrow(bytes.to_vec()),
                    false => {
                        Tiling::wide(bytes.iter().map(|&byte| page | u32::from(byte)).collect())
                    }
                };
                Stored::new(Arc::new(tiling), folding)
            }),
        }
    }

    /// The same tiles under a new folding.
    #[inline(always)]
    pub(super) fn refolded(&self, old: Folding, new: Folding) -> Self {
        if let &Self::Few { written, count, page, .. } = self
            && let Some(compared) = folded_in_place(written, count.into(), page, new)
        {
            return Self::Few { written, compared, count, page, stored: OnceLock::new() };
        }
        Self::Many(Stored::new(Arc::clone(&self.stored(old).written), new))
    }
}

/// `None` if some letter does not fold to one letter of the same page.
#[inline(always)]
fn folded_in_place(
    mut bytes: [u8; FEW_CELLS],
    count: usize,
    page: u32,
    folding: Folding,
) -> Option<[u8; FEW_CELLS]> {
    if page != 0 || !bytes.is_ascii() {
        for byte in &mut bytes[..count] {
            let folded = folding.apply_to_plain(char::from_u32(page | u32::from(*byte))?)?;
            *byte = u8::try_from(u32::from(folded) ^ page).ok()?;
        }
    } else if folding.ignores_case() {
        bytes.make_ascii_lowercase();
    }
    Some(bytes)
}
