#!/usr/bin/env bash
cargo test --locked --workspace
cargo build --locked --release
