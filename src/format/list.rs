//! A list of squares, by name or as pairs: in one line or many, perhaps with a number for each move.

use super::Cause;
use super::atoms::{Atom, atoms, is_prose};
use super::layout::{Divider, check_no_blank};
use super::reading::{Attempt, Fault, Notes};
use super::scan::Line;
use super::text::offset;
use crate::board::{BoardError, MAX_SQUARES, Square};
use crate::words::excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Algebraic,
    Pairs,
}

pub(super) struct List<'a> {
    pub style: Style,
    /// A named square's row is its rank, negated: the board's height is still to be added.
    pub squares: Vec<Square>,
    /// What stood round it, and before it on its lines.
    pub sentences: Vec<&'a str>,
    pub notes: Notes,
}

type Atoms<'a> = Vec<(Atom, &'a str)>;

/// One line, taken apart.
struct Entry<'a> {
    /// What is left is squares, brackets and joiners, if it is a line of the list.
    atoms: Atoms<'a>,
    ordinals: Vec<(i64, &'a str)>,
    /// The words before the squares.
    name: Option<&'a str>,
    has_remark: bool,
}

fn is_data(&(atom, _): &(Atom, &str)) -> bool {
    matches!(atom, Atom::Number(_) | Atom::Name(..))
}

/// How many signs stand between a number and the square that it counts, if `rest` shows that it counts one.
fn signs_of_ordinal(rest: &[(Atom, &str)], is_outermost: bool, is_first: bool) -> Option<usize> {
    let is_marked = rest
        .first()
        .is_some_and(|&(atom, text)| atom == Atom::Mark || (is_outermost && text == ")"));
    let joiners = rest[usize::from(is_marked)..]
        .iter()
        .take_while(|(atom, _)| *atom == Atom::Joiner);
    let signs = usize::from(is_marked) + joiners.count();
    let leads_square = match rest[signs..] {
        [(Atom::Name(..), _), ..] => true,
        [(Atom::Open, _), ..] => is_marked || (is_first && is_outermost),
        [(Atom::Number(_), _), (Atom::Number(_), _)] => is_marked && is_first,
        _ => false,
    };
    leads_square.then_some(signs)
}

impl<'a> Entry<'a> {
    fn of(line: &Line<'a>) -> Self {
        let mut entry = Self {
            atoms: Vec::new(),
            ordinals: Vec::new(),
            name: None,
            has_remark: line.has_remark(),
        };
        for (at, &token) in line.tokens.iter().enumerate() {
            // Such as `vec!` or `Point` before a bracket.
            let is_called = line.tokens.get(at + 1).is_some_and(|next| {
                next.as_ptr() == token[token.len()..].as_ptr() && next.starts_with(['(', '[', '{'])
            });
            let is_function = is_called
                && token.starts_with(char::is_alphabetic)
                && token
                    .chars()
                    .all(|symbol| symbol.is_alphabetic() || "_.!".contains(symbol));
            if !is_function {
                entry.atoms.extend(atoms(token));
            }
        }
        entry.take_ordinals();
        entry.take_name(line.code);
        entry.take_remark();
        entry
    }

    /// The number of `12. b3`, `12) b3`, `Move 12: (3, 4)` or `12: 3 4`.
    fn take_ordinals(&mut self) {
        let all = std::mem::take(&mut self.atoms);
        let (mut at, mut depth, mut is_first) = (0, 0, true);
        while let Some(&(atom, text)) = all.get(at) {
            if let Atom::Number(number) = atom
                && let Some(signs) = signs_of_ordinal(&all[at + 1..], depth == 0, is_first)
            {
                self.ordinals.push((number, text));
                at += signs;
            } else {
                self.atoms.push((atom, text));
            }
            depth += i32::from(atom == Atom::Open) - i32::from(atom == Atom::Close);
            is_first &= !is_data(&(atom, text));
            at += 1;
        }
    }

