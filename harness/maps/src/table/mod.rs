//! CSV grids, as spreadsheets, scripts and Tiled write them: a field for each cell.

mod fields;

use gridcheck_spec::Map;

use super::error::{Examples, Fault, listed};
use super::rows::Rows;
use super::{MapOptions, text};
use fields::Field;
pub(super) use fields::is_delimited;

/// What Tiled exports where there is no tile.
const NO_TILE: Field = Field::Tile(-1);

/// What must be known of the whole sheet before any field can be taken for a wall or for floor.
struct Survey {
    examples: Examples<Field>,
    from_tiled: bool,
    /// Whether every field that is not blank is a wall.
    only_walls: bool,
    /// Whether there is a blank field, other than that after a trailing separator.
    has_blanks: bool,
    /// The fewest blank fields with which a row begins.
    margin: usize,
}

impl Survey {
    fn of(text: &str, options: &MapOptions) -> Result<Self, Fault> {
        let examples = Examples(Vec::new());
        let mut survey = Self { examples, from_tiled: false, only_walls: true, has_blanks: false, margin: usize::MAX };
        fields::each_record(text, |record| {
            survey.has_blanks |= record.blanks_after > 1 || record.fields.contains(&Field::Blank);
            for (column, &field) in record.fields.iter().enumerate().filter(|&(_, &field)| field != Field::Blank) {
                survey.examples.add(field);
                survey.from_tiled |= field == NO_TILE;
                survey.only_walls = survey.only_walls && is_wall(field, false, options).is_ok_and(|wall| wall);
                survey.margin = survey.margin.min(column);
            }
            Ok(())
        })?;
        Ok(survey)
    }
}

/// Goes through the text twice, since the fields of a large sheet would take more memory than the text does.
pub(super) fn read(text: &str, options: &MapOptions) -> Result<Map, Fault> {
    let Survey { examples: Examples(examples), from_tiled, only_walls, has_blanks, margin } =
        Survey::of(text, options)?;
    let mut rows = Rows::default();
    fields::each_record(text, |record| {
        // A sheet that marks only its walls leaves the floor blank. In any other, blanks can only be a margin.
        if only_walls && has_blanks {
            let floor = std::iter::repeat_n(&Field::Blank, record.blanks_after);
            rows.push(record.line, 0, record.fields.iter().chain(floor), |&field| Ok(field != Field::Blank))
        } else if record.fields.is_empty() {
            Ok(())
        } else {
            rows.push(record.line, margin, &record.fields[margin..], |&field| is_wall(field, from_tiled, options))
        }
    })?;

    let map = rows.finish()?;
    if map.wall_count() == 0 && examples.len() > 1 && (options.walls.is_some() || !options.wall_tiles.is_empty()) {
        let found = listed(examples);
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
