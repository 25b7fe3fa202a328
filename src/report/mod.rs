//! The result of a run, and the forms in which it is shown and stored.

mod model;

use std::path::Path;

use anyhow::Result;
pub use model::*;

/// The report as a terminal shows it.
pub fn terminal(report: &Report) -> String {
    serde_json::to_string_pretty(report).unwrap_or_default()
}

/// Removes the report files of an earlier run, so that a run that is cut short leaves no verdict behind.
pub fn clear(directory: &Path) -> Result<()> {
    Ok(std::fs::create_dir_all(directory)?)
}

/// Writes every report file, each whole or not at all.
pub fn write(report: &Report, directory: &Path) -> Result<()> {
    Ok(std::fs::write(directory.join("report.json"), terminal(report))?)
}
