//! The inputs of a BASIC routine, from any bytes.

use arbitrary::Unstructured;
use gridcheck_spec::BasicInput;

use crate::definition::Choose;

/// Real machines differ within about 1e-9 of a whole number and above 1e38, so none of these is there.
const ODD_NUMBERS: &[f64] = &[-1.0, 0.0, 0.5, 1.5, 2.0, 2.5, 4.0, 5.0, 15.0, 16.0, 255.0, 256.0, -0.5, 65536.0, 1e9];

pub(super) fn input(bytes: &mut Unstructured<'_>) -> BasicInput {
    let (width, height) = (bytes.within(1..=4), bytes.within(1..=4));
    let [start, target] = [(); 2].map(|()| bytes.within(0..=width * height - 1).into());
    let mut walls = bytes.within(0..=0xffff);
    if bytes.one_in(2) {
        walls &= bytes.within(0..=0xffff);
    }
    let map = std::array::from_fn(|number| (walls >> number & 1).into());
    let mut input = BasicInput { width: width.into(), height: height.into(), start, target, map };

    // Several faults at once test the order of the errors.
    for _ in 0..if bytes.one_in(4) { bytes.within(1..=3) } else { 0 } {
        let place = match bytes.within(0..=7) {
            0 => &mut input.width,
            1 => &mut input.height,
            2 => &mut input.start,
            3 => &mut input.target,
            _ => &mut input.map[bytes.within(0..=15) as usize],
        };
        *place = bytes.one_of(ODD_NUMBERS);
    }
    input
}
