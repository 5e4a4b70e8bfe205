//! Counts the ways through a graph roughly, at a cost that does not grow with the count.

/// What one step of a [`Rounded`] number's scale is worth.
const SCALE: f64 = 1e100;
const SCALE_DIGITS: usize = 100;

/// `mantissa` times [`SCALE`] to the power `scale`. It is at least 1, and good to about ten figures.
#[derive(Clone, Copy)]
pub struct Rounded {
    mantissa: f64,
    scale: usize,
}

impl Rounded {
    const ONE: Self = Self {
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

/// The ways to each square of a level. Each has its own scale: a square with few ways to it may have most of
/// the ways on from it.
pub struct Estimate {
    counts: Vec<Rounded>,
}

impl Estimate {
    /// The first level is one square.
    pub fn new() -> Self {
        Self {
            counts: vec![Rounded::ONE],
        }
    }

    /// Each square of the next level lists the places in this one that lead to it.
    pub fn advance(&mut self, level: impl Iterator<Item = impl Iterator<Item = usize>>) {
        self.counts = level
            .filter_map(|from| from.map(|place| self.counts[place]).reduce(Rounded::plus))
            .collect();
    }

    /// The ways to the last level, which is one square.
    pub fn total(&self) -> Rounded {
        self.counts[0]
    }
}
