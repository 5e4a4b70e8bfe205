//! A list of squares that has no question behind it, such as a tour; or the same in JSON.

use super::{
    atoms::Style,
    error::{Result, refuse, require},
    notes::Notes,
    scan::{IN_A_SENTENCE, Scan, is_list, not_a_square},
    source::BETWEEN_ROWS,
    text::{after, filled_lines, lone_number, size_line},
};
use crate::{Board, Leaper, Square};

#[derive(Debug, Default)]
pub struct List {
    pub style: Style,
    pub squares: Vec<Square>,
    /// Whether any words stand round the squares.
    pub has_words: bool,
    /// Those of a size line above it, in either order.
    pub sides: Option<[i64; 2]>,
    /// Only JSON gives these.
    pub moves: Option<i64>,
    pub board: Option<Board>,
}

impl List {
    /// `None` if the text is no JSON object.
    #[cfg_attr(
        not(feature = "cli"),
        allow(unused_variables, reason = "only the command reads JSON")
    )]
    pub fn of_json(text: &str) -> Result<Option<Self>> {
        #[cfg(feature = "cli")]
        if let Some(record) = super::json::Record::read(text)? {
            return Ok(Some(Self {
                style: Style::Bracketed,
                moves: record.moves,
                board: record.board()?,
                squares: record.into_path(),
                ..Self::default()
            }));
        }
        Ok(None)
    }

    /// `None` if the text is no list.
    pub fn find(text: &str, notes: &mut Notes) -> Result<Option<Self>> {
        if let Some(list) = Self::of_json(text)? {
            return Ok(Some(list));
        }
        // A tour has a square in each of its files, so it has no more files than its text has letters.
        let files = text.len().max(26) as i64;
        if !is_list(text, files) {
            return Ok(None);
        }
        let mut scan = Scan::new(text, files);
        let (mut has_begun, mut lone_numbers) = (false, Vec::new());
        scan.add(text, |line| {
            has_begun |= line.squares > 0;
            if has_begun && line.squares == 0 && lone_numbers.len() < 2 {
                lone_numbers.extend(lone_number(line.text).map(|number| (number, line.text)));
            }
            Ok(())
        })?;
        if let Some(odd) = scan.intruder {
            return Err(not_a_square(odd));
        }
        if let Some(line) = scan.interruption {
            refuse!(line, "{BETWEEN_ROWS}");
        }
        let all = scan.squares.len();
        drop_heading(&mut scan)?;
        drop_closing(&mut scan)?;
        let is_above_list = |line: &&str| {
            !scan.squares.is_empty() && scan.text_at(0).len() <= after(text, line).len()
        };
        let size = filled_lines(text)
            .next()
            .filter(is_above_list)
            .and_then(size_line);
        let count = scan.squares.len() as i64;
        for (at, (number, line)) in lone_numbers.into_iter().enumerate() {
            require!(
                at == 0 && (count - 1..=count).contains(&number),
                line,
                "this number is not the list's length; if it is a pair, it has a row but no column"
            );
        }
        let style = scan.style()?;
        scan.tell(scan.squares.len() < all, notes);
        Ok(Some(Self {
            style,
            has_words: scan.has_words,
            sides: size.and_then(|sides| sides.try_into().ok()),
            squares: scan.squares,
            ..Self::default()
        }))
    }

    /// Shifts pairs that make sense only when counted from 1, and is then true. `fits` says whether they do.
    pub fn shift_if_from_one(
        &mut self,
        notes: &mut Notes,
        fits: impl Fn(&[Square]) -> bool,
    ) -> bool {
        if fits(&self.squares) {
            return false;
        }
        self.shift(-1, -1);
        let is_from_one = fits(&self.squares);
        if !is_from_one {
            self.shift(1, 1);
        }
        notes.infer(
            is_from_one,
            "The pairs were read as counting from 1, since they fit only so.",
        );
        is_from_one
    }

    pub fn shift(&mut self, rows: i64, cols: i64) {
        for square in &mut self.squares {
            *square = square.offset((rows, cols));
        }
    }
}

/// Takes off a size line, and a sentence such as `From a1 to h8` whose squares the list then has.
fn drop_heading(scan: &mut Scan) -> Result<()> {
    let listed = scan.squares.len() as i64 - 1;
    let is_unlike = scan
        .mentions
        .get(1)
        .is_some_and(|next| next.style != Style::Bare);
    scan.drop_size_line(|size| {
        let area = size.row.saturating_mul(size.col);
        listed > 0
            && size.row > 0
            && (is_unlike || ((listed - 1..=listed).contains(&area) && area > 4))
    });
    let is_heading = |&length: &usize| {
        let (heading, list) = scan.squares.split_at(length);
        let leads_on = Leaper::KNIGHT.joins(heading[length - 1], list[0]) && heading[0] != list[0];
        !scan.goes_on(length) && !leads_on
    };
    let in_prose = scan
        .mentions
        .iter()
        .take(2)
        .take_while(|mention| mention.is_in_prose)
        .count();
    let lengths = 1..=in_prose.min(scan.squares.len().saturating_sub(1));
    if let Some(length) = lengths.rev().find(is_heading) {
        let is_repeated = |place: usize| {
            scan.squares[length..].contains(&scan.squares[place])
                || scan.mentions[place].style != scan.mentions[length].style
        };
        require!(
            (0..length).all(is_repeated),
            scan.text_at(0),
            "{IN_A_SENTENCE}"
        );
        scan.keep(length..scan.squares.len());
    }
    Ok(())
}

/// Takes off a sentence such as `It ends on h8`, which names only the list's ends.
fn drop_closing(scan: &mut Scan) -> Result<()> {
    let Some(first) = scan.last_sentence() else {
        return Ok(());
    };
    let ends = [scan.squares[0], scan.squares[first - 1]];
    if scan.squares[first..]
        .iter()
        .all(|square| ends.contains(square))
    {
        scan.keep(0..first);
    } else if scan.stands_apart(first) {
        refuse!(scan.text_at(first), "{IN_A_SENTENCE}");
    }
    Ok(())
}
