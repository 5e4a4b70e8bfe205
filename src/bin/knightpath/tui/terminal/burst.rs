//! Keys that arrive all at once may be no keys at all, and must not run as commands. Some terminals do not mark a paste,
//! and Windows reports neither a paste nor the terminal's replies.

use crossterm::event::{Event, KeyCode};

use super::message::Message;
use crate::tui::action::Key;

/// The character that a message would be in a text.
fn symbol(message: &Message) -> Option<char> {
    let Message::Input(Event::Key(key)) = message else {
        return None;
    };
    let key = Key::from(*key);
    match key.alone() {
        Some(KeyCode::Enter) => Some('\r'),
        Some(KeyCode::Tab) => Some('\t'),
        _ if key == Key::control('J') => Some('\n'),
        _ => key.symbol(),
    }
}

fn is_key(message: &Message) -> bool {
    matches!(message, Message::Input(Event::Key(_)))
}

/// Makes one paste of each run of text for which `is_paste` holds. Only a key that is no text ends a run.
pub fn with_pastes(burst: Vec<Message>, is_paste: impl Fn(&str) -> bool) -> Vec<Message> {
    let mut messages = Vec::new();
    let mut run = Vec::new();
    let end_run = |run: &mut Vec<Message>, messages: &mut Vec<Message>| {
        let text: String = run.iter().filter_map(symbol).collect();
        if is_paste(&text) {
            run.retain(|message| !is_key(message));
            run.push(Message::Input(Event::Paste(text)));
        }
        messages.append(run);
    };
    for message in burst {
        if is_key(&message) && symbol(&message).is_none() {
            end_run(&mut run, &mut messages);
            messages.push(message);
        } else {
            run.push(message);
        }
    }
    end_run(&mut run, &mut messages);
    messages
}

/// On Unix a script or a slow link may send many keys together, so only a board is taken for a paste.
#[cfg(any(test, unix))]
pub fn is_board(text: &str, legend: &knightpath::format::Legend) -> bool {
    use knightpath::format::{has_fen, read_board};

    let lines = Vec::from_iter(
        text.split(['\r', '\n'])
            .filter(|line| !line.trim().is_empty()),
    );
    // A row of the wrong length, or a second board, gets its message.
    let is_row =
        |line: &&str| line.len() > 1 && line.chars().all(|symbol| ".X#SDKH ".contains(symbol));
    let rows = Vec::from_iter(lines.iter().copied().filter(is_row));
    let has = |symbols: &[char]| rows.iter().any(|row| row.contains(symbols));
    if (rows.len() > 1 && has(&['.']) && has(&['X', '#', 'S', 'D'])) || has_fen(text) {
        return true;
    }
    let Ok(reading) = read_board(text, legend) else {
        // So do symbols that need a legend.
        let is_even = lines.len() > 1 && lines.iter().all(|line| line.len() == lines[0].len());
        return is_even && text.contains('S') && text.contains('D');
    };
    let (board, size) = (&reading.board, reading.board.size());
    // The reader passes over words, so it can find a few rows among keys too.
    let symbols = text
        .matches(|symbol: char| symbol.is_alphanumeric() || symbol == '.')
        .count();
    let is_mostly_rows = lines.len() > 1 && 2 * size.area() > symbols;
    size.width > 1 && size.height > 1 && (is_mostly_rows || board.ends().is_some())
        || reading.setup.has_pieces()
}

/// What a burst of events on Windows stands for.
#[cfg(any(test, not(unix)))]
pub fn from_console(mut events: Vec<Event>) -> Vec<Message> {
    use crossterm::event::KeyEventKind;

    /// Nobody types this many keys in one instant.
    const SHORTEST_PASTE: usize = 4;
    events.retain(|event| {
        event
            .as_key_event()
            .is_none_or(|key| key.kind != KeyEventKind::Release)
    });
    let burst = with_replies(events.into_iter().map(Message::Input).collect());
    with_pastes(burst, |text| {
        // A key that is held down repeats, and may pile up.
        let is_one_key = text.chars().all(|symbol| text.starts_with(symbol));
        text.len() >= SHORTEST_PASTE && !is_one_key
    })
}

