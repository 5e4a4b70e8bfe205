//! The pieces and the digits, in dots.

use knightpath::internal::chess::PieceKind;
use knightpath::internal::draw::piece_dots;

/// For squares from 5 to 8 half rows high. A character holds two by two of these dots.
#[rustfmt::skip]
const KNIGHTS: [&[&str]; 4] = [
    &[
        "   ###    ",
        " #######  ",
        "###  ###  ",
        "    ####  ",
        "  ####### ",
    ],
    &[
        "     ##     ",
        "   ######   ",
        " #########  ",
        "###  #####  ",
        "    ######  ",
        "  ######### ",
    ],
    &[
        "      ##      ",
        "    ######    ",
        "  ### ######  ",
        " ###########  ",
        " ##   ######  ",
        "    ########  ",
        "  ########### ",
    ],
    &[
        "      ###       ",
        "    #######     ",
        "   ##  ######   ",
        " #############  ",
        " ####  #######  ",
        "      ########  ",
        "    #########   ",
        "  ############  ",
    ],
];
pub const LEAST_KNIGHT: i64 = 5;

/// The standing pieces side by side, in the order of [`PieceKind`], 6 half rows high.
#[rustfmt::skip]
const PIECES: [&str; 6] = [
    "     ##     | #   ##   # |            |     ##     |     ##     |            ",
    "   ######   | ##  ##  ## |  ## ## ##  |    ## #    |   ######   |            ",
    "     ##     |  ########  |  ########  |   ######   | #########  |     ##     ",
    "  ########  |   ######   |    ####    |    ####    | ##  #####  |    ####    ",
    "   ######   |    ####    |    ####    |     ##     |    ######  |     ##     ",
    "  ########  |  ########  |  ########  |   ######   |  ########  |   ######   ",
];
pub const LEAST_PIECE: i64 = 6;
/// From here on, the pieces' own outlines have dots enough.
pub const TRACED_PIECE: i64 = 10;

/// Three dots wide and five high, a row to each octal digit.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
];
pub const DIGIT_WIDTH: i64 = 3;
pub const DIGIT_HEIGHT: i64 = 5;

/// The dots of a knight `halves` high and twice as many wide, from its top-left corner.
pub fn knight(halves: i64) -> Vec<(i64, i64)> {
    match KNIGHTS.get((halves - LEAST_KNIGHT) as usize) {
        Some(drawing) => dots(drawing.iter().copied()),
        None => piece_dots(PieceKind::Knight, 2 * halves, halves),
    }
}

/// The same for a standing piece, which is [`LEAST_PIECE`] high or at least [`TRACED_PIECE`].
pub fn piece(kind: PieceKind, halves: i64) -> Vec<(i64, i64)> {
    if halves >= TRACED_PIECE {
        return piece_dots(kind, 2 * halves, halves);
    }
    dots(
        PIECES
            .iter()
            .filter_map(|row| row.split('|').nth(kind as usize)),
    )
}

fn dots<'a>(drawing: impl Iterator<Item = &'a str>) -> Vec<(i64, i64)> {
    let mut dots = Vec::new();
    for (y, row) in (0..).zip(drawing) {
        dots.extend(row.match_indices('#').map(|(x, _)| (x as i64, y)));
    }
    dots
}

/// The dots of a number, with a column between its digits.
pub fn number(number: usize) -> Vec<(i64, i64)> {
    let mut dots = Vec::new();
    for (place, digit) in (0..).zip(number.to_string().bytes()) {
        for dot in 0..DIGIT_WIDTH * DIGIT_HEIGHT {
            if DIGITS[usize::from(digit - b'0')] >> (DIGIT_WIDTH * DIGIT_HEIGHT - 1 - dot) & 1 == 1
            {
                dots.push((
                    place * (DIGIT_WIDTH + 1) + dot % DIGIT_WIDTH,
                    dot / DIGIT_WIDTH,
                ));
            }
        }
    }
    dots
}
