//! The rows of a map as bits, or its columns, and the straight jumps along them.

/// Bits of wall before and after each line, so that a read may pass either end.
const PAD: i32 = 64;
/// A read of eight bytes gives at least 57 cells. The first is where the scan stands, and the last is only looked at.
const STRIDE: u32 = 55;

/// A set bit is an open cell. There is a line of walls on each side.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lines {
    bytes: Vec<u8>,
    /// The bytes of one line.
    pitch: usize,
}

impl Lines {
    pub fn fill_with_walls(&mut self, lines: i32, length: i32) {
        self.pitch = ((length + 2 * PAD) as usize).div_ceil(8);
        self.bytes.clear();
        self.bytes.resize(self.pitch * (lines + 2) as usize, 0);
    }

    #[inline]
    pub fn set(&mut self, line: i32, at: i32, is_open: bool) {
        let (index, shift) = (self.index(line, at), at & 7);
        self.bytes[index] = self.bytes[index] & !(1 << shift) | u8::from(is_open) << shift;
    }

    /// The cell may be one step off the board.
    #[inline]
    pub fn is_open(&self, line: i32, at: i32) -> bool {
        self.bytes[self.index(line, at)] >> (at & 7) & 1 == 1
    }

    /// Goes along a line from the open cell `start`, up or down as `sign` says, to the first cell at which a cheapest
    /// route may have to turn or end. Gives the number of steps, or `None` if a wall comes first.
    ///
    /// A route turns where a wall beside the line ends: level with the first open cell after it, or one cell sooner if
    /// it `cuts` corners.
    #[inline]
    pub fn jump(&self, line: i32, start: i32, sign: i32, cuts: bool, target: Option<i32>) -> Option<i32> {
        let to_target = target.map(|target| (target - start) * sign).filter(|&steps| steps > 0);
        let mut passed = 0;
        loop {
            let [left, here, right] = [line - 1, line, line + 1].map(|it| self.ahead(it, start + sign * passed, sign));
            let openings = left & !(left << 1) | right & !(right << 1);
            let turn = (openings >> u32::from(cuts) & !1).trailing_zeros();
            let wall = here.trailing_ones();
            let steps = passed + turn.min(wall - 1).min(STRIDE) as i32;
            if to_target.is_some_and(|it| it <= steps) {
                return to_target;
            } else if turn.min(wall) <= STRIDE {
                return (turn < wall).then_some(steps);
            }
            passed = steps;
        }
    }

    /// Bit n is the cell that is n steps on from `at`, for n up to 56.
    #[inline]
    fn ahead(&self, line: i32, at: i32, sign: i32) -> u64 {
        let word = |index: usize| u64::from_le_bytes(self.bytes[index..][..8].try_into().expect("it has eight bytes"));
        let index = self.index(line, at);
        if sign > 0 { word(index) >> (at & 7) } else { word(index - 7).reverse_bits() >> (!at & 7) }
    }

    #[inline]
    fn index(&self, line: i32, at: i32) -> usize {
        (line + 1) as usize * self.pitch + (at + PAD) as usize / 8
    }
}
