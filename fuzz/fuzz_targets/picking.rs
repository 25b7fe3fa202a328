//! Compares every built-in candidate with the reference on picks and the other calls that need no map.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::built_in(gridcheck::Target::Picking, data));
