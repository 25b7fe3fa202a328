//! gridcheck
