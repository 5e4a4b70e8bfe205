//! Pages of numbered puzzles, and then of their answers. Lengths are in points.

use std::{
    io::{self, Write},
    ops::Range,
    sync::Arc,
};

use itertools::Itertools;

use super::{
    MARGIN, PAGE_HEIGHT, PAGE_WIDTH,
    document::Document,
    page::Page,
    parts::{BOTTOM, GUTTER, Part, TEXT, TOP, WIDTH},
};
use crate::{
    Budget, Done, Leaper, Size,
    chess::{Attacked, Position, Route},
    draw::{
        Disclosure, Ink, PathPicture, Point, PositionPicture, Scene, View,
        pictures::{exercise, journey},
    },
    words::{counted, printable},
};

/// Seven millimetres take a number in a child's hand.
const LEAST_SQUARE: f64 = 20.0;
const GREATEST_SQUARE: f64 = 48.0;
/// As columns and rows, those that hold more first.
const GRIDS: [[usize; 2]; 7] = [[2, 3], [3, 2], [2, 2], [1, 3], [1, 2], [2, 1], [1, 1]];

/// Over each board: the room for its number, and for a task of its own.
const LABEL: f64 = 24.0;
const TASK: f64 = 10.0;

#[derive(Debug)]
pub struct Puzzle {
    pub position: Arc<Position>,
    /// Its level or its title.
    pub label: Option<String>,
}

#[derive(Debug)]
pub struct Worksheet {
    pub title: Option<String>,
    /// There is at least one.
    pub puzzles: Vec<Puzzle>,
    pub leaper: Leaper,
    pub ink: Ink,
    pub view: View,
    /// What makes the same sheet again.
    pub command: String,
}

#[derive(Clone, Copy)]
struct Layout {
    columns: usize,
    rows: usize,
    /// The room over each board.
    above: f64,
}

impl Layout {
    /// The fewest pages whose squares can be written in, and then the largest squares.
    fn of(sizes: &[Size], above: f64) -> Self {
        let layouts = GRIDS.map(|[columns, rows]| Self {
            columns,
            rows,
            above,
        });
        let pages = |layout: &Self| sizes.len().div_ceil(layout.slots());
        let least = |layout: &Self| {
            let squares = sizes.iter().map(|&size| layout.square(size));
            squares.fold(GREATEST_SQUARE, f64::min)
        };
        let roomy = layouts
            .into_iter()
            .filter(|layout| least(layout) >= LEAST_SQUARE);
        roomy
            .min_by(|a, b| pages(a).cmp(&pages(b)).then(least(b).total_cmp(&least(a))))
            .unwrap_or(layouts[GRIDS.len() - 1])
    }

    /// Whether four of this size fit a page. A larger board gets other pages, so as not to crowd out the small ones.
    fn is_small(size: Size, above: f64) -> bool {
        Self::of(&[size; 4], above).slots() >= 4
    }

    fn slots(self) -> usize {
        self.columns * self.rows
    }

    fn slot_width(self) -> f64 {
        WIDTH / self.columns as f64
    }

    fn slot_height(self) -> f64 {
        (BOTTOM - TOP) / self.rows as f64
    }

    fn square(self, size: Size) -> f64 {
        let across = (self.slot_width() - 2.0 * GUTTER) / size.width as f64;
        let down = (self.slot_height() - self.above - GUTTER) / size.height as f64;
        across.min(down).min(GREATEST_SQUARE)
    }

    /// Of the board in a slot.
    fn corner(self, slot: usize, size: Size) -> Point {
        let (column, row) = ((slot % self.columns) as f64, (slot / self.columns) as f64);
        let inset = (self.slot_width() - size.width as f64 * self.square(size)) / 2.0;
        Point::new(
            MARGIN + column * self.slot_width() + inset,
            TOP + row * self.slot_height() + self.above,
        )
    }
}

/// The layout of each page, and the puzzles that are on it.
fn pages(sizes: &[Size], above: f64) -> Vec<(Layout, Range<usize>)> {
    let mut pages = Vec::new();
    let mut first = 0;
    for alike in sizes.chunk_by(|&a, &b| Layout::is_small(a, above) == Layout::is_small(b, above)) {
        let layout = Layout::of(alike, above);
        for page in alike.chunks(layout.slots()) {
            pages.push((layout, first..first + page.len()));
            first += page.len();
        }
    }
    pages
}

