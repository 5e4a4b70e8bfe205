//! A judge's input, read as its problem describes it.

use super::{Case, Cases, Edges, Field, MAX_REACH, Naming, Problem};
use crate::{
    Board, Leaper, ReadError, Size, Square,
    board::{MAX_SIDE, coordinate, file_and_rank},
    format::error::{Refusal, Result, require},
    words::{counted, excerpt, grouped},
};

struct Reader<'a> {
    problem: &'a Problem,
    rest: &'a str,
    /// Which case is being read, for messages: " in case 2 of 5".
    case: usize,
    promised: Option<i64>,
}

/// A square as the input has it. The row of a name is its rank, until the size is known.
struct Written<'a> {
    word: &'a str,
    square: Square,
}

impl Problem {
    /// It refuses what breaks the format. What only breaks a limit is for [`Self::check`].
    pub fn read(&self, text: &str) -> Result<Vec<Case>, ReadError> {
        let cases = if self.has(Field::BracedGrid) {
            self.only_case(text.parse()?)
        } else {
            self.read_cases(text)
        };
        cases.map_err(|refusal| refusal.locate(text))
    }

    fn only_case(&self, board: Board) -> Result<Vec<Case>> {
        let (start, end) = board.ends().ok_or("expected squares marked S and D")?;
        Ok(vec![Case {
            blocks: board.blocked_squares().collect(),
            ..self.bare_case(board.size(), start, end)
        }])
    }

    fn read_cases(&self, text: &str) -> Result<Vec<Case>> {
        let mut reader = Reader {
            problem: self,
            rest: text.trim_end(),
            case: 0,
            promised: None,
        };
        if self.cases == Cases::Counted {
            reader.promised = Some(reader.number("the number of cases", 0)?);
        }
        let mut cases = Vec::new();
        while reader.has_another_case() {
            reader.case += 1;
            cases.push(reader.case()?);
        }
        reader.rest = self.after_last_line(reader.rest).unwrap_or(reader.rest);
        let word = reader.word();
        require!(
            word.is_empty(),
            word,
            "expected the input to end after {}, but found \"{}\"",
            counted(cases.len(), "case"),
            excerpt(word)
        );
        Ok(cases)
    }

    /// What follows the line that closes an input, if `text` begins with that.
    pub fn after_last_line<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.last_line
            .as_ref()?
            .split_whitespace()
            .try_fold(text, |rest, word| {
                rest.trim_start()
                    .strip_prefix(word)
                    .filter(|rest| rest.chars().next().is_none_or(char::is_whitespace))
            })
    }
}

impl<'a> Reader<'a> {
    fn has_another_case(&self) -> bool {
        match self.problem.cases {
            Cases::One => self.case == 0,
            Cases::Counted => Some(self.case as i64) < self.promised,
            Cases::ToTheEnd => {
                !self.rest.is_empty() && self.problem.after_last_line(self.rest).is_none()
            }
        }
    }

    /// The text up to the next character that `ends` it. It is empty at the end of the input.
    fn take(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start();
        let (taken, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        self.rest = rest;
        taken
    }

    fn word(&mut self) -> &'a str {
        self.take(char::is_whitespace)
    }

    fn expected(&self, what: &str, found: &str) -> Refusal {
        let case = match (self.case, self.promised) {
            (case @ 1.., Some(promised)) => format!(" in case {case} of {promised}"),
            (case @ 2.., None) => format!(" in case {case}"),
            _ => String::new(),
        };
        let shown = if found.is_empty() {
            "the end of the input".into()
        } else {
            format!("\"{}\"", excerpt(found))
        };
        Refusal::at(found, format!("expected {what}{case}, but found {shown}"))
    }

    fn number(&mut self, what: &str, least: i64) -> Result<i64> {
        let word = self.word();
        match coordinate(word) {
            Some(number) if number >= least => Ok(number),
            Some(_) => Err(self.expected(&format!("{what} (from {least})"), word)),
            None => Err(self.expected(what, word)),
        }
    }

