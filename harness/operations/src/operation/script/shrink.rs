//! The edits of a script. One that would leave a name unmade changes nothing.

use std::collections::HashSet;
use std::ops::Range;

use crate::boards::area;
use crate::case::{Case, Name, Query, Script, Step};
use crate::definition::cut::{Cut, cuts};
use crate::definition::edit::{Edit, TOWARDS_HOME, clear, edit, halvings, lower, wall_spans};
use crate::definition::weight::{Weight, add, cell, grid};

/// A script with more steps than this can only lose long runs of them.
const LONG: usize = 2048;

pub(super) fn edits(script: &Script) -> Vec<Edit> {
    let steps = script.all_steps();
    let is_long = steps.len() > LONG;
    let sizes = halvings(steps.len()).filter(|&size| !is_long || size > steps.len() / 64);
    let spans = sizes.flat_map(|size| (0..steps.len()).step_by(size).rev().map(move |it| it..it + size));
    let mut edits: Vec<_> = spans.map(|span| on_steps(move |steps| remove(steps, span.clone()))).collect();
    if is_long {
        return edits;
    }
    let (width, height) = largest_board(script);
    edits.extend(cuts(width, height, apply_cut));
    for (place, &step) in steps.iter().enumerate() {
        let mut step = step.clone();
        if !step.inside().is_empty() {
            edits.extend([true, false].map(|before| on_steps(move |steps| hoist(steps, place, before))));
        }
        if let Step::CreateBlockers { map, .. } = &step {
            edits.extend(wall_spans(map).into_iter().map(|span| {
                on_step(place, move |step| {
                    if let Step::CreateBlockers { map, .. } = step {
                        clear(map, span.clone());
                    }
                })
            }));
        }
        for range in step.range_mut().into_iter().flat_map(|range| lower(*range)) {
            edits.push(on_step(place, move |step| step.range_mut().into_iter().for_each(|it| *it = range)));
        }
        for cell in 0..step.cells_mut().len() {
            edits.extend(TOWARDS_HOME.map(|towards| {
                on_step(place, move |step| {
                    step.cells_mut().into_iter().skip(cell).take(1).for_each(|at| *at = towards(*at))
                })
            }));
        }
    }
    edits
}

fn largest_board(script: &Script) -> (i32, i32) {
    let sides = script.all_steps().into_iter().filter_map(|step| match step {
        Step::CreateBlockers { map, .. } => Some((map.width(), map.height())),
        _ => step.grid_args().map(|args| (args.width, args.height)),
    });
    sides.fold((1, 1), |most, (width, height)| (most.0.max(width), most.1.max(height)))
}

fn rewrite(script: &mut Script, change: impl FnOnce(&mut Vec<Step>)) {
    let mut steps = script.steps().to_vec();
    change(&mut steps);
    if let Ok(changed) = steps.try_into() {
        *script = changed;
    }
}

fn on_steps(change: impl Fn(&mut Vec<Step>) + 'static) -> Edit {
    edit(move |case| {
        if let Case::Script(script) = case {
            rewrite(script, &change);
        }
    })
}

fn on_step(place: usize, change: impl Fn(&mut Step) + 'static) -> Edit {
    on_steps(move |steps| {
        replace_each(steps, &mut 0, &mut |at, mut step| {
            if at == place {
                change(&mut step);
            }
            vec![step]
        });
    })
}

/// Replaces each step, at any depth, with any number of steps. `place` counts as [`Script::all_steps`] does.
fn replace_each(steps: &mut Vec<Step>, place: &mut usize, replace: &mut dyn FnMut(usize, Step) -> Vec<Step>) {
    for mut step in std::mem::take(steps) {
        if let Some(inside) = step.inside_mut() {
            replace_each(inside, place, replace);
        }
        steps.extend(replace(*place, step));
        *place += 1;
    }
}

/// Removes the steps in these places, and all that use what they made.
fn remove(steps: &mut Vec<Step>, places: Range<usize>) {
    let mut gone = HashSet::new();
    replace_each(steps, &mut 0, &mut |place, step| {
        let is_gone = |name: &Name| name.0.as_ref().is_some_and(|name| gone.contains(name));
        if places.contains(&place) || step.subject().into_iter().chain(step.blockers()).any(is_gone) {
            gone.extend(step.makes().map(str::to_owned));
            return step.inside().to_vec();
        }
        vec![step]
    });
}

/// Takes the steps out of a query's callback, to run before or after it.
fn hoist(steps: &mut Vec<Step>, place: usize, before: bool) {
    replace_each(steps, &mut 0, &mut |at, mut step| {
        let mut steps = step.inside_mut().filter(|_| at == place).map(std::mem::take).unwrap_or_default();
        steps.insert(if before { steps.len() } else { 0 }, step);
        steps
    });
}

/// Cuts every board, and moves every cell as if it were on the largest.
fn apply_cut(cut: Cut, case: &mut Case) {
    let Case::Script(script) = case else { return };
    let (width, height) = largest_board(script);
    let (new_width, new_height) = cut.sides(width, height);
    rewrite(script, |steps| {
        replace_each(steps, &mut 0, &mut |_, mut step| {
            step.cells_mut().into_iter().for_each(|cell| *cell = cut.cell(*cell, width, height));
            let limit = |query: Query| query.range_limit(new_width, new_height);
            match &mut step {
                Step::CreateGrid { width, height, .. } => (*width, *height) = cut.sides(*width, *height),
                Step::CreateBlockers { map, .. } => *map = cut.map(map),
                Step::Reach { steps, .. } => *steps = limit(Query::Reach(0)).min(*steps),
                Step::Update { radius, .. } => *radius = limit(Query::Fov(0)).min(*radius),
                _ => {}
            }
            vec![step]
        });
    });
}

pub(super) fn weight(script: &Script) -> Weight {
    let of_step = |step: &&Step| {
        let mut step = (*step).clone();
        let board = step.grid_args().map_or([0; 5], grid);
        let walls =
            if let Step::CreateBlockers { map, .. } = &step { map.wall_count() as u64 + area(map) as u64 } else { 0 };
        let range = step.range_mut().map_or(0, |range| range.unsigned_abs().into());
        let cells: u64 = step.cells_mut().into_iter().map(|at| cell(*at)).sum();
        [1, step.inside().len() as u64, board[1].saturating_add(board[2]), walls, cells + range]
    };
    script.all_steps().iter().map(of_step).fold([0; 5], add)
}
