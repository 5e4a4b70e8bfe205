//! A number of paths, which may have a million digits.

use std::fmt;

use num_bigint::BigUint;

use crate::words::grouped;

/// A whole number of any size. It is spelled out once, where it is made, because that can take a second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    value: BigUint,
    digits: String,
}

impl Count {
    pub(super) fn new(value: BigUint) -> Self {
        Self {
            digits: value.to_string(),
            value,
        }
    }

    pub fn is_one(&self) -> bool {
        self.value == BigUint::from(1u8)
    }

    pub fn is_several(&self) -> bool {
        self.value > BigUint::from(1u8)
    }

    pub fn digits(&self) -> usize {
        self.digits.len()
    }

    /// With commas up to `most` digits, and beyond that rounded to the form `1.23e45`.
    pub fn abbreviated(&self, most: usize) -> String {
        if self.digits() <= most.max(3) {
            return grouped(&self.digits);
        }
        // Three figures, rounded. 999.5 carries into a fourth.
        let figures = ((self.digits[..4].parse::<u32>().unwrap_or(0) + 5) / 10).to_string();
        format!(
            "{}.{}e{}",
            &figures[..1],
            &figures[1..3],
            self.digits() + figures.len() - 4
        )
    }

    /// The place, from 1, that lies `turns` after the first of this many, round and round.
    pub fn place(&self, turns: i64) -> Self {
        if self.value == BigUint::ZERO {
            return self.clone();
        }
        let steps = BigUint::from(turns.unsigned_abs()) % &self.value;
        let index = if turns < 0 {
            (&self.value - steps) % &self.value
        } else {
            steps
        };
        Self::new(index + 1u8)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.digits)
    }
}
