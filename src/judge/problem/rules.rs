//! The rules that the keys of a problem file must keep together.

use itertools::Itertools;

use super::{
    Cases,
    Field::{self, *},
    MAX_REACH, Naming, Output, Problem,
};
use crate::{
    Leaper,
    board::{MAX_SIDE, MAX_SQUARES},
    words::excerpt,
};

/// For a piece whose distances have to be searched for.
const MAX_SEARCHED_REACH: i64 = 4000;

#[derive(Debug)]
pub struct Broken {
    /// The key to blame.
    pub key: &'static str,
    pub rule: String,
}

type Checked = Result<(), Broken>;
/// Whether the file has a key.
type HasKey<'a> = &'a dyn Fn(&str) -> bool;

fn broken(key: &'static str, rule: impl Into<String>) -> Checked {
    Err(Broken {
        key,
        rule: rule.into(),
    })
}

pub fn check(problem: &Problem, has_key: HasKey) -> Checked {
    problem.check_input()?;
    problem.check_symbols(has_key)?;
    problem.check_numbers()?;
    problem.check_other_keys(has_key)?;
    problem.check_output()?;
    match problem.reach {
        Some(reach) => problem.check_reach(reach, has_key),
        None => problem.check_sides(),
    }
}

impl Problem {
    fn is_for_the_knight(&self) -> bool {
        self.piece == Leaper::KNIGHT && !self.gives_leap()
    }

    /// Whether an output is checked, and not compared with ours.
    fn is_judged(&self) -> bool {
        matches!(self.output, Output::Path | Output::Tour)
    }

    /// Whether no formula can answer it.
    fn needs_squares(&self) -> bool {
        self.has_blocks() || !self.is_for_the_knight() || self.asks_distances() || self.is_judged()
    }

    fn check_input(&self) -> Checked {
        for field in self.fields() {
            if let Number(word) = field
                && !self.numbers.contains_key(word)
            {
                let known = "side, rows, columns, leap, start, end, blocks, grid, spaced-grid, braced-grid, or a name from numbers";
                return broken(
                    "input",
                    format!("\"{}\" is none of: {known}", excerpt(word)),
                );
            }
        }
        if self.input.is_empty() || self.input.iter().any(|line| line.0.is_empty()) {
            return broken("input", "input needs a word for each line");
        }
        if !self.fields().all_unique() {
            return broken("input", "input has a word twice");
        }
        if self.has(Rows) != self.has(Columns) || (self.has(Side) && self.has(Rows)) {
            return broken(
                "input",
                "input gives the size as side, or as rows and columns",
            );
        }
        let is_grid = |field: &Field| matches!(field, Grid | SpacedGrid | Blocks);
        let mut after_grid = self.fields().skip_while(|field| !is_grid(field)).skip(1);
        if after_grid.any(|field| is_grid(field) || matches!(field, Side | Rows | Columns)) {
            return broken(
                "input",
                "input has one grid or list of blocks, and gives the size before it",
            );
        }
        if self.has(BracedGrid) && (self.fields().count() > 1 || self.cases != Cases::One) {
            return broken("input", "braced-grid is the whole input");
        }
        Ok(())
    }

    fn check_symbols(&self, has_key: HasKey) -> Checked {
        let symbols = &self.symbols;
        let has_grid = self.has(Grid) || self.has(SpacedGrid);
        if has_grid != has_key("symbols") {
            return broken(
                "symbols",
                "give symbols when input has a grid or a spaced-grid, and only then",
            );
        }
        let are_missing = symbols.open.is_empty() || symbols.blocked.is_empty();
        if are_missing || !symbols.all().all_unique() || symbols.all().any(char::is_whitespace) {
            return broken(
                "symbols",
                "symbols needs different, visible characters for open and blocked squares and the ends",
            );
        }
        let has_two_starts = self.has(Start) && symbols.start.is_some();
        let has_two_ends = self.has(End) && symbols.end.is_some();
        if has_grid && (has_two_starts || has_two_ends) {
            return broken(
                "symbols",
                "an end is given in input or by a symbol, not both",
            );
        }
        Ok(())
    }

