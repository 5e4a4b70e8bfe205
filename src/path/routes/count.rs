//! A number of paths, which may have a million digits.

use std::fmt;

use num_bigint::BigUint;

use super::estimate::Rounded;
use crate::words::grouped;

#[derive(Clone, Copy, Debug)]
pub enum Precision {
    Exact,
    /// Exact up to 15 digits. That keeps the cost in step with the board's size.
    Rounded,
}

/// A whole number of any size. It is spelled out once, where it is made, because that can take a second.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// `None` if it is rounded.
    value: Option<BigUint>,
    /// All of them, or if it is rounded the leading ones.
    figures: String,
    pub digits: usize,
}

impl Count {
    pub fn exact(value: BigUint) -> Self {
        let figures = value.to_string();
        Self {
            value: Some(value),
            digits: figures.len(),
            figures,
        }
    }

    pub fn rounded(value: Rounded) -> Self {
        if let Some(value) = value.exact() {
            return Self::exact(value.into());
        }
        Self {
            value: None,
            figures: value.figures(),
            digits: value.digits(),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.value.is_some()
    }

    pub fn is_one(&self) -> bool {
        self.figures == "1"
    }

    /// With commas up to `most` digits. Beyond that it is rounded to two figures, as in "about 66 billion".
    pub fn abbreviated(&self, most: usize) -> String {
        const MILLION_DIGITS: usize = 7;
        if self.is_exact() && (self.digits <= most || self.digits < MILLION_DIGITS) {
            return grouped(&self.figures);
        }
        let mut figures = (self.figures[..3].parse::<u32>().unwrap_or(0) + 5) / 10;
        let mut power = self.digits - 1;
        if figures == 100 {
            figures = 10;
            power += 1;
        }
        let name = match power / 3 {
            2 => "million",
            3 => "billion",
            4 => "trillion",
            _ if figures == 10 => return format!("about 10^{power}"),
            _ => return format!("about {} × 10^{power}", f64::from(figures) / 10.0),
        };
        let tenths = figures * 10u32.pow(power as u32 % 3);
        format!("about {} {name}", f64::from(tenths) / 10.0)
    }

    /// The place, from 1, that lies `turns` after the first of this many, round and round.
    pub fn place(&self, turns: i64) -> Self {
        let steps = BigUint::from(turns.unsigned_abs());
        let index = match &self.value {
            Some(value) if *value == BigUint::ZERO => return self.clone(),
            Some(value) if turns < 0 => (value - steps % value) % value,
            Some(value) => steps % value,
            None if turns < 0 => return self.clone(),
            None => steps,
        };
        Self::exact(index + 1u8)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.value {
            Some(_) => out.write_str(&self.figures),
            None => out.write_str(&self.abbreviated(0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_counts_read_as_people_say_them() {
        for (count, words) in [
            (99_999_999u64, "99,999,999"),
            (123_456_789, "about 120 million"),
            (996_000_000, "about 1 billion"),
            (1_250_000_000, "about 1.3 billion"),
            (65_900_000_000, "about 66 billion"),
            (994_999_999_999_999, "about 990 trillion"),
            (995_000_000_000_000, "about 10^15"),
            (27_040_000_000_000_000, "about 2.7 × 10^16"),
        ] {
            assert_eq!(Count::exact(count.into()).abbreviated(8), words);
        }
    }
}
