//! A judge's input, read as its problem describes it.

use super::{Case, Cases, Edges, Field, MAX_REACH, Naming, Problem, Symbols};
use crate::board::PairOrder;
use crate::board::{Board, Leaper, MAX_SIDE, Size, Square, coordinate, file_and_rank};
use crate::format::ReadError;
use crate::format::error::Refusal;
use crate::words::{counted, excerpt, grouped};

struct Reader<'a> {
    problem: &'a Problem,
    rest: &'a str,
    /// The number of the case that is being read, and how many were promised.
    case: usize,
    promised: Option<i64>,
}

/// A square as the input has it. It is placed once the size is known.
struct Written<'a> {
    word: &'a str,
    row_or_rank: i64,
    col: i64,
}

impl Problem {
    /// It refuses what breaks the format. What only breaks a limit is for [`Self::check`].
    pub fn read(&self, text: &str) -> Result<Vec<Case>, ReadError> {
        let cases = if self.has(Field::BracedGrid) {
            self.case_of(text.parse()?).map(|case| vec![case])
        } else {
            self.read_cases(text)
        };
        cases.map_err(|refusal| refusal.locate(text))
    }

    fn read_cases(&self, text: &str) -> Result<Vec<Case>, Refusal> {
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
        loop {
            let has_more = match self.cases {
                Cases::One => cases.is_empty(),
                Cases::Counted => Some(cases.len() as i64) < reader.promised,
                Cases::ToTheEnd => !reader.rest.is_empty(),
            };
            if !has_more {
                break;
            }
            reader.case += 1;
            cases.push(reader.case()?);
        }
        match reader.word() {
            "" => Ok(cases),
            word => {
                reader.case = 0;
                Err(reader.expected(
                    &format!("the input to end after {}", counted(cases.len(), "case")),
                    word,
                ))
            }
        }
    }

    fn case_of(&self, board: Board) -> Result<Case, Refusal> {
        let missing = |what: &str| Refusal::from(format!("expected {what}, but found none"));
        Ok(Case {
            size: board.size(),
            start: board.start().ok_or_else(|| missing("a square marked S"))?,
            end: Some(
                board
                    .destination()
                    .ok_or_else(|| missing("a square marked D"))?,
            ),
            blocks: board.blocked_squares().collect(),
            leaper: self.piece,
        })
    }
}

