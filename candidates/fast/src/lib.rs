//! Exact, optimised field of view, line of sight and range search for square and hex grids.
