//! The first step of reading: the text is cut once into lines of tokens. A token is a slice of the text, and so
//! knows its place. It is a word, a bracket or a quoted string; separators and remarks lie between tokens.

use std::ops::Range;

use super::Cause;
use super::reading::Fault;
use super::text::{is_bar, is_blank, is_separator, lines, offset};
use super::vocabulary::Vocabulary;
use crate::board::{BoardError, MAX_SQUARES};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// Word processors curl quotes, and not always the right way round.
const QUOTES: [&[char]; 3] = [&['"', '“', '”'], &['\'', '‘', '’'], &['`']];
/// These begin a remark unless squares follow.
const REMARKS: [&str; 3] = ["#", "<-", "←"];
/// How much of a possible remark is looked at, in characters.
const GLANCE: usize = 24;
/// The largest board, with room for its brackets and labels.
const MAX_TOKENS: usize = MAX_SQUARES + (1 << 22);
pub(super) const MAX_LINES: usize = 1 << 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Word,
    Quoted,
    Open,
    Close,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// The text without a remark at its end.
    pub code: &'a str,
    pub tokens: &'a [&'a str],
}

pub(super) struct Scan<'a> {
    tokens: Vec<&'a str>,
    lines: Vec<Scanned<'a>>,
}

struct Scanned<'a> {
    text: &'a str,
    code: &'a str,
    tokens: Range<u32>,
}

fn quotes(symbol: char) -> Option<&'static [char]> {
    QUOTES.into_iter().find(|quotes| quotes.contains(&symbol))
}

impl Vocabulary<'_> {
    pub fn token(self, token: &str) -> Token {
        let mut symbols = token.chars();
        match (symbols.next(), symbols.next_back()) {
            (Some(first), _) if self.is_symbol(first) => Token::Word,
            (Some(only), None) if OPENING.contains(&only) => Token::Open,
            (Some(only), None) if CLOSING.contains(&only) => Token::Close,
            (Some(first), Some(last))
                if quotes(first).is_some_and(|quotes| quotes.contains(&last)) =>
            {
                Token::Quoted
            }
            _ => Token::Word,
        }
    }

    /// A token without its quotes.
    pub fn content(self, token: &str) -> &str {
        if self.token(token) != Token::Quoted {
            return token;
        }
        let mut inside = token.chars();
        inside.next();
        inside.next_back();
        inside
            .as_str()
            .trim_matches(|symbol| is_blank(symbol) && !self.is_symbol(symbol))
    }

    pub fn separates(self, symbol: char) -> bool {
        is_separator(symbol) && !self.is_symbol(symbol)
    }

    /// The length of the string that `text` begins with.
    fn string(self, text: &str) -> Option<usize> {
        let first = text
            .chars()
            .next()
            .filter(|&first| !self.is_symbol(first))?;
        let (quotes, inside) = (quotes(first)?, &text[first.len_utf8()..]);
        let (at, last) = inside
            .char_indices()
            .find(|(_, symbol)| quotes.contains(symbol))?;
        Some(first.len_utf8() + at + last.len_utf8())
    }

    fn is_bracket(self, symbol: char) -> bool {
        (OPENING.contains(&symbol) || CLOSING.contains(&symbol)) && !self.is_symbol(symbol)
    }

    fn is_remark(self, text: &str) -> bool {
        if !REMARKS.iter().any(|mark| text.starts_with(mark)) {
            return text.starts_with("//") && !self.is_symbol('/');
        }
        let end = text
            .char_indices()
            .take(GLANCE)
            .take_while(|(_, symbol)| !"]}".contains(*symbol))
            .last();
        let glance = &text[..end.map_or(0, |(at, symbol)| at + symbol.len_utf8())];
        glance.contains(['"', '\''])
            || (glance.contains(char::is_alphabetic) && !self.resembles_row(glance))
    }

    /// The length of the token that `text` begins with.
    fn token_length(self, text: &str) -> usize {
        if let Some(length) = self.string(text).or_else(|| matrix_label(text)) {
            return length;
        }
        if text.starts_with(|first| self.is_bracket(first)) {
            return 1;
        }
        let mut at = 0;
        loop {
            at += text[at..]
                .bytes()
                .take_while(|byte| byte.is_ascii_alphanumeric() || b".#*".contains(byte))
                .count();
            let Some(symbol) = text[at..].chars().next() else {
                return at;
            };
            let ends = self.separates(symbol)
                || self.is_bracket(symbol)
                || self.string(&text[at..]).is_some();
            if ends && at > 0 {
                return at;
            }
            at += symbol.len_utf8();
        }
    }
}

