//! As much of a 48K Spectrum as BASIC needs: a Z80, memory and the frame interrupt. No key is ever down.

use anyhow::{Result, ensure};
use rustzx_z80::{RegName16, Z80, Z80Bus};

use super::memory::{ENTER, ERR_NR, ERR_SP, FLAGS, LAST_K, Memory, PPC, ROM_SIZE};

const T_STATES_PER_SECOND: u64 = 3_500_000;
const T_STATES_PER_FRAME: u64 = 69_888;
const INTERRUPT_T_STATES: u64 = 32;
const BOOT_SECONDS: u64 = 4;

/// `USR` of this address hands control to us.
pub(super) const PAUSE: u16 = 0xffff;
/// Where the ROM is made to go when a program ends, with an error or without.
const REPORT: u16 = 0xfffe;
/// The only registers that a `USR` routine has to keep for BASIC.
const KEPT: [RegName16; 4] = [RegName16::PC, RegName16::SP, RegName16::IY, RegName16::HL];
const GO_TO: u8 = 0xec;
const KEY_IS_NEW: u8 = 1 << 5;

/// Why the machine stopped running.
#[derive(Debug, PartialEq)]
pub(super) enum Stop {
    Paused,
    /// The program ended, with the number of its report: 0 for "OK", 9 for "STOP statement" and so on.
    Report(u8),
    OutOfTime,
}

/// The state of a paused machine, which is restored after a call that went wrong.
pub(super) struct Snapshot {
    memory: Memory,
    /// The values of [`KEPT`], read from the second set of registers.
    registers: [u16; 4],
}

pub(super) struct Machine {
    cpu: Z80,
    bus: Bus,
    /// Where the ROM puts a character on the screen, once it has booted. Not all printing goes through `RST 16`.
    print_routine: Option<u16>,
}

impl Machine {
    /// Boots the ROM, loads a tokenised program, and runs it from `line`, which must begin with a pause.
    pub(super) fn start(rom: &[u8; ROM_SIZE], program: &[u8], line: u32) -> Result<Self> {
        const NO_BASIC: &str = "the ROM did not run the program; it must be a 48K Spectrum BASIC ROM";
        let mut machine =
            Self { cpu: Z80::default(), bus: Bus { memory: Memory::new(rom), clock: 0 }, print_routine: None };
        machine.run(BOOT_SECONDS);
        let memory = machine.memory();
        ensure!(memory.room() > 0, NO_BASIC);
        ensure!(program.len() <= memory.room(), "the listing does not fit in a 48K Spectrum");
        memory.load(program, &[&[GO_TO], line.to_string().as_bytes()].concat());
        memory.set_byte(LAST_K, ENTER);
        memory.set_byte(FLAGS, memory.byte(FLAGS) | KEY_IS_NEW);
        ensure!(machine.run(BOOT_SECONDS) == Stop::Paused, NO_BASIC);
        let memory = machine.memory();
        memory.set_word(memory.word(ERR_SP), REPORT);
        machine.print_routine = Some(memory.screen_routine());
        Ok(machine)
    }

    pub(super) fn memory(&mut self) -> &mut Memory {
        &mut self.bus.memory
    }

    /// The line that is running, or that ran last.
    pub(super) fn line(&self) -> u32 {
        self.bus.memory.word(PPC).into()
    }

    /// Runs for at most this many seconds of the Spectrum's time.
    pub(super) fn run(&mut self, seconds: u64) -> Stop {
        self.run_printing(seconds, |_| {})
    }

    /// Like [`Self::run`], and hands over each character that is meant for the screen or the printer.
    pub(super) fn run_printing(&mut self, seconds: u64, mut print: impl FnMut(u8)) -> Stop {
        let deadline = self.bus.clock + seconds * T_STATES_PER_SECOND;
        while self.bus.clock < deadline {
            self.cpu.emulate(&mut self.bus);
            match self.cpu.regs.get_pc() {
                PAUSE => {
                    self.cpu.pop_pc_from_stack(&mut self.bus);
                    return Stop::Paused;
                }
                REPORT => return Stop::Report(self.bus.memory.byte(ERR_NR).wrapping_add(1)),
                // The ROM never gets the character: a full screen would ask "scroll?" and wait for a key.
                at if Some(at) == self.print_routine && matches!(self.bus.memory.channel(), b'S' | b'P') => {
                    print(self.cpu.regs.get_acc());
                    self.cpu.pop_pc_from_stack(&mut self.bus);
                }
                _ => {}
            }
        }
        Stop::OutOfTime
    }

    pub(super) fn snapshot(&mut self) -> Snapshot {
        self.cpu.regs.exx();
        let registers = KEPT.map(|name| self.cpu.regs.get_reg_16(name));
        self.cpu.regs.exx();
        Snapshot { memory: self.bus.memory.clone(), registers }
    }

    pub(super) fn restore(&mut self, snapshot: Snapshot) {
        self.bus.memory = snapshot.memory;
        self.cpu = Z80::default();
        for (name, value) in KEPT.into_iter().zip(snapshot.registers) {
            self.cpu.regs.set_reg_16(name, value);
        }
        self.cpu.regs.exx();
        self.cpu.regs.set_iff1(true);
        self.cpu.regs.set_iff2(true);
    }
}

struct Bus {
    memory: Memory,
    /// T-states since the machine was switched on.
    clock: u64,
}

impl Z80Bus for Bus {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.memory.byte(address)
    }

    fn write_internal(&mut self, address: u16, byte: u8) {
        self.memory.set_byte(address, byte);
    }

    fn wait_mreq(&mut self, _: u16, t_states: usize) {
        self.wait_internal(t_states);
    }

    fn wait_no_mreq(&mut self, _: u16, t_states: usize) {
        self.wait_internal(t_states);
    }

    fn wait_internal(&mut self, t_states: usize) {
        self.clock += t_states as u64;
    }

    fn read_io(&mut self, _: u16) -> u8 {
        0xff
    }

    fn write_io(&mut self, _: u16, _: u8) {}

    fn read_interrupt(&mut self) -> u8 {
        0xff
    }

    fn reti(&mut self) {}

    fn halt(&mut self, _: bool) {}

    fn int_active(&self) -> bool {
        self.clock % T_STATES_PER_FRAME < INTERRUPT_T_STATES
    }

    fn nmi_active(&self) -> bool {
        false
    }

    fn pc_callback(&mut self, _: u16) {}
}
