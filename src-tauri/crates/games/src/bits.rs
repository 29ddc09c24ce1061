//! Sets kept as the bits of a word.

/// The places of the bits that are set, lowest first.
pub(crate) fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let bit = word.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        word &= word - 1;
        Some(bit)
    })
}
