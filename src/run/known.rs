//! The known-failures file: rule IDs or patterns, with `#` comments.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::report::{Report, write_whole};
use gridcheck_operations::text::decode;

/// The first line of a written file. A file without it is in format 1 too.
const HEADER: &str = "# gridcheck known failures, format ";

pub fn load(path: &Path) -> Result<Vec<String>> {
    let read = || parse(&decode(&std::fs::read(path)?));
    read().with_context(|| format!("cannot use the known failures in {path:?}"))
}

fn parse(text: &str) -> Result<Vec<String>> {
    ensure!(!text.contains('\0'), "it is not UTF-8 text");
    let format = text.lines().find_map(|line| line.strip_prefix(HEADER)?.split(|c: char| !c.is_ascii_digit()).next());
    ensure!(format.is_none_or(|format| format == "1"), "it is in a format that only a later gridcheck reads");
    let rows = text.split(['\n', '\r']).map(|row| row.split('#').next().unwrap_or_default());
    let entries = rows.flat_map(|row| row.split([',', ';', '\t'])).map(|it| it.trim().trim_matches(['"', '\'']).trim());
    // A row of words is one entry that matches nothing, so that the message quotes it whole.
    let is_list = |entry: &str| entry.split_whitespace().all(|word| word.contains(['.', '*']));
    let entries = entries.flat_map(|it| if is_list(it) { it.split_whitespace().collect() } else { vec![it] });
    Ok(entries.map(str::to_lowercase).collect::<BTreeSet<_>>().into_iter().collect())
}

/// Lists every rule that has a finding.
pub fn save(report: &Report, path: &Path) -> Result<()> {
    let findings = report.candidates.iter().flat_map(|candidate| &candidate.findings);
    let rows: BTreeSet<_> = findings.map(|finding| format!("{}  # {}\n", finding.rule, finding.statement)).collect();
    write_whole(path, &format!("{HEADER}1\n{}", rows.into_iter().collect::<String>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_typed() {
        for text in [
            "# gridcheck known failures, format 1\nfog.*\nsight.corner  # a, b\n",
            "\r\nSight.Corner\r\n\r\n  fog.*\r\n",
            "\"sight.corner\";fog.*;\r",
            "sight.corner fog.*",
        ] {
            assert_eq!(parse(text).unwrap(), ["fog.*", "sight.corner"], "{text:?}");
        }
    }

    #[test]
    fn a_later_format_and_utf_16_are_refused() {
        assert!(parse("# gridcheck known failures, format 2\n").is_err());
        assert!(parse("f\0o\0g\0").is_err());
    }
}
