//! The memory of a 48K Spectrum, and where its BASIC keeps things.

use super::number;
use crate::interface::Variable;

pub(super) const ROM_SIZE: usize = 0x4000;

// The system variables, under the names that the Spectrum's manual gives them.
pub(super) const LAST_K: u16 = 23560;
pub(super) const ERR_NR: u16 = 23610;
pub(super) const FLAGS: u16 = 23611;
pub(super) const ERR_SP: u16 = 23613;
pub(super) const PPC: u16 = 23621;
const VARS: u16 = 23627;
const CHANS: u16 = 23631;
const CURCHL: u16 = 23633;
const PROG: u16 = 23635;
const E_LINE: u16 = 23641;
const K_CUR: u16 = 23643;
const WORKSP: u16 = 23649;
const STKBOT: u16 = 23651;
const STKEND: u16 = 23653;
const RAMTOP: u16 = 23730;

const END_MARK: u8 = 0x80;
pub(super) const ENTER: u8 = 0x0d;

#[derive(Clone)]
pub(super) struct Memory(Box<[u8; 0x10000]>);

impl Memory {
    pub(super) fn new(rom: &[u8; ROM_SIZE]) -> Self {
        let mut bytes = Box::new([0; 0x10000]);
        bytes[..ROM_SIZE].copy_from_slice(rom);
        Self(bytes)
    }

    #[inline]
    pub(super) fn byte(&self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    #[inline]
    pub(super) fn set_byte(&mut self, address: u16, byte: u8) {
        if usize::from(address) >= ROM_SIZE {
            self.0[usize::from(address)] = byte;
        }
    }

    pub(super) fn bytes<const N: usize>(&self, address: u16) -> [u8; N] {
        std::array::from_fn(|offset| self.byte(address.wrapping_add(offset as u16)))
    }

    pub(super) fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes(self.bytes(address))
    }

    /// Writes the bytes, and gives the address after them.
    pub(super) fn write(&mut self, mut address: u16, bytes: &[u8]) -> u16 {
        for &byte in bytes {
            self.set_byte(address, byte);
            address = address.wrapping_add(1);
        }
        address
    }

    pub(super) fn set_word(&mut self, address: u16, word: u16) {
        self.write(address, &word.to_le_bytes());
    }

    /// The bytes free for a program, less a reserve for its variables and stacks. It is 0 if the ROM did not boot.
    pub(super) fn room(&self) -> usize {
        let program = usize::from(self.word(PROG));
        if program < ROM_SIZE { 0 } else { usize::from(self.word(RAMTOP)).saturating_sub(program + 2048) }
    }

    /// Lays out a program with no variables, and a command that waits for ENTER.
    pub(super) fn load(&mut self, program: &[u8], command: &[u8]) {
        let variables = self.write(self.word(PROG), program);
        let edit_line = self.write(variables, &[END_MARK]);
        let cursor = self.write(edit_line, command);
        let free = self.write(cursor, &[ENTER, END_MARK]);
        for (pointer, address) in
            [(VARS, variables), (E_LINE, edit_line), (K_CUR, cursor), (WORKSP, free), (STKBOT, free), (STKEND, free)]
        {
            self.set_word(pointer, address);
        }
    }

    /// The output routine of the screen, which is the second of the five-byte channels.
    pub(super) fn screen_routine(&self) -> u16 {
        self.word(self.word(CHANS).wrapping_add(5))
    }

    /// The letter of the channel that is being printed to: `S` is the screen, and `R` is a string being built.
    pub(super) fn channel(&self) -> u8 {
        self.byte(self.word(CURCHL).wrapping_add(4))
    }

    /// The address of each number in a variable. Any statement may move them, so this walks the variables afresh.
    pub(super) fn addresses(&self, variable: Variable, elements: usize) -> Option<impl Iterator<Item = u16> + use<>> {
        let mut at = self.word(VARS);
        // The top three bits of a variable's first byte give its type, and the rest its letter.
        let first = loop {
            let (header, body) = (self.byte(at), at.checked_add(1)?);
            let is_named = header & 0x1f == variable.letter() as u8 & 0x1f;
            let length = match (header >> 5, variable) {
                _ if header == END_MARK => return None,
                (0b011 | 0b111, Variable::Number(_)) if is_named => break body,
                (0b100, Variable::Array(_)) if is_named => {
                    let [_, _, dimensions, low, high] = self.bytes(body);
                    let fits = dimensions == 1 && usize::from(u16::from_le_bytes([low, high])) >= elements;
                    break fits.then_some(body.wrapping_add(5))?;
                }
                (0b011, _) => 5,
                // The counter of a FOR loop, with its limit, step and place.
                (0b111, _) => 18,
                // A longer name, whose last character has its top bit set.
                (0b101, _) => (body..=u16::MAX).position(|address| self.byte(address) >= 0x80)? as u16 + 6,
                // Strings and arrays state their length.
                _ => self.word(body).checked_add(2)?,
            };
            at = body.checked_add(length)?;
        };
        Some((0..variable.count(elements)).map(move |index| first.wrapping_add((index * number::SIZE) as u16)))
    }
}
