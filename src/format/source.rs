//! Finds a board's rows in source code: among brackets, quotes, names and comments.
//!
//! The items are the quoted strings or, where nothing is quoted, the words inside brackets. An item of several
//! squares is a row. Items of one square each make a row together, up to the end of their list or line.

use super::legend::Alphabet;
use super::rows::Rows;
use super::text::{filled_lines, is_separator, offset};
use super::{Cause, ReadError};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// Word processors curl quotes, and not always the right way round.
const QUOTES: [&[char]; 3] = [&['"', '“', '”'], &['\'', '‘', '’'], &['`']];
const MAX_DEPTH: usize = 64;

fn is_syntax(symbol: char, alphabet: &Alphabet) -> bool {
    let is_quote = QUOTES.iter().any(|quotes| quotes.contains(&symbol));
    (is_quote || OPENING.contains(&symbol) || CLOSING.contains(&symbol)) && !alphabet.knows(symbol)
}

/// A line without the quotes and separators round it.
pub(super) fn unquoted(line: &str) -> &str {
    line.trim_matches(|symbol| is_separator(symbol) || symbol == '"')
}

/// Where the code in `text` begins, if more of its lines are code than plain rows. A title may have brackets.
pub(super) fn find_code<'a>(text: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let suspect = |byte: u8| matches!(byte, b'"' | b'\'' | b'`' | b'[' | b'{' | b'(' | 0x80..);
    if !text
        .as_bytes()
        .chunks(256)
        .any(|run| run.iter().fold(false, |any, &byte| any | suspect(byte)))
    {
        return None;
    }
    let is_code = |line: &&str| line.chars().any(|symbol| is_syntax(symbol, alphabet));
    let plain = filled_lines(text)
        .filter(|line| alphabet.spells_row(line))
        .count();
    // A spreadsheet quotes its title too.
    let is_title = |line: &str| {
        !line.contains(OPENING)
            && !line.contains('=')
            && !alphabet.resembles_row(&unquoted(line).replace('"', ""))
    };
    let first = filled_lines(text)
        .filter(is_code)
        .find(|line| !is_title(line))?;
    let enclosed = first.trim_end().ends_with(OPENING);
    (enclosed || filled_lines(text).filter(is_code).count() > plain)
        .then(|| &text[offset(text, first)..])
}

#[derive(Clone, Copy, PartialEq)]
enum TokenKind {
    Open,
    Close,
    LineEnd,
    Quoted,
    Word,
}

/// Splits code into brackets, line ends, strings and words. It drops comments, and the names that hug a
/// bracket or string: `vec!`, `new String`, `.toCharArray`, JSON keys.
fn tokens<'a>(
    mut code: &'a str,
    alphabet: &Alphabet,
    quoted: bool,
) -> impl Iterator<Item = (TokenKind, &'a str)> {
    let is_line_end = |symbol| symbol == '\n' || symbol == '\r';
    std::iter::from_fn(move || {
        loop {
            let symbol = code.chars().next()?;
            let (this, after) = code.split_at(symbol.len_utf8());
            let line = || code.find(is_line_end).unwrap_or(code.len());
            let quotes = QUOTES
                .iter()
                .find(|quotes| quotes.contains(&symbol) && !alphabet.knows(symbol));
            let (token, length) = if is_line_end(symbol) {
                (Some((TokenKind::LineEnd, this)), 1)
            } else if is_separator(symbol) {
                (None, this.len())
            } else if code.starts_with("//")
                || (symbol == '#' && is_comment(code, quoted, alphabet))
            {
                (None, line())
            } else if code.starts_with("/*") {
                (None, code.find("*/").map_or(code.len(), |end| end + 2))
            } else if let Some(quotes) = quotes {
                match after
                    .char_indices()
                    .find(|(_, next)| quotes.contains(next) || is_line_end(*next))
                {
                    Some((end, quote)) if !is_line_end(quote) => {
                        let length = this.len() + end + quote.len_utf8();
                        let is_key = code[length..].trim_start_matches(' ').starts_with(':');
                        (
                            (!is_key).then_some((TokenKind::Quoted, &after[..end])),
                            length,
                        )
                    }
                    _ => (Some((TokenKind::Word, &code[..line()])), line()),
                }
            } else if is_syntax(symbol, alphabet) {
                (
                    Some((
                        if OPENING.contains(&symbol) {
                            TokenKind::Open
                        } else {
                            TokenKind::Close
                        },
                        this,
                    )),
                    1,
                )
            } else {
                let end = code
                    .find(|next| is_separator(next) || is_syntax(next, alphabet))
                    .unwrap_or(code.len());
                let hugs = code[end..]
                    .starts_with(|next| is_syntax(next, alphabet) && !CLOSING.contains(&next));
                let is_name = hugs && !(alphabet.resembles_row(&code[..end]) && end > 1);
                ((!is_name).then_some((TokenKind::Word, &code[..end])), end)
            };
            code = &code[length..];
            if token.is_some() {
                return token;
            }
        }
    })
}

