//! The lines of a text that a grid is sought in. A board may have millions, so they are found again each time and never listed.

use std::ops::Range;

use itertools::Either;

use crate::format::text::{lines, offset, span};

#[derive(Debug)]
pub struct Lines<'a> {
    pub text: &'a str,
    /// In source code, these stand for the lines. They are in the text's order.
    pub pieces: Option<Vec<&'a str>>,
}

impl<'a> Lines<'a> {
    /// Those that lie within some bytes of the text. None is empty.
    pub fn within(&self, bytes: Range<usize>) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        let Some(pieces) = &self.pieces else {
            return Either::Left(lines(&self.text[bytes]).filter(|line| !line.is_empty()));
        };
        let before = |at| pieces.partition_point(|piece| offset(self.text, piece) < at);
        Either::Right(
            pieces[before(bytes.start)..before(bytes.end)]
                .iter()
                .copied(),
        )
    }

    /// From the middle to the end, and then from the middle back to the beginning.
    pub fn outward(&self) -> impl Iterator<Item = &'a str> {
        let half = &self.text.as_bytes()[..self.text.len() / 2];
        let middle = half
            .iter()
            .rposition(|byte| b"\n\r".contains(byte))
            .unwrap_or(0);
        self.within(middle..self.text.len())
            .chain(self.within(0..middle).rev())
    }

    /// The bytes from the beginning of one line to the end of another.
    pub fn span(&self, first: &str, last: &str) -> Range<usize> {
        offset(self.text, first)..span(self.text, last).end
    }
}
