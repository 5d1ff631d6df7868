//! What Parlor sends, as Discord's JSON. serenity's builders know no Components V2, without which
//! a message has room for only 25 buttons.

use std::fmt::Display;

use serde::Serialize;

use crate::games::PlayerId;

pub(super) const EPHEMERAL: u32 = 1 << 6;
const COMPONENTS_V2: u32 = 1 << 15;

/// In UTF-16 units.
pub const LONGEST_V2_TEXT: usize = 4000;
pub const LONGEST_CONTENT: usize = 2000;

/// A message, or an edit that replaces the whole of one. It pings nobody unless told to.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Message {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    components: Vec<Component>,
    flags: u32,
    allowed_mentions: AllowedMentions,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Attachment>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Attachment {
    id: usize,
    pub filename: String,
    /// Sent beside the JSON.
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

#[derive(Debug, Clone, Default, Serialize)]
struct AllowedMentions {
    parse: [(); 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<String>,
}

impl Message {
    pub fn text(content: String) -> Self {
        Self::with_rows(content, Vec::new())
    }

    pub fn with_rows(content: String, rows: Vec<Component>) -> Self {
        Self { content: Some(content), components: rows, ..Self::default() }
    }

    /// Up to 40 components, counting the text and the rows.
    pub fn v2(text: String, mut rows: Vec<Component>) -> Self {
        rows.insert(0, Component::Text { r#type: Tag, content: text });
        Self { components: rows, flags: COMPONENTS_V2, ..Self::default() }
    }

    /// Makes plain text a message of the same kind, since an edit cannot change that.
    pub fn replacement(&self) -> fn(String) -> Self {
        if self.flags & COMPONENTS_V2 == 0 { Self::text } else { Self::v2_text }
    }

    pub fn v2_text(text: String) -> Self {
        Self::v2(text, Vec::new())
    }

    pub(super) fn content(&self) -> Option<&str> {
        match self.components.first() {
            Some(Component::Text { content, .. }) => Some(content),
            _ => self.content.as_deref(),
        }
    }

    pub(super) fn with_content(mut self, text: String) -> Self {
        match self.components.first_mut() {
            Some(Component::Text { content, .. }) => *content = text,
            _ => self.content = Some(text),
        }
        self
    }

    /// Whether it has a button with this id that can be used.
    pub fn has_button(&self, id: &str) -> bool {
        self.components.iter().any(|component| component.has_button(id))
    }

    pub fn pinging(mut self, player: PlayerId) -> Self {
        self.allowed_mentions.users.push(player.0.to_string());
        self
    }

    pub fn pinging_role(mut self, role: u64) -> Self {
        self.allowed_mentions.roles.push(role.to_string());
        self
    }

    /// Each file is a name and its bytes.
    pub fn attaching(self, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let attachment = |(id, (filename, bytes))| Attachment { id, filename, bytes };
        Self { attachments: files.into_iter().enumerate().map(attachment).collect(), ..self }
    }

    pub fn attachments(&self) -> &[Attachment] {
        &self.attachments
    }

    /// For an edit, which cannot change who sees a message.
    pub fn without_visibility(mut self) -> Self {
        self.flags &= !EPHEMERAL;
        self
    }

    /// Seen only by the person who asked.
    pub fn private(mut self) -> Self {
        self.flags |= EPHEMERAL;
        self
    }
}

#[derive(Debug, Serialize)]
pub struct Form {
    custom_id: String,
    title: String,
    components: Vec<Component>,
}

impl Form {
    /// Each field gets an action row: serenity loses what is typed into a field in a label.
    pub fn new(id: impl Display, title: String, fields: impl IntoIterator<Item = Field>) -> Self {
        let row = |field| Component::row([Component::Field { r#type: Tag, field }]);
        Self { custom_id: id.to_string(), title, components: fields.into_iter().map(row).collect() }
    }
}

/// An entry in a menu.
#[derive(Debug, Clone, Serialize)]
pub struct MenuEntry {
    label: char,
    value: char,
}

/// How many suggestions Discord shows.
pub const MOST_CHOICES: usize = 25;

/// A suggestion for an option that is being typed.
#[derive(Debug, Serialize)]
pub struct Choice {
    pub name: String,
    pub value: String,
}

impl Choice {
    pub fn plain(value: &str) -> Self {
        Self { name: value.into(), value: value.into() }
    }

    pub fn matches(&self, typed: &str) -> bool {
        let typed = typed.trim().to_lowercase();
        self.name.to_lowercase().contains(&typed) || self.value.contains(&typed)
    }
}

/// Text to type in a form.
#[derive(Debug, Clone, Serialize)]
pub struct Field {
    pub custom_id: &'static str,
    pub label: String,
    pub required: bool,
    /// 1 for one line, and 2 for several.
    pub style: u8,
    pub max_length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
}

impl Field {
    pub const LONGEST_LABEL: usize = 45;
    pub const LONGEST_PLACEHOLDER: usize = 100;

    pub fn new(custom_id: &'static str, label: String, max_length: usize) -> Self {
        Self { custom_id, label, required: true, style: 1, max_length, placeholder: None }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Button {
    custom_id: String,
    label: String,
    style: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    disabled: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Style {
    Blurple = 1,
    Grey = 2,
    Green = 3,
    Red = 4,
}

#[derive(Debug, Clone, Serialize)]
struct Emoji {
    name: &'static str,
}

impl Button {
    pub fn new(id: impl Display, label: String, style: Style) -> Self {
        Self { custom_id: id.to_string(), label, style: style as u8, emoji: None, disabled: false }
    }

    pub fn emoji(self, name: &'static str) -> Self {
        Self { emoji: Some(Emoji { name }), ..self }
    }

    pub fn disabled(self) -> Self {
        Self { disabled: true, ..self }
    }
}

#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
pub enum Component {
    Row {
        r#type: Tag<1>,
        components: Vec<Component>,
    },
    Button {
        r#type: Tag<2>,
        #[serde(flatten)]
        button: Button,
    },
    Menu {
        r#type: Tag<3>,
        custom_id: String,
        placeholder: String,
        options: Vec<MenuEntry>,
    },
    Field {
        r#type: Tag<4>,
        #[serde(flatten)]
        field: Field,
    },
    Text {
        r#type: Tag<10>,
        content: String,
    },
}

impl Component {
    /// A row of one to five.
    pub fn buttons(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::row(buttons.into_iter().map(|button| Self::Button { r#type: Tag, button }))
    }

    /// A row with a menu of 1 to 25 letters.
    pub fn menu(id: impl Display, placeholder: String, letters: &[char]) -> Self {
        let options =
            letters.iter().map(|&letter| MenuEntry { label: letter, value: letter }).collect();
        Self::row([Self::Menu { r#type: Tag, custom_id: id.to_string(), placeholder, options }])
    }

    fn has_button(&self, id: &str) -> bool {
        match self {
            Self::Row { components, .. } => components.iter().any(|control| control.has_button(id)),
            Self::Button { button, .. } => button.custom_id == id && !button.disabled,
            Self::Menu { .. } | Self::Field { .. } | Self::Text { .. } => false,
        }
    }

    fn row(components: impl IntoIterator<Item = Self>) -> Self {
        Self::Row { r#type: Tag, components: components.into_iter().collect() }
    }
}

/// A field whose value is always the number `N`.
#[derive(Debug, Clone, Copy)]
pub struct Tag<const N: u8>;

impl<const N: u8> Serialize for Tag<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(N)
    }
}

#[cfg(test)]
impl Message {
    /// The message as a player would see it, for snapshots.
    pub fn sketch(&self) -> String {
        fn draw(component: &Component) -> String {
            match component {
                Component::Row { components, .. } => components.iter().map(draw).collect(),
                Component::Button { button, .. } => {
                    let emoji = button.emoji.as_ref().map(|emoji| format!("{} ", emoji.name));
                    let state = match (button.disabled, button.style) {
                        (false, _) => "",
                        (true, 3) => " hit",
                        (true, _) => " miss",
                    };
                    format!("[{}{}{state}]", emoji.unwrap_or_default(), button.label)
                }
                Component::Menu { placeholder, options, .. } => format!(
                    "[{placeholder}: {}]",
                    options.iter().map(|entry| entry.label).collect::<String>()
                ),
                Component::Field { field, .. } => field.label.clone(),
                Component::Text { content, .. } => content.clone(),
            }
        }
        let parts = self.content.iter().cloned().chain(self.components.iter().map(draw));
        parts.collect::<Vec<_>>().join("\n")
    }
}
