//! The Spectrum's five-byte numbers.

pub(super) const SIZE: usize = 5;

/// The nearest number that the Spectrum has, or `None` if rounding to it would change what a listing must answer.
pub(super) fn encode(value: f64) -> Option<[u8; SIZE]> {
    if value.fract() == 0.0 && value.abs() <= 65535.0 {
        let [low, high, sign, _] = (value as i32).to_le_bytes();
        return Some([0, sign, low, high, 0]);
    }
    // Round the 53 bits of a double to 32. A carry runs on into the exponent, which is where it belongs.
    let bits = value.abs().to_bits() + (1 << 20);
    let exponent = u8::try_from((bits >> 52) as i32 - 1022 + 128).ok().filter(|&exponent| exponent != 0)?;
    // The mantissa's top bit is always 1, so the sign is stored there instead.
    let [a, b, c, d] = ((bits >> 21) as u32 & 0x7fff_ffff | u32::from(value < 0.0) << 31).to_be_bytes();
    let bytes = [exponent, a, b, c, d];
    ((decode(bytes).fract() == 0.0) == (value.fract() == 0.0)).then_some(bytes)
}

pub(super) fn decode(bytes: [u8; SIZE]) -> f64 {
    match bytes {
        [0, sign, low, high, _] => f64::from(i32::from_le_bytes([low, high, sign, sign])),
        [exponent, a, b, c, d] => {
            let size = f64::from(u32::from_be_bytes([a | 0x80, b, c, d])) * 2f64.powi(i32::from(exponent) - 160);
            if a & 0x80 == 0 { size } else { -size }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_have_the_bytes_that_the_rom_gives_them() {
        assert_eq!(encode(256.0), Some([0, 0, 0, 1, 0]));
        assert_eq!(encode(-1.0), Some([0, 0xff, 0xff, 0xff, 0]));
        assert_eq!(encode(0.5), Some([0x80, 0, 0, 0, 0]));
        assert_eq!(encode(-2.5), Some([0x82, 0xa0, 0, 0, 0]));
        assert_eq!(encode(0.1), Some([0x7d, 0x4c, 0xcc, 0xcc, 0xcd]));
    }

    #[test]
    fn numbers_of_up_to_32_bits_survive_exactly() {
        for value in [0.0, 65535.0, -65535.0, 65536.0, -65536.0, 1e9, -1e9, 4294967295.0, 0.25, -0.5, 15.75] {
            assert_eq!(encode(value).map(decode), Some(value));
        }
    }

    #[test]
    fn a_number_out_of_range_or_that_would_become_whole_is_refused() {
        for value in [1e39, 1e-39, f64::NAN, f64::INFINITY, 2.0 + 1e-12, 4.0 - 1e-12] {
            assert_eq!(encode(value), None, "{value}");
        }
    }
}
