//! Windows reports neither a paste nor the terminal's replies. Both arrive as a burst of keys, which would run as
//! commands.

use crossterm::event::{Event, KeyEventKind};

use super::{
    message::{Message, Reply},
    replies,
};
use crate::tui::action::keys;

/// Nobody types this many keys in one instant.
const SHORTEST_PASTE: usize = 4;

/// `events` came with no pause between them. If they are text, they become one paste.
pub fn gathered(events: Vec<Event>) -> Vec<Message> {
    let as_keys = |events: Vec<Event>| events.into_iter().map(Message::Input).collect();
    let pressed = events.iter().filter(|event| {
        event
            .as_key_event()
            .is_none_or(|key| key.kind != KeyEventKind::Release)
    });
    let typed = |event: &Event| match &*keys::name(event.as_key_event()?) {
        "Space" => Some(' '),
        "Enter" => Some('\n'),
        "Tab" => Some('\t'),
        "Esc" => Some('\x1b'),
        key => key.parse().ok(),
    };
    let Some(text) = pressed.map(typed).collect::<Option<String>>() else {
        return as_keys(events);
    };
    if let Some(replies) = replies_in(&text) {
        return replies.into_iter().map(Message::Reply).collect();
    }
    // A key that is held down repeats, and may pile up.
    let is_one_key = text.chars().all(|symbol| text.starts_with(symbol));
    if text.len() < SHORTEST_PASTE || is_one_key || text.contains('\x1b') {
        as_keys(events)
    } else {
        as_keys(vec![Event::Paste(text)])
    }
}

/// `None` unless it is all replies. Crossterm drops an Esc that no key made, so they are found by their openings.
fn replies_in(text: &str) -> Option<Vec<Reply>> {
    let mut text = text.replace('\x1b', "");
    for opening in replies::OPENINGS {
        text = text.replace(opening, &format!("\x1b{opening}"));
    }
    let each = text.strip_prefix('\x1b')?.split('\x1b');
    each.map(|reply| replies::read(format!("\x1b{reply}").as_bytes()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_becomes_a_paste_and_keys_stay_keys() {
        use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
        let burst = |text: &str| -> Vec<Event> {
            let code = |symbol| {
                if symbol == '\n' {
                    KeyCode::Enter
                } else {
                    KeyCode::Char(symbol)
                }
            };
            let both = |symbol| {
                [KeyEventKind::Press, KeyEventKind::Release].map(|kind| {
                    Event::Key(KeyEvent::new_with_kind(
                        code(symbol),
                        KeyModifiers::NONE,
                        kind,
                    ))
                })
            };
            text.chars().flat_map(both).collect()
        };
        assert_eq!(
            gathered(burst("S..\n..D")),
            [Message::Input(Event::Paste("S..\n..D".into()))]
        );
        for keys in ["c", "lj", "llllllll"] {
            assert_eq!(
                gathered(burst(keys)),
                Vec::from_iter(burst(keys).into_iter().map(Message::Input))
            );
        }
        let light = Reply::Background(knightpath::draw::Shade::Light);
        assert_eq!(
            gathered(burst("]11;rgb:ffff/ffff/ffff\\[?61;4c")),
            [light, Reply::Attributes(vec![61, 4])].map(Message::Reply)
        );
    }
}
