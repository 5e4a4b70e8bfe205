//! Source code, and lists as programs print them, cut into the pieces that could be rows: what stands between
//! brackets, and what stands in quotes.

use crate::format::{
    text::{is_quote, is_separator, lines, offset, size_line},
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

#[derive(Default)]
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
    is_nested: bool,
    is_finished: bool,
}

impl<'a> Code<'a> {
    pub fn split(text: &'a str, vocabulary: Vocabulary<'a>) -> Self {
        let mut code = Self {
            vocabulary,
            ..Self::default()
        };
        // Where the piece that is being read begins.
        let mut start = 0;
        for line in lines(text) {
            let mut rest = line;
            // The brackets of a name and a type hold no squares.
            if let Some((name, value)) = line.split_once('=')
                && code.depth == 0
                && !name.contains(|symbol| {
                    is_quote(symbol) || symbol == '(' || (symbol == ',' && !name.contains('<'))
                })
                && !vocabulary.knows('=')
            {
                rest = value;
                start = offset(text, value);
            }
            let is_sign = |symbol| {
                (is_quote(symbol) || "[]{}()".contains(symbol)) && !vocabulary.knows(symbol)
            };
            while let Some((before, after)) = rest.split_once(is_sign) {
                let piece = &text[start..offset(text, before) + before.len()];
                let sign = &rest[before.len()..offset(rest, after)];
                rest = after;
                match sign {
                    "[" | "{" | "(" => {
                        code.add_unless_name(piece);
                        code.depth += usize::from(sign != "(");
                    }
                    // It ends a label, such as `0)`.
                    ")" if offset(line, sign) < 3 => continue,
                    ")" => code.add(piece, Enclosure::Brackets),
                    "]" | "}" => {
                        code.add(piece, Enclosure::Brackets);
                        code.close();
                    }
                    _ => {
                        let Some((string, after)) = rest.split_once(is_quote) else {
                            continue;
                        };
                        rest = after;
                        if !code.add_string(piece, string, after) {
                            continue;
                        }
                    }
                }
                start = offset(text, rest);
            }
            // A row may run over several lines in a list of lists, and so may a list of strings.
            let piece = &text[start..offset(text, line) + line.len()];
            if code.depth == 0 || (code.depth == 1 && !piece.contains(is_quote)) {
                code.add(piece, code.enclosure());
                start += piece.len();
            }
        }
        // A single list is a list of rows, unless it has only bare squares.
        if code.rows == 1 && !code.is_nested {
            let items = |piece: &'a str| {
                let are_squares = !piece.contains(is_quote)
                    && vocabulary
                        .tokens(piece)
                        .all(|token| vocabulary.has_symbol(token));
                let is_list = vocabulary.is_row(piece) && !are_squares;
                piece.split(move |symbol| is_list && vocabulary.pads(symbol))
            };
            code.pieces = code
                .pieces
                .into_iter()
                .flat_map(items)
                .take(MOST_PIECES + 1)
                .collect();
        }
        code
    }

    /// Adds what stands before a string, and the string, unless that is only one cell.
    fn add_string(&mut self, before: &'a str, string: &'a str, after: &str) -> bool {
        let is_one_cell = match self.vocabulary {
            Vocabulary::Board(_) => length(string) <= 1,
            Vocabulary::Numbers => !string.trim().contains([' ', '\\']),
        };
        if is_one_cell {
            return false;
        }
        self.add_unless_name(before);
        let is_key_or_value = after.starts_with(':') || before.trim_end().ends_with([':', '=']);
        for row in string.split("\\n") {
            if !is_key_or_value || self.vocabulary.is_row(row) {
                self.add(row, Enclosure::Quotes);
            }
        }
        true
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
            self.enclosed +=
                piece.len() as isize * if enclosure == Enclosure::None { -1 } else { 1 };
            if enclosure != Enclosure::None || size_line(piece).is_none() {
                self.first_rows[enclosure as usize].get_or_insert(piece);
            }
            self.rows += 1;
            self.rows_in_list += usize::from(self.depth > 0);
            self.is_nested |= self.depth > 1;
            self.second_grid = self.second_grid.or(self.is_finished.then_some(piece));
        }
    }
}
