//! Pages of numbered puzzles, and then of their answers. Lengths are in points.

use std::{
    io::{self, Write},
    sync::Arc,
};

use super::{MARGIN, PAGE_HEIGHT, PAGE_WIDTH, document::Document, page::Page};
use crate::{
    Budget, Done, Leaper, Size, Square,
    chess::{Attacked, Position, Route},
    draw::{
        Anchor, Disclosure, Illustration, Ink, Painter, Palette, PathPicture, Pen, Point,
        PositionPicture, Rgb, Scene, View, Window,
        illustration::{self},
        pictures::{exercise, journey},
        sheet::paint_edges,
    },
    puzzle::Difficulty,
    words::{counted, printable},
};

/// Seven millimetres take a number in a child's hand.
const LEAST_SQUARE: f64 = 20.0;
const GREATEST_SQUARE: f64 = 48.0;
/// As columns and rows, those that hold more first.
const GRIDS: [[usize; 2]; 7] = [[2, 3], [3, 2], [2, 2], [1, 3], [1, 2], [2, 1], [1, 1]];

const WIDTH: f64 = PAGE_WIDTH - 2.0 * MARGIN;
/// Where the puzzles begin and end, down the page.
const TOP: f64 = MARGIN + 50.0;
const BOTTOM: f64 = PAGE_HEIGHT - MARGIN - 8.0;
/// Round each board: the room for its number, and for its coordinates and a gap.
const LABEL: f64 = 24.0;
const GUTTER: f64 = 18.0;
/// The width of the line for a pupil's name.
const NAME: f64 = 170.0;
/// The size of text round a board, and how fine its drawing is.
const TEXT: f64 = 11.0;
const PIXELS_IN_A_POINT: f64 = 1.5;
const INK: Rgb = Rgb(0, 0, 0);

pub struct Puzzle {
    pub position: Arc<Position>,
    pub difficulty: Option<Difficulty>,
}

pub struct Worksheet {
    pub title: Option<String>,
    /// There is at least one, and all have one size.
    pub puzzles: Vec<Puzzle>,
    pub leaper: Leaper,
    pub ink: Ink,
    pub view: View,
    /// What makes the same sheet again.
    pub command: String,
}

#[derive(Clone, Copy)]
enum Part {
    Puzzles,
    Answers,
}

#[derive(Clone, Copy)]
struct Layout {
    columns: usize,
    rows: usize,
    square: f64,
}

impl Layout {
    /// The fewest pages whose squares can be written in, and then the largest squares.
    fn of(size: Size, count: usize) -> Self {
        let layouts = GRIDS.map(|[columns, rows]| {
            let across = (WIDTH / columns as f64 - 2.0 * GUTTER) / size.width as f64;
            let down = ((BOTTOM - TOP) / rows as f64 - LABEL - GUTTER) / size.height as f64;
            Self {
                columns,
                rows,
                square: across.min(down).min(GREATEST_SQUARE),
            }
        });
        let pages = |layout: &Self| count.div_ceil(layout.slots());
        let roomy = layouts
            .into_iter()
            .filter(|layout| layout.square >= LEAST_SQUARE);
        roomy
            .min_by(|a, b| pages(a).cmp(&pages(b)).then(b.square.total_cmp(&a.square)))
            .unwrap_or(layouts[GRIDS.len() - 1])
    }

    fn slots(self) -> usize {
        self.columns * self.rows
    }

    /// Of the board in a slot.
    fn corner(self, slot: usize, size: Size) -> Point {
        let (width, height) = (
            WIDTH / self.columns as f64,
            (BOTTOM - TOP) / self.rows as f64,
        );
        let (column, row) = ((slot % self.columns) as f64, (slot / self.columns) as f64);
        let inset = (width - size.width as f64 * self.square) / 2.0;
        Point::new(MARGIN + column * width + inset, TOP + row * height + LABEL)
    }
}