/// Whether the `#` that `code` begins with opens a comment, and is not a blocked square.
fn is_comment(code: &str, quoted: bool, alphabet: &Alphabet) -> bool {
    let end = code
        .char_indices()
        .take(24)
        .take_while(|(_, symbol)| !"\r\n]}".contains(*symbol))
        .last();
    let start = &code[..end.map_or(0, |(at, symbol)| at + symbol.len_utf8())];
    !alphabet.resembles_row(start) || (quoted && start.contains(['"', '\'']))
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

pub(super) fn read_rows<'a>(
    text: &'a str,
    code: &'a str,
    alphabet: &Alphabet,
    rows: &mut Rows<'a>,
) -> Result<(), ReadError> {
    let quoted = tokens(code, alphabet, true)
        .any(|(kind, item)| kind == TokenKind::Quoted && !is_label(code, item, alphabet));
    // What stands before the `=` is a name and a type, whose brackets hold no squares.
    let declared = filled_lines(code)
        .find_map(|line| line.split_once('='))
        .filter(|(name, _)| {
            !alphabet.knows('=')
                && !name.contains(['"', '\''])
                && !quoted
                && offset(code, name) < 1024
        });
    let code = declared.map_or(code, |(_, value)| &code[offset(code, value)..]);
    let item_kind = if quoted {
        TokenKind::Quoted
    } else {
        TokenKind::Word
    };
    let in_column = quoted && is_column(text, code, alphabet)?;
    let error = |part, cause: Cause| Err(ReadError::at(text, part, cause));
    let mut lists: Vec<List> = Vec::new();
    let mut row_so_far = None;
    let mut finished = false;
    // A line of other words is harmless after the last row, but between two rows it could be one.
    let mut interruption = None;
    for (kind, token) in tokens(code, alphabet, quoted) {
        let is_item = kind == item_kind
            && if quoted {
                !is_label(code, token, alphabet)
            } else {
                !lists.is_empty()
            };
        let is_square = is_item && token.trim().chars().count() == 1 && !in_column;
        let is_in_list_of_lists = matches!(&lists[..], [.., outer, _] if outer.bracket != "(");
        let ends_row = match kind {
            // In a list of lists, a row may run over several lines.
            TokenKind::LineEnd => !is_in_list_of_lists,
            TokenKind::Word if !is_item => false,
            _ => !is_square,
        };
        if let Some(row) = row_so_far.take_if(|_| ends_row) {
            rows.end_row(row)?;
        }
        if is_item && !token.trim().is_empty() {
            if finished {
                return error(token, Cause::SecondList);
            }
            match (lists.last_mut(), interruption) {
                (Some(list), _) => list.has_items = true,
                (None, Some(line)) => return error(line, Cause::Unquoted),
                (None, None) => {}
            }
            if is_square {
                rows.push_run(token.trim())?;
                row_so_far.get_or_insert(token);
            } else {
                token
                    .split("\\n")
                    .filter(|row| !row.is_empty())
                    .try_for_each(|row| rows.push(row))?;
            }
        } else if is_item && !lists.is_empty() {
            return error(token, Cause::EmptyQuotes);
        } else if kind == TokenKind::Open {
            if lists.len() == MAX_DEPTH {
                return error(token, Cause::TooDeep);
            }
            lists.push(List {
                bracket: token,
                rows_before: rows.height(),
                has_items: false,
                stray: None,
            });
        } else if let Some(list) = lists.pop_if(|_| kind == TokenKind::Close) {
            if list.has_items
                && let Some(stray) = list.stray
            {
                return error(stray, Cause::Unquoted);
            }
            finished |= rows.height() > list.rows_before + 1;
        } else if kind == TokenKind::Close && token != ")" {
            return error(token, Cause::UnopenedBracket);
        } else if kind == TokenKind::Word {
            if is_in_list_of_lists && alphabet.resembles_row(token) {
                return error(token, Cause::Unquoted);
            }
            match lists.last_mut() {
                Some(list) if !token.starts_with([':', '+']) => {
                    list.stray = list.stray.or(Some(token))
                }
                None if is_loose_row(code, token, alphabet) => {
                    return error(token, Cause::Unquoted);
                }
                None if rows.height() > 0 && begins_line(code, token) => {
                    interruption = interruption.or(Some(token))
                }
                _ => {}
            }
        }
    }
    if let Some(row) = row_so_far {
        rows.end_row(row)?;
    }
    match lists.last() {
        Some(list) => error(list.bracket, Cause::UnclosedBracket),
        None => Ok(()),
    }
}

