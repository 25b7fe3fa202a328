//! CSV grids, as spreadsheets, scripts and Tiled write them: a field for each cell.

mod fields;

use std::collections::BTreeSet;

use gridcheck_spec::Map;

use super::error::{Examples, Fault, listed};
use super::ground::{Ground, is_numbered};
use super::options::{is_same_name, sounds_like_floor};
use super::rows::Rows;
use super::{MapOptions, text};
pub(super) use fields::is_delimited;
use fields::{Field, not_a_cell};

/// What Tiled exports where there is no tile.
const NO_TILE: Field = Field::Tile(-1);

/// What must be known of the whole sheet before any field can be taken for a wall or for floor.
struct Survey {
    examples: Examples<Field>,
    from_tiled: bool,
    has_names: bool,
    /// The least and the greatest number in it.
    numbers: Option<(i32, i32)>,
    /// Whether every field that is not blank is a wall, or ground that costs more than floor.
    marks_no_floor: bool,
    /// Whether there is a blank field, other than that after a trailing separator.
    has_blanks: bool,
    /// The fewest blank fields with which a row begins.
    margin: usize,
    first_row: Vec<Field>,
    first_column: Vec<Field>,
}

/// What the numbers of a sheet mean, where no flag says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    /// 1 is a wall, and 0 is floor.
    Flags,
    /// Every tile is a wall.
    Tiled,
    /// As `Tiled`, and words are tiles too.
    TiledWithNames,
    Costs,
}

impl Survey {
    fn of(text: &str, options: &MapOptions) -> Result<Self, Fault> {
        let examples = Examples(Vec::new());
        let mut survey = Self {
            examples,
            from_tiled: false,
            has_names: false,
            numbers: None,
            marks_no_floor: true,
            has_blanks: false,
            margin: usize::MAX,
            first_row: Vec::new(),
            first_column: Vec::new(),
        };
        fields::each_record(text, |record| {
            survey.has_blanks |= record.blanks_after > 1 || record.fields.contains(&Field::Blank);
            survey.first_column.extend(record.fields.iter().find(|&field| *field != Field::Blank).cloned());
            for (column, field) in record.fields.iter().enumerate().filter(|&(_, field)| *field != Field::Blank) {
                survey.examples.add(field.clone());
                survey.from_tiled |= *field == NO_TILE;
                survey.has_names |= matches!(field, Field::Name(_));
                if let Field::Tile(tile) = *field {
                    let (least, most) = survey.numbers.unwrap_or((tile, tile));
                    survey.numbers = Some((least.min(tile), most.max(tile)));
                }
                let numbers = if matches!(field, Field::Tile(2..=9)) { Numbers::Costs } else { Numbers::Flags };
                survey.marks_no_floor =
                    survey.marks_no_floor && ground(field, numbers, options).is_ok_and(|it| it != Ground::FLOOR);
                survey.margin = survey.margin.min(column);
            }
            if survey.first_row.is_empty() {
                survey.first_row = record.fields;
            }
            Ok(())
        })?;
        Ok(survey)
    }

    /// Whether the first row or column is words, no two alike.
    fn may_have_headings(&self) -> bool {
        [&self.first_row, &self.first_column].into_iter().any(|line| {
            let words: BTreeSet<_> = line.iter().filter(|field| matches!(field, Field::Name(_))).collect();
            words.len() > 1 && words.len() == line.iter().filter(|&field| *field != Field::Blank).count()
        })
    }

    /// Single digits are costs. With a 0 among them, a flag must say which digit is the wall.
    fn meaning(&self, options: &MapOptions) -> Numbers {
        let names_walls = !options.wall_tiles.is_empty() || wall_digits(options).is_some();
        match self.numbers {
            _ if self.from_tiled && self.may_have_headings() => Numbers::Tiled,
            _ if self.from_tiled || options.tile_names().next().is_some() && self.has_names => Numbers::TiledWithNames,
            Some((least @ 0.., 2..=9)) if least > 0 || names_walls => Numbers::Costs,
            _ => Numbers::Flags,
        }
    }
}

