//! Cutting a line into cells.

use itertools::{Either, Itertools};

use crate::format::{
    text::{is_bar, is_blank, is_divider, is_quote, parts, span, without_point, words},
    vocabulary::{Class, Vocabulary, label, length},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delimiter {
    /// The squares stand side by side, alone on their line.
    None,
    /// Any separators, however many. No cell is blank.
    Spaces,
    /// Commas, semicolons and bars.
    Dividers,
    Tabs,
    /// Cells of so many bytes. The first ends at `end`.
    Columns {
        end: usize,
        pitch: usize,
        count: usize,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Cutter<'a> {
    vocabulary: Vocabulary<'a>,
    pub delimiter: Delimiter,
    /// Whether a row's squares stand side by side, in one cell.
    pub is_solid: bool,
    /// Whether the outer bars have no cells beyond them.
    pub is_framed: bool,
    /// Whether only spaces part a row's number from its first cell, as in `0  S, ., .`.
    has_loose_label: bool,
}

impl<'a> Cutter<'a> {
    /// The cutter for lines like `row`.
    pub fn of(row: &'a str, vocabulary: Vocabulary<'a>) -> Self {
        let tokens = vocabulary.tokens(row);
        let has_label = tokens.clone().next().and_then(label).is_some();
        let mut cutter = Self {
            vocabulary,
            delimiter: Delimiter::Dividers,
            is_solid: false,
            has_loose_label: false,
            is_framed: row.trim_end().ends_with(is_bar)
                && (row.trim_start().starts_with(is_bar) || has_label),
        };
        // Among dividers, a tab only pads, unless it leaves a cell blank.
        let inner = row.trim_matches(|symbol| vocabulary.pads(symbol));
        let tabs = if inner.contains(is_divider) {
            "\t\t"
        } else {
            "\t"
        };
        if row.contains(tabs) && !row.contains('\n') {
            cutter.delimiter = Delimiter::Tabs;
        }
        // In `5 | . . X` the bar only sets off the label, and in `1 4 7;` the semicolon only ends the row.
        let is_crowded = cutter.cells(row).any(|cell| words(cell).count() > 1);
        if is_crowded && !inner.contains([',', ';']) {
            cutter.delimiter = Delimiter::Spaces;
        }
        if is_crowded && cutter.delimiter == Delimiter::Dividers {
            let mut crowded = cutter.cells(row).positions(|cell| words(cell).count() > 1);
            let is_numbered = row.trim_start().starts_with(char::is_numeric);
            cutter.has_loose_label =
                is_numbered && crowded.next() == Some(0) && crowded.next().is_none();
        }
        let (cells, count) = (cutter.cells(row).count(), tokens.clone().count());
        let is_alone = count == 1;
        let is_label = |at: usize, token: &str| {
            let is_at_edge = if at == 0 { count > 1 } else { count > 2 };
            is_at_edge
                && label(token).is_some()
                && (token.starts_with(char::is_numeric) || !token.ends_with('.'))
        };
        let has_run = tokens.enumerate().any(|(at, token)| match vocabulary {
            Vocabulary::Board(_) => {
                vocabulary.class(token) == Class::Squares
                    && length(without_point(token)) > 1
                    && !is_label(at, token)
            }
            Vocabulary::Numbers => cells <= 2 && token.len() >= 3 && (is_alone || has_label),
        });
        if has_run || (cells == 1 && !cutter.is_framed) {
            cutter.is_solid = true;
            cutter.delimiter = if is_alone {
                Delimiter::None
            } else {
                Delimiter::Spaces
            };
        }
        cutter
    }

    /// Whether it has a cell on either side, if only a blank one.
    pub fn divides(self, symbol: char) -> bool {
        match self.delimiter {
            Delimiter::Tabs => symbol == '\t',
            Delimiter::Dividers => is_divider(symbol) && !self.vocabulary.knows(symbol),
            Delimiter::None | Delimiter::Spaces | Delimiter::Columns { .. } => false,
        }
    }

    pub fn cells(self, line: &'a str) -> impl Iterator<Item = &'a str> {
        // A tall board has millions of these rows, too many to make a box for each.
        if self.delimiter == Delimiter::None {
            return Either::Left(std::iter::once(
                line.trim_matches(|symbol| self.vocabulary.pads(symbol)),
            ));
        }
        Either::Right(self.divided(line))
    }

    fn divided(self, mut line: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let pads = move |symbol| self.vocabulary.pads(symbol);
        let divides = move |symbol| self.divides(symbol);
        match self.delimiter {
            Delimiter::None | Delimiter::Spaces => Box::new(parts(line, pads)),
            Delimiter::Dividers | Delimiter::Tabs => {
                if self.is_framed {
                    line = line.trim_start().strip_prefix(is_bar).unwrap_or(line);
                    line = line.trim_end().strip_suffix(is_bar).unwrap_or(line);
                }
                // A label may be set off by its colon alone.
                let has_label = line
                    .split_once(':')
                    .is_some_and(|(_, rest)| !rest.trim_start_matches(' ').starts_with(divides));
                let loose = line
                    .trim_start()
                    .split_once(' ')
                    .filter(|_| self.has_loose_label && !has_label);
                let (label, line) = loose.map_or((None, line), |(label, rest)| (Some(label), rest));
                let cells = label.into_iter().chain(
                    line.split(move |symbol| divides(symbol) || (has_label && symbol == ':')),
                );
                Box::new(
                    cells.map(|cell| {
                        cell.trim_matches(|symbol| is_blank(symbol) || is_quote(symbol))
                    }),
                )
            }
            Delimiter::Columns { end, pitch, count } => {
                Box::new((end..).step_by(pitch).take(count).map(move |end| {
                    line[end.saturating_sub(pitch).min(line.len())..end.min(line.len())]
                        .trim_matches(pads)
                }))
            }
        }
    }

    /// Cells that all end, or all begin, at evenly spaced columns leave their gaps plain to see.
    pub fn by_columns(self, rows: &[&'a str]) -> Option<Self> {
        let spans = rows
            .iter()
            .flat_map(|&row| words(row).map(move |cell| span(row, cell)));
        let longest = spans.clone().map(|span| span.len()).max()?;
        [true, false].into_iter().find_map(|is_flush_right| {
            let edges = spans
                .clone()
                .map(|span| if is_flush_right { span.end } else { span.start });
            let first = edges.clone().min()?;
            let pitch = edges
                .clone()
                .fold(0, |pitch, edge| greatest_divisor(pitch, edge - first));
            let count = (edges.clone().max()? - first).checked_div(pitch)? + 1;
            let end = if is_flush_right { first } else { first + pitch };
            let cutter = Self {
                delimiter: Delimiter::Columns { end, pitch, count },
                ..self
            };
            // A row that merely stops short may have been cut off.
            let has_gap = |&row: &&'a str| !cutter.cells(row).map(str::is_empty).is_sorted();
            (pitch > longest && rows.len() * count <= 4 * edges.count() && rows.iter().any(has_gap))
                .then_some(cutter)
        })
    }
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 {
        a
    } else {
        greatest_divisor(b, a % b)
    }
}