impl Worksheet {
    pub fn write(&self, out: &mut dyn Write, budget: &Budget) -> io::Result<()> {
        let title = self
            .title
            .as_deref()
            .map_or(format!("The {}'s path", self.leaper), printable);
        let count = self.puzzles.len();
        let layout = Layout::of(self.puzzles[0].position.board.size(), count);
        let mut routes = Vec::new();
        for puzzle in &self.puzzles {
            let route = puzzle.position.shortest_path(self.leaper, budget)?;
            route
                .moves()
                .ok_or(io::Error::other("a board with no path is no puzzle"))?;
            routes.push(route);
        }
        let mut document = Document::new(&title);
        for (done, part) in [(0, Part::Puzzles), (count, Part::Answers)] {
            for first in (0..count).step_by(layout.slots()) {
                budget.check()?;
                budget.report(Done::Share((done + first) as f64 / (2 * count) as f64));
                document.add_page([PAGE_WIDTH, PAGE_HEIGHT], |page| {
                    self.paint_words(&title, part, page);
                    for (number, route) in
                        routes.iter().enumerate().skip(first).take(layout.slots())
                    {
                        self.paint_puzzle(number, route, part, layout, page);
                    }
                });
            }
        }
        out.write_all(&document.finish())
    }

    fn paint_words(&self, title: &str, part: Part, page: &mut Page) {
        let mut line = |text: &str, size: f64, left: f64, y: f64, room: f64| {
            let size = page.fitting(text, size, room);
            page.text(Anchor::Left(Point::new(MARGIN + left, y)), size, text, INK);
        };
        match part {
            Part::Puzzles => {
                let position = &self.puzzles[0].position;
                let rule = match position.setup.attacked {
                    _ if !position.setup.has_pieces() => {
                        "It jumps over blocks, but may not land on one."
                    }
                    Attacked::Avoided => "It may not land where it could be captured.",
                    Attacked::Defended => "It may not land where the enemy wins by capturing it.",
                    Attacked::Allowed => "It may land on any empty square.",
                };
                let task = format!(
                    "Take the {} {} in the number of moves shown. {rule}",
                    self.leaper,
                    journey(position)
                );
                line(title, 20.0, 0.0, MARGIN + 10.0, WIDTH - NAME - GUTTER);
                line("Name", 9.0, WIDTH - NAME, MARGIN + 14.0, NAME);
                line(&task, 9.0, 0.0, MARGIN + 34.0, WIDTH);
                let end = Point::new(MARGIN + WIDTH, MARGIN + 18.0);
                let mut pen = Pen {
                    painter: page,
                    ink: self.ink,
                };
                pen.line(end.moved(34.0 - NAME, 0.0), end, 0.5, INK);
            }
            Part::Answers => {
                line(
                    &format!("{title} · Answers"),
                    20.0,
                    0.0,
                    MARGIN + 10.0,
                    WIDTH,
                );
                line(&self.command, 7.0, 0.0, PAGE_HEIGHT - MARGIN, WIDTH);
            }
        }
    }

    fn paint_puzzle(
        &self,
        number: usize,
        route: &Route,
        part: Part,
        layout: Layout,
        page: &mut Page,
    ) {
        let Puzzle {
            position,
            difficulty,
        } = &self.puzzles[number];
        let board = &position.board;
        let corner = layout.corner(number % layout.slots(), board.size());
        let mut label = format!(
            "No. {} · {}",
            number + 1,
            counted(route.path.len() - 1, "move")
        );
        label.extend(difficulty.map(|level| format!(" · {level}")));
        page.place(Point::default(), 1.0);
        let size = page.fitting(
            &label,
            TEXT,
            (WIDTH / layout.columns as f64 + board.size().width as f64 * layout.square) / 2.0,
        );
        page.text(Anchor::Left(corner.moved(0.0, -TEXT)), size, &label, INK);

        let answer = PathPicture::solved(board.clone(), self.leaper, route.path.clone());
        let mut scene = Scene::new(match part {
            Part::Puzzles => exercise(position, self.leaper),
            Part::Answers => {
                PositionPicture::around(answer, position, Some(route), Disclosure::All)
            }
        });
        scene.view = self.view;
        scene.ink = self.ink;
        page.place(corner, layout.square);
        paint_edges(
            &scene,
            TEXT / layout.square,
            &mut Pen {
                painter: page,
                ink: self.ink,
            },
        );
        let (palette, pixels) = (
            Palette::for_paper(self.ink),
            layout.square * PIXELS_IN_A_POINT,
        );
        let window = illustration::window(Square::default(), board.size(), pixels);
        let mut surface = Illustration::new(page, &palette, Window { grain: 1, ..window }, pixels);
        // No knight, which would hide the letter or the number under it.
        surface.lay(scene.floor());
        scene.draw(scene.picture.steps(), &mut surface);
    }
}
