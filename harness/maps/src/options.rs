//! The flags that say which cells of a map are walls.

use std::ops::RangeInclusive;

use clap::builder::NonEmptyStringValueParser;

/// The bits of a Tiled tile number that identify the tile. The top four say how it is flipped and rotated.
pub(super) const TILE_BITS: u32 = 0x0fff_ffff;

/// Which cells of the `--map` files are walls.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct MapOptions {
    /// The characters that are walls in a text or CSV map; all others are open [default: '#', with '.' open]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    pub(crate) walls: Option<String>,

    /// The tile layer of a .tmx map that holds the walls; may be repeated
    #[arg(long, value_name = "NAME")]
    pub(crate) wall_layer: Vec<String>,

    /// The tile numbers that are walls in a CSV or .tmx map, as the file has them: 1,4-7
    #[arg(long, value_name = "IDS", value_delimiter = ',', allow_hyphen_values = true, value_parser = tile_range)]
    pub(crate) wall_tiles: Vec<RangeInclusive<i32>>,
}

impl MapOptions {
    pub(super) fn names_tile(&self, tile: i32) -> bool {
        self.wall_tiles.iter().any(|range| range.contains(&tile))
    }
}

fn tile_range(text: &str) -> Result<RangeInclusive<i32>, &'static str> {
    let (first, last) = text.split_once('-').filter(|(first, _)| !first.trim().is_empty()).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("give tile numbers and rising ranges, such as 1,4-7"),
    }
}
