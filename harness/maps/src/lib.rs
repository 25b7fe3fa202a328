//! Game maps as users have them: Moving AI files, text grids, CSV grids, Tiled and LDtk maps, and the
//! scenarios that go with Moving AI files.
//!
//! A file is held in memory once. The readers borrow from that text and keep a bit and a cost for each cell. All
//! else that they keep has a limit, so no file takes much more memory than its own size.
//!
//! This crate is a part of the `gridcheck` program, and may change in any release.

mod editor;
mod error;
mod file;
mod foreign;
mod ground;
mod moving_ai;
mod options;
mod reading;
mod rows;
mod scenario;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::path::{Path, PathBuf};

pub use gridcheck_operations::boards::GameMap;

pub use error::MapFileError;
use error::{Fault, quoted};
pub use options::MapOptions;
use reading::Reading;

/// Reads the map at `path`.
pub fn load(path: &Path, options: &MapOptions) -> Result<GameMap, MapFileError> {
    game_map(&path.to_string_lossy(), file::read(path), path.parent(), options)
}

/// Reads the maps of a run, and gives a map of its own to the routes of each scenario. That is the one of the `maps`
/// with the name that the scenario gives, or else the file of that name beside it.
pub fn load_all(maps: &[PathBuf], scenarios: &[PathBuf], options: &MapOptions) -> Result<Vec<GameMap>, MapFileError> {
    let mut all = maps.iter().map(|path| load(path, options)).collect::<Result<Vec<_>, _>>()?;
    for path in scenarios {
        let in_file = |fault: Fault| fault.in_file(&path.to_string_lossy());
        for routes in file::read(path).and_then(|text| scenario::read(&text)).map_err(in_file)? {
            let game = match all[..maps.len()].iter().find(|game| game.name.eq_ignore_ascii_case(routes.file_name())) {
                Some(game) => game.clone(),
                None if routes.beside(path).is_file() => load(&routes.beside(path), options)?,
                None => {
                    let name = quoted(routes.file_name());
                    return Err(in_file(Fault::new(format!("its map {name} is not beside it; give that with --map"))));
                }
            };
            routes.check_on(&game.map).map_err(in_file)?;
            all.push(GameMap { name: file_name(path), routes: routes.routes, ..game });
        }
    }
    match maps.iter().chain(scenarios).next() {
        Some(path) if options.names_dear_ground() && !all.iter().any(|game| game.map.has_costs()) => {
            let fault = Fault::new("no open cell is one of --costs; name the characters or tiles that the map has");
            Err(fault.in_file(&path.to_string_lossy()))
        }
        _ => Ok(all),
    }
}

/// Reads a map from the contents of a file called `name`, and opens no other file.
pub fn parse(name: &str, bytes: &[u8], options: &MapOptions) -> Result<GameMap, MapFileError> {
    game_map(name, file::decode(bytes.to_vec()), None, options)
}

/// `folder` is where a map's tilesets are looked for.
fn game_map(
    name: &str,
    text: Result<String, Fault>,
    folder: Option<&Path>,
    options: &MapOptions,
) -> Result<GameMap, MapFileError> {
    let path = Path::new(name);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let reading = text.and_then(|text| read(&text, &extension, folder, options).map_err(|it| it.located_in(&text)));
    let explained = |fault| foreign::by_extension(&extension).unwrap_or(fault).in_file(name);
    Ok(reading.map_err(explained)?.named(file_name(path)))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn read(text: &str, extension: &str, folder: Option<&Path>, options: &MapOptions) -> Result<Reading, Fault> {
    let start = text.trim_start();
    let is_json = start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    if let Some(fault) = foreign::by_content(start) {
        Err(fault)
    } else if is_json || ["json", "tmj", "ldtk", "ldtkl"].contains(&extension) {
        editor::read(editor::json::read(text, options)?, folder, options)
    } else if extension == "tmx" || start.starts_with("<?xml") || start.starts_with("<map") {
        editor::read(editor::tmx::read(text)?, folder, options)
    } else if moving_ai::has_header(text) {
        Ok(Reading::of_grid("a Moving AI map", moving_ai::read(text, options)?))
    } else if ["csv", "tsv"].contains(&extension) || table::is_delimited(text) {
        Ok(Reading::of_grid("a CSV grid", table::read(text, options)?))
    } else {
        Ok(Reading::of_grid("a text grid", text::read(text, options)?))
    }
}