/// Whether a string is the value of some other field or variable, as in `"name": "detour"`.
fn is_label(code: &str, string: &str, alphabet: &Alphabet) -> bool {
    let mut before = code[..offset(code, string)]
        .chars()
        .rev()
        .skip(1)
        .skip_while(|&symbol| symbol == ' ');
    matches!(before.next(), Some(':' | '='))
        && !string.contains("\\n")
        && !alphabet.resembles_row(string)
}

fn begins_line(code: &str, word: &str) -> bool {
    code[..offset(code, word)]
        .trim_end_matches([' ', '\t'])
        .ends_with(['\n', '\r'])
}

/// Whether a word outside every bracket looks like a row: squares that begin a line, or a string left unclosed.
fn is_loose_row(code: &str, word: &str, alphabet: &Alphabet) -> bool {
    let is_assigned = code[offset(code, word) + word.len()..]
        .trim_start_matches(' ')
        .starts_with('=');
    let squares = word.trim_matches(|symbol| is_syntax(symbol, alphabet));
    !is_assigned
        && (begins_line(code, word) || squares.len() < word.len())
        && alphabet.resembles_row(squares)
}

/// A single list of one-square strings is a list of rows, so a board one square wide. If its lines suggest
/// rows of their own, it could be either.
fn is_column(text: &str, code: &str, alphabet: &Alphabet) -> Result<bool, ReadError> {
    let mut depth = 0usize;
    let mut lists = 0;
    let mut lines = 0;
    let mut items = 0;
    let mut new_list = false;
    let mut new_line = true;
    let mut nested = false;
    for (kind, token) in tokens(code, alphabet, true) {
        match kind {
            TokenKind::Open => {
                depth += 1;
                new_list = true;
            }
            TokenKind::Close => depth = depth.saturating_sub(1),
            TokenKind::LineEnd => new_line = true,
            TokenKind::Quoted if token.chars().count() > 1 => return Ok(false),
            TokenKind::Quoted => {
                lists += usize::from(std::mem::take(&mut new_list));
                lines += usize::from(std::mem::take(&mut new_line));
                items += 1;
                nested |= depth > 1;
            }
            TokenKind::Word => {}
        }
    }
    let is_single_list = lists == 1 && !nested;
    if is_single_list && lines > 1 && lines < items {
        let cause = Cause::ColumnOrRows;
        return Err(ReadError::at(text, code, cause));
    }
    Ok(is_single_list)
}