    fn check_numbers(&self) -> Checked {
        for (name, &[least, most]) in &self.numbers {
            if !self.has(Number(name.clone()))
                || least > most
                || least < -MAX_SIDE
                || most > MAX_SIDE
            {
                return broken(
                    "numbers",
                    "each name in numbers must be used in input, and needs a least and a greatest value, within 10^18",
                );
            }
        }
        if !self.numbers.is_empty() && !self.is_referred {
            return broken(
                "numbers",
                "only a --reference can answer a question with further numbers",
            );
        }
        Ok(())
    }

    fn check_other_keys(&self, has_key: HasKey) -> Checked {
        if let Some(line) = &self.last_line
            && (line.trim().is_empty() || self.cases != Cases::ToTheEnd)
        {
            return broken(
                "last-line",
                "last-line is the text that closes an input whose cases are to-the-end",
            );
        }
        if has_key("piece") && self.gives_leap() {
            return broken(
                "piece",
                "the piece is given by this key or by leap in input, not both",
            );
        }
        let fills_the_board = self.least_blocks > 0 && self.least_blocks >= self.largest().area();
        if self.least_blocks > self.most_blocks() || fills_the_board {
            return broken(
                "least-blocks",
                "least-blocks is more than the input, most-blocks or the board has room for",
            );
        }
        if self.order != Default::default() && self.is_algebraic() {
            return broken(
                "order",
                "order is for squares that are two numbers, and these are algebraic",
            );
        }
        Ok(())
    }

    fn check_output(&self) -> Checked {
        if self.is_judged() && self.is_referred {
            return broken(
                "output",
                "a {path} or a {tour} is judged, and not compared; leave out --reference",
            );
        }
        if self.is_judged() && self.cases != Cases::One {
            return broken("cases", "with {path} or {tour}, an input has one case");
        }
        if self.output == Output::Tour && !self.is_for_the_knight() {
            return broken("output", "{tour} is for the knight");
        }
        if !self.has_end && self.gives_end() {
            return broken("output", "{distances} and {tour} need no end");
        }
        if self.has_end && !self.gives_start() && !self.gives_end() {
            return broken(
                "input",
                "input gives neither a start nor an end, so only a --reference could answer it",
            );
        }
        if let Output::Line(line) = &self.output
            && !line.contains("{moves}")
            && !self.is_referred
        {
            return broken(
                "output",
                "output is \"{distances}\", \"{path}\" or \"{tour}\", or a line that holds {moves}",
            );
        }
        Ok(())
    }

    fn check_reach(&self, reach: i64, has_key: HasKey) -> Checked {
        if !(1..=MAX_REACH).contains(&reach) {
            return broken("reach", "reach is at least 1, and has a limit of 5 * 10^17");
        }
        if has_key("sides") || self.endless {
            return broken("reach", "reach takes the place of sides and of endless");
        }
        if self
            .fields()
            .filter(|field| !matches!(field, Number(_)))
            .ne([&End])
        {
            return broken(
                "reach",
                "with reach, input gives the end and no other square",
            );
        }
        if has_key("squares") && self.squares != Naming::FromZero {
            return broken(
                "squares",
                "with reach, squares are counted from 0 at the start",
            );
        }
        if self.needs_squares() && reach + 4 * self.piece.reach() > MAX_SEARCHED_REACH {
            return broken(
                "reach",
                "with another piece or {path}, reach plus four times the longer side of the leap has a limit of 4000",
            );
        }
        if !self.is_for_the_knight() && self.is_judged() {
            return broken(
                "piece",
                "on a board without edges, only the knight's {path} is judged",
            );
        }
        Ok(())
    }

    fn check_sides(&self) -> Checked {
        let [least, most] = self.sides;
        if least < 1 || least > most || most > MAX_SIDE / 2 {
            return broken(
                "sides",
                "sides must give the least and the greatest side, from 1",
            );
        }
        if !self.gives_size() && !self.endless && least != most {
            return broken(
                "sides",
                "input gives no size, so the two sides must be equal",
            );
        }
        if self.endless && (self.needs_squares() || self.gives_size() || self.is_algebraic()) {
            return broken(
                "endless",
                "an endless board is for the knight's number of moves, with no size, blocks or algebraic squares in the input",
            );
        }
        if self.needs_squares() && self.largest().area() > MAX_SQUARES {
            return broken(
                "sides",
                "with blocks, another piece, {distances}, {path} or {tour}, the limit for a side is 8192",
            );
        }
        Ok(())
    }
}
