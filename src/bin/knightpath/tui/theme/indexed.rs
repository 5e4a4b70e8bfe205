//! Terminals with 256 colours.

use knightpath::draw::{Palette, Rgb, Role, Shade};

/// Of each channel in the cube, which has the colours from 16 to 231. Greys follow.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_GREY: u8 = 232;
/// With less between its channels, a colour counts as grey.
const LEAST_CHROMA: u8 = 20;

pub const fn colour(index: u8) -> Rgb {
    if index >= FIRST_GREY {
        let grey = 8 + 10 * (index - FIRST_GREY);
        return Rgb(grey, grey, grey);
    }
    let place = index as usize - 16;
    Rgb(LEVELS[place / 36], LEVELS[place / 6 % 6], LEVELS[place % 6])
}

pub fn nearest_index(rgb @ Rgb(red, green, blue): Rgb) -> u8 {
    // Past the first, the levels are 40 apart.
    let level = |channel: u8| match channel {
        ..=47 => 0,
        48..=115 => 1,
        _ => (channel - 36) / 40,
    };
    let in_cube = 16 + 36 * level(red) + 6 * level(green) + level(blue);
    if red.max(green).max(blue) - red.min(green).min(blue) >= LEAST_CHROMA {
        return in_cube;
    }
    let grey = FIRST_GREY + (green.saturating_sub(3) / 10).min(23);
    std::cmp::min_by_key(in_cube, grey, |&index| colour(index).distance(rgb))
}

/// A faint wash would round to the square's own colour.
pub fn filled(palette: &Palette, shade: Shade, under: Rgb, role: Role) -> Rgb {
    let pick = |dark, light| colour(shade.pick(dark, light));
    match role {
        Role::Reach => pick(31, 116),
        Role::Seen => pick(24, 152),
        Role::FarReach => pick(131, 210),
        Role::FarSeen => pick(89, 217),
        Role::Attacked => under,
        Role::Heat(_) => palette.colour(role),
        _ => under.mix(palette.colour(role), Palette::opacity(role).max(0.5)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_channel_gets_its_nearest_level() {
        for green in 0..=255 {
            let nearest = LEVELS.into_iter().min_by_key(|level| level.abs_diff(green));
            assert_eq!(Some(colour(nearest_index(Rgb(255, green, 0))).1), nearest);
        }
    }
}
