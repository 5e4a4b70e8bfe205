//! An export: the whole board on paper, with its caption and coordinates.

use std::sync::Arc;

use super::aside::{self, Aside};
use super::colour::Rgb;
use super::illustration::{self, Illustration};
use super::ink::{Ink, Inked};
use super::mark::{Picture, show};
use super::painter::{Anchor, Area, Painter, Point, Shape};
use super::palette::Palette;
use super::pictures::PositionPicture;
use super::view::View;
use super::window::{Lines, Window};
use crate::board::{Size, Square, file_name};
use crate::chess::{Position, Route};
use crate::words::printable;

/// The longer side of a still.
pub const USUAL_PIXELS: u32 = 960;
const CAPTION: Rgb = Rgb::hex(0x1d2b45);
const COORDINATES: Rgb = Rgb::hex(0x8c7a5b);
const FRAME: Rgb = Rgb::hex(0x6b5a44);
/// A generous width for a letter, as a share of its size.
const LETTER: f64 = 0.64;

/// How fast a replay of `steps` goes. A long one speeds up to end within `longest` seconds.
pub fn moves_per_second(steps: usize, longest: f64) -> f64 {
    const USUAL: f64 = 2.5;
    USUAL.max(steps as f64 / longest)
}

/// What to export.
#[derive(Clone)]
pub struct Scene {
    pub picture: Arc<dyn Picture>,
    /// The moment that a still shows.
    pub time: f64,
    pub title: Option<String>,
    pub aside: Option<Aside>,
    pub ink: Ink,
    /// The picture is turned to it already.
    view: View,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    Replay,
}

impl Scene {
    /// At the end of its replay.
    pub fn finished(picture: impl Picture + 'static, title: Option<String>) -> Self {
        let steps = picture.steps();
        Self::still(Arc::new(picture), steps, title)
    }

    pub fn still(picture: Arc<dyn Picture>, step: usize, title: Option<String>) -> Self {
        Self {
            picture,
            time: step as f64,
            title,
            aside: None,
            ink: Ink::Colour,
            view: View::White,
        }
    }

    pub(super) fn heading(&self, step: usize) -> String {
        match &self.title {
            Some(title) => format!("{} · {}", printable(title), self.picture.caption(step)),
            None => self.picture.caption(step),
        }
    }

    /// Once all else is on the board.
    pub fn seen_from(self, view: View) -> Self {
        Self {
            picture: view.picture(self.picture),
            view,
            ..self
        }
    }

    /// With the pieces and stops of `position` round it.
    pub fn among(self, position: &Arc<Position>, route: Option<&Route>) -> Self {
        Self {
            picture: PositionPicture::around(self.picture, position, route),
            ..self
        }
    }
}

pub(super) struct Sheet {
    size: Size,
    pub scene: Scene,
    pub palette: Palette,
    /// The caption's size, in squares. Margins follow it.
    text: f64,
    aside: Area,
    pub area: Area,
    /// The side of a square.
    pub pixels: f64,
}

impl Sheet {
    /// A sheet whose longer side is `longest` pixels.
    pub fn new(scene: &Scene, longest: u32) -> Self {
        let size = scene.picture.board().size();
        let last = scene.picture.steps();
        let steps = [scene.time as usize, last.saturating_sub(1), last];
        let letters = steps.map(|step| scene.heading(step).chars().count());
        let (width, height) = (size.width as f64, size.height as f64);
        let text = (width.max(height) / 27.0).max(0.22);
        let whole_width = (width + 2.0 * text)
            .max(letters.into_iter().fold(0, usize::max) as f64 * text * LETTER)
            + 2.0 * text;
        let corner = Point::new((width - whole_width) / 2.0, -2.6 * text);
        let mut area = Area::new(corner, whole_width, height + 4.6 * text);
        let aside = aside::area(Point::new(corner.x + whole_width, 0.0), text);
        if scene.aside.is_some() {
            area.width += aside.width + text;
            area.height += (aside.height - height).max(0.0);
        }
        let pixels = f64::from(longest) / area.width.max(area.height);
        Self {
            size,
            scene: scene.clone(),
            palette: Palette::for_paper(scene.ink),
            text,
            aside,
            area,
            pixels,
        }
    }

    /// The width and height in pixels.
    pub fn extent(&self) -> [u32; 2] {
        [self.area.width, self.area.height].map(|side| (side * self.pixels).round().max(1.0) as u32)
    }

    /// What can be seen in so many pixels.
    pub fn window(&self) -> Window {
        illustration::window(Square::default(), self.size, self.pixels)
    }

    /// For a reader who can zoom in, so that no square is left out.
    pub fn whole_window(&self) -> Window {
        Window {
            grain: 1,
            lines: Lines::Many,
            ..self.window()
        }
    }

    pub fn paint_all(&self, time: f64, window: Window, painter: &mut dyn Painter) {
        self.paint(time as usize, painter);
        let mut surface = Illustration::new(painter, &self.palette, window, self.pixels);
        show(&*self.scene.picture, time, &mut surface);
        surface.finish();
    }

    /// Everything but the board itself.
    pub fn paint(&self, step: usize, painter: &mut dyn Painter) {
        let painter = &mut Inked {
            painter,
            ink: self.scene.ink,
        };
        let width = self.size.width as f64;
        painter.fill(Shape::Rect(self.area.grown(self.text)), Rgb::PAPER.into());
        paint_edges(&self.scene, self.text, painter);
        painter.text(
            Anchor::Centre(Point::new(width / 2.0, -1.35 * self.text)),
            self.text,
            &self.scene.heading(step),
            CAPTION,
        );

        if let Some(lines) = &self.scene.aside {
            aside::paint(&lines(step), self.aside, &self.palette, painter);
        }
    }
}

/// The frame and the coordinates. `text` is the size of a caption, in squares.
pub(super) fn paint_edges(scene: &Scene, text: f64, painter: &mut dyn Painter) {
    let board = scene.picture.board().size();
    let (width, height) = (board.width as f64, board.height as f64);
    let (frame, coordinates) = match scene.ink {
        Ink::Colour => (FRAME, COORDINATES),
        Ink::Mono => (Rgb::INK, Rgb::INK),
    };
    let squares = Area::new(Point::default(), width, height);
    painter.fill(Shape::Rect(squares.grown(text / 8.0)), frame.into());

    let size = text * 1.9 / board.height.to_string().len().max(3) as f64;
    let letters = file_name(board.width - 1).len() as f64;
    let stride = (size * (letters * LETTER + 0.5)).ceil() as usize;
    let seen = |row, col| Point::centre(scene.view.square(board, Square::new(row, col)));
    for col in (0..board.width).step_by(stride) {
        let centre = Point::new(seen(0, col).x, height + 0.85 * text);
        painter.text(Anchor::Centre(centre), size, &file_name(col), coordinates);
    }
    for rank in (1..=board.height).step_by((size * 1.3).ceil() as usize) {
        let centre = Point::new(-0.95 * text, seen(board.height - rank, 0).y);
        painter.text(Anchor::Centre(centre), size, &rank.to_string(), coordinates);
    }
}
