//! What a mode has to say, in rows of words.

use std::{cmp::Ordering, fmt::Display};

use knightpath::{
    Board, Leaper, Square,
    board::End,
    chess::{Contents, Position},
    draw::{Disclosure, Role},
    words::capitalised,
};
use ratatui::layout::Size;

use crate::{
    launch::ModeName,
    prose::{Phrase, Row, Tone, flow, wrapped},
    tui::{
        action::{Command, EditCommand, FileCommand, table},
        camera::Medium,
        editor::Editor,
    },
};

/// The route takes up to this share of the rows.
const ROUTE_SHARE: usize = 7;

/// What a mode says in the panel.
pub trait Describe {
    fn describe(&self, editor: &Editor, panel: &mut Panel);
}

#[derive(Debug)]
pub struct Panel {
    mode: ModeName,
    pub width: usize,
    pub height: usize,
    /// The first is the headline.
    pub rows: Vec<Row>,
    /// The row that is left empty for the replay's bar.
    pub bar: Option<usize>,
    /// From this row on, it is shown only in spare room.
    pub legend: Option<usize>,
    /// About the square under the cursor.
    pub status: String,
    /// Whether the rest that is known of that square may be told.
    pub disclosure: Disclosure,
    /// For the footer, as far as it has room.
    pub hints: Vec<(Command, &'static str)>,
}

impl Panel {
    pub fn new(mode: ModeName, size: Size) -> Self {
        Self {
            mode,
            // Folded into one line, it wraps nothing.
            width: if size.width == 0 {
                200
            } else {
                size.width.into()
            },
            height: size.height.into(),
            rows: Vec::new(),
            bar: None,
            legend: None,
            status: String::new(),
            disclosure: Disclosure::All,
            hints: Vec::new(),
        }
    }

    pub fn row(&mut self, phrases: impl Into<Row>) {
        self.rows.push(phrases.into());
    }

    pub fn gap(&mut self) {
        self.row([]);
    }

    pub fn say(&mut self, tone: Tone, text: impl Display) {
        self.rows.extend(wrapped(tone, text, self.width));
    }

    pub fn text(&mut self, text: impl Display) {
        self.say(Tone::Plain, text);
    }

    pub fn quiet(&mut self, text: impl Display) {
        self.say(Tone::Quiet, text);
    }

    /// Quiet words beside the last row: the first of `wordings` that fits, or else on a row of its own.
    pub fn remark(&mut self, wordings: [String; 2]) {
        const GAP: &str = "  ";
        let is_folded = self.height == 0;
        if let Some(row) = self.rows.last_mut().filter(|_| !is_folded) {
            let used: usize = row.iter().map(|phrase| phrase.text.chars().count()).sum();
            let fits = |words: &&String| used + GAP.len() + words.len() <= self.width;
            if let Some(words) = wordings.iter().find(fits) {
                return row.push(Tone::Quiet.of(format!("{GAP}{words}")));
            }
        }
        self.quiet(&wordings[usize::from(is_folded)]);
    }

    /// With a capital and a full stop.
    pub fn sentence(&mut self, text: impl Display) {
        self.text(capitalised(text) + ".");
    }

    pub fn key_of(&self, command: Command) -> Phrase {
        Tone::Key.of(table::key(self.mode, command).map_or(String::new(), |key| key.short()))
    }

    /// A command's key, and what it would do.
    pub fn key(&mut self, command: Command, does: impl Display) {
        self.row([self.key_of(command), Tone::Quiet.of(format!(" {does}"))]);
    }

    /// A mark as it looks on the board, and what it means.
    pub fn swatch(&mut self, tone: Tone, sign: &str, means: impl Display) {
        let mut sample = Some(tone.of(format!("{sign:^3}")));
        for line in textwrap::wrap(&means.to_string(), self.width - 4) {
            self.row([
                sample.take().unwrap_or(Tone::Plain.of("   ")),
                Tone::Quiet.of(format!(" {line}")),
            ]);
        }
    }

    /// So many squares, each with the sign that follows its name. If not all fit, those round the knight are shown.
    pub fn route(
        &mut self,
        editor: &Editor,
        count: usize,
        entry: impl Fn(usize) -> (Square, char),
    ) {
        let size = editor.size();
        let current = editor.replay.step().min(count.saturating_sub(1));
        let width = size.last_name().len() + 1;
        let in_a_row = (self.width + 1) / width;
        let all_rows = count.div_ceil(in_a_row);
        let rows = all_rows.min(self.height.div_ceil(ROUTE_SHARE));
        let top = (current / in_a_row)
            .saturating_sub(rows.saturating_sub(1) / 2)
            .min(all_rows - rows);
        let item = |place: usize| {
            let (square, sign) = entry(place);
            let tone = match place.cmp(&current) {
                Ordering::Less => Tone::Plain,
                Ordering::Equal => Tone::Current,
                Ordering::Greater => Tone::Quiet,
            };
            tone.of(format!("{:width$}", format!("{}{sign}", size.name(square))))
        };
        if rows > 0 {
            self.gap();
            self.rows
                .extend(flow((top * in_a_row..count).map(item), self.width, rows));
        }
    }

    pub fn hint_at_series(&mut self, editor: &Editor) {
        if let Some(series) = editor.document().series()
            && series.count() > 1
        {
            let words = if series.cases().is_some() {
                "next case"
            } else {
                "next board"
            };
            self.hints
                .push((Command::File(FileCommand::Turn(1)), words));
        }
    }

    pub fn replay_bar(&mut self) {
        self.bar = Some(self.rows.len());
        self.gap();
    }

    pub fn begin_legend(&mut self) {
        self.legend = Some(self.rows.len());
        self.gap();
    }

    /// The line of a legend for blocks, if `board` may have any.
    pub fn explain_blocks(&mut self, board: &Board, leaper: Leaper) {
        if may_have_blocks(board) {
            self.swatch(
                Tone::Wall,
                "╱╱╱",
                format!("blocked: the {leaper} jumps it, never lands"),
            );
        }
    }

    /// The line of a legend for what points to a square's parent.
    pub fn explain_parents(&mut self, editor: &Editor, means: &str) {
        let sign = match editor.regions.board.medium {
            Medium::Text => "‹a1",
            Medium::Pixels(_) => "→",
        };
        self.swatch(Tone::Fill(Role::Seen), sign, means);
    }

    /// For a position that lacks its start or its destination.
    pub fn missing_end(&mut self, position: &Position) {
        let board = position.board();
        self.quiet(if board.start().is_some() {
            "No destination"
        } else {
            "No start"
        });
        for (square, end) in [
            (board.start(), End::Start),
            (board.destination(), End::Destination),
        ] {
            if square.is_none() {
                self.key(
                    Command::Edit(EditCommand::Place(end)),
                    format!("places the {end}"),
                );
            }
        }
    }

    pub fn unsupported(&mut self, contents: Contents) {
        self.say(Tone::Bad, "Not on this board");
        self.text(contents.refusal("This mode") + ". Path and Play can.");
        self.gap();
        self.key(Command::TurnMode(1), "next mode");
    }
}

fn may_have_blocks(board: &Board) -> bool {
    /// Counting the blocks of a larger board would slow every frame.
    const MOST_COUNTED: usize = 1 << 16;
    let area = board.area();
    area > MOST_COUNTED || board.open_count() < area
}
