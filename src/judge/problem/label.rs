//! A few words on what a case is like.

use super::{Case, Edges, Problem};
use crate::{
    Size, Square,
    words::{counted, grouped},
};

impl Problem {
    /// The most telling thing that is true of it.
    pub fn label(&self, case: &Case) -> String {
        let Some(end) = case.end else {
            return self.extent(case);
        };
        let is_corner = |square: Square| {
            [0, case.size.height - 1].contains(&square.row)
                && [0, case.size.width - 1].contains(&square.col)
        };
        let (rows, cols) = end.gaps(case.start);
        match self.moves(case) {
            Some(0) => "equal ends".into(),
            _ if rows.max(cols) == 1 && case.ends().any(is_corner) => {
                "the square beside a corner".into()
            }
            _ if (rows + 1, cols + 1) == (case.size.height, case.size.width) && case.span() > 3 => {
                "opposite corners".into()
            }
            _ if self.is_referred => self.extent(case),
            None => "no path".into(),
            Some(1) => "one move".into(),
            Some(moves) => counted(moves, "move"),
        }
    }

    /// How large it is, in the terms of the problem's limits.
    pub fn extent(&self, case: &Case) -> String {
        match self.edges {
            Edges::None => format!("|x| + |y| = {}", grouped(case.span())),
            Edges::TopAndLeft => Size::new(case.side_reached(), case.side_reached()).to_string(),
            Edges::All => case.size.to_string(),
        }
    }
}
