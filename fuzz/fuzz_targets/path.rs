//! Compares every built-in candidate with the reference on `bounded-path`.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::built_in(gridcheck::Target::Path, data));
