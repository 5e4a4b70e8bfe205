//! Reading a problem file, and the ways in which its keys can disagree.

use std::{collections::BTreeMap, str::FromStr};

use itertools::Itertools;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::{Cases, Edges, Field, MAX_REACH, Output, Problem};
use crate::{
    Leaper,
    board::{MAX_SIDE, MAX_SQUARES},
    words::excerpt,
};

/// For a piece whose distances have to be searched for.
const MAX_SEARCHED_REACH: i64 = 4000;

impl FromStr for Problem {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text, false)
    }
}

impl Problem {
    /// If it `is_referred` to a trusted program, the file need not ask anything that we could answer.
    pub fn parse(text: &str, is_referred: bool) -> Result<Self, String> {
        let mut problem: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        let keys: BTreeMap<Spanned<String>, IgnoredAny> = toml::from_str(text).unwrap_or_default();
        let find = |name: &str| keys.keys().find(|key| key.get_ref() == name);
        let has_key = |name: &str| find(name).is_some();
        // A key that is missing is one that `input` calls for.
        let refusal = |key, why: &str| {
            let at = find(key)
                .or(find("input"))
                .map_or(0, |key| key.span().start);
            Err(format!(
                "line {}: {why}",
                text[..at].matches('\n').count() + 1
            ))
        };

        if let Some(reach) = problem.reach {
            (problem.edges, problem.sides) = (Edges::None, [1, reach.saturating_add(1)]);
            problem.equal_ends |= !has_key("equal-ends");
        } else if problem.endless {
            (problem.edges, problem.sides[0]) = (Edges::TopAndLeft, 1);
        }
        problem.is_referred = is_referred;
        problem.has_end = !matches!(problem.output, Output::Distances | Output::Tour);
        problem.has_start = problem.output != Output::Tour || problem.gives_start();
        if is_referred {
            let speaks_of_a_path = ["output", "no-path", "equal-ends", "path-exists"]
                .into_iter()
                .any(has_key);
            problem.has_end = problem.gives_end()
                || (problem.has_end && speaks_of_a_path && problem.gives_start());
            problem.has_start = problem.gives_start() || problem.has_end;
        }

        for field in problem.fields() {
            if let Field::Number(word) = field
                && !problem.numbers.contains_key(word)
            {
                let known = "side, rows, columns, leap, start, end, blocks, grid, spaced-grid, braced-grid, or a name from numbers";
                return refusal(
                    "input",
                    &format!("\"{}\" is none of: {known}", excerpt(word)),
                );
            }
        }
        match problem
            .contradictions(&has_key)
            .into_iter()
            .find(|(is_so, ..)| *is_so)
        {
            Some((_, key, why)) => refusal(key, why),
            None => Ok(problem),
        }
    }

