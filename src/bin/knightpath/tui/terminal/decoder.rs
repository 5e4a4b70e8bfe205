//! Cuts a terminal's bytes into keys, pastes and replies. Crossterm's reader knows no replies, and would pass
//! them on as keys; it also takes Esc and then Ctrl-C for one key.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::{message::Message, replies};
use crate::system::{files::MAX_INPUT, is_remote, variable};

const ESC: u8 = 0x1b;
const BELL: u8 = 7;
const BACKSPACE: u8 = 8;
const PASTE_BEGINS: &[u8] = b"\x1b[200~";
pub const PASTE_ENDS: &[u8] = b"\x1b[201~";
/// A slow link can part a sequence by so long. Nobody means Alt-[ and then types an arrow's letter so soon.
const STRAGGLING: Duration = Duration::from_millis(400);
/// No sequence that we know is longer.
const LONGEST: usize = 256;

/// What became of the Esc that the pending bytes begin with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Esc {
    #[default]
    Held,
    /// A pause made it a key, but a sequence may yet follow it.
    Sent,
    /// Another came before it.
    Doubled,
}

#[derive(Debug, Default)]
pub struct Decoder {
    /// What is sent together has no gap this long. So an Esc with nothing after it for this long is the Esc key.
    pub short_pause: Duration,
    /// Whether Alt with an arrow is sent as Esc and then the arrow, as in rxvt.
    doubles_esc: bool,
    /// The beginning of a sequence.
    pending: Vec<u8>,
    esc: Esc,
    paste: Option<Vec<u8>>,
}

