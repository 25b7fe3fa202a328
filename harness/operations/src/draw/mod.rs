//! Cases and answers as pictures, for a terminal or as SVG.

mod answer;
mod ascii;
mod question;
mod script;
mod svg;

use std::collections::HashMap;

use gridcheck_spec::{Cell, Kind, Map};
use serde_json::Value as Json;

use crate::case::Case;
use crate::text::{printable, shorten};
use crate::wire::reply_value;
pub use question::question;
pub use svg::STYLE;

/// One board.
#[derive(Clone, Debug)]
pub struct Panel {
    pub title: String,
    pub kind: Kind,
    pub map: Map,
    pub marks: HashMap<Cell, Mark>,
    /// Whether the cells that are not lit are hidden from view.
    pub is_view: bool,
    pub ray: Option<[Cell; 2]>,
    /// In fractional cell coordinates.
    pub point: Option<[f64; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub label: String,
    pub lit: bool,
    pub flagged: bool,
}

impl Panel {
    pub fn new(title: &str, kind: Kind, map: Map) -> Self {
        Self { title: title.into(), kind, map, marks: HashMap::new(), is_view: false, ray: None, point: None }
    }

    pub fn mark(&mut self, cell: Cell) -> &mut Mark {
        self.marks.entry(cell).or_default()
    }

    fn at(&self, cell: Cell) -> Mark {
        self.marks.get(&cell).cloned().unwrap_or_default()
    }

    /// Gives a view the ray to its first flagged cell.
    pub fn aim(&mut self, case: &Case) {
        if let (Case::Terrain(scene, _), true) = (case, self.is_view) {
            self.ray = self.map.cells().find(|&cell| self.at(cell).flagged).map(|cell| [scene.from, cell]);
        }
    }

    /// Flags, in both, each cell that the two show differently.
    fn contrast(&mut self, other: &mut Self) {
        let differing: Vec<_> = self
            .marks
            .keys()
            .chain(other.marks.keys())
            .copied()
            .filter(|&cell| self.at(cell) != other.at(cell))
            .collect();
        for cell in differing {
            (self.mark(cell).flagged, other.mark(cell).flagged) = (true, true);
        }
    }
}

/// What was asked, the boards, and what was answered.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub question: Vec<String>,
    pub panels: Vec<Panel>,
    pub legend: &'static str,
    pub answers: Vec<String>,
}

impl Picture {
    pub fn of_panels(question: String, panels: Vec<Panel>) -> Self {
        Self { question: vec![question], panels, ..Self::default() }
    }

    /// A case with its right reply.
    pub fn of_example(case: &Case, reply: &Json) -> Self {
        Self::of_replies(case, &[("answer", reply)])
    }

    /// A case with some replies to it, each under its title.
    pub fn of_replies(case: &Case, replies: &[(&str, &Json)]) -> Self {
        if let Case::Script(script) = case {
            return script::picture(script, replies);
        }
        let values: Vec<_> = replies.iter().map(|&(title, reply)| (title, reply_value(case, reply))).collect();
        let mut panels = answer::panels(case, &values);
        if let [one, other] = &mut panels[..] {
            one.contrast(other);
        }
        panels.iter_mut().for_each(|panel| panel.aim(case));
        let legend = if panels.is_empty() { "" } else { answer::legend(case) };
        Self { question: vec![question(case)], panels, legend, answers: answer_lines(replies) }
    }

    pub fn to_text(&self) -> String {
        let mut lines = self.question.clone();
        if !self.panels.is_empty() {
            lines.push(String::new());
            lines.extend(ascii::draw(&self.panels));
            lines.extend([String::new(), self.legend.into()]);
        }
        lines.extend(self.answers.iter().cloned());
        lines.iter().map(|line| printable(line.trim_end()) + "\n").collect()
    }
}

/// Of two replies to a BASIC routine, only the results that differ are shown.
fn answer_lines(replies: &[(&str, &Json)]) -> Vec<String> {
    let width = replies.iter().map(|(title, _)| title.len() + 1).max().unwrap_or_default();
    let is_shared =
        |name: &String| replies.len() > 1 && replies.iter().all(|(_, it)| it.get(name) == replies[0].1.get(name));
    let line = |&(title, reply): &(&str, &Json)| {
        let mut reply = reply.clone();
        if let Some(fields) = reply.as_object_mut().filter(|fields| fields.contains_key("o")) {
            fields.retain(|name, _| !is_shared(name) || name.len() == 1 && "oecpf".contains(name.as_str()));
        }
        let is_breakdown = ["crash", "hang", "malformed"].into_iter().find_map(|name| reply.get(name)?.as_str());
        format!(
            "{:width$} {}",
            format!("{title}:"),
            is_breakdown.map_or_else(
                || shorten(&reply.to_string(), if reply.get("cells").is_some() { 100 } else { 300 }),
                str::to_owned
            )
        )
    };
    replies.iter().map(line).collect()
}
