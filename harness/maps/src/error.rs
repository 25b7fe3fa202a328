//! Why a file is not a map, and where.

use gridcheck_operations::text::printable;
use gridcheck_spec::MAX_SIDE;

/// A file that cannot be read as a map. It prints as `FILE:LINE:COLUMN: cause; fix`, on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MapFileError(String);

/// A line and a column, both from 1.
pub(super) type Place = (usize, usize);

/// How many items of a list a message shows.
const SHOWN: usize = 12;

/// What a reader found wrong. [`Fault::in_file`] adds the file's name.
#[derive(Debug)]
pub(super) struct Fault {
    place: Option<Place>,
    spot: Spot,
    message: String,
}

/// A point in a file's text, held as its address so that nothing need carry the text about. The default is nowhere.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot(usize);

impl Spot {
    /// Where `piece`, which is a part of the text, begins.
    pub fn of(piece: &str) -> Self {
        Self(piece.as_ptr().addr())
    }

    /// [`Fault::located_in`] turns this into a line and a column.
    pub fn place(self, fault: Fault) -> Fault {
        Fault { spot: self, ..fault }
    }
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { place: None, spot: Spot::default(), message: message.into() }
    }

    pub fn too_large() -> Self {
        Self::new(format!("the map is past the limit of {MAX_SIDE} cells a side; crop it"))
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// Places the fault just after `text`, which begins at `start`.
    pub fn after(self, start: Place, text: &str) -> Self {
        self.at(text
            .chars()
            .fold(start, |(line, column), c| if c == '\n' { (line + 1, 1) } else { (line, column + 1) }))
    }

    /// Places the fault at byte `offset` of the file's `text`.
    pub fn at_offset(self, text: &str, offset: usize) -> Self {
        self.after((1, 1), &text[..offset])
    }

    pub fn located_in(self, text: &str) -> Self {
        match self.spot.0.checked_sub(text.as_ptr().addr()).filter(|&offset| text.is_char_boundary(offset)) {
            Some(offset) => self.at_offset(text, offset),
            None => self,
        }
    }

    pub fn in_file(self, file: &str) -> MapFileError {
        let place = self.place.map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
        // File names and the libraries' messages may hold codes that a terminal would obey.
        MapFileError(printable(&format!("{file}{place}: {}", self.message)))
    }
}

/// Text from the file, quoted, and cut short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// The first few of `items`, for a message.
pub(super) fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    let mut items = items.into_iter().map(|item| item.to_string());
    let mut shown: Vec<_> = items.by_ref().take(SHOWN).collect();
    shown.extend(items.next().map(|_| "...".into()));
    shown.join(", ")
}

/// The least few of the values in a map, in order: as many as [`listed`] needs. A map may have millions.
pub(super) struct Examples<T>(pub Vec<T>);

impl<T: Ord> Examples<T> {
    pub fn add(&mut self, value: T) {
        if let Err(index @ ..=SHOWN) = self.0.binary_search(&value) {
            self.0.insert(index, value);
            self.0.truncate(SHOWN + 1);
        }
    }
}
