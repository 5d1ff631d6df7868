use std::io::Write;

use rust_xlsxwriter::{Formula, Workbook};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::words::import::tests::{file, taken};
use crate::words::import::{Reading, Skip};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[("content.xml", &format!("<t:table t:name='A &amp; B'>{rows}</t:table>"))])
}

fn repeated(rows: usize, columns: usize, text: &str) -> String {
    format!(
        "<t:table-row t:number-rows-repeated='{rows}'>\
         <t:table-cell t:number-columns-repeated='{columns}'><x:p>{text}</x:p></t:table-cell></t:table-row>"
    )
}

#[test]
fn the_first_visible_sheet_that_has_words_is_read_and_named() {
    let mut book = Workbook::new();
    book.add_worksheet().set_active(true).write_row(0, 0, [1, 2]).unwrap();
    book.add_worksheet().write(0, 0, "Birds for Year 7").unwrap();
    book.add_worksheet().write_row(0, 0, ["Word", "Clue"]).unwrap();
    book.add_worksheet().set_hidden(true).write(0, 0, "secret").unwrap();
    let sheet = book.add_worksheet().set_name("Spring & fall").unwrap();
    sheet.write(0, 1, "Term 2").unwrap().write_row(2, 1, ["Word", "Meaning"]).unwrap();
    sheet.write(3, 1, Formula::new("A1").set_result("wren")).unwrap().write(3, 2, 1.1).unwrap();
    sheet.write(4, 1, true).unwrap().write(4, 2, "Not\r\n<false> _x000D_").unwrap();
    sheet.write(1_000_000, 16_000, "far").unwrap();
    book.add_worksheet().write(0, 0, "later").unwrap();

    let import = file(&book.save_to_buffer().unwrap()).unwrap();
    let read: Vec<_> = import.entries.iter().map(|it| (&*it.text, it.clue_text())).collect();
    assert_eq!(read, [("wren", "1.1"), ("TRUE", "Not <false> _x000D_")]);
    assert_eq!(import.reading[0], Reading::Sheet("Spring & fall".into()));
    assert_eq!(import.skipped, [(1_000_001, Skip::ExtraCells)]);
}

#[test]
fn a_sheet_follows_the_rules_of_any_table() {
    let expected = ["wren|Tiny", "emu|Runs, fast", "owl|Hoots"];
    for rows in [
        &["wren\tTiny", "emu\tRuns, fast", "owl\tHoots"][..],
        &["\t1\twren\tTiny", "\t2\temu\tRuns, fast", "\t3\towl\tHoots"],
        &["\twren - Tiny", "\temu - Runs, fast", "\towl - Hoots"],
        &["word,clue", "wren,Tiny", "emu,\"Runs, fast\"", "owl,Hoots"],
        &["clue,word", "\tTiny\twren", "\tRuns, fast\temu", "\tHoots\towl"],
    ] {
        let mut book = Workbook::new();
        book.add_worksheet().write_row_matrix(0, 0, rows.iter().map(|it| it.split('\t'))).unwrap();
        assert_eq!(taken(book.save_to_buffer().unwrap()), expected, "{rows:?}");
    }
}

#[test]
fn an_open_documents_cells_are_read_without_their_comments() {
    let word =
        "<o:annotation><x:p>Check</x:p></o:annotation><x:p>sea<x:s/><x:span>eagle</x:span></x:p>";
    let clue = "<x:p>Big &amp;</x:p><x:p>bold</x:p>";
    let row = format!(
        "<t:table-row><t:table-cell>{word}</t:table-cell><t:table-cell>{clue}</t:table-cell></t:table-row>"
    );
    assert_eq!(taken(ods(&(row + &repeated(1 << 20, 1 << 14, "")))), ["sea eagle|Big & bold"]);
}

#[test]
fn a_workbook_past_a_limit_is_refused_by_that_limit() {
    let refusal = |rows: &str| sheets(&ods(rows)).err();
    assert_eq!(refusal(&repeated(1000, 1000, "emu")), None);
    let one_more = repeated(1000, 1000, "emu") + &repeated(1, 1, "emu");
    assert_eq!(refusal(&one_more), Some(Rejection::TooManyCells));
    assert_eq!(
        refusal(&repeated(1, 100_000, &"emu".repeat(100))),
        Some(Rejection::TooLargeUnpacked)
    );
    let padded = |size| sheets(&zipped(&[("content.xml", &" ".repeat(size))])).err();
    assert_eq!(padded(LARGEST_UNPACKED), None);
    assert_eq!(padded(LARGEST_UNPACKED + 1), Some(Rejection::TooLargeUnpacked));
}

#[test]
fn another_document_or_a_damaged_workbook_is_refused() {
    let whole = ods(&repeated(1, 1, "emu"));
    for bytes in [
        zipped(&[("word/document.xml", "<p>emu</p>")]),
        zipped(&[("content.xml", "<o:text><x:p>emu</x:p></o:text>")]),
        zipped(&[("content.xml", &"<a>".repeat(1000))]),
        zipped(&[("content.xml", "</a>")]),
        whole[..whole.len() / 2].to_vec(),
    ] {
        assert_eq!(file(&bytes), Err(Rejection::Document));
    }
}