/// The length of R's `[3,]` or `[,3]`, which is a word.
fn matrix_label(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[')?;
    let length = inside.bytes().take(8).position(|byte| byte == b']')?;
    let number = inside[..length]
        .strip_prefix(',')
        .or(inside[..length].strip_suffix(','))?;
    number.parse::<u32>().ok().map(|_| length + 2)
}

/// Whether it is cells in boxes, as in `[ 1][12][  ]`. Its brackets then divide cells, as bars do.
pub(super) fn is_boxed(line: &str) -> bool {
    let inside = line
        .trim()
        .strip_prefix('[')
        .and_then(|line| line.strip_suffix(']'));
    let is_single = |cell: &str| {
        !cell
            .trim()
            .contains(|symbol| is_separator(symbol) || "[]".contains(symbol))
    };
    inside.is_some_and(|inside| inside.contains("][") && inside.split("][").all(is_single))
}

impl<'a> Scan<'a> {
    /// Lines of nothing but spaces are left out.
    pub fn new(text: &'a str, vocabulary: Vocabulary) -> Result<Self, Fault<'a>> {
        let mut scan = Self {
            tokens: Vec::new(),
            lines: Vec::new(),
        };
        let mut is_in_comment = false;
        for line in lines(text) {
            if line
                .chars()
                .all(|symbol| symbol != '\t' && is_blank(symbol) && !vocabulary.is_symbol(symbol))
            {
                continue;
            }
            let first = scan.tokens.len() as u32;
            let code = scan.add_tokens(line, vocabulary, &mut is_in_comment)?;
            scan.lines.push(Scanned {
                text: line,
                code,
                tokens: first..scan.tokens.len() as u32,
            });
            if scan.lines.len() > MAX_LINES {
                return Err(Fault::at(line, Cause::TooManyLines));
            }
        }
        Ok(scan)
    }

    /// Returns the line without its remark.
    fn add_tokens(
        &mut self,
        line: &'a str,
        vocabulary: Vocabulary,
        is_in_comment: &mut bool,
    ) -> Result<&'a str, Fault<'a>> {
        let (mut rest, is_boxed, first) = (line, is_boxed(line), self.tokens.len());
        loop {
            if *is_in_comment {
                let Some((_, after)) = rest.split_once("*/") else {
                    return Ok(&line[..offset(line, rest)]);
                };
                *is_in_comment = false;
                rest = after;
            }
            rest = rest.trim_start_matches(|symbol| {
                vocabulary.separates(symbol) || (is_boxed && "[]".contains(symbol))
            });
            if rest.starts_with("/*") && !vocabulary.is_symbol('/') {
                *is_in_comment = true;
                continue;
            }
            if rest.is_empty() || vocabulary.is_remark(rest) {
                return Ok(&line[..offset(line, rest)]);
            }
            if self.tokens.len() == MAX_TOKENS {
                return Err(Fault::at(
                    rest,
                    BoardError::TooManySquares("the text".into()),
                ));
            }
            let (token, after) = rest.split_at(vocabulary.token_length(rest));
            self.tokens.push(token);
            rest = after;
            // numpy prints a number as `np.int64(3)`.
            if let [.., name, "(", value, ")"] = self.tokens[first..]
                && name.starts_with("np.")
            {
                self.tokens.truncate(self.tokens.len() - 4);
                self.tokens.push(value);
            }
        }
    }

    /// All but the rules of a frame.
    pub fn lines(&self, vocabulary: Vocabulary) -> Vec<Line<'_>> {
        let lines = self
            .lines
            .iter()
            .filter(|line| !is_rule(line.text, vocabulary));
        let tokens =
            |line: &Scanned| &self.tokens[line.tokens.start as usize..line.tokens.end as usize];
        lines
            .map(|line| Line {
                text: line.text,
                code: line.code,
                tokens: tokens(line),
            })
            .collect()
    }
}

impl Line<'_> {
    pub fn has_remark(&self) -> bool {
        self.code.len() < self.text.len()
    }

    /// Whether it has only separators.
    pub fn is_blank(&self) -> bool {
        self.tokens.is_empty() && !self.has_remark()
    }

    /// How many more brackets it opens than it closes.
    pub fn depth(&self, vocabulary: Vocabulary) -> isize {
        let change = |token: &&str| match vocabulary.token(token) {
            Token::Open => 1,
            Token::Close => -1,
            Token::Word | Token::Quoted => 0,
        };
        self.tokens.iter().map(change).sum()
    }
}

/// `-- -- --` is no rule, but a row of holes.
fn is_rule(line: &str, vocabulary: Vocabulary) -> bool {
    let is_joint = |symbol| {
        !is_bar(symbol) && (('\u{2500}'..='\u{257f}').contains(&symbol) || "+=".contains(symbol))
    };
    let is_stroke =
        |symbol| (is_joint(symbol) || "-_".contains(symbol)) && !vocabulary.is_symbol(symbol);
    if !line
        .chars()
        .all(|symbol| is_stroke(symbol) || is_blank(symbol) || is_bar(symbol) || symbol == ':')
    {
        return false;
    }
    let mut strokes = line
        .split(|symbol| !is_stroke(symbol))
        .filter(|stroke| !stroke.is_empty())
        .peekable();
    let is_unbroken = !line.trim().contains(is_blank);
    strokes.peek().is_some()
        && (line.contains(is_joint)
            || (is_unbroken && strokes.clone().any(|stroke| stroke.len() > 2))
            || (line.contains(is_bar) && strokes.all(|stroke| stroke.len() > 2)))
}
