//! Reads any bytes as a line of the protocol.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::read_line(data));
