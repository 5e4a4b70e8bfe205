//! The knight and the digits, in dots.

use knightpath::internal::draw::knight_dots;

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

/// Three dots wide and five high, a row to each octal digit.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
];
pub const DIGIT_WIDTH: i64 = 3;
pub const DIGIT_HEIGHT: i64 = 5;

/// The dots of a knight `halves` high and twice as many wide, from its top-left corner.
pub fn knight(halves: i64) -> Vec<(i64, i64)> {
    let Some(drawing) = KNIGHTS.get((halves - LEAST_KNIGHT) as usize) else {
        return knight_dots(2 * halves, halves);
    };
    let mut dots = Vec::new();
    for (y, row) in (0..).zip(*drawing) {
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