    fn square(&mut self, what: &str) -> Result<Written<'a>> {
        let problem = self.problem;
        if problem.is_algebraic() {
            let word = self.word();
            let (col, rank) = file_and_rank(word)
                .ok_or_else(|| self.expected(&format!("{what}, such as b3,"), word))?;
            return Ok(Written {
                word,
                square: Square::new(rank, col),
            });
        }
        let least = if problem.edges == Edges::None {
            -MAX_REACH
        } else {
            (problem.squares == Naming::FromOne).into()
        };
        let from = self.rest.trim_start();
        let numbers = [self.number(what, least)?, self.number(what, least)?];
        Ok(Written {
            word: &from[..from.len() - self.rest.len()],
            square: problem.pairs(Square::default()).square(numbers),
        })
    }

    fn place(&self, Written { word, mut square }: Written, size: Size) -> Result<Square> {
        if self.problem.is_algebraic() {
            square.row = size.height - square.row;
        }
        if size.contains(square) || self.problem.edges != Edges::All {
            return Ok(square);
        }
        let (rows, columns) = (counted(size.height, "row"), counted(size.width, "column"));
        Err(self.expected(&format!("a square within {rows} and {columns}"), word))
    }

    fn case(&mut self) -> Result<Case> {
        let problem = self.problem;
        let beginning = self.rest.trim_start();
        let mut case = problem.bare_case(problem.largest(), Square::default(), Square::default());
        let (mut start, mut end) = (None, None);
        for field in problem.fields() {
            match field {
                Field::Side => {
                    let side = self.number("the board's side", 1)?;
                    case.size = Size::new(side, side);
                }
                Field::Rows => case.size.height = self.number("the number of rows", 1)?,
                Field::Columns => case.size.width = self.number("the number of columns", 1)?,
                Field::Leap => {
                    let mut side = || {
                        self.number("a side of the leap", 0)
                            .map(|side| side.try_into().unwrap_or(u32::MAX))
                    };
                    case.leaper = Leaper::new(side()?, side()?)
                        .map_err(|error| Refusal::at(beginning, error))?;
                }
                Field::Start => start = Some(self.square("the start")?),
                Field::End => end = Some(self.square("the end")?),
                Field::Blocks => {
                    for _ in 0..self.number("the number of blocked squares", 0)? {
                        let block = self.square("a blocked square")?;
                        case.blocks.push(self.place(block, case.size)?);
                    }
                    case.blocks.sort_unstable();
                    case.blocks.dedup();
                }
                Field::Grid | Field::SpacedGrid | Field::BracedGrid => self.grid(&mut case)?,
                Field::Number(name) => {
                    case.numbers[problem.number_at(name)] =
                        self.number(&excerpt(name), -MAX_SIDE)?
                }
            }
        }
        if let Some(start) = start {
            case.start = self.place(start, case.size)?;
        }
        if let Some(end) = end {
            case.end = Some(self.place(end, case.size)?);
        }
        if problem.edges == Edges::None {
            case = case.framed();
        }
        if !case.has_formula() && !problem.is_referred {
            case.size
                .storable()
                .map_err(|error| Refusal::at(beginning, error))?;
        }
        let is_free = |end| case.blocks.binary_search(&end).is_err();
        require!(
            problem.ends(&case).all(is_free),
            beginning,
            "this case has a block on its start or its end"
        );
        Ok(case)
    }

    fn grid(&mut self, case: &mut Case) -> Result<()> {
        let symbols = &self.problem.symbols;
        let first = self.rest.trim_start();
        let Size { width, height } = case
            .size
            .storable()
            .map_err(|error| Refusal::at(first, error))?;
        let (mut start, mut end) = (None, None);
        for row in 0..height {
            let line = self
                .take(|symbol| symbol == '\n' || symbol == '\r')
                .trim_end();
            let squares = line
                .char_indices()
                .filter(|(_, symbol)| !symbol.is_whitespace());
            if squares.clone().count() as i64 != width {
                let (number, squares) = (grouped(row + 1), counted(width, "square"));
                return Err(
                    self.expected(&format!("row {number} of {height}, with {squares}"), line)
                );
            }
            for (col, (at, symbol)) in (0..).zip(squares) {
                let square = Square::new(row, col);
                if symbols.start == Some(symbol) && start.is_none() {
                    start = Some(square);
                } else if symbols.end == Some(symbol) && end.is_none() {
                    end = Some(square);
                } else if symbols.blocked.contains(symbol) {
                    case.blocks.push(square);
                } else if !symbols.open.contains(symbol) {
                    let known: String = symbols.all().collect();
                    return Err(self.expected(
                        &format!("one of {}, with each end only once", excerpt(&known)),
                        &line[at..at + symbol.len_utf8()],
                    ));
                }
            }
        }
        for (symbol, square) in [(symbols.start, start), (symbols.end, end)] {
            require!(
                symbol.is_none() || square.is_some(),
                first,
                "expected a square marked {:?} in this grid, but found none",
                symbol.unwrap_or_default()
            );
        }
        case.start = start.unwrap_or(case.start);
        case.end = end.or(case.end);
        Ok(())
    }
}
