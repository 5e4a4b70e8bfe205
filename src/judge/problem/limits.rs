//! Whether a case keeps to its problem's limits.

use super::{Case, Field, Output, Problem};
use crate::{
    Board, Leaper, Square,
    words::{excerpt, grouped},
};

/// The error is the limit that is broken.
type Checked = Result<(), String>;

/// Returns the limit that a case breaks, unless it keeps to it.
macro_rules! must {
    ($is_kept:expr, $($limit:tt)+) => {
        if !$is_kept {
            return Err(format!($($limit)+));
        }
    };
}

impl Problem {
    /// The case that a board stands for, if it is a legal one.
    pub fn case(&self, board: &Board, leaper: Leaper) -> Result<Case, String> {
        must!(
            !self.has_start || board.start().is_some(),
            "it has no start"
        );
        must!(
            !self.has_end || board.destination().is_some(),
            "it has no destination"
        );
        let start = board.start().filter(|_| self.has_start).unwrap_or_default();
        let case = self.within_edges(Case {
            blocks: board.blocked_squares().collect(),
            leaper,
            ..self.bare_case(board.size(), start, board.destination().unwrap_or_default())
        });
        self.check(&case).map(|()| case)
    }

    /// Says how a case lies outside the limits, if it does.
    pub fn check(&self, case: &Case) -> Checked {
        self.check_size(case)?;
        self.check_ends(case)?;
        self.check_blocks(case)?;
        self.check_piece(case)?;
        for (number, (name, &[least, most])) in case.numbers.iter().zip(&self.numbers) {
            must!(
                (least..=most).contains(number),
                "its {} must be from {least} to {most}",
                excerpt(name)
            );
        }
        must!(
            self.last_line.is_none() || self.after_last_line(&self.case_input(case)).is_none(),
            "it must not begin like the last line"
        );
        if self.output == Output::Tour {
            let tour = self
                .tour(case)
                .or(Err("it is too hard to tell whether it has a tour"))?;
            must!(!self.path_exists || tour.is_some(), "it must have a tour");
        }
        must!(
            !self.path_exists || case.end.is_none() || self.moves(case).is_some(),
            "it must have a path"
        );
        Ok(())
    }

    fn check_size(&self, case: &Case) -> Checked {
        let [least, most] = self.sides;
        if let Some(reach) = self.reach {
            must!(
                case.span() <= reach,
                "its ends may be at most {} rows and columns apart, in all",
                grouped(reach)
            );
        } else {
            must!(
                least < most || case.size == self.largest(),
                "its board must be {}",
                self.largest()
            );
            must!(
                least <= case.size.shorter() && case.size.longer() <= most,
                "its sides must be from {} to {}",
                grouped(least),
                grouped(most)
            );
        }
        must!(
            case.size.width == case.size.height || !self.has(Field::Side),
            "its board must be square"
        );
        Ok(())
    }

    fn check_ends(&self, case: &Case) -> Checked {
        must!(
            self.ends(case).all(|end| case.is_open(end)),
            "its ends must be open squares of the board"
        );
        let corner = Square::default();
        must!(
            !self.starts_at_top_left() || case.start == corner,
            "its start must be the top-left square"
        );
        must!(
            self.gives_end() || case.end.is_none_or(|end| end == corner),
            "its destination must be the top-left square"
        );
        // One square of a grid cannot hold two symbols.
        let are_both_drawn = self.has_grid() && self.symbols.start.and(self.symbols.end).is_some();
        must!(
            (self.equal_ends && !are_both_drawn) || case.end != Some(case.start),
            "its ends must differ"
        );
        Ok(())
    }

    fn check_blocks(&self, case: &Case) -> Checked {
        must!(
            case.blocks.len() >= self.least_blocks,
            "it must have at least {} blocks",
            self.least_blocks
        );
        must!(
            case.blocks.len() <= self.most_blocks(),
            "it may have at most {} blocks",
            self.most_blocks()
        );
        Ok(())
    }

    fn check_piece(&self, case: &Case) -> Checked {
        if self.gives_leap() {
            let most = self.sides[1];
            let (short, long) = case.leaper.sides();
            must!(
                0 < short && short < long && i64::from(long) <= most,
                "its leap must have two different sides, from 1 to {most}"
            );
        } else {
            must!(
                case.leaper == self.piece,
                "its piece must be the {}",
                self.piece
            );
        }
        Ok(())
    }
}
