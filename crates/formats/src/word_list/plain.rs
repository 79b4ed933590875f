//! The usual dictionary, letters and line ends alone, read at full speed.

/// Finds the line ends of 64 bytes at a time, since a search for each word costs more than the word.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.as_bytes().chunks(64).enumerate().flat_map(|(index, chunk)| {
        let mut ends = line_end_bits(chunk);
        std::iter::from_fn(move || {
            let bit = (ends != 0).then(|| ends.trailing_zeros())?;
            ends &= ends - 1;
            Some(index * 64 + bit as usize)
        })
    });
    let mut start = 0;
    ends.chain([text.len()]).filter_map(move |end| {
        let word = &text[std::mem::replace(&mut start, end + 1)..end];
        (!word.is_empty()).then_some(word)
    })
}

/// A bit for each line end among up to 64 letters and line ends. Only line ends are below a space.
fn line_end_bits(chunk: &[u8]) -> u64 {
    let mut padded = [b'a'; 64];
    padded[..chunk.len()].copy_from_slice(chunk);
    padded.as_chunks().0.iter().rev().fold(0, |bits, &eight| {
        let eight = u64::from_le_bytes(eight);
        let flags = !(eight >> 5 | eight >> 6 | eight >> 7) & 0x0101_0101_0101_0101;
        // The product gathers each byte's flag into the top byte.
        (bits << 8) | (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}
