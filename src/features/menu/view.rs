use super::item::MenuItem;
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::markdown::{bold, heading};
use crate::games::Language;
use crate::wording::{lines, say};

/// Each begins a row. Wider rows wrap on phones.
const ROW_STARTS: [MenuItem; 4] =
    [MenuItem::Daily, MenuItem::Rps, MenuItem::Knockout, MenuItem::Scores];

pub fn menu(language: Language, items: &[MenuItem]) -> Message {
    let row_of = |item: &MenuItem| ROW_STARTS.partition_point(|start| start <= item);
    let button = |&item: &MenuItem| {
        let style = match item {
            _ if item < MenuItem::Rps => Style::Blurple,
            _ if item < MenuItem::Scores => Style::Green,
            _ => Style::Grey,
        };
        Button::new(item.id(), say!(language, &format!("menu-{item}")), style)
    };
    let rows = items.chunk_by(|one, other| row_of(one) == row_of(other));
    let entry = |item: &MenuItem| {
        let [name, about] = ["menu", "about"].map(|kind| say!(language, &format!("{kind}-{item}")));
        Some(format!("{} · {about}", bold(&name)))
    };
    let games = items.iter().filter(|item| **item < MenuItem::Scores);
    let text =
        lines([Some(heading(&say!(language, "menu-title")))].into_iter().chain(games.map(entry)));
    Message::with_rows(text, rows.map(|row| Component::buttons(row.iter().map(button))).collect())
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;
    use strum::VariantArray;

    use super::*;

    #[test]
    fn it_fits_a_phone_in_every_language() {
        for &language in Language::VARIANTS {
            let sketch = menu(language, MenuItem::VARIANTS).sketch();
            assert!(sketch.split("\n[").next().unwrap().chars().count() <= 550, "{language}");
        }
    }

    #[test]
    fn the_whole_menu() {
        assert_snapshot!(menu(Language::En, MenuItem::VARIANTS).sketch());
    }
}
