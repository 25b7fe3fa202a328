//! Compares every built-in candidate with the reference on routes and fields.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridcheck::internal::built_in(gridcheck::Target::Route, data));