    /// Whether each is so, the key to blame, and the rule that it breaks.
    fn contradictions(
        &self,
        has_key: &dyn Fn(&str) -> bool,
    ) -> Vec<(bool, &'static str, &'static str)> {
        use Field::*;
        let has = |field| self.has(field);
        let fields = Vec::from_iter(self.fields());
        let is_grid = |field: &&&Field| matches!(field, Grid | SpacedGrid | Blocks);
        let size_is_late = fields
            .iter()
            .skip_while(|field| !is_grid(field))
            .any(|field| matches!(field, Side | Rows | Columns));
        let symbols = &self.symbols;
        let has_grid = has(Grid) || has(SpacedGrid);
        let [least, most] = self.sides;
        let is_knight = self.piece == Leaper::KNIGHT && !self.gives_leap();
        let is_judged = matches!(self.output, Output::Path | Output::Tour);
        let needs_squares = self.has_blocks() || !is_knight || self.asks_distances() || is_judged;
        let is_bad_range = |(name, &[least, most]): (&String, &[i64; 2])| {
            !has(Number(name.clone())) || least > most || least < -MAX_SIDE || most > MAX_SIDE
        };

        let mut all = vec![
            (
                fields.is_empty() || self.input.iter().any(|line| line.0.is_empty()),
                "input",
                "input needs a word for each line",
            ),
            (
                !fields.iter().all_unique(),
                "input",
                "input has a word twice",
            ),
            (
                has(Rows) != has(Columns) || (has(Side) && has(Rows)),
                "input",
                "input gives the size as side, or as rows and columns",
            ),
            (
                size_is_late || fields.iter().filter(is_grid).count() > 1,
                "input",
                "input has one grid or list of blocks, and gives the size before it",
            ),
            (
                has(BracedGrid) && (fields.len() > 1 || self.cases != Cases::One),
                "input",
                "braced-grid is the whole input",
            ),
            (
                has_grid != has_key("symbols"),
                "symbols",
                "give symbols when input has a grid or a spaced-grid, and only then",
            ),
            (
                symbols.open.is_empty()
                    || symbols.blocked.is_empty()
                    || !symbols.all().all_unique()
                    || symbols.all().any(char::is_whitespace),
                "symbols",
                "symbols needs different, visible characters for open and blocked squares and the ends",
            ),
            (
                has_grid
                    && ((has(Start) && symbols.start.is_some())
                        || (has(End) && symbols.end.is_some())),
                "symbols",
                "an end is given in input or by a symbol, not both",
            ),
            (
                self.numbers.iter().any(is_bad_range),
                "numbers",
                "each name in numbers must be used in input, and needs a least and a greatest value, within 10^18",
            ),
            (
                !self.numbers.is_empty() && !self.is_referred,
                "numbers",
                "only a --reference can answer a question with further numbers",
            ),
            (
                self.last_line
                    .as_ref()
                    .is_some_and(|line| line.trim().is_empty() || self.cases != Cases::ToTheEnd),
                "last-line",
                "last-line is the text that closes an input whose cases are to-the-end",
            ),
            (
                has_key("piece") && self.gives_leap(),
                "piece",
                "the piece is given by this key or by leap in input, not both",
            ),
            (
                self.least_blocks > self.most_blocks()
                    || (self.least_blocks > 0 && self.least_blocks >= self.largest().area()),
                "least-blocks",
                "least-blocks is more than the input, most-blocks or the board has room for",
            ),
            (
                has_key("order") && self.order != Default::default() && self.is_algebraic(),
                "order",
                "order is for squares that are two numbers, and these are algebraic",
            ),
            (
                is_judged && self.is_referred,
                "output",
                "a {path} or a {tour} is judged, and not compared; leave out --reference",
            ),
            (
                is_judged && self.cases != Cases::One,
                "cases",
                "with {path} or {tour}, an input has one case",
            ),
            (
                self.output == Output::Tour && !is_knight,
                "output",
                "{tour} is for the knight",
            ),
            (
                !self.has_end && self.gives_end(),
                "output",
                "{distances} and {tour} need no end",
            ),
            (
                self.has_end && !self.gives_start() && !self.gives_end(),
                "input",
                "input gives neither a start nor an end, so only a --reference could answer it",
            ),
            (
                !self.is_referred
                    && matches!(&self.output, Output::Line(line) if !line.contains("{moves}")),
                "output",
                "output is \"{distances}\", \"{path}\" or \"{tour}\", or a line that holds {moves}",
            ),
        ];
        match self.reach {
            Some(reach) => all.extend([
                (!(1..=MAX_REACH).contains(&reach), "reach", "reach is at least 1, and has a limit of 5 * 10^17"),
                (has_key("sides") || self.endless, "reach", "reach takes the place of sides and of endless"),
                (!self.fields().filter(|field| !matches!(field, Number(_))).eq([&End]), "reach", "with reach, input gives the end and no other square"),
                (has_key("squares") && self.squares != super::Naming::FromZero, "squares", "with reach, squares are counted from 0 at the start"),
                (
                    needs_squares && reach > MAX_SEARCHED_REACH - 4 * i64::from(self.piece.sides().1),
                    "reach",
                    "with another piece or {path}, reach plus four times the longer side of the leap has a limit of 4000",
                ),
                (!is_knight && is_judged, "piece", "on a board without edges, only the knight's {path} is judged"),
            ]),
            None => all.extend([
                (!(1 <= least && least <= most && most <= MAX_SIDE / 2), "sides", "sides must give the least and the greatest side, from 1"),
                (!self.gives_size() && !self.endless && least != most, "sides", "input gives no size, so the two sides must be equal"),
                (self.endless && (needs_squares || self.gives_size() || self.is_algebraic()), "endless", "an endless board is for the knight's number of moves, with no size, blocks or algebraic squares in the input"),
                (needs_squares && self.largest().area() > MAX_SQUARES, "sides", "with blocks, another piece, {distances}, {path} or {tour}, the limit for a side is 8192"),
            ]),
        }
        all
    }
}
