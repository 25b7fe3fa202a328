//! The board of a case, with an answer drawn on it.

use gridcheck_model::grids::picking::to_fraction;
use gridcheck_spec::{Cell, Kind, MAX_SIDE, Map, NONE, Operation};

use super::Panel;
use crate::case::{Case, Lookup, Query, Value, basic_board};

pub(super) fn legend(case: &Case) -> &'static str {
    match case.op() {
        Operation::Line => "1, 2, 3: the cells tested, in order   S start   T target   # wall   [ ] differs",
        Operation::Path => "numbers: as the title says   T target   # wall   [ ] differs",
        Operation::Reach | Operation::Neighbours => "@ origin   0, 1, 2: places in the list   # wall   [ ] differs",
        Operation::Fov => "@ origin   * seen   . hidden   # wall, seen   x wall, hidden   [ ] differs",
        Operation::Pick => "P the cell picked   [ ] differs",
        _ => "@ origin   T target   # wall",
    }
}

/// A panel for each answer that can be drawn, or the bare board if none can. An invalid board has no panel.
pub(super) fn panels(case: &Case, answers: &[(&str, Option<Value>)]) -> Vec<Panel> {
    let Some(board) = board(case) else { return Vec::new() };
    let values: Vec<_> = answers.iter().filter_map(|(title, value)| Some((*title, value.as_ref()?))).collect();
    let paths: Vec<_> =
        values.iter().filter_map(|it| if let Value::Path(path) = it.1 { Some(path) } else { None }).collect();
    let subject = match paths[..] {
        [one, other] if one.distances == other.distances && one.queue != other.queue => Subject::Queue,
        [one, other] if one.distances == other.distances && one.parents != other.parents => Subject::Parents,
        _ => Subject::Distances,
    };
    let panels: Vec<_> =
        values.iter().filter_map(|(title, value)| answered(case, &board, title, value, subject)).collect();
    if panels.is_empty() { vec![board] } else { panels }
}

/// The result of `path` that is drawn.
#[derive(Clone, Copy)]
enum Subject {
    Distances,
    Queue,
    Parents,
}

fn board(case: &Case) -> Option<Panel> {
    let (kind, map, from, to) = match case {
        Case::Basic(_, input) => {
            basic_board(input).map(|(map, [from, to])| (Kind::Square4, map, Some(from), Some(to)))?
        }
        Case::Topology(layout, lookup) => {
            let map = (layout.width.max(layout.height) <= MAX_SIDE).then(|| Map::open(layout.width, layout.height))?;
            match *lookup {
                Lookup::Neighbours(at) | Lookup::Position(at) => (layout.kind?, map, Some(at), None),
                Lookup::Distance(from, to) => (layout.kind?, map, Some(from), Some(to)),
                Lookup::Pick(_) => (layout.kind?, map, None, None),
            }
        }
        Case::Terrain(scene, Query::Sight(to)) => (scene.kind?, scene.map.clone(), Some(scene.from), Some(*to)),
        Case::Terrain(scene, _) => (scene.kind?, scene.map.clone(), Some(scene.from), None),
        Case::Script(_) => return None,
    };
    let mut panel = Panel::new("board", kind, map);
    let origin = if let Case::Basic(..) = case { "S" } else { "@" };
    for (cell, label) in [(to, "T"), (from, origin)] {
        cell.into_iter().for_each(|cell| panel.mark(cell).label = label.into());
    }
    let ends = from.zip(to).map(<[Cell; 2]>::from).filter(|ends| ends.iter().all(|&end| panel.map.contains(end)));
    panel.ray = ends.filter(|_| matches!(case.op(), Operation::Sight | Operation::Line));
    if let Case::Topology(layout, Lookup::Pick(world)) = case {
        let point = to_fraction(layout.grid(), *world);
        let is_near = |value: f64, side: i32| (-1.0..=side.into()).contains(&value);
        panel.point = (is_near(point[0], layout.width) && is_near(point[1], layout.height)).then_some(point);
    }
    (panel.map.width().min(panel.map.height()) > 0).then_some(panel)
}

fn answered(case: &Case, board: &Panel, title: &str, value: &Value, subject: Subject) -> Option<Panel> {
    let mut panel = Panel { title: title.into(), ..board.clone() };
    let cell_of = |number: i32| Cell::new(number % board.map.width(), number / board.map.width());
    let listed = |numbers: &[i32], count: i32| {
        numbers.iter().take(count.max(0) as usize).map(|&it| cell_of(it)).collect::<Vec<_>>()
    };
    let by_cell = |numbers: [i32; 16]| (0..16).map(cell_of).zip(numbers).filter(|&(_, it)| it != NONE).collect();
    let numbered: Vec<(Cell, i32)> = match value {
        Value::Cells(cells) if case.op() == Operation::Fov => {
            panel.is_view = true;
            cells.iter().for_each(|&cell| panel.mark(cell).lit = true);
            Vec::new()
        }
        Value::Cells(cells) => cells.iter().copied().zip(0..).collect(),
        Value::Line(line) => listed(&line.trace, line.count).into_iter().zip(1..).collect(),
        Value::Path(path) => {
            let (name, numbered) = match subject {
                Subject::Distances => ("distances", by_cell(path.distances)),
                Subject::Queue => ("queue order", listed(&path.queue, path.count).into_iter().zip(1..).collect()),
                Subject::Parents => ("parents", by_cell(path.parents)),
            };
            panel.title = format!("{title} {name}");
            numbered
        }
        Value::Cell(cell) => {
            cell.iter()
                .for_each(|&cell| *panel.mark(cell) = super::Mark { label: "P".into(), lit: true, flagged: false });
            Vec::new()
        }
        _ => return None,
    };
    for (cell, number) in numbered {
        let mark = panel.mark(cell);
        if mark.label != "@" || number != 0 {
            mark.label = number.to_string();
        }
        mark.lit = true;
    }
    Some(panel)
}
