//! LibreOffice's workbooks.

use super::xml::{Node, attribute, number, walk};
use super::{Book, Rejection, Result};

pub const CONTENT: &str = "content.xml";

pub fn read(xml: &str, book: &mut Book) -> Result<()> {
    let (mut name, mut text) = (String::new(), String::new());
    let (mut line, mut copies) = (1, 1);
    let (mut column, mut count) = (0, 1);
    walk(xml, |node| {
        match node {
            Node::Open("text" | "presentation", _) => return Err(Rejection::Document),
            Node::Open("table", table) => (name, line) = (attribute(table, "name"), 1),
            Node::Open("table-row", row) => {
                (copies, column) = (number(row, "number-rows-repeated", 1), 0)
            }
            Node::Open("table-cell" | "covered-table-cell", cell) => {
                count = number(cell, "number-columns-repeated", 1);
                text.clear();
            }
            Node::Open("p" | "s" | "tab" | "line-break", _) => text.push(' '),
            Node::Text(_, piece) => text.push_str(piece),
            Node::Close("table-cell" | "covered-table-cell") => {
                book.fill(column, &std::mem::take(&mut text), count, copies)?;
                column += count;
            }
            Node::Close("table-row") => {
                book.end_row(line, copies)?;
                line += copies;
            }
            Node::Close("table") => book.end_sheet(&std::mem::take(&mut name)),
            _ => {}
        }
        Ok(())
    })
}
