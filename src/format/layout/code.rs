//! Grids in source code, and as programs print their lists: among brackets, quotes, names and comments.
//!
//! The items are the quoted strings or, where nothing is quoted, the words inside brackets. An item of several squares
//! is a row. Items of one square each make a row together, up to the end of their list or line.

use super::shape::Shape;
use super::{CODE, Grid, Row};
use crate::format::Cause;
use crate::format::reading::{Attempt, Fault, Notes};
use crate::format::scan::{Line, Token};
use crate::format::vocabulary::Vocabulary;

const MAX_DEPTH: usize = 64;
const NEWLINE: &str = "\\n";

/// Whether the line leaves a list of squares open.
pub(super) fn opens_list(line: &Line, vocabulary: Vocabulary) -> bool {
    let ends_open = line
        .tokens
        .last()
        .is_some_and(|last| vocabulary.token(last) == Token::Open);
    line.code.contains(['[', '{', '('])
        && line.depth(vocabulary) > 0
        && (ends_open || has_item(line, vocabulary))
}

/// Whether something like squares is quoted or bracketed on the line.
fn has_item(line: &Line, vocabulary: Vocabulary) -> bool {
    let mut depth = 0;
    let is_like_squares = |word: &str| match vocabulary {
        Vocabulary::Board(alphabet) => {
            alphabet.resembles_row(&word.replace(NEWLINE, "")) || word.starts_with(['0', '1'])
        }
        _ => vocabulary.spells(word) || vocabulary.resembles_row(word),
    };
    line.tokens.iter().any(|token| {
        match vocabulary.token(token) {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Quoted => return is_like_squares(vocabulary.content(token)),
            Token::Word => return depth > 0 && is_like_squares(token),
        }
        false
    })
}

fn is_code(line: &Line, vocabulary: Vocabulary) -> bool {
    let closes_list = line.depth(vocabulary) < 0
        && line
            .tokens
            .iter()
            .any(|&token| token == "]" || token == "}");
    let is_sentence = || match vocabulary {
        Vocabulary::Board(alphabet) => {
            !alphabet.resembles_row(line.code) && !line.code.contains(['"', '\'', '“', '[', '{'])
        }
        _ => !vocabulary.resembles_row(
            line.code
                .split_once('=')
                .map_or(line.code, |(_, value)| value),
        ),
    };
    opens_list(line, vocabulary) || closes_list || (has_item(line, vocabulary) && !is_sentence())
}

pub(super) fn read<'a>(lines: &[Line<'a>], vocabulary: Vocabulary) -> Attempt<'a, Grid<'a>> {
    let first = lines.iter().position(|line| is_code(line, vocabulary))?;
    let mut last = lines.iter().rposition(|line| is_code(line, vocabulary))?;
    let mut depth: isize = lines[first..=last]
        .iter()
        .map(|line| line.depth(vocabulary))
        .sum();
    while depth > 0 && last + 1 < lines.len() {
        last += 1;
        depth += lines[last].depth(vocabulary);
    }
    let code = &lines[first..=last];
    let is_quoted = matches!(vocabulary, Vocabulary::Board(_))
        && code.iter().any(|line| {
            (0..line.tokens.len()).any(|at| role(line.tokens, at, vocabulary) == Role::String)
        });
    let mut reader = Reader {
        vocabulary,
        is_quoted,
        lists: Vec::new(),
        rows: Vec::new(),
        row: Vec::new(),
        flat_lists: 0,
        is_nested: false,
        is_finished: false,
        interruption: None,
        notes: Notes::default(),
    };
    let around = |lines: &[Line<'a>]| {
        lines
            .iter()
            .copied()
            .filter(|line| !line.is_blank())
            .collect()
    };
    Some(
        code.iter()
            .try_for_each(|line| reader.read_line(line))
            .and_then(|()| {
                reader.finish(
                    code[0].text,
                    around(&lines[..first]),
                    around(&lines[last + 1..]),
                )
            }),
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Open,
    Close,
    String,
    Word,
    /// A function, a key, or the value of one that is no row: `vec!`, `"name": "detour"`, `dtype=int8`.
    Other,
}

fn role(tokens: &[&str], at: usize, vocabulary: Vocabulary) -> Role {
    let (token, next) = (tokens[at], tokens.get(at + 1));
    let is_sign = |symbol| ":=".contains(symbol) && !vocabulary.is_symbol(symbol);
    let is_value = at > 0 && tokens[at - 1].ends_with(is_sign);
    match vocabulary.token(token) {
        Token::Open => Role::Open,
        Token::Close => Role::Close,
        Token::Quoted => {
            let text = vocabulary.content(token);
            let is_key = next.is_some_and(|next| next.starts_with(':'));
            let is_rows = || text.contains(NEWLINE) || vocabulary.resembles_row(text);
            if is_key || (is_value && !is_rows()) {
                Role::Other
            } else {
                Role::String
            }
        }
        Token::Word if vocabulary.spells(token) && !is_value && token.len() > 1 => Role::Word,
        Token::Word => {
            let hugs = next.is_some_and(|next| {
                next.as_ptr() == token[token.len()..].as_ptr()
                    && matches!(vocabulary.token(next), Token::Open | Token::Quoted)
            });
            if hugs || is_value || token.contains(is_sign) || token == "+" {
                Role::Other
            } else {
                Role::Word
            }
        }
    }
}

/// A bracket that is still open.
struct List<'a> {
    bracket: &'a str,
    rows_before: usize,
    /// Whether it directly holds rows or squares.
    has_items: bool,
    /// An unquoted word in it, which among quoted rows would be a row dropped.
    stray: Option<&'a str>,
}

