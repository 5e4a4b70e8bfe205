//! Grids with a row on each line. The rows reach from the first line that has the shape of one to the last, so none
//! can be taken for a title or a sentence.

use std::borrow::Cow;

use super::axes::{files_named, is_axis, is_numbered_apart, label, strip_ranks};
use super::cells::{self, Divider, Frame};
use super::shape::Shape;
use super::{Grid, Row};
use crate::board::coordinate;
use crate::format::Cause;
use crate::format::legend::Alphabet;
use crate::format::reading::{Attempt, Fault, Notes};
use crate::format::scan::Line;
use crate::format::text::is_separator;
use crate::format::vocabulary::Vocabulary;

/// The one or two numbers of a line such as `8`, `10 11` or `10x11`.
pub(in crate::format) fn size_line(line: &str) -> Option<Vec<i64>> {
    let line = line.trim_matches(is_separator);
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    if !line.starts_with(is_digit) || !line.ends_with(is_digit) {
        return None;
    }
    let words = line
        .split(|symbol| is_separator(symbol) || "xX×".contains(symbol))
        .filter(|word| !word.is_empty());
    let number = |word: &str| {
        (word.chars().all(is_digit) && !word.starts_with('0')).then(|| coordinate(word))?
    };
    words
        .take(3)
        .map(number)
        .collect::<Option<Vec<_>>>()
        .filter(|numbers| numbers.len() <= 2)
}

/// Squares side by side, or apart with none left blank.
pub(super) fn plain<'a>(lines: &[Line<'a>], vocabulary: Vocabulary) -> Attempt<'a, Grid<'a>> {
    // On a board without an open symbol, blank cells are the open squares.
    if matches!(vocabulary, Vocabulary::Board(_)) && divider(lines, vocabulary).is_some() {
        return None;
    }
    let lines: Vec<Line> = lines
        .iter()
        .copied()
        .filter(|line| !line.is_blank())
        .collect();
    let mut first_indent = None;
    let check = |line: &Line<'a>| {
        Divider::ALL
            .into_iter()
            .try_for_each(|divider| cells::check_no_blank(line, divider))?;
        match cells::indent(line) {
            Some(indent) if *first_indent.get_or_insert(indent) != indent => {
                Err(Fault::at(line.text, Cause::EmptyCell))
            }
            _ => Ok(()),
        }
    };
    Reader {
        vocabulary,
        cells: Cells::Words,
    }
    .read(&lines, check)
}

/// The same, for a layout that makes its own sense of the gaps.
pub(super) fn unchecked<'a>(lines: &[Line<'a>], vocabulary: Vocabulary) -> Attempt<'a, Grid<'a>> {
    let lines: Vec<Line> = lines
        .iter()
        .copied()
        .filter(|line| !line.is_blank())
        .collect();
    Reader {
        vocabulary,
        cells: Cells::Words,
    }
    .find(&lines, |_| Ok(()))
    .map(|found| Ok(found?.grid))
}

/// A spreadsheet or a framed grid, in which every row of separators counts.
pub(super) fn with_blank_cells<'a>(
    lines: &[Line<'a>],
    vocabulary: Vocabulary,
) -> Attempt<'a, Grid<'a>> {
    let (divider, frame) = divider(lines, vocabulary)?;
    let is_kept = |line: &Line| !line.is_blank() || divider.count(line.code) > 0;
    let lines: Vec<Line> = lines.iter().copied().filter(is_kept).collect();
    Reader {
        vocabulary,
        cells: Cells::Divided(divider, frame),
    }
    .read(&lines, cells::check_undivided_by_tabs)
}

