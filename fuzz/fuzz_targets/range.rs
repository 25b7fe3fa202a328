//! Compares every built-in candidate with the reference on ranges.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::built_in(gridcheck::Target::Range, data));
