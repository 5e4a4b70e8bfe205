//! Source code, and lists as programs print them, cut into the pieces that could be rows: what stands between
//! brackets, and what stands in quotes.

use crate::format::{
    text::{after, is_quote, is_separator, lines, offset, size_line, span},
    vocabulary::{Class, Vocabulary, label, length},
};

/// Each takes memory, unlike a line of plain rows.
pub const MOST_PIECES: usize = 1 << 22;

#[derive(Clone, Copy, PartialEq)]
enum Enclosure {
    None,
    Brackets,
    Quotes,
}

#[derive(Debug, Default)]
pub struct Code<'a> {
    pub pieces: Vec<&'a str>,
    /// How many more bytes of rows stand in brackets or quotes than outside them.
    pub enclosed: isize,
    /// A row that comes after a list of rows has closed.
    pub second_grid: Option<&'a str>,
    /// The first row that has each [`Enclosure`].
    first_rows: [Option<&'a str>; 3],
    vocabulary: Vocabulary<'a>,
    /// How many `[` and `{` are open.
    depth: usize,
    /// How many rows there are, and how many of them are in the outermost list that is open.
    rows: usize,
    rows_in_list: usize,
    /// Whether a row has stood in a list within a list.
    is_nested: bool,
    /// Whether a list of several rows has closed.
    is_finished: bool,
    text: &'a str,
    /// Where the piece that is being read begins.
    start: usize,
}

impl<'a> Code<'a> {
    pub fn split(text: &'a str, vocabulary: Vocabulary<'a>) -> Self {
        let mut code = Self {
            text,
            vocabulary,
            ..Self::default()
        };
        for line in lines(text) {
            code.read_line(line);
        }
        if code.rows == 1 && !code.is_nested {
            code.split_single_list();
        }
        code
    }

    fn read_line(&mut self, line: &'a str) {
        let mut rest = line;
        if let Some(value) = self.assigned_value(line) {
            rest = value;
            self.start = offset(self.text, value);
        }
        let vocabulary = self.vocabulary;
        let is_sign =
            |symbol| (is_quote(symbol) || "[]{}()".contains(symbol)) && !vocabulary.knows(symbol);
        while let Some(sign) = rest.matches(is_sign).next() {
            rest = after(line, sign);
            let piece = &self.text[self.start..offset(self.text, sign)];
            match sign {
                "(" => self.add_unless_name(piece),
                "[" | "{" => {
                    self.add_unless_name(piece);
                    self.depth += 1;
                }
                // It ends a label, such as `0)`.
                ")" if offset(line, sign) < 3 => continue,
                ")" => self.add(piece, Enclosure::Brackets),
                "]" | "}" => {
                    self.add(piece, Enclosure::Brackets);
                    self.close();
                }
                _quote => {
                    let Some((string, beyond)) = rest.split_once(is_quote) else {
                        continue;
                    };
                    rest = beyond;
                    // The piece goes on past a string that is only one of its cells.
                    if self.is_one_cell(string) {
                        continue;
                    }
                    self.add_string(piece, string, beyond);
                }
            }
            self.start = offset(self.text, rest);
        }
        self.end_line(line);
    }

    /// What follows the `=` of an assignment. The brackets of its name and type hold no squares.
    fn assigned_value(&self, line: &'a str) -> Option<&'a str> {
        let (name, value) = line.split_once('=')?;
        let is_a_list = name.contains(',') && !name.contains('<');
        let is_a_name = !is_a_list && !name.contains('(') && !name.contains(is_quote);
        (is_a_name && self.depth == 0 && !self.vocabulary.knows('=')).then_some(value)
    }

    /// A line ends its piece, except in a list of lists or of strings, where a row may run over several lines.
    fn end_line(&mut self, line: &str) {
        let piece = &self.text[self.start..span(self.text, line).end];
        if self.depth == 0 || (self.depth == 1 && !piece.contains(is_quote)) {
            self.add(piece, self.enclosure());
            self.start += piece.len();
        }
    }

    /// A single list is a list of rows, unless it has only bare squares.
    fn split_single_list(&mut self) {
        let vocabulary = self.vocabulary;
        let items = |&piece: &&'a str| {
            let are_squares = !piece.contains(is_quote)
                && vocabulary
                    .tokens(piece)
                    .all(|token| vocabulary.has_symbol(token));
            let is_list = vocabulary.is_row(piece) && !are_squares;
            piece.split(move |symbol| is_list && vocabulary.pads(symbol))
        };
        self.pieces = self
            .pieces
            .iter()
            .flat_map(items)
            .take(MOST_PIECES + 1)
            .collect();
    }

    fn is_one_cell(&self, string: &str) -> bool {
        match self.vocabulary {
            Vocabulary::Board(_) => length(string) <= 1,
            Vocabulary::Numbers => !string.trim().contains([' ', '\\']),
        }
    }

    /// Adds what stands before a string, and then each of the string's lines.
    fn add_string(&mut self, before: &'a str, string: &'a str, after: &str) {
        self.add_unless_name(before);
        let is_key_or_value = after.starts_with(':') || before.trim_end().ends_with([':', '=']);
        for row in string.split("\\n") {
            if !is_key_or_value || self.vocabulary.is_row(row) {
                self.add(row, Enclosure::Quotes);
            }
        }
    }

    fn enclosure(&self) -> Enclosure {
        if self.depth > 0 {
            Enclosure::Brackets
        } else {
            Enclosure::None
        }
    }

    /// A row that is less enclosed than another.
    pub fn loose_row(&self) -> Option<&'a str> {
        let mut rows = self.first_rows.into_iter().flatten();
        rows.next().filter(|_| rows.next().is_some())
    }

    fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if self.depth == 0 {
            self.is_finished |= std::mem::take(&mut self.rows_in_list) > 1;
        }
    }

    /// What touches a bracket or a quote is a name, as in `vec![` or `b"`. A label before one is passed over too.
    fn add_unless_name(&mut self, piece: &'a str) {
        let is_squares = |token| self.vocabulary.class(token) == Class::Squares;
        let is_name =
            !piece.ends_with(is_separator) && !self.vocabulary.tokens(piece).any(is_squares);
        if !is_name && label(piece.trim()).is_none() {
            self.add(piece, self.enclosure());
        }
    }

    fn add(&mut self, piece: &'a str, enclosure: Enclosure) {
        // Even if a legend has made a space a square, it is one only in a string.
        let piece = piece.trim_matches(|symbol| {
            let is_square =
                self.vocabulary.knows(symbol) && (symbol != ' ' || enclosure == Enclosure::Quotes);
            (is_separator(symbol) || "+:".contains(symbol)) && !is_square
        });
        if !piece.is_empty() && self.pieces.len() <= MOST_PIECES {
            self.pieces.push(piece);
        }
        if self.vocabulary.is_row(piece) {
            match enclosure {
                Enclosure::None => self.enclosed -= piece.len() as isize,
                Enclosure::Brackets | Enclosure::Quotes => self.enclosed += piece.len() as isize,
            }
            if enclosure != Enclosure::None || size_line(piece).is_none() {
                self.first_rows[enclosure as usize].get_or_insert(piece);
            }
            self.rows += 1;
            self.rows_in_list += usize::from(self.depth > 0);
            self.is_nested |= self.depth > 1;
            if self.is_finished {
                self.second_grid.get_or_insert(piece);
            }
        }
    }
}
