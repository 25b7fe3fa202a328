//! Formats that users may try and that we do not read. Each is named, with what to give instead.

use crate::error::Fault;

struct Format {
    name: &'static str,
    extensions: &'static [&'static str],
    /// Text that such a file begins with.
    starts: &'static [&'static str],
    fix: &'static str,
}

const PRINT_ROWS: &str = "have the game print its wall layer as rows of '.' and '#', or as CSV";

const FORMATS: [Format; 11] = [
    Format {
        name: "a Godot scene or resource",
        extensions: &["tscn", "tres", "scn", "res"],
        starts: &["[gd_scene", "[gd_resource"],
        fix: "have a script print the wall layer's cells as rows of '.' and '#', or export them as CSV",
    },
    Format { name: "a Unity scene or asset", extensions: &["unity", "prefab", "asset"], starts: &[], fix: PRINT_ROWS },
    Format { name: "a GameMaker room", extensions: &["yy", "gmx"], starts: &[], fix: PRINT_ROWS },
    Format {
        name: "an RPG Maker map",
        extensions: &["rxdata", "rvdata", "rvdata2", "lmu"],
        starts: &[],
        fix: PRINT_ROWS,
    },
    Format {
        name: "a Tiled tileset, template, world or project",
        extensions: &["tsx", "tsj", "tx", "tj", "world", "tiled-project"],
        starts: &[],
        fix: "give a .tmx or .tmj map",
    },
    Format {
        name: "Lua",
        extensions: &["lua"],
        starts: &["return {"],
        fix: "from Tiled, export the map as .tmx or .tmj",
    },
    Format { name: "a REXPaint image", extensions: &["xp"], starts: &[], fix: "export it as text" },
    Format {
        name: "an image",
        extensions: &["png", "bmp", "gif", "jpg", "jpeg", "webp", "pgm", "pbm", "aseprite"],
        starts: &[],
        fix: "export the walls as CSV, with 1 for a wall and 0 for floor",
    },
    Format {
        name: "a spreadsheet's own file",
        extensions: &["xlsx", "xls", "ods", "numbers"],
        starts: &[],
        fix: "export the sheet as CSV",
    },
    Format {
        name: "an archive",
        extensions: &["zip", "gz", "7z", "zst", "xz"],
        starts: &[],
        fix: "give the map inside it",
    },
    Format {
        name: "a Moving AI scenario",
        extensions: &["scen"],
        starts: &[],
        fix: "give it to --scenario, or give its .map file",
    },
];

impl Format {
    fn fault(&self) -> Fault {
        Fault::new(format!("this is {}, which is not read as a map; {}", self.name, self.fix))
    }
}

/// For a file that could not be read as a map. One that could be may have any name.
pub(super) fn by_extension(extension: &str) -> Option<Fault> {
    FORMATS.iter().find(|format| format.extensions.contains(&extension)).map(Format::fault)
}

pub(super) fn by_content(text: &str) -> Option<Fault> {
    FORMATS.iter().find(|format| format.starts.iter().any(|start| text.starts_with(start))).map(Format::fault)
}
