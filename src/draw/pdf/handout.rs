//! A search for a pupil to work through: the board and a table to fill, and then its key. Lengths are in points.

use std::io::{self, Write};

use anyhow::{Result, ensure};

use super::{
    MARGIN, PAGE_HEIGHT, PAGE_WIDTH,
    document::Document,
    page::Page,
    parts::{BOTTOM, GUTTER, Part, TOP, WIDTH},
};
use crate::{
    draw::{Mark, Point, Role, Scene, Text},
    path::{Algorithm, StepTable, Trace},
    words::{grouped, printable},
};

const MAX_STEPS: usize = 100;
/// On a larger board, a square has no room for its guess.
const MAX_SIDE: i64 = 20;
/// The longest side of the board.
const BOARD: f64 = 232.0;
const GREATEST_SQUARE: f64 = 40.0;
/// A row takes a pupil's handwriting.
const ROW: f64 = 19.0;
const CELL_TEXT: f64 = 8.5;
const PADDING: f64 = 4.0;
/// Of each column, but for that of the frontier, which takes the rest.
const COLUMNS: [f64; 8] = [32.0, 34.0, 42.0, 44.0, 142.0, 0.0, 38.0, 32.0];
const FRONTIER: usize = 5;
const RULES_TEXT: f64 = 9.0;

#[derive(Debug)]
pub struct Handout<'a> {
    trace: &'a Trace,
    title: String,
    /// The board before the search, and after it.
    question: Scene,
    answer: Scene,
}

/// What a pupil needs to know to match the key.
fn rules(algorithm: Algorithm) -> [&'static str; 3] {
    let taking = match algorithm {
        Algorithm::Bfs => {
            "Begin with S in the queue. Always take the square that has waited longest."
        }
        Algorithm::Bidirectional => {
            "Begin with S and then D in one queue. Always take the square that has waited longest. Count moves from its own end."
        }
        Algorithm::Astar => {
            "Each square shows its guess. Always take the least sum of moves and guess. In a tie, take the least guess, and then the square that has waited longest."
        }
        Algorithm::Greedy => {
            "Each square shows its guess. Always take the least guess. In a tie, take the square that has waited longest."
        }
        Algorithm::Dfs => "Begin with S on the stack. Always take the square on top.",
    };
    let adding = match algorithm {
        Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::Greedy => {
            "Try its moves in reading order: the top row first, and left to right in a row. Add each open square that has not been seen."
        }
        Algorithm::Astar => {
            "Try its moves in reading order: the top row first, and left to right in a row. Add each open square that is new, or is now reached in fewer moves."
        }
        Algorithm::Dfs => {
            "Try its moves against reading order: the bottom row first, and right to left in a row. Put each open square that has not been taken on top, even if it is waiting already."
        }
    };
    let ending = match algorithm {
        Algorithm::Bidirectional => {
            "Stop when a move lands on a square that the other end has seen, and list that square as if it were added. Stop too if either end has nothing left to take."
        }
        Algorithm::Bfs | Algorithm::Astar | Algorithm::Greedy | Algorithm::Dfs => {
            "Stop when you take the destination, or when nothing is left to take."
        }
    };
    [taking, adding, ending]
}

