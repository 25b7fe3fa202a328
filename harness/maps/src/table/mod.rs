//! CSV grids, as spreadsheets, scripts and Tiled write them: a field for each cell.

mod fields;

use std::collections::BTreeSet;

use gridcheck_spec::Map;

use super::error::{Fault, listed};
use super::rows::Rows;
use super::{MapOptions, text};
use fields::Field;
pub(super) use fields::is_delimited;

/// What Tiled exports where there is no tile.
const NO_TILE: Field = Field::Tile(-1);

pub(super) fn read(text: &str, options: &MapOptions) -> Result<Map, Fault> {
    let records = fields::split(text)?;
    let values: BTreeSet<Field> =
        records.iter().flat_map(|record| &record.fields).fold(BTreeSet::new(), |mut all, &field| {
            all.insert(field);
            all
        });
    let from_tiled = values.contains(&NO_TILE);
    let is_wall = |field| is_wall(field, from_tiled, options);
    let filled = || values.iter().copied().filter(|&field| field != Field::Blank);

    // A sheet that marks only its walls leaves the floor blank. In any other, blanks can only be a margin.
    let only_walls = filled().all(|field| is_wall(field).is_ok_and(|wall| wall));
    let blank_floor =
        only_walls && records.iter().any(|row| row.fields.contains(&Field::Blank) || row.blanks_after > 1);
    let mut rows = Rows::default();
    if blank_floor {
        for record in &records {
            let floor = std::iter::repeat_n(&Field::Blank, record.blanks_after);
            rows.push(record.line, 0, record.fields.iter().chain(floor), |&field| Ok(field != Field::Blank))?;
        }
    } else {
        let records = || records.iter().filter(|record| !record.fields.is_empty());
        let margin = records().filter_map(|row| row.fields.iter().position(|&field| field != Field::Blank)).min();
        let margin = margin.unwrap_or(0);
        for record in records() {
            rows.push(record.line, margin, &record.fields[margin..], |&field| is_wall(field))?;
        }
    }

    let map = rows.finish()?;
    if map.wall_count() == 0 && filled().nth(1).is_some() && (options.walls.is_some() || !options.wall_tiles.is_empty())
    {
        let found = listed(filled());
        return Err(Fault::new(format!("no cell is one of --walls or --wall-tiles; choose the walls from {found}")));
    }
    Ok(map)
}

fn is_wall(field: Field, from_tiled: bool, options: &MapOptions) -> Result<bool, Fault> {
    let digit = |tile: i32| char::from_digit(tile as u32, 10);
    // A --walls with no digit says nothing about numbers, and is meant for another map of the same run.
    let wall_digits = options.walls.as_deref().filter(|walls| walls.contains(|c: char| c.is_ascii_digit()));
    match (field, wall_digits) {
        (Field::Blank, _) => Err(Fault::new("this cell is empty, but other open cells are not; fill it in")),
        (Field::Symbol(symbol), _) => text::is_wall(symbol, options.walls.as_deref()),
        (Field::Tile(tile), _) if !options.wall_tiles.is_empty() => Ok(options.names_tile(tile)),
        (Field::Tile(tile), Some(walls)) => Ok(digit(tile).is_some_and(|digit| walls.contains(digit))),
        (Field::Tile(_), None) if from_tiled => Ok(field != NO_TILE),
        (Field::Tile(tile @ (0 | 1)), None) => Ok(tile == 1),
        (Field::Tile(tile), None) => Err(Fault::new(format!(
            "tile {tile} is neither 0 nor 1; name the walls with --wall-tiles IDS, or remove any row and column numbers"
        ))),
    }
}
