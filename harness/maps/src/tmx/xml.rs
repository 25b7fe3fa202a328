//! The tags and text of an XML file, each with its place. Text is never copied.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesEnd, BytesStart, Event};

use crate::error::Fault;

/// The limit on any tag's name, and on the whole of a tag whose attributes are read. Both are copied.
const MAX_TAG_BYTES: usize = 1024;

pub(super) enum Node<'a> {
    Open(Tag<'a>),
    /// The end of an element, at this offset. An empty element has one too.
    Close(BytesEnd<'a>, usize),
    Text(Range<usize>),
}

/// A start tag whose attributes have not been read.
pub(super) struct Tag<'a> {
    /// All of the file before the tag.
    before: &'a str,
    start: BytesStart<'a>,
}

/// A start tag and its attributes.
#[derive(Default)]
pub(super) struct Element<'a> {
    before: &'a str,
    attributes: Vec<(&'static str, String)>,
}

/// The attributes that bear on where the walls are. No others are kept.
const ATTRIBUTES: [&str; 12] = [
    "name",
    "width",
    "height",
    "x",
    "y",
    "gid",
    "encoding",
    "compression",
    "infinite",
    "orientation",
    "staggeraxis",
    "staggerindex",
];

impl<'a> Tag<'a> {
    pub fn name(&self) -> &[u8] {
        self.start.local_name().into_inner()
    }

    pub fn offset(&self) -> usize {
        self.before.len()
    }

    pub fn element(&self) -> Result<Element<'a>, Fault> {
        let mut element = Element { before: self.before, attributes: Vec::new() };
        if self.start.len() > MAX_TAG_BYTES {
            return Err(element.place(long_tag()));
        }
        for attribute in self.start.attributes() {
            let attribute = attribute.map_err(|error| element.place(broken(error)))?;
            if let Some(name) = ATTRIBUTES.into_iter().find(|name| name.as_bytes() == attribute.key.as_ref()) {
                let value = attribute.unescape_value().map_err(|error| element.place(broken(error)))?;
                element.attributes.push((name, value.into_owned()));
            }
        }
        Ok(element)
    }
}

impl Element<'_> {
    /// `name` must be one of [`ATTRIBUTES`].
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(found, _)| *found == name).map(|(_, value)| value.as_str())
    }

    /// Places `fault` at this element.
    pub fn place(&self, fault: Fault) -> Fault {
        fault.at_offset(self.before, self.before.len())
    }
}

/// The nodes in `span` of `text`. It is for the caller to check that end tags match.
pub(super) fn nodes(text: &str, span: Range<usize>) -> impl Iterator<Item = Result<Node<'_>, Fault>> {
    let mut reader = Reader::from_str(&text[span.clone()]);
    let config = reader.config_mut();
    (config.expand_empty_elements, config.check_end_names, config.allow_unmatched_ends) = (true, false, true);
    std::iter::from_fn(move || {
        loop {
            let start = span.start + reader.buffer_position() as usize;
            let fail = |fault: Fault| Some(Err(fault.at_offset(text, start)));
            if has_long_name(&text[start..span.end]) {
                return fail(long_tag());
            }
            let event = reader.read_event();
            let end = span.start + reader.buffer_position() as usize;
            return Some(Ok(match event {
                Ok(Event::Start(tag)) => Node::Open(Tag { before: &text[..start], start: tag }),
                Ok(Event::End(tag)) => Node::Close(tag, start),
                // A reference such as `&#13;` is how some programs write white space.
                Ok(Event::GeneralRef(it)) if it.len() < 16 && matches!(it.resolve_char_ref(), Ok(Some('\t'..=' '))) => {
                    continue;
                }
                Ok(Event::Text(_) | Event::GeneralRef(_)) => Node::Text(start..end),
                Ok(Event::CData(_)) => Node::Text(start + "<![CDATA[".len()..end - "]]>".len()),
                Ok(Event::Eof) => return None,
                Ok(_) => continue,
                Err(error) => return fail(broken(error)),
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
