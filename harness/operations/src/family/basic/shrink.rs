//! How a BASIC call is made simpler.

use std::ops::Range;

use gridcheck_spec::BasicInput;

use crate::case::{Case, basic_board, basic_field, basic_input};
use crate::definition::cut::{Cut, cuts};
use crate::definition::edit::edit;
use crate::definition::weight::number;
use crate::definition::{Edit, Weight};

pub(super) fn edits(input: &BasicInput) -> Vec<Edit> {
    let mut edits = cuts(input.width.clamp(0.0, 4.0) as i32, input.height.clamp(0.0, 4.0) as i32, apply_cut);
    edits.extend(plain_values());
    edits
}

fn apply_cut(cut: Cut, case: &mut Case) {
    let Case::Basic(_, input) = case else { return };
    let Some((map, ends)) = basic_board(input) else { return };
    let [start, target] = ends.map(|end| cut.cell(end, map.width(), map.height()));
    *input = basic_input(&cut.map(&map), start, target);
}

fn plain_values() -> impl Iterator<Item = Edit> {
    let set = |places: Range<usize>, value: f64| {
        edit(move |case| {
            if let Case::Basic(_, input) = case {
                places.clone().for_each(|place| *basic_field(input, place) = value);
            }
        })
    };
    let single = (0..20).flat_map(move |place| [0.0, 1.0, 2.0, 5.0, -1.0].map(|value| set(place..place + 1, value)));
    (4..20).map(move |first| set(first..20, 0.0)).chain([set(2..4, 0.0)]).chain(single)
}

pub(super) fn weight(input: &BasicInput) -> Weight {
    let side = |value: f64| if (1.0..=4.0).contains(&value) && value.fract() == 0.0 { value as u64 } else { 5 };
    let scalars = [input.width, input.height, input.start, input.target].map(number).iter().sum();
    let marked = input.map.iter().filter(|&&value| value != 0.0);
    let values = marked.clone().map(|&value| number(value)).sum();
    [0, side(input.width) * side(input.height), marked.count() as u64, values, scalars]
}
