//! Deliberately wrong implementations that measure what gridcheck catches.