impl<'a> Handout<'a> {
    /// Refuses a search that is too long to work through by hand.
    pub fn new(trace: &'a Trace, mut question: Scene, answer: Scene) -> Result<Self> {
        ensure!(
            trace.expanded() <= MAX_STEPS,
            "this search takes {} steps, and a handout has a limit of {MAX_STEPS}; use a smaller board, or ends that are closer",
            grouped(trace.expanded())
        );
        ensure!(
            trace.board.size().longer() <= MAX_SIDE,
            "a handout's board has a limit of {MAX_SIDE} squares a side"
        );
        let board = &trace.board;
        for square in board
            .open_squares()
            .filter(|&square| board.end_at(square).is_none())
        {
            let label = |guess| (Mark::Label(square, Text::Number(guess)), Role::Plain);
            question.marks.extend(trace.guess(square).map(label));
        }
        let usual = format!("{} search", trace.algorithm.title());
        Ok(Self {
            trace,
            title: question.title.as_deref().map_or(usual, printable),
            question,
            answer,
        })
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let table = StepTable::new(self.trace);
        let mut document = Document::new(&self.title);
        for part in [Part::Pupil, Part::Answers] {
            let mut rows = table.rows().enumerate().peekable();
            while let Some(&(first, _)) = rows.peek() {
                document.add_page([PAGE_WIDTH, PAGE_HEIGHT], |page| {
                    page.head(&self.title, part);
                    let mut y = if first == 0 {
                        self.paint_top(part, &table, page)
                    } else {
                        TOP - ROW
                    };
                    page.rule(Point::new(MARGIN, y), Point::new(MARGIN + WIDTH, y));
                    paint_row(&table.headings(), y, page);
                    while y + 2.0 * ROW <= BOTTOM
                        && let Some((number, mut cells)) = rows.next()
                    {
                        if part == Part::Pupil && number > 0 {
                            cells[1..].fill(String::new());
                        }
                        y += ROW;
                        paint_row(&cells, y, page);
                    }
                });
            }
        }
        out.write_all(&document.finish())
    }

    /// The board, with the rules or the result beside it. Returns where the table may begin.
    fn paint_top(&self, part: Part, table: &StepTable, page: &mut Page) -> f64 {
        let size = self.trace.board.size();
        let square = (BOARD / size.longer() as f64).min(GREATEST_SQUARE);
        let corner = Point::new(MARGIN + GUTTER, TOP - 10.0);
        let (scene, paragraphs) = match part {
            Part::Pupil => {
                let task = self.question_in_words();
                let rules = rules(self.trace.algorithm).map(String::from);
                (&self.question, [vec![task], rules.to_vec()].concat())
            }
            Part::Answers => {
                let key = self.answer.picture.key().into();
                (&self.answer, [table.summary().to_vec(), vec![key]].concat())
            }
        };
        page.board(scene, corner, square);
        let mut left = corner.moved(size.width as f64 * square + GUTTER, RULES_TEXT / 2.0);
        let room = MARGIN + WIDTH - left.x;
        for paragraph in &paragraphs {
            for line in textwrap::wrap(paragraph, (room / RULES_TEXT / 0.6) as usize) {
                page.write(&line, RULES_TEXT, left, room);
                left.y += 1.5 * RULES_TEXT;
            }
            left.y += RULES_TEXT;
        }
        left.y
            .max(corner.y + size.height as f64 * square + 1.5 * GUTTER)
    }

    fn question_in_words(&self) -> String {
        let Trace {
            board,
            leaper,
            algorithm,
            ..
        } = self.trace;
        let name = |end: Option<_>| end.map(|end| board.name(end)).unwrap_or_default();
        let (short, long) = leaper.sides();
        let barred = if board == self.question.picture.board() {
            "a block"
        } else {
            "a piece, or on ×"
        };
        format!(
            "{} search takes the {leaper} from S ({}) to D ({}). It leaps {long} squares one way and {short} the other, and never lands on {barred}. \
             Fill in a row for each square that is taken. The first ten that are waiting are enough.",
            algorithm.title(),
            name(board.start()),
            name(board.destination())
        )
    }
}

fn paint_row(cells: &[String], top: f64, page: &mut Page) {
    let mut widths = COLUMNS[..cells.len()].to_vec();
    widths[FRONTIER] = WIDTH - widths.iter().sum::<f64>();
    let mut corner = Point::new(MARGIN, top);
    page.rule(corner.moved(0.0, ROW), corner.moved(WIDTH, ROW));
    page.rule(corner, corner.moved(0.0, ROW));
    for (cell, width) in cells.iter().zip(widths) {
        page.write(
            cell,
            CELL_TEXT,
            corner.moved(PADDING, ROW / 2.0),
            width - 2.0 * PADDING,
        );
        corner.x += width;
        page.rule(corner, corner.moved(0.0, ROW));
    }
}
