//! Compares every built-in candidate with the reference on fields of view.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::built_in(gridcheck::Target::Fog, data));