/// Takes the keys that spell a reply out of `burst`, wherever they are, and puts the replies first.
#[cfg(any(test, not(unix)))]
fn with_replies(burst: Vec<Message>) -> Vec<Message> {
    use super::replies;

    let byte = |message: &Message| match message {
        Message::Input(Event::Key(key)) if Key::from(*key) == Key::ESC => Some(0x1b),
        Message::Input(Event::Key(key)) if Key::from(*key) == Key::control('G') => Some(7),
        _ => symbol(message)
            .filter(char::is_ascii)
            .map(|symbol| symbol as u8),
    };
    let spelt = burst
        .iter()
        .enumerate()
        .filter_map(|(place, message)| Some((place, byte(message)?)));
    let (places, bytes): (Vec<usize>, Vec<u8>) = spelt.unzip();
    let mut messages = Vec::new();
    let mut is_in_reply = vec![false; burst.len()];
    let mut at = 0;
    while at < bytes.len() {
        // Crossterm drops an Esc that no key made.
        let body = at + usize::from(bytes[at] == 0x1b);
        let Some(length) = replies::length_at(&bytes[body..]) else {
            at += 1;
            continue;
        };
        let end = body + length;
        messages.extend(replies::read(&[b"\x1b", &bytes[body..end]].concat()).map(Message::Reply));
        for &place in &places[at..end] {
            is_in_reply[place] = true;
        }
        at = end;
    }
    let others = burst
        .into_iter()
        .zip(is_in_reply)
        .filter(|(_, is_in_reply)| !is_in_reply);
    messages.extend(others.map(|(message, _)| message));
    messages
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind};
    use knightpath::{Random, draw::Shade, format::Legend};

    use super::{super::message::Reply, *};

    fn typed(text: &str) -> Vec<Event> {
        let code = |symbol| match symbol {
            '\r' => KeyCode::Enter,
            '\x1b' => KeyCode::Esc,
            _ => KeyCode::Char(symbol),
        };
        text.chars()
            .map(|symbol| Event::Key(code(symbol).into()))
            .collect()
    }

    fn inputs(events: Vec<Event>) -> Vec<Message> {
        events.into_iter().map(Message::Input).collect()
    }

    #[test]
    fn on_windows_text_becomes_a_paste_and_keys_stay_keys() {
        let release = KeyEvent::new_with_kind(
            KeyCode::Char('S'),
            KeyModifiers::NONE,
            KeyEventKind::Release,
        );
        let up = Event::Key(KeyCode::Up.into());
        let burst = [
            typed("S"),
            vec![Event::Key(release)],
            typed("..\r..D"),
            vec![up.clone()],
        ];
        assert_eq!(
            from_console(burst.concat()),
            inputs(vec![Event::Paste("S..\r..D".into()), up])
        );
        for keys in ["c", "lj", "llllllll", "[?c"] {
            assert_eq!(from_console(typed(keys)), inputs(typed(keys)));
        }
    }

    #[test]
    fn on_windows_a_reply_runs_no_key_whatever_shares_its_burst() {
        let random = &mut Random::new(1);
        let wheel = Event::Mouse(MouseEvent {
            kind: MouseEventKind::ScrollUp,
            column: 0,
            row: 0,
            modifiers: KeyModifiers::NONE,
        });
        let others = [
            wheel,
            Event::Key(KeyCode::Left.into()),
            Event::Resize(80, 24),
        ];
        for _ in 0..500 {
            let esc = random.pick(&["", "\x1b"]).unwrap();
            let [before, after] = [(); 2].map(|()| typed(random.pick(&["", "l"]).unwrap()));
            let mut middle = typed(&format!("{esc}]11;rgb:ffff/ffff/ffff{esc}\\{esc}[?61;4c"));
            let other = others[random.below(others.len())].clone();
            middle.insert(random.below(middle.len() + 1), other.clone());
            let replies = [
                Reply::Background(Shade::Light),
                Reply::Attributes(vec![61, 4]),
            ];
            let mut expected = Vec::from(replies.map(Message::Reply));
            expected.extend(inputs(
                [before.clone(), vec![other], after.clone()].concat(),
            ));
            assert_eq!(from_console([before, middle, after].concat()), expected);
        }
    }

    #[test]
    fn on_unix_only_a_board_is_a_paste() {
        let is_board = |text| is_board(text, &Legend::default());
        for board in [
            "..X..\rS...D\r..X..\r.....\r",
            "..\n.#",
            "3 3\r...\r.#.\r...\r",
            "Week 3 puzzle\rS.\r.D",
            "String[] b = {\"S..\",\r \"..D\"};",
            "S...\r..D\r",
            "S0010\r00100\r0000D\r",
            "xS..X\r....\r...D\r",
            "query 1\rS..\r.X\r..D\ry\r",
            "Test 1\rS.\r.D\rTest 2\rS.\rXD\r",
            "{\"S..\", \".X.\", \"..D\"}",
            "8/8/5n2/8/4P3/8/8/1N6 w\r",
        ] {
            assert!(is_board(board), "{board:?}");
        }
        for keys in [
            "",
            "S...D",
            "x\rx\r",
            "hh\rkk\r",
            "Sa.txt\rq",
            "r12x8\r..\r..\rq",
            "gc3\rxx",
            ":save\r..\r",
            "..\r...\r",
        ] {
            assert!(!is_board(keys), "{keys:?}");
        }
    }
}
