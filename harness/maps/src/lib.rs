//! Game maps as users have them: Moving AI files, text grids, CSV grids and Tiled maps.

mod error;
mod moving_ai;
mod options;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tmx;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use gridcheck_operations::boards::GameMap;
use gridcheck_spec::{Kind, Map};

use error::Fault;
pub use error::MapFileError;
pub use options::MapOptions;

/// Room for the largest board, at several characters a cell.
const MAX_BYTES: usize = 256 << 20;

/// Reads the map at `path`, and no other file.
pub fn load(path: &Path, options: &MapOptions) -> Result<GameMap, MapFileError> {
    let (name, mut bytes) = (path.to_string_lossy(), Vec::new());
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Fault::new(format!("cannot read the map: {error}")).in_file(&name))?;
    parse(&name, &bytes, options)
}

/// Reads a map from the contents of a file called `name`.
pub fn parse(name: &str, bytes: &[u8], options: &MapOptions) -> Result<GameMap, MapFileError> {
    let path = Path::new(name);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (map, kinds) =
        decode(bytes).and_then(|text| read(&text, &extension, options)).map_err(|fault| fault.in_file(name))?;
    Ok(GameMap { name: path.file_name().map_or(name.into(), |name| name.to_string_lossy().into()), map, kinds })
}

/// The file as text, with no byte-order mark and with `\n` for every line end.
fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::new(format!("the file is past the limit of {} MiB; crop the map", MAX_BYTES >> 20)));
    }
    let text = String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    match text.find(['\0', char::REPLACEMENT_CHARACTER]) {
        Some(offset) => Err(Fault::new("this is not UTF-8 text; save the map as UTF-8").after((1, 1), &text[..offset])),
        None => Ok(text),
    }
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
