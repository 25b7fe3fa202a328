//! Text grids: a character for each cell.

use gridcheck_spec::Map;

use super::MapOptions;
use super::error::{Fault, quoted};
use super::ground::Ground;
use super::rows::{Rows, numbered};

pub(super) fn read(text: &str, options: &MapOptions) -> Result<Map, Fault> {
    let walls = options.walls.as_deref();
    // With --walls, a space is a cell like any other. Without it, a space can only be padding.
    let is_blank = |row: &str| if walls.is_some() { row.is_empty() } else { row.trim().is_empty() };
    let last_row = text.lines().rfind(|row| !row.trim().is_empty()).unwrap_or_default();
    let width = if walls.is_some() { last_row } else { last_row.trim() }.chars().count();
    let is_margin = |row: &str| is_blank(row) || row.trim().is_empty() && row.chars().count() != width;
    let lines = numbered(text).skip_while(|&(_, row)| {
        is_margin(row) || walls.is_none() && is_title(row) && row.trim().chars().count() != width
    });
    let mut lines = lines.peekable();
    let indent = match (walls, lines.peek()) {
        (None, Some((_, row))) => &row[..row.len() - row.trim_start().len()],
        _ => "",
    };

    let (mut rows, mut gap, mut has_symbols, mut has_ones) = (Rows::default(), None, false, false);
    for (line, row) in lines {
        if is_margin(row) {
            gap.get_or_insert(line);
            continue;
        }
        if let Some(gap) = gap {
            return Err(Fault::new("an empty line splits the map; remove it, and keep one map to a file").at((gap, 1)));
        }
        has_symbols |= row.contains(|symbol| symbol != '.' && stated_cost(symbol, options).is_none());
        has_ones |= row.contains('1');
        let row = if walls.is_some() { row } else { row.trim_end() };
        let (skipped, row) = row.strip_prefix(indent).map_or((0, row), |row| (indent.chars().count(), row));
        rows.push(line, skipped, row.chars(), |symbol| ground(symbol, options))?;
    }
    let map = rows.finish()?;
    match walls {
        Some(walls) if has_symbols && map.wall_count() == 0 => {
            Err(Fault::new(format!("no cell is one of --walls {}; name this map's wall characters", quoted(walls))))
        }
        None if has_ones && options.costs.is_empty() && map.wall_count() == 0 && !map.has_costs() => {
            Err(Fault::new("'1' may be a wall or a cost of 1; give --walls 1, or write open cells as '.'"))
        }
        _ => Ok(map),
    }
}

pub(super) fn ground(symbol: char, options: &MapOptions) -> Result<Ground, Fault> {
    match (options.walls.as_deref(), stated_cost(symbol, options)) {
        (Some(walls), _) if walls.contains(symbol) => Ok(Ground::Wall),
        (_, Some(open)) => Ok(open),
        (Some(_), None) => Ok(Ground::FLOOR),
        (None, None) if matches!(symbol, '#' | '.') => Ok(Ground::wall_if(symbol == '#')),
        (None, None) => Err(Fault::new(format!(
            "{symbol:?} is neither '.' nor '#'; name the wall characters with --walls CHARS, and all others are open"
        ))),
    }
}

/// The cost that `--costs` gives to a character, or else the digit that it is.
fn stated_cost(symbol: char, options: &MapOptions) -> Option<Ground> {
    options.priced_symbol(symbol).or_else(|| Ground::of_digit(symbol.to_digit(10)? as i32))
}

/// Whether a line is mostly words, as `Level 1` and `# the crypt` are and `#.g.#` is not.
fn is_title(line: &str) -> bool {
    let letters = line.chars().filter(|symbol| symbol.is_alphabetic()).count();
    letters >= 3 && letters > line.matches(['.', '#']).count()
}
