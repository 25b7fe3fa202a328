//! Game maps as users have them: Moving AI files, text grids, CSV grids and Tiled maps, and the scenarios that
//! go with Moving AI files.
//!
//! A file is held in memory once. The readers borrow from that text and keep a bit and a cost for each cell. All
//! else that they keep has a limit, so no file takes much more memory than its own size.
//!
//! This crate is a part of the `gridcheck` program, and may change in any release.

mod error;
mod file;
mod ground;
mod moving_ai;
mod options;
mod rows;
mod scenario;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tmx;

use std::path::{Path, PathBuf};

pub use gridcheck_operations::boards::GameMap;
use gridcheck_spec::{Kind, Map};

pub use error::MapFileError;
use error::{Fault, quoted};
pub use options::MapOptions;

/// Reads the map at `path`, and no other file.
pub fn load(path: &Path, options: &MapOptions) -> Result<GameMap, MapFileError> {
    game_map(&path.to_string_lossy(), file::read(path), options)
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

/// Reads a map from the contents of a file called `name`.
pub fn parse(name: &str, bytes: &[u8], options: &MapOptions) -> Result<GameMap, MapFileError> {
    game_map(name, file::decode(bytes.to_vec()), options)
}

fn game_map(name: &str, text: Result<String, Fault>, options: &MapOptions) -> Result<GameMap, MapFileError> {
    let path = Path::new(name);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (map, kinds) = text.and_then(|text| read(&text, &extension, options)).map_err(|fault| fault.in_file(name))?;
    Ok(GameMap { name: file_name(path), map, kinds, routes: Vec::new() })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn read(text: &str, extension: &str, options: &MapOptions) -> Result<(Map, Vec<Kind>), Fault> {
    let start = text.trim_start();
    if extension == "tmx" || start.starts_with("<?xml") || start.starts_with("<map") {
        return tmx::read(text, options);
    }
    let map = if ["json", "tmj"].contains(&extension) {
        return Err(Fault::new("JSON maps are not read; save the map as .tmx, or export its wall layer as .csv"));
    } else if moving_ai::has_header(text) {
        moving_ai::read(text, options)?
    } else if ["csv", "tsv"].contains(&extension) || table::is_delimited(text) {
        table::read(text, options)?
    } else {
        text::read(text, options)?
    };
    Ok((map, Kind::ALL.to_vec()))
}
