//! The files of a report folder.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};

use super::{Report, badge, html, junit, markdown, summary};

pub const SHARD_FILE: &str = "shard.json";

type Render = fn(&Report) -> Result<String>;

/// `report.json` comes last, so that where it is, all are.
const FILES: [(&str, Render); 6] = [
    ("report.csv", |report| summary::rule_rows(report).to_csv()),
    ("report.md", |report| Ok(markdown::render(report))),
    ("junit.xml", junit::render),
    ("report.html", html::render),
    ("badge.svg", |report| Ok(badge::render(report))),
    ("report.json", |report| Ok(serde_json::to_string_pretty(report)? + "\n")),
];

/// Removes the report of an earlier run, so that a run that is cut short leaves no verdict behind.
pub fn clear(directory: &Path) -> Result<()> {
    fs::create_dir_all(directory).with_context(|| format!("cannot make the report folder {directory:?}"))?;
    FILES.iter().rev().try_for_each(|(name, _)| remove(&directory.join(name)))
}

pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.with_context(|| format!("cannot replace {path:?}")),
    }
}

pub fn write(report: &Report, directory: &Path) -> Result<()> {
    FILES.iter().try_for_each(|(name, render)| write_whole(&directory.join(name), &render(report)?))
}

/// Writes a file whole or not at all, and makes its folder.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(&partial, text)).and_then(|()| fs::rename(&partial, path));
    written.inspect_err(|_| _ = fs::remove_file(&partial)).with_context(|| format!("cannot write {path:?}"))
}
