//! The `.scen` files of the Moving AI benchmarks: a route on each line, with its map and its least cost.

use std::path::{Path, PathBuf};

use gridcheck_operations::boards::PublishedRoute;
use gridcheck_spec::{Cell, Map};

use super::error::{Fault, quoted};
use super::rows::numbered;

/// The largest published files have about 13,000.
const MAX_ROUTES: usize = 100_000;
/// Each is held for the whole run.
const MAX_MAPS: usize = 16;

const COLUMNS: &str = "bucket, map, width, height, start x and y, goal x and y, and length";

/// The routes that a file has on one map.
pub(super) struct Routes {
    /// As the file spells it.
    pub map: String,
    sides: Cell,
    pub routes: Vec<PublishedRoute>,
}

pub(super) fn read(text: &str) -> Result<Vec<Routes>, Fault> {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol);
    let rows = numbered(text).map(|(line, row)| (line, row.trim_matches(is_gap))).filter(|(_, row)| !row.is_empty());
    // The version, a title or headings may come first. Unlike a route, they do not both begin and end with a number.
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let rows = rows.skip_while(|(_, row)| !(row.starts_with(is_digit) && row.ends_with(is_digit)));
    let mut all: Vec<Routes> = Vec::new();
    for (count, (line, row)) in rows.enumerate() {
        let placed = |message: String| Fault::new(message).at((line, 1));
        if count == MAX_ROUTES {
            return Err(placed(format!("the file is past the limit of {MAX_ROUTES} routes; split it")));
        }
        let (map, sides, route) = route(row, line, is_gap)
            .ok_or_else(|| placed(format!("{} is no route; a line has the {COLUMNS}", quoted(row))))?;
        match all.iter().position(|known| (known.map.as_str(), known.sides) == (map, sides)) {
            Some(known) => all[known].routes.push(route),
            None if all.len() < MAX_MAPS => all.push(Routes { map: map.into(), sides, routes: vec![route] }),
            None => return Err(placed(format!("the file is past the limit of {MAX_MAPS} maps; split it"))),
        }
    }
    if all.is_empty() { Err(Fault::new(format!("the file has no routes; a line has the {COLUMNS}"))) } else { Ok(all) }
}

/// The numbers are read from the end, since the name of the map may have spaces in it.
fn route(row: &str, line: usize, is_gap: impl Fn(char) -> bool + Copy) -> Option<(&str, Cell, PublishedRoute)> {
    let (mut rest, mut fields) = (row, [""; 7]);
    for field in fields.iter_mut().rev() {
        (rest, *field) = rest.trim_end_matches(is_gap).rsplit_once(is_gap)?;
    }
    let map = Some(rest.split_once(is_gap)?.1.trim_matches(is_gap)).filter(|map| !map.is_empty())?;
    let cell = |place: usize| Some(Cell::new(fields[place].parse().ok()?, fields[place + 1].parse().ok()?));
    let length = fields[6].parse().ok().filter(|length: &f64| length.is_finite() && *length >= 0.0)?;
    Some((map, cell(0)?, PublishedRoute { from: cell(2)?, to: cell(4)?, length, line }))
}

impl Routes {
    pub fn file_name(&self) -> &str {
        self.map.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// The benchmarks name a map with folders that their downloads do not have, so it is looked for without them.
    pub fn beside(&self, scenario: &Path) -> PathBuf {
        scenario.with_file_name(self.file_name())
    }

    /// Refuses routes that are not of this map.
    pub fn check_on(&self, map: &Map) -> Result<(), Fault> {
        let name = quoted(self.file_name());
        if self.sides != Cell::new(map.width(), map.height()) {
            let (Cell { x, y }, width, height) = (self.sides, map.width(), map.height());
            let message =
                format!("this route is on a map of {x}×{y}, but {name} is {width}×{height}; give its own map");
            return Err(Fault::new(message).at((self.routes[0].line, 1)));
        }
        let mut ends = self.routes.iter().flat_map(|route| [(route.line, route.from), (route.line, route.to)]);
        match ends.find(|&(_, end)| !map.contains(end) || map.is_wall(end)) {
            Some((line, end)) => {
                Err(Fault::new(format!("{end} is no open cell of {name}; give this route's own map")).at((line, 1)))
            }
            None => Ok(()),
        }
    }
}
