//! Listing set bits.

/// The places of the set bits of a word, lowest first.
#[inline(always)]
pub(crate) fn places(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// For each byte, the places of its set bits, lowest first, in the bytes of a little-endian word.
pub(crate) static PLACES: [u64; 256] = {
    let mut places = [0; 256];
    let mut byte = 1usize;
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    places
};

/// As [`PLACES`], with 16 bits for each place.
pub(crate) static WIDE_PLACES: [[u16; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut index = 0;
    while index < 8 * 256 {
        places[index / 8][index % 8] = PLACES[index / 8].to_le_bytes()[index % 8] as u16;
        index += 1;
    }
    places
};

/// Multiplying a byte by this copies it into each byte of a word.
pub(crate) const EACH_BYTE: u64 = u64::MAX / 255;
