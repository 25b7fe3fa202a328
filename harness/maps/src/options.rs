//! The flags that say which cells of a map are walls, and what the others cost.

use std::ops::RangeInclusive;

use clap::builder::NonEmptyStringValueParser;
use gridcheck_spec::Map;

use crate::ground::Ground;

/// The bits of a Tiled tile number that identify the tile. The top four say how it is flipped and rotated.
pub(super) const TILE_BITS: u32 = 0x0fff_ffff;

/// Which cells of the `--map` files are walls, and what the others cost.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct MapOptions {
    /// The characters that are walls in a text or CSV map; all others are open [default: '#', with '.' open]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    pub(crate) walls: Option<String>,

    /// The layer of a Tiled or LDtk map that holds the walls; may be repeated
    #[arg(long, value_name = "NAME")]
    pub(crate) wall_layer: Vec<String>,

    /// The tiles that are walls in a CSV, Tiled or LDtk map, as the file has them: 1,4-7,door
    #[arg(long, value_name = "IDS", value_delimiter = ',', allow_hyphen_values = true, value_parser = wall_tile)]
    pub(crate) wall_tiles: Vec<WallTile>,

    /// The level to read, where an LDtk project has several
    #[arg(long, value_name = "NAME")]
    pub(crate) level: Option<String>,

    /// What characters or tile numbers cost to enter, from 1 to 9: '~=3,12=5,20-23=2' [default: a digit is its cost]
    #[arg(long, value_name = "TILES=COST", value_delimiter = ',', allow_hyphen_values = true, value_parser = price)]
    pub(crate) costs: Vec<Price>,
}

/// One entry of `--wall-tiles`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WallTile {
    Numbers(RangeInclusive<i32>),
    Name(String),
}

/// One entry of `--costs`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Price {
    Tiles(RangeInclusive<i32>, u8),
    Symbols(String, u8),
}

impl MapOptions {
    pub(super) fn names_tile(&self, tile: i32) -> bool {
        self.wall_tiles.iter().any(|it| matches!(it, WallTile::Numbers(numbers) if numbers.contains(&tile)))
    }

    pub(super) fn tile_names(&self) -> impl Iterator<Item = &str> {
        self.wall_tiles.iter().filter_map(|it| if let WallTile::Name(name) = it { Some(name.as_str()) } else { None })
    }

    /// The open ground that `--costs` makes of a tile. The last entry that names it counts.
    pub(super) fn priced_tile(&self, tile: i32) -> Option<Ground> {
        self.costs.iter().rev().find_map(|price| match price {
            Price::Tiles(tiles, cost) if tiles.contains(&tile) => Some(Ground::Open(*cost)),
            _ => None,
        })
    }

    /// As [`Self::priced_tile`], for a character.
    pub(super) fn priced_symbol(&self, symbol: char) -> Option<Ground> {
        let named = self.costs.iter().rev().find_map(|price| match price {
            Price::Symbols(symbols, cost) if symbols.contains(symbol) => Some(Ground::Open(*cost)),
            _ => None,
        });
        named.or_else(|| self.priced_tile(symbol.to_digit(10)? as i32))
    }

    /// Whether `--costs` makes anything dearer than plain floor.
    pub(super) fn names_dear_ground(&self) -> bool {
        self.costs.iter().any(|(Price::Tiles(_, cost) | Price::Symbols(_, cost))| *cost > 1)
    }
}

/// Whether two names differ at most in letter case and in the spaces round them.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// Whether a layer or a tile of this name is more likely to be walked on than to be a wall.
pub(super) fn sounds_like_floor(name: &str) -> bool {
    ["floor", "floors", "ground", "background"].iter().any(|floor| is_same_name(name, floor))
}

fn wall_tile(text: &str) -> Result<WallTile, &'static str> {
    if text.contains(char::is_alphabetic) {
        Ok(WallTile::Name(text.into()))
    } else {
        tile_range(text).map(WallTile::Numbers)
    }
}

fn tile_range(text: &str) -> Result<RangeInclusive<i32>, &'static str> {
    let (first, last) = text.split_once('-').filter(|(first, _)| !first.trim().is_empty()).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("give tile numbers and rising ranges, such as 1,4-7"),
    }
}

fn price(text: &str) -> Result<Price, &'static str> {
    let (tiles, cost) =
        text.rsplit_once('=').ok_or("give characters or tile numbers and a cost, such as '~=3,12=5'")?;
    let cost = cost.trim().parse().ok().filter(|cost| (1..=Map::MAX_COST).contains(cost));
    let cost = cost.ok_or("a cost is a whole number from 1 to 9")?;
    // A space is a cell only where it stands alone.
    match if tiles == " " { tiles } else { tiles.trim() } {
        "" => Err("name a character or a tile number before the '='"),
        tiles if tiles.contains(|symbol: char| symbol.is_ascii_digit()) => Ok(Price::Tiles(tile_range(tiles)?, cost)),
        symbols => Ok(Price::Symbols(symbols.into(), cost)),
    }
}
