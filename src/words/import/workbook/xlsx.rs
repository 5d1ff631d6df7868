//! Excel's workbooks.

use std::collections::HashMap;
use std::mem::take;

use super::xml::{Node, attribute, number, walk};
use super::{Archive, Book, MOST_CELLS, Rejection, Result};

pub fn read(archive: &mut Archive, book: &mut Book) -> Result<()> {
    let mut paths = HashMap::new();
    let mut strings = Vec::new();
    walk(&archive.part("xl/_rels/workbook.xml.rels")?, |node| {
        let Node::Open("Relationship", link) = node else { return Ok(()) };
        let [id, kind, target] = ["Id", "Type", "Target"].map(|it| attribute(link, it));
        let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from);
        match kind.rsplit('/').next() {
            Some("sharedStrings") => strings = shared_strings(&archive.part(&path)?)?,
            Some("worksheet") => _ = paths.insert(id, path),
            _ => {}
        }
        Ok(())
    })?;
    walk(&archive.part("xl/workbook.xml")?, |node| {
        let Node::Open("sheet", sheet) = node else { return Ok(()) };
        let [id, name, state] = ["id", "name", "state"].map(|it| attribute(sheet, it));
        if let (Some(path), "" | "visible") = (paths.get(&id), &*state) {
            read_sheet(&archive.part(path)?, &strings, book)?;
            book.end_sheet(&name);
        }
        Ok(())
    })
}

fn shared_strings(xml: &str) -> Result<Vec<Box<str>>> {
    let mut strings = Vec::new();
    let mut text = String::new();
    walk(xml, |node| {
        match node {
            Node::Text("t", piece) => text.push_str(piece),
            Node::Close("si") => strings.push(unescaped(&take(&mut text)).into()),
            _ => {}
        }
        if strings.len() > MOST_CELLS { Err(Rejection::TooManyCells) } else { Ok(()) }
    })?;
    Ok(strings)
}

fn read_sheet(xml: &str, strings: &[Box<str>], book: &mut Book) -> Result<()> {
    let (mut line, mut column) = (0, 0);
    let (mut kind, mut value) = (String::new(), String::new());
    walk(xml, |node| {
        match node {
            Node::Open("row", row) => (line, column) = (number(row, "r", line + 1), 0),
            Node::Open("c", cell) => {
                column = column_number(&attribute(cell, "r")).max(column + 1);
                kind = attribute(cell, "t");
            }
            Node::Text("v" | "t", piece) => value.push_str(piece),
            Node::Close("c") if column > 0 => {
                let value = take(&mut value);
                let text = match (&*kind, value.parse::<f64>()) {
                    ("s", Ok(index)) => strings.get(index as usize).map_or("", |text| text),
                    ("b", Ok(0.0)) => "FALSE",
                    ("b", _) => "TRUE",
                    ("e", _) => "",
                    // Excel saves 1.1 as 1.1000000000000001.
                    ("" | "n", Ok(number)) => &number.to_string(),
                    _ => &unescaped(&value),
                };
                book.fill(column - 1, text, 1, 1)?;
            }
            Node::Close("row") => book.end_row(line, 1)?,
            _ => {}
        }
        Ok(())
    })
}

/// 28 for `AB7`.
fn column_number(address: &str) -> usize {
    let letters = address.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |number, letter| 26 * number + usize::from(letter - b'A') + 1)
}

/// Excel writes a carriage return as `_x000D_`, and the first `_` of such a text as `_x005F_`.
fn unescaped(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once("_x") {
        let code =
            after.get(..5).and_then(|it| u32::from_str_radix(it.strip_suffix('_')?, 16).ok());
        let character = code.and_then(char::from_u32);
        plain.extend([before, &character.map_or("_x".into(), String::from)]);
        text = if character.is_some() { &after[5..] } else { after };
    }
    plain + text
}