    /// Words up to a colon or an equals sign, or else up to the first square.
    fn take_name(&mut self, line: &'a str) {
        let last_square = self
            .atoms
            .iter()
            .rposition(|atom| is_data(atom) || atom.0 == Atom::Open)
            .unwrap_or(0);
        let sign = self.atoms[..last_square]
            .iter()
            .rposition(|&(atom, text)| atom == Atom::Mark && text != ".");
        let length = sign.map_or_else(
            || {
                self.atoms
                    .iter()
                    .take_while(|(atom, _)| *atom == Atom::Word)
                    .count()
            },
            |sign| sign + 1,
        );
        if let Some(&(_, last)) = self.atoms[..length].last().filter(|_| {
            self.atoms[..length]
                .iter()
                .any(|(atom, _)| *atom == Atom::Word)
        }) {
            self.name = Some(&line[..offset(line, last) + last.len()]);
            self.atoms.drain(..length);
        }
    }

    /// Words after the squares, such as a list's type.
    fn take_remark(&mut self) {
        let squares = self
            .atoms
            .iter()
            .rposition(is_data)
            .map_or(0, |last| last + 1);
        let end = squares
            + self.atoms[squares..]
                .iter()
                .take_while(|(atom, _)| *atom == Atom::Close)
                .count();
        if squares > 0
            && self.atoms[end..]
                .iter()
                .any(|(atom, _)| *atom == Atom::Word)
        {
            self.has_remark = true;
            self.atoms.truncate(end);
        }
    }

    /// Whether it is a line of the list, and not something said about it.
    fn is_listed(&self, line: &Line) -> bool {
        let count =
            |wanted: fn(&Atom) -> bool| self.atoms.iter().filter(|(atom, _)| wanted(atom)).count();
        let (names, numbers) = (
            count(|atom| matches!(atom, Atom::Name(..))),
            count(|atom| matches!(atom, Atom::Number(_))),
        );
        let (opened, closed) = (
            count(|atom| *atom == Atom::Open),
            count(|atom| *atom == Atom::Close),
        );
        if count(|atom| *atom == Atom::Word) > 0 || line.text.trim_start().starts_with(['$', '%']) {
            return names + numbers > 0 && !is_prose(line.code);
        }
        // One square with a name, as in `Start: (0, 0)`, is a remark. So is a number alone.
        let is_cut_short = self.has_remark && numbers == 1;
        let is_several = names > 1 || numbers > 2 || (opened != closed && !is_cut_short);
        let has_square = names > 0 || numbers > 1;
        is_several
            || (has_square && (self.name.is_none() || !self.ordinals.is_empty()))
            || (opened > 0 && numbers == 0 && names == 0)
    }
}

pub(super) fn read<'a>(lines: &[Line<'a>]) -> Attempt<'a, List<'a>> {
    let is_listed = |line: &Line<'a>| Entry::of(line).is_listed(line);
    let (first, last) = (
        lines.iter().position(is_listed)?,
        lines.iter().rposition(is_listed)?,
    );
    let mut reader = Reader::default();
    let around = lines[..first]
        .iter()
        .chain(&lines[last + 1..])
        .filter(|line| !line.is_blank());
    reader.sentences.extend(around.map(|line| line.text));
    if reader.sentences.len() > usize::from(first > 0) {
        reader.notes.pass_over("the text round it");
    }
    let read = lines[first..=last]
        .iter()
        .try_for_each(|line| reader.read_line(line));
    let Reader {
        style,
        squares,
        sentences,
        notes,
        ..
    } = reader;
    match read {
        Ok(()) => Some(Ok(List {
            style: style?,
            squares,
            sentences,
            notes,
        })),
        Err(fault) => style.map(|_| Err(fault)),
    }
}