impl Decoder {
    pub fn for_this_terminal() -> Self {
        Self {
            short_pause: Duration::from_millis(if is_remote() { 100 } else { 25 }),
            doubles_esc: variable("TERM").starts_with("rxvt"),
            ..Self::default()
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Message> {
        let mut messages = Vec::new();
        let may_go_on = bytes.starts_with(b"[")
            || bytes.starts_with(b"O")
            || replies::OPENINGS
                .iter()
                .any(|opening| bytes.starts_with(opening.as_bytes()));
        if self.esc == Esc::Sent && self.pending == [ESC] && !may_go_on {
            messages.extend(self.pause());
        }
        for &byte in bytes {
            if self.paste.is_some() {
                self.add_to_paste(byte, &mut messages);
            } else {
                self.add(byte, &mut messages);
            }
        }
        messages
    }

    /// How long a pause would decide what the last bytes mean.
    pub fn patience(&self) -> Duration {
        match self.pending[..] {
            [ESC] if self.esc != Esc::Sent => self.short_pause,
            [ESC] | [ESC, _] => STRAGGLING,
            _ => Duration::MAX,
        }
    }

    pub fn pause(&mut self) -> Vec<Message> {
        let is_lone_esc = self.pending == [ESC] && self.esc != Esc::Sent;
        let messages = self.give_up();
        if is_lone_esc {
            self.pending.push(ESC);
            self.esc = Esc::Sent;
        }
        messages
    }

    /// The pending bytes were no sequence. Up to three were typed: a key with Alt or after Esc, and the next key.
    fn give_up(&mut self) -> Vec<Message> {
        let pending = std::mem::take(&mut self.pending);
        let esc = std::mem::take(&mut self.esc);
        let mut keys = Vec::from_iter((esc == Esc::Doubled).then(|| key(&[ESC])));
        match (&pending[..], esc) {
            ([ESC], Esc::Sent) => {}
            ([ESC], _) => keys.push(key(&[ESC])),
            (&[ESC, first, ref next @ ..], _) if next.len() <= 1 => {
                keys.push(if esc == Esc::Sent {
                    key(&[first])
                } else {
                    key(&[first]).map(with_alt)
                });
                keys.push(key(next));
            }
            _ => {}
        }
        keys.into_iter().flatten().map(Message::Input).collect()
    }

    fn add_to_paste(&mut self, byte: u8, messages: &mut Vec<Message>) {
        let Some(paste) = &mut self.paste else { return };
        // Past the limit, only enough is kept to be refused and to find the end.
        if paste.len() > MAX_INPUT as usize + 2 * PASTE_ENDS.len() {
            paste.remove(paste.len() - PASTE_ENDS.len());
        }
        paste.push(byte);
        if let Some(text) = paste.strip_suffix(PASTE_ENDS) {
            messages.push(Message::Input(Event::Paste(
                String::from_utf8_lossy(text).into(),
            )));
            self.paste = None;
        }
    }

    fn add(&mut self, byte: u8, messages: &mut Vec<Message>) {
        if self.doubles_esc && self.pending == [ESC] && byte == ESC && self.esc == Esc::Held {
            self.esc = Esc::Doubled;
            return;
        }
        if self.breaks_off(byte) {
            let begins_sequence =
                self.pending.len() > 2 && self.pending.last() == Some(&ESC) && byte >= b' ';
            messages.extend(self.give_up());
            if begins_sequence {
                self.pending.push(ESC);
            }
        }
        self.pending.push(byte);
        if !is_complete(&self.pending) {
            return;
        }
        if self.pending == PASTE_BEGINS {
            self.paste = Some(Vec::new());
        } else if let Some(reply) = replies::read(&self.pending) {
            messages.push(Message::Reply(reply));
        } else if let Some(event) = key(&self.pending) {
            messages.push(Message::Input(if self.esc == Esc::Doubled {
                with_alt(event)
            } else {
                event
            }));
        } else {
            return messages.extend(self.give_up());
        }
        self.pending.clear();
        self.esc = Esc::Held;
    }

    /// Whether `byte` cannot belong to the sequence so far.
    fn breaks_off(&self, byte: u8) -> bool {
        let is_control = byte < b' ';
        match self.pending[..] {
            [] => false,
            _ if self.pending.len() > LONGEST => true,
            [ESC, b']'] => !byte.is_ascii_digit(),
            [ESC, b'_'] => byte != b'G',
            [ESC, b'P'] => byte != b'>',
            [ESC, b']' | b'P' | b'_', .., ESC] => byte != b'\\',
            [ESC, b']' | b'P' | b'_', ..] => is_control && byte != ESC && byte != BELL,
            [ESC, ..] => is_control,
            // The rest of a character in UTF-8.
            _ => byte.is_ascii(),
        }
    }
}

fn is_complete(sequence: &[u8]) -> bool {
    match *sequence {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        [ESC, b']' | b'P' | b'_', ..] => {
            sequence.ends_with(&[BELL]) || sequence.ends_with(b"\x1b\\")
        }
        // The oldest mouse report has three bytes of any value.
        [ESC, b'[', b'M', ..] => sequence.len() == 6,
        // rxvt ends a shifted key so.
        [ESC, b'[', b'0'..=b'9', .., b'$'] => true,
        [ESC, b'[', .., last] => (0x40..=0x7e).contains(&last),
        _ => str::from_utf8(sequence)
            .err()
            .is_none_or(|error| error.error_len().is_some()),
    }
}

fn key(sequence: &[u8]) -> Option<Event> {
    let arrow = |letter: u8| {
        [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left][usize::from(letter - b'a')]
    };
    let key = match *sequence {
        // A whole string is a reply, even one that we do not know.
        [] | [ESC, b']' | b'P' | b'_', _, ..] => return None,
        [BACKSPACE] => KeyCode::Backspace.into(),
        // These two are rxvt's.
        [ESC, b'[', letter @ b'a'..=b'd'] => KeyEvent::new(arrow(letter), KeyModifiers::SHIFT),
        [ESC, b'O', letter @ b'a'..=b'd'] => KeyEvent::new(arrow(letter), KeyModifiers::CONTROL),
        _ => {
            let event = terminput::Event::parse_from(sequence).ok()??;
            return terminput_crossterm::to_crossterm(event).ok();
        }
    };
    Some(Event::Key(key))
}

fn with_alt(mut event: Event) -> Event {
    if let Event::Key(key) = &mut event {
        key.modifiers |= KeyModifiers::ALT;
    }
    event
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::action::Key;

    fn names(messages: Vec<Message>) -> String {
        let name = |message| match message {
            Message::Input(Event::Key(key)) => Key::from(key).to_string(),
            Message::Input(Event::Paste(text)) => format!("paste:{text}"),
            Message::Reply(reply) => format!("{reply:?}"),
            other => format!("{other:?}"),
        };
        messages.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn keys_and_replies_come_apart_wherever_the_bytes_are_cut() {
        let bytes = "\x1b[Aé\x1b]11;rgb:cdcd/dede/cccc\x1b\\c\x1b[1;2B\x1b]11;rgb:0/0/0\x07\x1b[?62;4c\x1b\x03\x1b\x1b[Z\x1b[200~\x1b[c\x1b[201~q".as_bytes();
        let expected = "Up é Background(Light) c Shift-Down Background(Dark) Attributes([62, 4]) Esc Ctrl-C Esc Shift-Tab paste:\x1b[c q";
        for cut in 0..bytes.len() {
            let mut decoder = Decoder::default();
            let mut messages = decoder.feed(&bytes[..cut]);
            messages.extend(decoder.feed(&bytes[cut..]));
            assert_eq!(names(messages), expected, "cut at {cut}");
        }
    }

    /// Each `/` is a pause that the decoder would notice.
    fn slowly(decoder: &mut Decoder, reads: &str) -> String {
        let mut messages = Vec::new();
        for (at, bytes) in reads.split('/').enumerate() {
            if at > 0 && decoder.patience() < Duration::MAX {
                messages.extend(decoder.pause());
            }
            for read in bytes.split(' ').filter(|read| !read.is_empty()) {
                messages.extend(decoder.feed(read.as_bytes()));
            }
        }
        names(messages)
    }

    #[test]
    fn a_sequence_that_straggles_runs_no_letters_and_keys_are_not_swallowed() {
        for (reads, expected) in [
            ("\x1b/[A", "Esc Up"),
            ("\x1b/[ 1;2/D", "Esc Shift-Left"),
            ("\x1b/OH", "Esc Home"),
            ("\x1b/[?62c", "Esc Attributes([62])"),
            ("\x1b/q", "Esc q"),
            ("\x1b/[/", "Esc ["),
            ("\x1b/O l", "Esc O l"),
            ("\x1b//[", "Esc ["),
            ("\x1b/\x1b/", "Esc Esc"),
            ("\x1b[/A", "Alt-[ A"),
            ("\x1b[ q", "Alt-[ q"),
            ("\x1b[\x1b[B", "Alt-[ Down"),
            ("\x08", "Backspace"),
        ] {
            assert_eq!(
                slowly(&mut Decoder::default(), reads),
                expected,
                "{reads:?}"
            );
        }
    }

    #[test]
    fn rxvts_keys_work() {
        let mut decoder = Decoder {
            doubles_esc: true,
            ..Decoder::default()
        };
        let reads = "\x1b[7~\x1b[8~\x1b[a\x1bOd\x1b\x1b[C\x1b[3$q\x1b[11~\x1b\x1b/";
        assert_eq!(
            slowly(&mut decoder, reads),
            "Home End Shift-Up Ctrl-Left Alt-Right q F1 Esc Esc"
        );
    }

    #[test]
    fn no_bytes_panic_or_swallow_the_next_ctrl_c() {
        let mut random = knightpath::Random::new(1);
        for _ in 0..20_000 {
            let mut bytes = vec![ESC];
            bytes.extend(
                (0..random.below(9))
                    .filter_map(|_| random.pick(b"\x1b[[]PO<>;;019?Mm~uRc\\\x07\xc3")),
            );
            bytes.push(3);
            assert!(
                names(Decoder::default().feed(&bytes)).ends_with("Ctrl-C"),
                "{bytes:?}"
            );
        }
    }
}
