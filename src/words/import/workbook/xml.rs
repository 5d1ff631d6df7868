//! Walks through XML without building its tree.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Rejection, Result};

/// The parser remembers each open element.
const DEEPEST: usize = 100;
/// Their text is no cell's: readings of kanji, comments, drawings, and what was deleted.
const ASIDES: [&str; 5] = ["rPh", "annotation", "frame", "shapes", "tracked-changes"];

/// An element's name has no prefix.
pub enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    /// With the name of the element that was opened last, unless one has been closed since.
    Text(&'a str, &'a str),
}

pub fn walk(xml: &str, mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    let mut asides = 0;
    let mut parent = String::new();
    loop {
        match reader.read_event().map_err(|_| Rejection::Document)? {
            Event::Start(_) if depth == DEEPEST => return Err(Rejection::Document),
            Event::Start(element) => {
                element.local_name().as_ref().clone_into(&mut parent);
                depth += 1;
                asides += usize::from(asides > 0 || ASIDES.contains(&&*parent));
                if asides == 0 {
                    visit(Node::Open(&parent, &element))?;
                }
            }
            Event::End(element) => {
                parent.clear();
                depth -= 1;
                match asides {
                    0 => visit(Node::Close(element.local_name().as_ref()))?,
                    _ => asides -= 1,
                }
            }
            Event::Eof => return Ok(()),
            _ if asides > 0 => {}
            Event::Text(text) => visit(Node::Text(&parent, &text))?,
            Event::CData(text) => visit(Node::Text(&parent, &text))?,
            Event::GeneralRef(name) => {
                visit(Node::Text(&parent, &unescape(&format!("&{};", &*name)).unwrap_or_default()))?
            }
            _ => {}
        }
    }
}

/// Empty if the element has none.
pub fn attribute(element: &BytesStart, name: &str) -> String {
    let mut all = element.attributes();
    let mut all = all.with_checks(false).map_while(|it| it.ok());
    let found = all.find(|it| it.key.local_name().as_ref() == name);
    found.and_then(|it| Some(unescape(&it.value).ok()?.into_owned())).unwrap_or_default()
}

/// No less than `least`.
pub fn number(element: &BytesStart, name: &str, least: usize) -> usize {
    attribute(element, name).parse().map_or(least, |it: u32| least.max(it as usize))
}