/// What divides the cells, if any is blank and may be.
fn divider(lines: &[Line], vocabulary: Vocabulary) -> Option<(Divider, Frame)> {
    let may_be_blank = match vocabulary {
        Vocabulary::Board(alphabet) => !lines.iter().any(|line| has_open_symbol(line, alphabet)),
        Vocabulary::Numbers | Vocabulary::Path => true,
        Vocabulary::MoveTable => false,
    };
    let is_apt = |cell: &&str| {
        let cell = vocabulary.content(cell);
        (vocabulary.is_single(cell) && vocabulary.spells(cell)) || label(cell).is_some()
    };
    let is_bare_row = |line: &Line| {
        matches!(vocabulary, Vocabulary::Board(_))
            && !line.tokens.is_empty()
            && line.tokens.iter().all(|token| vocabulary.is_square(token))
    };
    Divider::ALL
        .into_iter()
        .filter(|_| may_be_blank)
        .find_map(|divider| {
            let (divided, others): (Vec<&Line>, Vec<&Line>) =
                lines.iter().partition(|line| divider.count(line.code) > 0);
            let frame = match divider {
                Divider::Mark => Frame::of(lines, vocabulary),
                Divider::Tab => Frame::default(),
            };
            let has_blank = |line: &Line| {
                let cells = cells::divided(line, divider, frame);
                cells.iter().any(|cell| vocabulary.content(cell).is_empty())
                    && cells.iter().all(is_apt)
                    && !is_axis(line, vocabulary)
            };
            (divided.into_iter().any(has_blank) && !others.into_iter().any(is_bare_row))
                .then_some((divider, frame))
        })
}

fn has_open_symbol(line: &Line, alphabet: &Alphabet) -> bool {
    let vocabulary = Vocabulary::Board(alphabet);
    let is_open =
        |token: &&str| vocabulary.is_square(token) && alphabet.has_open(vocabulary.content(token));
    line.tokens.iter().any(is_open)
        && !is_axis(line, vocabulary)
        && alphabet.resembles_row(line.code)
}

#[derive(Clone, Copy)]
enum Cells {
    Words,
    Divided(Divider, Frame),
}

struct Reader<'r> {
    vocabulary: Vocabulary<'r>,
    cells: Cells,
}

/// A grid that still has its ranks' labels.
struct Found<'a> {
    grid: Grid<'a>,
    /// How many labels the files have.
    files: Option<usize>,
}

