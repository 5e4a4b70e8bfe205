//! The squares in sight, and the room in each. Pictures read no others, so a frame costs the same on any board.

use crate::{Size, Square};

/// Longer lists of squares are looked up from the window instead of read through.
const SHORT_LIST: usize = 4096;

/// How many lines a surface can show before they become noise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lines {
    /// One route.
    Few,
    /// One from every square.
    Many,
}

#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The top-left square in sight, and how many are.
    pub corner: Square,
    pub span: Size,
    /// Far out, one dot stands for this many squares each way.
    pub grain: i64,
    /// How many characters can be read on a square.
    pub digits: usize,
    pub lines: Lines,
}

impl Window {
    /// How many squares outside the window `square` lies; 0 if it is in sight.
    pub fn distance_to(&self, square: Square) -> i64 {
        let beyond =
            |at: i64, first: i64, count: i64| (first - at).max(at - (first + count - 1)).max(0);
        let rows = beyond(square.row, self.corner.row, self.span.height);
        rows.max(beyond(square.col, self.corner.col, self.span.width))
    }

    pub fn contains(&self, square: Square) -> bool {
        self.distance_to(square) == 0
    }

    /// `square`, or if it is absurdly far off, one nearer in its direction, with which sums cannot overflow.
    pub fn nearby(&self, square: Square) -> Square {
        const FAR: i64 = 1 << 28;
        Square::new(square.row.clamp(-FAR, FAR), square.col.clamp(-FAR, FAR))
    }

    /// Every square in sight or, far out, the middle one of each dot.
    pub fn samples(&self) -> impl Iterator<Item = Square> + use<> {
        let Self {
            corner,
            span,
            grain,
            ..
        } = *self;
        let axis = move |first: i64, count: i64| {
            (0..count)
                .step_by(grain as usize)
                .map(move |at| first + (at + grain / 2).min(count - 1))
        };
        axis(corner.row, span.height)
            .flat_map(move |row| axis(corner.col, span.width).map(move |col| Square::new(row, col)))
    }

    /// The window with `margin` more squares on each side, on or off the board.
    pub fn grown(&self, margin: i64) -> Self {
        Self {
            corner: self.corner.offset((-margin, -margin)),
            span: Size::new(self.span.width + 2 * margin, self.span.height + 2 * margin),
            ..*self
        }
    }

    /// Those of `sorted`, which are in the order of their `square`, that are in sight.
    pub fn among<T: Copy>(&self, sorted: &[T], square: impl Fn(T) -> Square) -> Vec<T> {
        if sorted.len() <= SHORT_LIST {
            return sorted
                .iter()
                .copied()
                .filter(|&item| self.contains(square(item)))
                .collect();
        }
        let find = |sample| {
            sorted
                .binary_search_by_key(&sample, |&item| square(item))
                .ok()
        };
        self.samples()
            .filter_map(find)
            .map(|at| sorted[at])
            .collect()
    }

    /// The places on `path` that are in sight or a leap from it. It skips as many moves as a piece that leaps up
    /// to `reach` squares needs to come back; far out, also as many as fit in one dot.
    pub fn places_on(&self, path: &[Square], reach: i64) -> Vec<usize> {
        let mut places = Vec::new();
        let mut place = 0;
        while place < path.len() {
            let beyond = self.distance_to(path[place]) - reach;
            if beyond <= self.grain {
                places.push(place);
            }
            let skipped = (beyond.max(self.grain) / reach).max(1) as usize;
            place = (place + skipped).min(path.len() - 1).max(place + 1);
        }
        places
    }
}
