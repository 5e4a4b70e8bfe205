//! Counts the ways through a graph roughly, at a cost that does not grow with the count.

/// What one step of a [`Rounded`] number's scale is worth.
const SCALE: f64 = 1e100;
const SCALE_DIGITS: usize = 100;

/// `mantissa` times [`SCALE`] to the power `scale`. It is at least 1, and good to about ten figures.
#[derive(Clone, Copy, Debug)]
pub struct Rounded {
    mantissa: f64,
    scale: usize,
}

impl Rounded {
    pub const ONE: Self = Self {
        mantissa: 1.0,
        scale: 0,
    };

    fn plus(self, other: Self) -> Self {
        let (large, small) = if self.scale < other.scale {
            (other, self)
        } else {
            (self, other)
        };
        let mantissa = match large.scale - small.scale {
            0 => large.mantissa + small.mantissa,
            1 => large.mantissa + small.mantissa / SCALE,
            _ => large.mantissa,
        };
        if mantissa < SCALE {
            return Self { mantissa, ..large };
        }
        Self {
            mantissa: mantissa / SCALE,
            scale: large.scale + 1,
        }
    }

    /// The number itself, if it is too small to have been rounded.
    pub fn exact(self) -> Option<u64> {
        (self.scale == 0 && self.mantissa < 1e15).then_some(self.mantissa as u64)
    }

    /// Its leading figures: at least four.
    pub fn figures(self) -> String {
        format!("{:.0}", self.mantissa * 1e3)
    }

    pub fn digits(self) -> usize {
        self.figures().len() - 3 + self.scale * SCALE_DIGITS
    }
}

/// From the ways to each square of a level, those to the next, whose squares list the places that lead to them. Each
/// count has its own scale: a square with few ways to it may have most of the ways on from it.
pub fn advance(
    counts: &[Rounded],
    level: impl Iterator<Item = impl Iterator<Item = usize>>,
) -> Vec<Rounded> {
    level
        .filter_map(|from| from.map(|place| counts[place]).reduce(Rounded::plus))
        .collect()
}
