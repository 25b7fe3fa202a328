//! `tables`: the specifications as tables and pictures. Every answer in them comes from running the model.

mod basic;
mod catalogue;
mod disagreements;
mod errors;
mod geometry;
mod lifecycle;
mod sight;

use std::path::Path;

use anyhow::Result;

use gridcheck_operations::case::{Case, Value};
use gridcheck_operations::draw::Picture;
use gridcheck_operations::judge::Oracle;
use gridcheck_operations::wire::to_json;
use gridcheck_report::{Table, files, plain};

/// By this sentence, a folder is known to hold the tables of an earlier run.
const SIGNATURE: &str = "`gridcheck tables` writes these by running the reference model";

/// One table, with its page.
struct Sheet {
    name: &'static str,
    title: &'static str,
    /// Markdown.
    about: &'static str,
    table: Table,
    pictures: Vec<Picture>,
}

/// Gives the number of tables.
pub fn write(directory: &Path) -> Result<usize> {
    let chapters = [
        catalogue::sheets,
        basic::sheets,
        errors::sheets,
        geometry::sheets,
        sight::sheets,
        lifecycle::sheets,
        disagreements::sheets,
    ];
    let sheets: Vec<_> = chapters.iter().flat_map(|sheets| sheets()).collect();
    let (mut index, mut files) = (format!("# Spec tables\n\n{SIGNATURE}.\n\n"), Vec::new());
    for Sheet { name, title, about, table, pictures } in &sheets {
        let mut page = format!("# {title}\n\n{about} Also as [CSV]({name}.csv).\n\n");
        for (picture, number) in pictures.iter().zip(1..) {
            let file = format!("boards/{name}-{number}.svg");
            page += &format!("![{}]({file})\n\n", plain(&picture.question.join(" ")));
            files.push((file, picture.to_svg_file()));
        }
        files.extend([(format!("{name}.md"), page + &table.to_markdown()), (format!("{name}.csv"), table.to_csv()?)]);
        index += &format!("- [{title}]({name}.md)\n");
    }
    files.push(("README.md".into(), index));
    files::write_export(directory, SIGNATURE, files)?;
    Ok(sheets.len())
}

fn answer(case: &Case) -> Value {
    Oracle::default().expect(case).value().clone()
}

/// The board of a case with the model's answer on it.
fn drawn(case: &Case) -> Picture {
    Picture { answers: Vec::new(), ..Picture::of_example(case, &to_json(&answer(case))) }
}

fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
