//! Compares every built-in candidate with the reference on traced lines.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::built_in(gridcheck::Target::Trace, data));
