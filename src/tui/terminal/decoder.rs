//! Cuts a terminal's bytes into keys, pastes and replies. Crossterm's reader knows no replies, and would pass
//! them on as keys; it also takes Esc and then Ctrl-C for one key.

use crossterm::event::Event;
use knightpath::internal::draw::{Rgb, Shade};

use super::message::{Message, Reply};
use crate::files::MAX_INPUT;
use crate::tui::view::camera::CellSize;

const ESC: u8 = 0x1b;
const BELL: u8 = 7;
const PASTE_BEGINS: &[u8] = b"\x1b[200~";
const PASTE_ENDS: &[u8] = b"\x1b[201~";
/// What follows the Esc in each reply that we ask for.
const REPLIES: [&[u8]; 4] = [b"]11;", b"[?", b"P>|", b"[6;"];
/// No sequence that we know is longer.
const LONGEST: usize = 256;

#[derive(Default)]
pub struct Decoder {
    /// The beginning of a sequence.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    /// Whether the last thing was an Esc that only a pause made a key.
    is_after_lone_esc: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Message> {
        let mut messages = Vec::new();
        // A slow link can part a reply from its Esc.
        if std::mem::take(&mut self.is_after_lone_esc)
            && REPLIES.iter().any(|reply| bytes.starts_with(reply))
        {
            self.pending.push(ESC);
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

    /// Whether a pause would decide what the last bytes mean.
    pub fn is_undecided(&self) -> bool {
        matches!(self.pending[..], [ESC] | [ESC, b'O' | b'P'])
    }

    pub fn pause(&mut self) -> Option<Message> {
        self.is_after_lone_esc = self.pending == [ESC];
        key(&std::mem::take(&mut self.pending))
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
        if self.breaks_off(byte) {
            let is_esc = self.pending.last() == Some(&ESC);
            if self.pending.len() <= 2 {
                messages.extend(key(&self.pending));
            }
            let begins_sequence = is_esc && self.pending.len() > 1 && byte >= b' ';
            self.pending.clear();
            if begins_sequence {
                self.pending.push(ESC);
            }
        }
        self.pending.push(byte);
        if !is_complete(&self.pending) {
            return;
        }
        let sequence = std::mem::take(&mut self.pending);
        if sequence == PASTE_BEGINS {
            self.paste = Some(Vec::new());
        } else {
            messages.extend(
                reply(&sequence)
                    .map(Message::Reply)
                    .or_else(|| key(&sequence)),
            );
        }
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
        [ESC, b'[', .., last] => (0x40..=0x7e).contains(&last),
        _ => str::from_utf8(sequence)
            .err()
            .is_none_or(|error| error.error_len().is_some()),
    }
}

fn key(sequence: &[u8]) -> Option<Message> {
    // A whole string is a reply, even one that we do not know.
    if matches!(sequence, [ESC, b']' | b'P' | b'_', _, ..]) {
        return None;
    }
    let event = terminput::Event::parse_from(sequence).ok()??;
    terminput_crossterm::to_crossterm(event)
        .ok()
        .map(Message::Input)
}

fn reply(sequence: &[u8]) -> Option<Reply> {
    let text = str::from_utf8(sequence)
        .ok()?
        .trim_end_matches(['\x07', '\x1b', '\\']);
    if let Some(colour) = text.strip_prefix("\x1b]11;") {
        return shade(colour).map(Reply::Background);
    }
    if let Some(name) = text.strip_prefix("\x1bP>|") {
        return Some(Reply::Name(name.into()));
    }
    if let Some(sides) = text.strip_prefix("\x1b[6;") {
        let (height, width) = sides.strip_suffix('t')?.split_once(';')?;
        let cell = CellSize {
            width: width.parse().ok()?,
            height: height.parse().ok()?,
        };
        return cell.is_plausible().then_some(Reply::Cell(cell));
    }
    let numbers = text.strip_prefix("\x1b[?")?.strip_suffix('c')?;
    Some(Reply::Attributes(
        numbers
            .split(';')
            .filter_map(|number| number.parse().ok())
            .collect(),
    ))
}

/// X11 writes a colour as `rgb:R/G/B`, each with one to four hexadecimal digits.
fn shade(colour: &str) -> Option<Shade> {
    let mut channels = colour
        .split_once(':')?
        .1
        .split('/')
        .map(|digits| u8::from_str_radix(digits.repeat(2).get(..2)?, 16).ok());
    let colour = Rgb(channels.next()??, channels.next()??, channels.next()??);
    Some(if colour.text() == Rgb::INK {
        Shade::Light
    } else {
        Shade::Dark
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::input::key::Key;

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
        let expected = "Up é Background(Light) c Shift-Down Background(Dark) Attributes([62, 4]) Esc Ctrl-C Esc BackTab paste:\x1b[c q";
        for cut in 0..bytes.len() {
            let mut decoder = Decoder::default();
            let mut messages = decoder.feed(&bytes[..cut]);
            messages.extend(decoder.feed(&bytes[cut..]));
            assert_eq!(names(messages), expected, "cut at {cut}");
        }
    }

    #[test]
    fn a_reply_that_comes_long_after_its_esc_is_still_a_reply() {
        let mut decoder = Decoder::default();
        assert!(decoder.feed(b"\x1b").is_empty() && decoder.is_undecided());
        assert_eq!(names(Vec::from_iter(decoder.pause())), "Esc");
        assert_eq!(
            names(decoder.feed(b"]11;rgb:cccc/eeee/dddd\x07")),
            "Background(Light)"
        );
    }

    #[test]
    fn no_bytes_panic_or_swallow_the_next_ctrl_c() {
        let mut random = knightpath::internal::Random::new(1);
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