/// Goes through the text twice, since the fields of a large sheet would take more memory than the text does.
pub(super) fn read(text: &str, options: &MapOptions) -> Result<Map, Fault> {
    let survey = Survey::of(text, options)?;
    let (numbers, mut rows) = (survey.meaning(options), Rows::default());
    let read_field = |field: &Field| ground(field, numbers, options);
    fields::each_record(text, |record| {
        // A sheet that marks only its walls and costs leaves the floor blank. In any other, blanks can only be a margin.
        if survey.marks_no_floor && survey.has_blanks {
            let fields = record.fields.iter().chain(std::iter::repeat_n(&Field::Blank, record.blanks_after));
            rows.push(record.line, 0, fields, |it| if *it == Field::Blank { Ok(Ground::FLOOR) } else { read_field(it) })
        } else if record.fields.is_empty() {
            Ok(())
        } else {
            rows.push(record.line, survey.margin, &record.fields[survey.margin..], read_field)
        }
    })?;

    let (map, Examples(examples)) = (rows.finish()?, survey.examples);
    if map.wall_count() == 0 && examples.len() > 1 && (options.walls.is_some() || !options.wall_tiles.is_empty()) {
        let found = listed(examples);
        return Err(Fault::new(format!("no cell is one of --walls or --wall-tiles; choose the walls from {found}")));
    }
    if numbers == Numbers::Costs && options.costs.is_empty() && is_numbered(&map) {
        let message = "the first row or column counts up; remove any row and column numbers, or give --costs 1=1 if they are costs";
        return Err(Fault::new(message));
    }
    Ok(map)
}

/// A --walls with no digit says nothing about numbers, and is meant for another map of the same run.
fn wall_digits(options: &MapOptions) -> Option<&str> {
    options.walls.as_deref().filter(|walls| walls.contains(|c: char| c.is_ascii_digit()))
}

fn ground(field: &Field, numbers: Numbers, options: &MapOptions) -> Result<Ground, Fault> {
    let tile = match *field {
        Field::Blank => return Err(Fault::new("this cell is empty, but other open cells are not; fill it in")),
        Field::Symbol(symbol) => return text::ground(symbol, options),
        Field::Name(ref name) => return named_ground(name, numbers, options),
        Field::Tile(tile) => tile,
    };
    let is_named_wall = if options.wall_tiles.is_empty() {
        wall_digits(options).map(|walls| char::from_digit(tile as u32, 10).is_some_and(|digit| walls.contains(digit)))
    } else {
        Some(options.names_tile(tile))
    };
    let cost = options.priced_tile(tile).or(Ground::of_digit(tile).filter(|_| numbers == Numbers::Costs));
    match (is_named_wall, cost) {
        (Some(true), _) => Ok(Ground::Wall),
        (_, Some(open)) => Ok(open),
        (Some(false), None) => Ok(Ground::FLOOR),
        (None, None) if matches!(numbers, Numbers::Tiled | Numbers::TiledWithNames) => {
            Ok(Ground::wall_if(*field != NO_TILE))
        }
        (None, None) if matches!(tile, 0 | 1) => Ok(Ground::wall_if(tile == 1)),
        (None, None) => Err(Fault::new(format!(
            "tile {tile} is neither 0 nor 1; name the walls with --wall-tiles IDS, or remove any row and column numbers"
        ))),
    }
}

fn named_ground(name: &str, numbers: Numbers, options: &MapOptions) -> Result<Ground, Fault> {
    match numbers {
        _ if options.tile_names().next().is_some() => {
            Ok(Ground::wall_if(options.tile_names().any(|wall| is_same_name(wall, name))))
        }
        Numbers::TiledWithNames if !options.wall_tiles.is_empty() => Ok(Ground::FLOOR),
        Numbers::TiledWithNames if sounds_like_floor(name) => {
            Err(Fault::new(format!("the tile {name:?} may not be a wall; name the walls with --wall-tiles NAMES")))
        }
        Numbers::TiledWithNames => Ok(Ground::Wall),
        _ => Err(not_a_cell(name)),
    }
}
