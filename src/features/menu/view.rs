use super::item::MenuItem;
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::markdown::heading;
use crate::games::Language;
use crate::wording::say;

/// Each begins a row. Wider rows wrap on phones.
const ROW_STARTS: [MenuItem; 3] = [MenuItem::Daily, MenuItem::Rps, MenuItem::Knockout];

pub fn menu(language: Language, items: &[MenuItem]) -> Message {
    let row_of = |item: &MenuItem| ROW_STARTS.partition_point(|start| start <= item);
    let button = |&item: &MenuItem| {
        let style = if item < MenuItem::Rps { Style::Blurple } else { Style::Green };
        Button::new(item.id(), say!(language, &format!("menu-{item}")), style)
    };
    let rows = items.chunk_by(|one, other| row_of(one) == row_of(other));
    let text =
        format!("{}\n{}", heading(&say!(language, "menu-title")), say!(language, "menu-intro"));
    Message::with_rows(text, rows.map(|row| Component::buttons(row.iter().map(button))).collect())
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_whole_menu() {
        assert_snapshot!(menu(Language::En, MenuItem::VARIANTS).sketch());
    }
}
