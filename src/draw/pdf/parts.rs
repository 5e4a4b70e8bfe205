//! What worksheets and handouts both have. Lengths are in points.

use super::{MARGIN, PAGE_HEIGHT, PAGE_WIDTH, page::Page};
use crate::{
    Square,
    draw::{
        Anchor, Illustration, Ink, Painter, Palette, Pen, Point, Rgb, Scene, Window,
        edges::paint_edges, illustration,
    },
};

pub const WIDTH: f64 = PAGE_WIDTH - 2.0 * MARGIN;
/// Where the work begins and ends, down the page.
pub const TOP: f64 = MARGIN + 50.0;
pub const BOTTOM: f64 = PAGE_HEIGHT - MARGIN - 8.0;
/// Beside a board: the room for its coordinates and a gap.
pub const GUTTER: f64 = 18.0;
/// The size of text round a board.
pub const TEXT: f64 = 11.0;
/// The width of the line for a pupil's name.
const NAME: f64 = 170.0;
/// How fine a board's drawing is.
const PIXELS_IN_A_POINT: f64 = 1.5;
const INK: Rgb = Rgb(0, 0, 0);

/// Who a page is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Pupil,
    Answers,
}

impl Page<'_> {
    /// One line from `left`, in smaller letters than `size` if it would be wider than `room`.
    pub fn write(&mut self, text: &str, size: f64, left: Point, room: f64) {
        let size = self.fitting(text, size, room);
        self.text(Anchor::Left(left), size, text, INK);
    }

    pub fn rule(&mut self, from: Point, to: Point) {
        let ink = Ink::Mono;
        Pen { painter: self, ink }.line(from, to, 0.5, INK);
    }

    pub fn head(&mut self, title: &str, part: Part) {
        let left = Point::new(MARGIN, MARGIN + 10.0);
        if part == Part::Answers {
            return self.write(&format!("{title} · Answers"), 20.0, left, WIDTH);
        }
        self.write(title, 20.0, left, WIDTH - NAME - GUTTER);
        self.write("Name", 9.0, left.moved(WIDTH - NAME, 4.0), NAME);
        let end = left.moved(WIDTH, 8.0);
        self.rule(end.moved(34.0 - NAME, 0.0), end);
    }

    /// At the end of its replay, but with no knight, which would hide the letter or the number under it.
    pub fn board(&mut self, scene: &Scene, corner: Point, square: f64) {
        self.place(corner, square);
        let ink = scene.ink;
        paint_edges(scene, TEXT / square, &mut Pen { painter: self, ink });
        let palette = Palette::for_paper(ink);
        let pixels = square * PIXELS_IN_A_POINT;
        let size = scene.picture.board().size();
        let window = illustration::window(Square::default(), size, pixels);
        let mut surface = Illustration::new(self, &palette, Window { grain: 1, ..window }, pixels);
        surface.lay(scene.floor());
        scene.draw(scene.picture.steps(), &mut surface);
        self.place(Point::default(), 1.0);
    }
}
