//! Listing the set bits of a byte without a loop.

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

/// Multiplying a byte by this copies it into each byte of a word.
pub(crate) const EACH_BYTE: u64 = u64::MAX / 255;
