//! Game maps as users have them: Moving AI files, text grids, CSV grids and Tiled maps.
//!
//! A file is held in memory once. The readers borrow from that text and keep one bit for each cell, and whatever else
//! they keep has a limit, so no file takes much more memory than its own size.
//!
//! This crate is a part of the `gridcheck` program, and may change in any release.

mod error;
mod file;
mod moving_ai;
mod options;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tmx;

use std::path::Path;

pub use gridcheck_operations::boards::GameMap;
use gridcheck_spec::{Kind, Map};

use error::Fault;
pub use error::MapFileError;
pub use options::MapOptions;

/// Reads the map at `path`, and no other file.
pub fn load(path: &Path, options: &MapOptions) -> Result<GameMap, MapFileError> {
    game_map(&path.to_string_lossy(), file::read(path), options)
}

/// Reads a map from the contents of a file called `name`.
pub fn parse(name: &str, bytes: &[u8], options: &MapOptions) -> Result<GameMap, MapFileError> {
    game_map(name, file::decode(bytes.to_vec()), options)
}

fn game_map(name: &str, text: Result<String, Fault>, options: &MapOptions) -> Result<GameMap, MapFileError> {
    let path = Path::new(name);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (map, kinds) = text.and_then(|text| read(&text, &extension, options)).map_err(|fault| fault.in_file(name))?;
    Ok(GameMap { name: path.file_name().map_or(name.into(), |name| name.to_string_lossy().into()), map, kinds })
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
