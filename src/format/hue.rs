//! A colour for each cycle, shared by pictures and the screen.

/// Hues a golden angle apart, so that cycles near each other in number differ most. `lightness` is from 0 to 1.
pub fn cycle_colour(cycle: usize, lightness: f64) -> [u8; 3] {
    let hue = (cycle as f64 * 0.381_966_011 + 0.11).fract() * 12.0;
    let chroma = 0.85 * lightness.min(1.0 - lightness);
    [0.0, 8.0, 4.0].map(|shift: f64| {
        let sector = (hue + shift) % 12.0;
        ((lightness - chroma * (sector - 3.0).min(9.0 - sector).clamp(-1.0, 1.0)) * 255.0).round()
            as u8
    })
}
