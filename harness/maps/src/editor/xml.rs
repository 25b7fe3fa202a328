//! The tags and text of an XML file, each with its place. Text is never copied.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::events::{BytesEnd, BytesStart, Event};

use crate::error::{Fault, Spot, quoted};

/// The limit on a tag's name, and on a value that is read as text. Both are copied.
const MAX_TAG_BYTES: usize = 1024;

pub(super) enum Node<'a> {
    Open(Tag<'a>),
    /// The end of an element. An empty element has one too.
    Close(BytesEnd<'a>, Spot),
    Text(&'a str),
}

pub(super) struct Tag<'a> {
    pub spot: Spot,
    start: BytesStart<'a>,
}

impl Tag<'_> {
    pub fn name(&self) -> &[u8] {
        self.start.local_name().into_inner()
    }

    /// An attribute's value as the file spells it.
    pub fn raw(&self, name: &str) -> Result<Option<Cow<'_, [u8]>>, Fault> {
        Ok(self.start.try_get_attribute(name).map_err(broken)?.map(|attribute| attribute.value))
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, Fault> {
        match self.start.try_get_attribute(name).map_err(broken)? {
            Some(attribute) if attribute.value.len() > MAX_TAG_BYTES => Err(long_tag()),
            Some(attribute) => Ok(Some(attribute.unescape_value().map_err(broken)?.into_owned())),
            None => Ok(None),
        }
    }

    /// A number that is left out is 0.
    pub fn number<T: FromStr + Default>(&self, name: &str) -> Result<T, Fault> {
        let Some(value) = self.text(name)? else { return Ok(T::default()) };
        value.trim().parse().map_err(|_| Fault::new(format!("the {name} is {}; give a number", quoted(&value))))
    }

    pub fn numbers<const N: usize>(&self, names: [&str; N]) -> Result<[f64; N], Fault> {
        let mut numbers = [0.0; N];
        for (number, name) in numbers.iter_mut().zip(names) {
            *number = self.number(name)?;
        }
        Ok(numbers)
    }
}

/// It is for the caller to check that end tags match.
pub(super) fn nodes(text: &str) -> impl Iterator<Item = Result<Node<'_>, Fault>> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.expand_empty_elements, config.check_end_names, config.allow_unmatched_ends) = (true, false, true);
    std::iter::from_fn(move || {
        loop {
            let start = reader.buffer_position() as usize;
            let spot = Spot::of(&text[start..]);
            if has_long_name(&text[start..]) {
                return Some(Err(spot.place(long_tag())));
            }
            let event = reader.read_event();
            let end = reader.buffer_position() as usize;
            return Some(Ok(match event {
                Ok(Event::Start(start)) => Node::Open(Tag { spot, start }),
                Ok(Event::End(tag)) => Node::Close(tag, spot),
                // A reference such as `&#13;` is how some programs write white space.
                Ok(Event::GeneralRef(it)) if it.len() < 16 && matches!(it.resolve_char_ref(), Ok(Some('\t'..=' '))) => {
                    continue;
                }
                Ok(Event::Text(_) | Event::GeneralRef(_)) => Node::Text(&text[start..end]),
                Ok(Event::CData(_)) => Node::Text(&text[start + "<![CDATA[".len()..end - "]]>".len()]),
                Ok(Event::Eof) => return None,
                Ok(_) => continue,
                Err(error) => return Some(Err(spot.place(broken(error)))),
            }));
        }
    })
}

/// Whether `rest` begins with a tag whose name is past the limit. The reader would copy it before we saw it.
fn has_long_name(rest: &str) -> bool {
    let is_tag = rest.starts_with('<') && !rest[1..].starts_with(['!', '?']);
    // After a quote, the reader does not take `>` for the end of the tag.
    let mut name = rest.bytes().take(MAX_TAG_BYTES).take_while(|byte| !b"\"'".contains(byte));
    is_tag && rest.len() > MAX_TAG_BYTES && !name.any(|byte| b" \t\n>".contains(&byte))
}

fn long_tag() -> Fault {
    broken(format!("this tag is past the limit of {MAX_TAG_BYTES} bytes"))
}

pub(super) fn broken(cause: impl std::fmt::Display) -> Fault {
    Fault::new(format!("the XML is broken ({cause}); save it again from Tiled"))
}