impl<'a> Reader<'a> {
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
        let what = match (self.case, self.promised) {
            (case @ 1.., Some(promised)) => format!("{what} in case {case} of {promised}"),
            (case @ 2.., None) => format!("{what} in case {case}"),
            _ => what.into(),
        };
        let shown = if found.is_empty() {
            "the end of the input".into()
        } else {
            format!("\"{}\"", excerpt(found))
        };
        Refusal::at(found, format!("expected {what}, but found {shown}"))
    }

    fn number(&mut self, what: &str, least: i64) -> Result<i64, Refusal> {
        let word = self.word();
        match coordinate(word) {
            Some(number) if (least..=MAX_SIDE).contains(&number) => Ok(number),
            Some(_) => Err(self.expected(&format!("{what} (from {least})"), word)),
            None => Err(self.expected(what, word)),
        }
    }

    fn square(&mut self, what: &str) -> Result<Written<'a>, Refusal> {
        let least = match self.problem.squares {
            _ if matches!(self.problem.edges, Edges::None { .. }) => -MAX_REACH,
            Naming::FromZero => 0,
            Naming::FromOne => 1,
            Naming::Algebraic => {
                let word = self.word();
                let (col, rank) = file_and_rank(word)
                    .ok_or_else(|| self.expected(&format!("{what}, such as b3,"), word))?;
                return Ok(Written {
                    word,
                    row_or_rank: rank,
                    col,
                });
            }
        };
        let from = self.rest.trim_start();
        let axes = match self.problem.order {
            PairOrder::RowColumn => ["row", "column"],
            PairOrder::ColumnRow => ["column", "row"],
        };
        let first = self.number(&format!("the {} of {what}", axes[0]), least)?;
        let second = self.number(&format!("the {} of {what}", axes[1]), least)?;
        let pairs = self.problem.pairs(Square::default());
        let Square { row, col } = pairs.square([first, second]);
        Ok(Written {
            word: &from[..from.len() - self.rest.len()],
            row_or_rank: row,
            col,
        })
    }

    fn place(&self, written: &Written, size: Size) -> Result<Square, Refusal> {
        let row = match self.problem.squares {
            Naming::Algebraic => size.height - written.row_or_rank,
            Naming::FromZero | Naming::FromOne => written.row_or_rank,
        };
        let square = Square::new(row, written.col);
        if size.contains(square) || self.problem.edges != Edges::All {
            return Ok(square);
        }
        Err(self.expected(
            &format!(
                "a square within {} and {}",
                counted(size.height, "row"),
                counted(size.width, "column")
            ),
            written.word,
        ))
    }

    fn case(&mut self) -> Result<Case, Refusal> {
        let problem = self.problem;
        let beginning = self.rest.trim_start();
        let beginning = beginning.lines().next().unwrap_or(beginning);
        let mut case = Case {
            size: problem.largest(),
            start: Square::default(),
            end: problem.has_end.then(Square::default),
            blocks: Vec::new(),
            leaper: problem.piece,
        };
        let (mut start, mut end) = (None, None);
        for field in problem.fields() {
            match field {
                Field::Side => {
                    let side = self.number("the board's side", 1)?;
                    case.size = Size::new(side, side);
                }
                Field::Rows => case.size.height = self.number("the number of rows", 1)?,
                Field::Columns => case.size.width = self.number("the number of columns", 1)?,
                Field::Leap => case.leaper = self.leaper()?,
                Field::Start => start = Some(self.square("the start")?),
                Field::End => end = Some(self.square("the end")?),
                Field::Blocks => {
                    for _ in 0..self.number("the number of blocked squares", 0)? {
                        let block = self.square("a blocked square")?;
                        case.blocks.push(self.place(&block, case.size)?);
                    }
                    case.blocks.sort_unstable();
                    case.blocks.dedup();
                }
                Field::Grid | Field::SpacedGrid | Field::BracedGrid | Field::BracedLine => {
                    if let Some(symbols) = &problem.symbols {
                        self.grid(symbols, &mut case)?;
                    }
                }
            }
        }
        if let Some(start) = start {
            case.start = self.place(&start, case.size)?;
        }
        if let Some(end) = end {
            case.end = Some(self.place(&end, case.size)?);
        }
        if matches!(problem.edges, Edges::None { .. }) {
            case = case.framed();
        }
        if !case.has_formula() && !problem.is_referred() {
            case.size
                .storable()
                .map_err(|cause| Refusal::at(beginning, cause))?;
        }
        if problem
            .ends(&case)
            .any(|end| case.blocks.binary_search(&end).is_ok())
        {
            return Err(Refusal::at(
                beginning,
                "this case has a block on its start or its end",
            ));
        }
        Ok(case)
    }

    fn leaper(&mut self) -> Result<Leaper, Refusal> {
        let place = self.rest.trim_start();
        let mut side = || {
            self.number("a side of the leap", 0)
                .map(|side| u32::try_from(side).unwrap_or(u32::MAX))
        };
        Leaper::new(side()?, side()?).map_err(|cause| Refusal::at(place, cause))
    }

    fn grid(&mut self, symbols: &Symbols, case: &mut Case) -> Result<(), Refusal> {
        let Size { width, height } = case.size;
        let first = self.rest.trim_start();
        case.size
            .storable()
            .map_err(|cause| Refusal::at(first, cause))?;
        let mut ends = [(symbols.start, None), (symbols.end, None)];
        for row in 0..height {
            let line = self
                .take(|symbol| symbol == '\n' || symbol == '\r')
                .trim_end();
            let squares = line
                .char_indices()
                .filter(|(_, symbol)| !symbol.is_whitespace());
            if squares.clone().count() as i64 != width {
                return Err(self.expected(
                    &format!(
                        "row {} of {height}, with {}",
                        grouped(row + 1),
                        counted(width, "square")
                    ),
                    line,
                ));
            }
            for (col, (at, symbol)) in (0..).zip(squares) {
                let (square, here) = (Square::new(row, col), &line[at..at + symbol.len_utf8()]);
                if let Some((_, end)) = ends.iter_mut().find(|(own, _)| *own == Some(symbol)) {
                    if end.replace(square).is_some() {
                        return Err(self.expected(&format!("only one {symbol}"), here));
                    }
                } else if symbols.blocked.contains(symbol) {
                    case.blocks.push(square);
                } else if !symbols.open.contains(symbol) {
                    let known: String = symbols.all().collect();
                    return Err(self.expected(&format!("one of {known}"), here));
                }
            }
        }
        if let Some((Some(symbol), _)) = ends
            .iter()
            .find(|(symbol, end)| symbol.is_some() && end.is_none())
        {
            let cause = format!("expected a square marked {symbol} in this grid, but found none");
            return Err(Refusal::at(first, cause));
        }
        let [(_, start), (_, end)] = ends;
        case.start = start.unwrap_or(case.start);
        case.end = end.or(case.end);
        Ok(())
    }
}
