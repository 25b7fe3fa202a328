//! Rows of text, for a terminal, Markdown or a spreadsheet. In each, a cell stays text.

use anyhow::Result;

use super::plain;
use gridcheck_operations::text::printable;

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// Adds a row of anything that can be shown.
#[macro_export]
macro_rules! row {
    ($table:expr, $($cell:expr),+ $(,)?) => {
        $table.rows.push(vec![$($cell.to_string()),+])
    };
}

impl Table {
    pub fn new(header: &[&str]) -> Self {
        Self { header: header.iter().map(|&name| name.into()).collect(), rows: Vec::new() }
    }

    fn all_rows(&self) -> impl Iterator<Item = &Vec<String>> {
        [&self.header].into_iter().chain(&self.rows)
    }

    /// In columns, with numbers to the right.
    pub fn to_text(&self) -> String {
        let rows: Vec<Vec<_>> = self.all_rows().map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
        let is_number = |cell: &String| cell.chars().all(|c| c.is_ascii_digit() || c == ',');
        let layout = |column: usize| {
            let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
            (width, rows[1..].iter().all(|row| is_number(&row[column])))
        };
        let layouts: Vec<_> = (0..self.header.len()).map(layout).collect();
        let cell = |(cell, &(width, right)): (&String, &(usize, bool))| {
            if right { format!("{cell:>width$}  ") } else { format!("{cell:width$}  ") }
        };
        rows.iter()
            .map(|row| row.iter().zip(&layouts).map(cell).collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    }

    pub fn to_markdown(&self) -> String {
        let line =
            |row: &Vec<String>| format!("| {} |\n", row.iter().map(|cell| plain(cell)).collect::<Vec<_>>().join(" | "));
        line(&self.header)
            + &"| --- ".repeat(self.header.len())
            + "|\n"
            + &self.rows.iter().map(line).collect::<String>()
    }

    /// A spreadsheet would run a cell that begins like a formula, so such a cell gets an apostrophe.
    pub fn to_csv(&self) -> Result<String> {
        let is_formula =
            |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']) && !cell.parse().is_ok_and(f64::is_finite);
        let mut csv = csv::Writer::from_writer(Vec::new());
        for row in self.all_rows() {
            csv.write_record(
                row.iter().map(|cell| if is_formula(cell) { "'" } else { "" }.to_owned() + &printable(cell)),
            )?;
        }
        Ok(String::from_utf8(csv.into_inner()?)?)
    }
}
