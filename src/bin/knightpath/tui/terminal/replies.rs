//! What the terminal is asked, and how its answers read.

use knightpath::draw::{Rgb, Shade};

use super::message::Reply;
use crate::tui::camera::CellSize;

pub const ASK_BACKGROUND: &str = "\x1b]11;?\x1b\\";
pub const ASK_NAME: &str = "\x1b[>0q";
pub const ASK_CELL_SIZE: &str = "\x1b[16t";
pub const ASK_ATTRIBUTES: &str = "\x1b[c";
/// What follows the Esc in each reply.
pub const OPENINGS: [&str; 4] = ["]11;", "P>|", "[6;", "[?"];

/// The length of the reply that `bytes` begin with, once its Esc is gone.
#[cfg(any(test, not(unix)))]
pub fn length_at(bytes: &[u8]) -> Option<usize> {
    let opening = OPENINGS
        .into_iter()
        .find(|opening| bytes.starts_with(opening.as_bytes()))?;
    let rest = &bytes[opening.len()..];
    let last = if opening.starts_with('[') {
        let last = rest
            .iter()
            .position(|&byte| !byte.is_ascii_digit() && byte != b';');
        last.filter(|&last| last > 0 && matches!(rest[last], b'c' | b't'))?
    } else {
        rest.iter().position(|byte| matches!(byte, b'\\' | 7))?
    };
    Some(opening.len() + last + 1)
}

pub fn read(sequence: &[u8]) -> Option<Reply> {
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
            .filter_map(|number| number.parse::<u16>().ok())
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