impl<'a> Reader<'_> {
    fn split(&self, line: &Line<'a>) -> Cow<'a, [&'a str]> {
        match self.cells {
            Cells::Words => cells::words(line),
            Cells::Divided(divider, frame) => cells::divided(line, divider, frame).into(),
        }
    }
    fn read(
        &self,
        lines: &[Line<'a>],
        check: impl FnMut(&Line<'a>) -> Result<(), Fault<'a>>,
    ) -> Attempt<'a, Grid<'a>> {
        Some(self.find(lines, check)?.map(|Found { mut grid, files }| {
            if strip_ranks(&mut grid.rows, files, self.vocabulary) {
                grid.notes.pass_over("labels");
            }
            grid
        }))
    }

    fn sure_shape(&self, line: &Line<'a>) -> Option<Shape> {
        Shape::of(&self.split(line), line, self.vocabulary)
    }

    fn is_row(&self, line: &Line<'a>, shape: Shape) -> bool {
        let cells = self.split(line);
        let own = self.sure_shape(line);
        let is_named = cells.len() < line.tokens.len();
        // A spreadsheet pads its title with blank cells, and a title has no others.
        let is_title =
            || cells[0].chars().count() > 1 && cells[1..].iter().all(|cell| cell.is_empty());
        let is_divided_row = matches!(self.cells, Cells::Divided(..))
            && cells.len() >= shape.width.max(2)
            && cells.iter().any(|cell| self.vocabulary.is_square(cell))
            && !is_title();
        own.is_some_and(|own| !is_named || own.width == shape.width)
            || is_divided_row
            || shape.fits(line, self.vocabulary)
    }

    fn find(
        &self,
        lines: &[Line<'a>],
        mut check: impl FnMut(&Line<'a>) -> Result<(), Fault<'a>>,
    ) -> Attempt<'a, Found<'a>> {
        let vocabulary = self.vocabulary;
        if lines
            .iter()
            .any(|line| super::code::opens_list(line, vocabulary))
        {
            return None;
        }
        let is_plain_row =
            |line: &&Line| size_line(line.text).is_none() && !is_axis(line, vocabulary);
        let (before, after) = lines.split_at(lines.len() / 2);
        let from_the_middle = || after.iter().chain(before.iter().rev());
        let shape = from_the_middle()
            .filter(is_plain_row)
            .chain(from_the_middle())
            .find_map(|line| self.sure_shape(line))?;
        let is_row =
            |line: &Line<'a>| !self.is_file_axis(line, lines, shape) && self.is_row(line, shape);
        let first = lines
            .iter()
            .position(|line| is_row(line) && !self.is_figures(line, shape))?;
        let last = lines.iter().rposition(is_row)?;

        let mut grid = Grid {
            layout: match self.cells {
                Cells::Words => "rows",
                Cells::Divided(..) => "cells, some of them blank",
            },
            rows: Vec::new(),
            above: Vec::new(),
            below: Vec::new(),
            notes: Notes::default(),
        };
        let mut files = None;
        for (at, line) in lines.iter().enumerate() {
            if (first..=last).contains(&at) {
                if let Err(fault) = self
                    .add_row(line, shape, &mut grid)
                    .and_then(|()| check(line))
                {
                    return Some(Err(fault));
                }
            } else if self.is_file_axis(line, lines, shape) {
                files = Some(files_named(line)).filter(|&files| files > 1);
                grid.notes.pass_over("labels");
            } else if at < first {
                grid.above.push(*line);
            } else {
                grid.below.push(*line);
            }
        }
        Some(Ok(Found { grid, files }))
    }

    /// Whether it is numbers that may head a grid, such as its size.
    fn is_figures(&self, line: &Line<'a>, shape: Shape) -> bool {
        let cells = self.split(line);
        let is_size =
            size_line(line.text).is_some() && cells.first().is_some_and(|cell| !cell.is_empty());
        let is_numbers = !cells.is_empty()
            && cells.iter().all(|cell| coordinate(cell).is_some())
            && !self.vocabulary.resembles_row(line.code);
        (is_size || is_numbers)
            && self
                .sure_shape(line)
                .is_none_or(|own| own.width != shape.width)
    }

    fn add_row(&self, line: &Line<'a>, shape: Shape, grid: &mut Grid<'a>) -> Result<(), Fault<'a>> {
        let (cells, is_row) = (self.split(line), self.is_row(line, shape));
        if line.has_remark() {
            grid.notes.pass_over("remarks");
        }
        if cells.len() < line.tokens.len() {
            grid.notes.pass_over("labels");
        }
        match (
            is_row,
            line.tokens.is_empty() && line.has_remark() && cells.len() < 2,
        ) {
            (false, true) => {}
            (true, true) => return Err(Fault::at(line.text.trim_start(), Cause::RowInRemark)),
            (false, false) => return Err(Fault::at(line.text.trim_start(), Cause::BetweenRows)),
            (true, false) => grid.rows.push(Row {
                place: cells.first().copied().unwrap_or(line.text),
                cells,
            }),
        }
        Ok(())
    }

    /// Labels that could also be squares are taken for labels only where they cannot be a row of this grid.
    fn is_file_axis(&self, line: &Line<'a>, lines: &[Line<'a>], shape: Shape) -> bool {
        let others = lines
            .iter()
            .filter(|other| !is_axis(other, self.vocabulary))
            .flat_map(|other| other.tokens);
        is_axis(line, self.vocabulary)
            && (self
                .sure_shape(line)
                .is_none_or(|own| own.width != shape.width)
                || is_numbered_apart(others.copied().take(MOST_LOOKED_AT), self.vocabulary))
    }
}

/// A grid with labels was printed for people, and has no more cells than this.
const MOST_LOOKED_AT: usize = 1 << 16;
