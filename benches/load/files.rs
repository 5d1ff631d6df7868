//! What it costs to read a file of up to 1 MiB, however awkward.

use std::io::{Cursor, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tokio::time::sleep;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::bot::{parlor_binary, status_mib};

const LARGEST_FILE: usize = 1 << 20;
/// Just within the limit on what a workbook unpacks to.
const LARGEST_PART: usize = (20 << 20) - 10_000;

pub async fn ordinary_and_awkward() {
    println!("\n| File | KiB | Outcome | Seconds | Peak memory (MiB) |\n|---|---|---|---|---|");
    let pack = |form: fn(usize) -> String| (0..10_000).map(form).collect::<String>();
    measure(
        "10,000 words and clues, CSV",
        pack(|n| format!("word {n},A clue of the usual length\n")),
    )
    .await;
    measure("The same in Cyrillic", pack(|n| format!("слово {n};Подсказка обычной длины\n"))).await;
    measure(
        "The same in Markdown",
        pack(|n| format!("| **word {n}** | _A clue of the usual length_ |\n")),
    )
    .await;
    let cells = pack(|n| format!("<row><c t='str'><v>word {n}</v></c><c t='s'><v>0</v></c></row>"));
    measure("The same in .xlsx", xlsx(&cells, "<si><t>A clue of the usual length</t></si>")).await;

    for (name, piece) in [
        ("One long word", "a"),
        ("One-letter lines", "a\n"),
        ("One word, repeated", "яя\n"),
        ("Lines that no keyboard types", "鳥鳥\n"),
        ("Commas", ","),
        ("One wide row", "a,"),
        ("Lines with every separator", "a,b;c|d\t::e\n"),
        ("Cards end to end", "a,b;"),
        ("Quotes", "\""),
        ("Quoted line breaks", "\"a\n\","),
        ("Brackets", "(["),
        ("Angle brackets", "<a "),
        ("Asterisks", "*"),
        ("Emphasis on every line", "*a*\n"),
        ("Comments", "#\n"),
        ("Bullets", "-a\n"),
        ("Fields", "a:\n"),
        ("Endings", ", -n"),
        ("Headers", "word,clue\n"),
    ] {
        measure(name, filled(piece, LARGEST_FILE)).await;
    }
    measure("Long lines of Markdown", filled(&("*a [".repeat(490) + "\n"), LARGEST_FILE)).await;
    measure("A title, then short lines", "b\nword,clue\n".to_owned() + &"a\n".repeat(524_000))
        .await;
    measure("A wide header", "word,clue,".repeat(50_000) + &"\na,b".repeat(130_000)).await;

    measure("Comments, then a header", "#\n".repeat(524_000) + "word,clue\nwren").await;

    let sheet = |piece: &str| xlsx(&filled(piece, LARGEST_PART), "");
    let strings = |piece: &str| xlsx("", &filled(piece, LARGEST_PART));
    measure(".xlsx: 200 MiB of spaces", xlsx(&" ".repeat(200 << 20), "")).await;
    measure(".xlsx: short rows", sheet("<row><c><v>ab</v></c></row>")).await;
    measure(".xlsx: half a million rows", xlsx(&"<row><c><v>ab</v></c></row>".repeat(500_000), ""))
        .await;
    measure(
        ".xlsx: one wide row",
        xlsx(&format!("<row>{}</row>", "<c><v>ab</v></c>".repeat(1_000_000)), ""),
    )
    .await;
    measure(".xlsx: far cells", sheet("<row><c><v>ab</v></c><c r='XFD1'><v>1</v></c></row>")).await;
    measure(".xlsx: empty elements", sheet("<c/>")).await;
    measure(".xlsx: elements that never close", sheet("<c>")).await;
    measure(".xlsx: many shared strings", strings("<si><t>ab</t></si>")).await;
    let rows = "<row><c t='s'><v>0</v></c></row>".repeat(38_000);
    let huge = format!("<si><t>{}</t></si>", "é-".repeat(6 << 20));
    measure(".xlsx: a huge shared string in every row", xlsx(&rows, &huge)).await;

    let row = |rows: usize, columns: usize| {
        format!(
            "<table-row number-rows-repeated='{rows}'>\
             <table-cell number-columns-repeated='{columns}'>éa</table-cell></table-row>"
        )
    };
    let ods = |rows: &str| zipped(&[("content.xml", &format!("<table>{rows}</table>"))]);
    measure(".ods: filled to its last cell", ods(&row(1 << 20, 1 << 14))).await;
    measure(".ods: a million repeated cells", ods(&row(2, 3).repeat(166_000))).await;
    measure(
        ".ods: a million columns of words",
        ods(&(row(1, 999_000).replace("éa", "word") + &row(1, 1))),
    )
    .await;
    let sheets = "<table><table-row><table-cell>1</table-cell></table-row></table>";
    measure(".ods: many sheets", ods(&filled(sheets, LARGEST_PART))).await;
}

fn filled(piece: &str, size: usize) -> String {
    piece.repeat(size / piece.len())
}

fn xlsx(sheet: &str, strings: &str) -> Vec<u8> {
    let links = "<Relationship Id='1' Type='/worksheet' Target='sheet.xml'/>\
                 <Relationship Id='2' Type='/sharedStrings' Target='strings.xml'/>";
    zipped(&[
        ("xl/_rels/workbook.xml.rels", links),
        ("xl/workbook.xml", "<sheet id='1' name='Words'/>"),
        ("xl/sheet.xml", sheet),
        ("xl/strings.xml", strings),
    ])
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

async fn measure(name: &str, bytes: impl AsRef<[u8]>) {
    let bytes = bytes.as_ref();
    assert!(bytes.len() <= LARGEST_FILE, "{name} would be refused for its size alone");
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    std::fs::write(folder.path().join("list"), bytes).unwrap();
    let mut command = Command::new(parlor_binary());
    command.args(["words", "check", "list"]).current_dir(folder.path()).env_clear();
    let began = Instant::now();
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak_mib = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak_mib = status_mib(&child, "VmHWM:").unwrap_or(peak_mib);
        sleep(Duration::from_millis(1)).await;
    }
    let outcome = match child.wait().unwrap().code() {
        Some(0) => "Read",
        Some(1) => "Refused",
        other => panic!("{name} ended with {other:?}"),
    };
    let seconds = began.elapsed().as_secs_f64();
    println!("| {name} | {} | {outcome} | {seconds:.2} | {peak_mib:.0} |", bytes.len() >> 10);
}
