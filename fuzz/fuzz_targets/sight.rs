//! Compares every built-in candidate with the reference on sight tests.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::built_in(gridcheck::Target::Sight, data));
