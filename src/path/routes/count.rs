//! A number of paths, which may have a million digits.

use std::fmt;

use num_bigint::BigUint;

use super::estimate::Rounded;
use crate::words::grouped;

#[derive(Clone, Copy)]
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

    /// With commas up to `most` digits, and beyond that rounded to the form `1.23e45`.
    pub fn abbreviated(&self, most: usize) -> String {
        if self.is_exact() && self.digits <= most.max(3) {
            return grouped(&self.figures);
        }
        // Three figures, rounded. 999.5 carries into a fourth.
        let figures = ((self.figures[..4].parse::<u32>().unwrap_or(0) + 5) / 10).to_string();
        format!(
            "{}.{}e{}",
            &figures[..1],
            &figures[1..3],
            self.digits + figures.len() - 4
        )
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
