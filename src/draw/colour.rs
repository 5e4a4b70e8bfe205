//! Colours, and ways to mix them.

#[derive(Clone, Copy, Debug, Default, PartialEq, derive_more::Display)]
#[display("#{_0:02x}{_1:02x}{_2:02x}")]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self(red, green, blue)
    }

    /// `hue` is in turns and `lightness` from 0 to 1.
    pub fn vivid(hue: f64, lightness: f64) -> Self {
        const SATURATION: f64 = 0.8;
        let chroma = SATURATION * lightness.min(1.0 - lightness);
        let channel = |shift: f64| {
            let sector = (hue.fract() * 12.0 + shift) % 12.0;
            let slope = (sector - 3.0).min(9.0 - sector).clamp(-1.0, 1.0);
            ((lightness - chroma * slope) * 255.0).round() as u8
        };
        Self(channel(0.0), channel(8.0), channel(4.0))
    }

    /// `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let channel = |from: u8, to: u8| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * share + 0.5) as u8
        };
        Self(
            channel(self.0, other.0),
            channel(self.1, other.1),
            channel(self.2, other.2),
        )
    }

    /// The colour `share` of the way along evenly spaced stops.
    pub fn along(stops: &[Self], share: f64) -> Self {
        let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
        let stop = (place as usize).min(stops.len() - 2);
        stops[stop].mix(stops[stop + 1], place - stop as f64)
    }

    /// The square of the distance between two colours.
    pub fn distance(self, other: Self) -> u32 {
        let squared = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        squared(self.0, other.0) + squared(self.1, other.1) + squared(self.2, other.2)
    }

    /// As WCAG defines it, but with a gamma of 2, which is quick and near enough.
    fn contrast(self, other: Self) -> f64 {
        let luminance = |Self(red, green, blue): Self| {
            let linear = |channel: u8| (f64::from(channel) / 255.0).powi(2);
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        };
        let ratio = luminance(self) / luminance(other);
        ratio.max(1.0 / ratio)
    }

    /// Made lighter or darker until it has that contrast with `ground`.
    pub fn legible_on(self, ground: Self, contrast: f64) -> Self {
        let mut steps = (0..10).map(|tenths| self.mix(ground.text(), f64::from(tenths) / 10.0));
        steps
            .find(|colour| colour.contrast(ground) >= contrast)
            .unwrap_or(ground.text())
    }

    /// Dark or light text, whichever reads better on this colour.
    pub fn text(self) -> Self {
        if self.brightness() > 1400 {
            Self::INK
        } else {
            Self::PAPER
        }
    }

    /// Up to 2550.
    fn brightness(self) -> u32 {
        3 * u32::from(self.0) + 6 * u32::from(self.1) + u32::from(self.2)
    }

    /// What is nearly black or white becomes so, since a printer makes a grey of dots.
    pub fn grey(self) -> Self {
        let level = match (self.brightness() / 10) as u8 {
            ..48 => 0,
            248.. => u8::MAX,
            level => level,
        };
        Self(level, level, level)
    }

    pub const INK: Self = Self::hex(0x15171f);
    pub const PAPER: Self = Self::hex(0xfffdf8);
}