#[derive(Default)]
struct Reader<'a> {
    style: Option<Style>,
    squares: Vec<Square>,
    sentences: Vec<&'a str>,
    notes: Notes,
    depth: i64,
    ordinal: Option<i64>,
    /// The first number of a pair.
    row: Option<(i64, &'a str)>,
    /// The last pair, if nothing but separators has followed it.
    last_pair: Option<[&'a str; 2]>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        let entry = Entry::of(line);
        for &(number, text) in &entry.ordinals {
            if let Some(last) = self
                .ordinal
                .replace(number)
                .filter(|last| last + 1 != number)
            {
                return Err(Fault::at(
                    text,
                    Cause::Expected {
                        what: format!("move number {}", last + 1),
                        found: excerpt(text),
                    },
                ));
            }
            self.notes.pass_over("the moves' numbers");
        }
        if let Some(name) = entry.name.filter(|_| entry.ordinals.is_empty()) {
            self.sentences.push(name);
            self.notes.pass_over("a name");
        }
        if entry.has_remark {
            self.notes.pass_over("remarks");
        }
        let before = self.squares.len();
        for &(atom, text) in &entry.atoms {
            self.add(atom, text, line.code)?;
        }
        check_no_blank(line, Divider::Mark)?;
        // Tabs side by side may only align a list, but with a space between they hold a cell.
        if line.code.contains("\t \t") {
            check_no_blank(line, Divider::Tab)?;
        }
        // Inside brackets, a pair may run over two lines.
        if self.depth == 0 {
            self.end_group(&line.code[line.code.len()..])?;
        }
        // A line for each move names the square that it leaves, too.
        if before > 0
            && self.squares.len() == before + 2
            && self.squares[before - 1] == self.squares[before]
        {
            self.squares.remove(before);
            self.notes
                .infer("Each line was read as a move from one square to another.");
        }
        Ok(())
    }

    fn add(&mut self, atom: Atom, text: &'a str, line: &'a str) -> Result<(), Fault<'a>> {
        if self.squares.len() == MAX_SQUARES && is_data(&(atom, text)) {
            return Err(Fault::at(
                text,
                BoardError::TooManySquares("the list".into()),
            ));
        }
        match (atom, self.style) {
            (Atom::Name(col, rank), None | Some(Style::Algebraic)) => {
                self.end_group(text)?;
                self.style = Some(Style::Algebraic);
                self.squares.push(Square::new(-rank, col));
            }
            (Atom::Number(number), None | Some(Style::Pairs)) => match self.row.take() {
                None => self.row = Some((number, text)),
                Some((row, first)) => {
                    self.add_pair(Square::new(row, number), [first, text], line)?
                }
            },
            (Atom::Open | Atom::Close, _) => {
                self.depth += if atom == Atom::Open { 1 } else { -1 };
                self.end_group(text)?;
            }
            // The dot of Lisp's `(3 . 4)`, and the point of `3.`.
            (Atom::Joiner | Atom::Mark, _) if text == "." && self.depth > 0 => {}
            (Atom::Joiner | Atom::Mark, _) => self.end_group(text)?,
            _ => return Err(Fault::at(text, BoardError::NotASquare(excerpt(text)))),
        }
        Ok(())
    }

    /// With nothing between them, pairs are told apart only if each is joined by its comma: `0,0 1,2`.
    fn add_pair(
        &mut self,
        square: Square,
        pair: [&'a str; 2],
        line: &str,
    ) -> Result<(), Fault<'a>> {
        let gap =
            |a: &str, b: &str| line.get(offset(line, a).checked_add(a.len())?..offset(line, b));
        let is_on_line = |part: &str| line.as_bytes().as_ptr_range().contains(&part.as_ptr());
        if let Some(last) = self.last_pair.replace(pair) {
            let is_joined = |[a, b]: [&str; 2]| !is_on_line(a) || gap(a, b) == Some(",");
            let are_apart =
                !is_on_line(last[1]) || gap(last[1], pair[0]).is_some_and(|gap| gap != ",");
            if !(is_joined(last) && is_joined(pair) && are_apart) {
                self.style = self.style.filter(|_| self.squares.len() > 1);
                return Err(Fault::at(pair[0], Cause::RunOnPairs));
            }
        }
        self.style = Some(Style::Pairs);
        self.squares.push(square);
        Ok(())
    }

    fn end_group(&mut self, place: &'a str) -> Result<(), Fault<'a>> {
        if self.row.is_some() {
            // Three numbers side by side begin a grid, and no list.
            self.style = self
                .style
                .filter(|_| self.squares.len() > 1 || self.last_pair.is_none());
            return Err(Fault::at(place, Cause::HalfPair));
        }
        self.last_pair = None;
        Ok(())
    }
}

pub(super) const FROM_ONE: &str = "The pairs were read as counting from 1, since they fit only so.";

/// Shifts pairs that make sense only when counted from 1, and is then true. `fits` says whether they do.
pub(super) fn shift_if_from_one(squares: &mut [Square], fits: impl Fn(&[Square]) -> bool) -> bool {
    if fits(squares) {
        return false;
    }
    let shifted: Vec<Square> = squares
        .iter()
        .map(|square| square.offset((-1, -1)))
        .collect();
    let is_from_one = fits(&shifted);
    if is_from_one {
        squares.copy_from_slice(&shifted);
    }
    is_from_one
}
