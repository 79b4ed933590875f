//! JSON, read in place.
//!
//! Reading an easy case takes longer than solving it. So the marks and the plain strings are
//! passed here, while the board is being built, and `serde_json` reads all else.

use std::borrow::Cow;

use serde::Deserialize;

/// The rest of a JSON text. Each method gives `None` if what it reads does not come next.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a>(pub(crate) &'a str);

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub(crate) fn mark(&mut self, mark: char) -> Option<()> {
        let rest = self.0.strip_prefix(mark);
        self.0 = rest.or_else(|| self.0.trim_ascii_start().strip_prefix(mark))?;
        Some(())
    }

    pub(crate) fn value<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let mut values = serde_json::Deserializer::from_str(self.0).into_iter();
        let value = values.next()?.ok()?;
        self.0 = &self.0[values.byte_offset()..];
        Some(value)
    }

    #[inline(always)]
    pub(crate) fn string(&mut self) -> Option<Cow<'a, str>> {
        let mut inside = *self;
        inside.mark('"')?;
        let Some((string, rest)) = plain_string(inside.0) else {
            return self.value::<String>().map(Cow::Owned);
        };
        self.0 = rest;
        Some(string.into())
    }

    /// Brackets, and between them any number of what `item` reads, with commas.
    #[inline(always)]
    pub(crate) fn sequence(
        &mut self,
        [opener, closer]: [char; 2],
        mut item: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.mark(opener)?;
        let mut has_more = !self.0.trim_ascii_start().starts_with(closer);
        while has_more {
            item(self)?;
            has_more = self.mark(',').is_some();
        }
        self.mark(closer)
    }
}

/// The `text` on either side of its first `"`, unless an escape or a control character comes first.
#[inline(always)]
fn plain_string(text: &str) -> Option<(&str, &str)> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let (groups, tail) = text.as_bytes().as_chunks();
    // Eight bytes at a time. The first that is below a limit gets its top bit by borrowing.
    let in_groups = groups.iter().enumerate().find_map(|(index, &group)| {
        let eight = u64::from_le_bytes(group);
        let below = |bytes: u64, limit: u8| bytes.wrapping_sub(u64::from(limit) * EACH_BYTE);
        let equal = |byte: u8| below(eight ^ (u64::from(byte) * EACH_BYTE), 1);
        let found = (equal(b'"') | equal(b'\\') | below(eight, b' ')) & !eight & (0x80 * EACH_BYTE);
        (found != 0).then(|| 8 * index + found.trailing_zeros() as usize / 8)
    });
    let in_tail = || tail.iter().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '));
    let end = in_groups.or_else(|| Some(8 * groups.len() + in_tail()?))?;
    let (string, rest) = text.split_at(end);
    Some((string, rest.strip_prefix('"')?))
}
