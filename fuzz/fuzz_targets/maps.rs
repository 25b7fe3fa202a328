//! Reads any bytes as a map file.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::read_map(data));