struct Reader<'a, 'v> {
    vocabulary: Vocabulary<'v>,
    is_quoted: bool,
    lists: Vec<List<'a>>,
    rows: Vec<Row<'a>>,
    /// The single squares since the last row ended.
    row: Vec<&'a str>,
    /// How many lists have directly held single squares, and whether any of those was inside another.
    flat_lists: usize,
    is_nested: bool,
    /// Whether a list of several rows has closed.
    is_finished: bool,
    /// A line of other words is harmless after the last row, but between two it could be one.
    interruption: Option<&'a str>,
    notes: Notes,
}

impl<'a> Reader<'a, '_> {
    fn read_line(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        let (vocabulary, items_before) = (self.vocabulary, (self.rows.len(), self.row.len()));
        let was_outside = self.lists.is_empty();
        let first = if was_outside {
            self.declaration(line)
        } else {
            0
        };
        if first > 0 {
            self.notes.pass_over("code");
        }
        if line.has_remark() {
            self.notes.pass_over("remarks");
        }
        for (at, &token) in line.tokens.iter().enumerate().skip(first) {
            match role(line.tokens, at, vocabulary) {
                Role::Open => self.open(token)?,
                Role::Close => self.close(token)?,
                Role::String => self.add(vocabulary.content(token), token)?,
                Role::Word if !self.is_quoted && !self.lists.is_empty() => {
                    self.add(token, token)?
                }
                Role::Word => self.pass(token, at)?,
                Role::Other => self.notes.pass_over("code"),
            }
        }
        // In a list of lists, a row may run over several lines.
        if !self.is_in_list_of_lists() {
            self.end_row();
        }
        let has_no_items = (self.rows.len(), self.row.len()) == items_before;
        if was_outside && self.lists.is_empty() && has_no_items && !self.rows.is_empty() {
            self.interruption = self.interruption.or(line.tokens.first().copied());
        }
        Ok(())
    }

    /// How many tokens are a name and a type, up to an `=`. Their brackets hold no squares.
    fn declaration(&self, line: &Line) -> usize {
        let mut depth = 0;
        for (at, token) in line.tokens.iter().enumerate() {
            match self.vocabulary.token(token) {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                Token::Word
                    if depth == 0 && token.ends_with('=') && !self.vocabulary.is_symbol('=') =>
                {
                    return at + 1;
                }
                Token::Word => {}
                Token::Quoted => break,
            }
        }
        0
    }

    fn is_in_list_of_lists(&self) -> bool {
        matches!(&self.lists[..], [.., outer, _] if outer.bracket != "(")
    }

    fn open(&mut self, bracket: &'a str) -> Result<(), Fault<'a>> {
        self.end_row();
        if self.lists.len() == MAX_DEPTH {
            return Err(Fault::at(bracket, Cause::TooDeep));
        }
        self.lists.push(List {
            bracket,
            rows_before: self.rows.len(),
            has_items: false,
            stray: None,
        });
        Ok(())
    }

    fn close(&mut self, bracket: &'a str) -> Result<(), Fault<'a>> {
        self.end_row();
        match self.lists.pop() {
            Some(List {
                has_items: true,
                stray: Some(stray),
                ..
            }) => return Err(Fault::at(stray, Cause::Unquoted)),
            Some(list) => self.is_finished |= self.rows.len() > list.rows_before + 1,
            // It may end a label, such as `0)`.
            None if bracket == ")" => {}
            None => return Err(Fault::at(bracket, Cause::UnopenedBracket)),
        }
        Ok(())
    }

    fn add(&mut self, item: &'a str, token: &'a str) -> Result<(), Fault<'a>> {
        let vocabulary = self.vocabulary;
        match (item, self.interruption) {
            ("", _) if self.lists.is_empty() => return Ok(()),
            ("", _) => return Err(Fault::at(token, Cause::EmptyQuotes)),
            _ if self.is_finished => return Err(Fault::at(token, Cause::SecondGrid)),
            (_, Some(line)) => return Err(Fault::at(line, Cause::Unquoted)),
            (_, None) => {}
        }
        let is_single =
            vocabulary.is_single(item) && !item.contains(|symbol| vocabulary.separates(symbol));
        self.is_nested |= self.lists.len() > 1;
        if let Some(list) = self.lists.last_mut() {
            self.flat_lists += usize::from(is_single && !list.has_items);
            list.has_items = true;
        }
        if is_single {
            self.row.push(item);
            return Ok(());
        }
        self.end_row();
        for row in item.split(NEWLINE).filter(|row| !row.is_empty()) {
            let cells = row
                .split(|symbol| vocabulary.separates(symbol))
                .filter(|cell| !cell.is_empty());
            self.rows.push(Row {
                place: row,
                cells: cells.collect(),
            });
        }
        Ok(())
    }

    /// A word that is no item.
    fn pass(&mut self, word: &'a str, at: usize) -> Result<(), Fault<'a>> {
        self.notes.pass_over("code");
        let is_like_row =
            matches!(self.vocabulary, Vocabulary::Board(_)) && self.vocabulary.resembles_row(word);
        let is_in_rows = self.is_in_list_of_lists();
        match self.lists.last_mut() {
            Some(_) if is_like_row && is_in_rows => Err(Fault::at(word, Cause::Unquoted)),
            Some(list) => {
                list.stray = list.stray.or(Some(word));
                Ok(())
            }
            None if is_like_row && ((at == 0 && word.len() > 1) || word.contains(['"', '\''])) => {
                Err(Fault::at(word, Cause::Unquoted))
            }
            None => Ok(()),
        }
    }

    fn end_row(&mut self) {
        if let Some(&place) = self.row.first() {
            self.rows.push(Row {
                place,
                cells: std::mem::take(&mut self.row).into(),
            });
        }
    }

    fn finish(
        mut self,
        code: &'a str,
        above: Vec<Line<'a>>,
        below: Vec<Line<'a>>,
    ) -> Result<Grid<'a>, Fault<'a>> {
        if let Some(list) = self.lists.last() {
            return Err(Fault::at(list.bracket, Cause::UnclosedBracket));
        }
        // A single list of strings is a list of rows, even if they are one square wide.
        if self.is_quoted
            && self.flat_lists == 1
            && !self.is_nested
            && self.rows.iter().any(|row| row.cells.len() > 1)
        {
            let [row] = &self.rows[..] else {
                return Err(Fault::at(
                    code,
                    Cause::Ambiguous("one column".into(), "a row on each line".into()),
                ));
            };
            self.rows = row
                .cells
                .iter()
                .map(|&cell| Row {
                    place: cell,
                    cells: vec![cell].into(),
                })
                .collect();
        }
        let width = self
            .rows
            .first()
            .map_or(0, |row| self.vocabulary.width(&row.cells));
        let shape = Shape {
            width,
            has_left_label: false,
            has_right_label: false,
            is_solid: false,
        };
        let is_figures =
            |line: &Line| super::size_line(line.text).is_some() || line.code.ends_with(')');
        if let Some(line) = above
            .iter()
            .chain(&below)
            .find(|line| !is_figures(line) && shape.fits(line, self.vocabulary))
        {
            return Err(Fault::at(line.text.trim_start(), Cause::Unquoted));
        }
        Ok(Grid {
            layout: CODE,
            rows: self.rows,
            above,
            below,
            notes: self.notes,
        })
    }
}