fn rule(position: &Position) -> &'static str {
    match position.setup().attacked {
        _ if !position.setup().has_pieces() => "It jumps over blocks, but may not land on one.",
        Attacked::Avoided => "It may not land where it could be captured.",
        Attacked::Defended => "It may not land where the enemy wins by capturing it.",
        Attacked::Allowed => "It may land on any empty square.",
    }
}

impl Worksheet {
    pub fn write(&self, out: &mut dyn Write, budget: &Budget) -> io::Result<()> {
        let usual = format!("The {}'s path", self.leaper);
        let title = self.title.as_deref().map_or(usual, printable);
        let count = self.puzzles.len();
        let sizes = Vec::from_iter(self.positions().map(|position| position.board().size()));
        let task = self.task();
        let pages = pages(&sizes, if task.is_some() { LABEL } else { LABEL + TASK });
        let task = task.unwrap_or(format!(
            "Move the {} as each puzzle says, in the number of moves shown.",
            self.leaper
        ));
        let mut routes = Vec::new();
        for (number, position) in (1..).zip(self.positions()) {
            let route = position.shortest_path(self.leaper, budget)?;
            if route.moves().is_none() {
                return Err(io::Error::other(format!(
                    "board {number} has no path, so it is no puzzle"
                )));
            }
            routes.push(route);
        }
        let mut document = Document::new(&title);
        for (done, part) in [(0, Part::Pupil), (count, Part::Answers)] {
            for (layout, numbers) in &pages {
                budget.check()?;
                budget.report(Done::Share(
                    (done + numbers.start) as f64 / (2 * count) as f64,
                ));
                document.add_page([PAGE_WIDTH, PAGE_HEIGHT], |page| {
                    page.head(&title, part);
                    match part {
                        Part::Pupil => {
                            page.write(&task, 9.0, Point::new(MARGIN, MARGIN + 34.0), WIDTH)
                        }
                        Part::Answers => page.write(
                            &self.command,
                            7.0,
                            Point::new(MARGIN, PAGE_HEIGHT - MARGIN),
                            WIDTH,
                        ),
                    }
                    for (slot, number) in numbers.clone().enumerate() {
                        let corner = layout.corner(slot, sizes[number]);
                        self.paint_puzzle(number, &routes[number], part, *layout, corner, page);
                    }
                });
            }
        }
        out.write_all(&document.finish())
    }

    fn positions(&self) -> impl Iterator<Item = &Position> {
        self.puzzles.iter().map(|puzzle| &*puzzle.position)
    }

    /// The one that all the puzzles share, if they do.
    fn task(&self) -> Option<String> {
        let mut tasks = self
            .positions()
            .map(|position| (journey(position), rule(position)));
        let (journey, rule) = tasks.all_equal_value().ok()?;
        Some(format!(
            "Take the {} {journey} in the number of moves shown. {rule}",
            self.leaper
        ))
    }

    fn paint_puzzle(
        &self,
        number: usize,
        route: &Route,
        part: Part,
        layout: Layout,
        corner: Point,
        page: &mut Page,
    ) {
        let Puzzle { position, label } = &self.puzzles[number];
        let size = position.board().size();
        let square = layout.square(size);
        let mut heading = format!(
            "No. {} · {}",
            number + 1,
            counted(route.path.len() - 1, "move")
        );
        heading.extend(label.iter().map(|label| format!(" · {}", printable(label))));
        let room = (layout.slot_width() + size.width as f64 * square) / 2.0;
        page.write(
            &heading,
            TEXT,
            corner.moved(0.0, LABEL - layout.above - TEXT),
            room,
        );
        if layout.above > LABEL {
            let task = format!("Go {}. {}", journey(position), rule(position));
            page.write(&task, 6.5, corner.moved(0.0, -0.8 * TASK), room);
        }
        let answer = PathPicture::solved(position.board().clone(), self.leaper, route.path.clone());
        let mut scene = Scene::new(match part {
            Part::Pupil => exercise(position, self.leaper),
            Part::Answers => PositionPicture::along(answer, position, route, Disclosure::All),
        });
        scene.view = self.view;
        scene.ink = self.ink;
        page.board(&scene, corner, square);
        // A square shows only the last move that landed on it.
        if part == Part::Answers && !route.path.iter().all_unique() {
            let names = route.path.iter().map(|&own| size.name(own)).join(" ");
            let under = corner.moved(0.0, size.height as f64 * square + GUTTER + 2.0);
            page.write(&names, 7.5, under, room);
        }
    }
}
