//! Windows never reports a paste: it arrives as a burst of keys, which would run as commands.

use crossterm::event::{Event, KeyCode, KeyEventKind};

use crate::tui::input::key::Key;

/// Nobody types this many keys in one instant.
const SHORTEST_PASTE: usize = 4;

/// `events` came with no pause between them. If they are text, they become one paste.
pub fn gathered(events: Vec<Event>) -> Vec<Event> {
    let pressed = events.iter().filter(|event| {
        event
            .as_key_event()
            .is_none_or(|key| key.kind != KeyEventKind::Release)
    });
    let typed = |event: &Event| {
        let key = Key::from(event.as_key_event()?);
        match key.code {
            KeyCode::Enter => Some('\n'),
            KeyCode::Tab => Some('\t'),
            _ => key.symbol(),
        }
    };
    let Some(text) = pressed.map(typed).collect::<Option<String>>() else {
        return events;
    };
    // A key that is held down repeats, and may pile up.
    let is_one_key = text.chars().all(|symbol| text.starts_with(symbol));
    if text.len() < SHORTEST_PASTE || is_one_key {
        events
    } else {
        vec![Event::Paste(text)]
    }
}

#[test]
fn text_becomes_a_paste_and_keys_stay_keys() {
    use crossterm::event::{KeyEvent, KeyModifiers};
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
        [Event::Paste("S..\n..D".into())]
    );
    for keys in ["c", "lj", "llllllll"] {
        assert_eq!(gathered(burst(keys)), burst(keys));
    }
}
