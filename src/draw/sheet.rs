//! An export: the whole board on paper, with its caption and coordinates.

use super::{
    Area, Illustration, Ink, Lines, Painter, Palette, Pen, Point, Rgb, Scene, Window, aside,
    illustration, panels::Panels,
};
use crate::{Square, board::file_name};

/// The longer side of a still.
pub const USUAL_PIXELS: u32 = 960;
pub(super) const CAPTION: Rgb = Rgb::hex(0x1d2b45);
const COORDINATES: Rgb = Rgb::hex(0x8c7a5b);
const FRAME: Rgb = Rgb::hex(0x6b5a44);
/// A generous width for a letter, as a share of its size.
pub(super) const LETTER: f64 = 0.64;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    Replay,
}

pub struct Sheet {
    pub scene: Scene,
    pub palette: Palette,
    /// The caption's size, in squares. Margins follow it.
    text: f64,
    aside: Area,
    panels: Option<Panels>,
    pub area: Area,
    /// The side of a square.
    pub pixels: f64,
}

impl Sheet {
    /// A sheet whose longer side is `longest` pixels.
    pub fn new(scene: Scene, longest: u32) -> Self {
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
        let mut area = corner.area(whole_width, height + 4.6 * text);
        let aside = aside::area(Point::new(corner.x + whole_width, 0.0), text);
        if scene.aside.is_some() {
            area.width += aside.width + text;
            area.height += (aside.height - height).max(0.0);
        }
        let panels = (!scene.beside.is_empty()).then(|| Panels::of(&scene));
        let area = panels.as_ref().map_or(area, |panels| panels.area);
        let pixels = f64::from(longest) / area.width.max(area.height);
        Self {
            palette: Palette::for_paper(scene.ink),
            scene,
            text,
            aside,
            panels,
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
        illustration::window(
            Square::default(),
            self.scene.picture.board().size(),
            self.pixels,
        )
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
        if let Some(panels) = &self.panels {
            return panels.paint(self, time, window, painter);
        }
        self.paint(time as usize, painter);
        Illustration::new(painter, &self.palette, window, self.pixels).show(&self.scene, time);
    }

    /// Everything but the board itself.
    pub fn paint(&self, step: usize, painter: &mut dyn Painter) {
        let pen = &mut Pen {
            painter,
            ink: self.scene.ink,
        };
        let width = self.scene.picture.board().size().width as f64;
        pen.rect(self.area.grown(self.text), Rgb::PAPER);
        paint_edges(&self.scene, self.text, pen);
        let top = Point::new(width / 2.0, -1.35 * self.text);
        pen.label(top, self.text, self.scene.heading(step), CAPTION);
        if let Some(lines) = &self.scene.aside {
            aside::paint(&lines(step), self.aside, &self.palette, pen);
        }
    }
}

/// The frame and the coordinates. `text` is the size of a caption, in squares.
pub fn paint_edges(scene: &Scene, text: f64, pen: &mut Pen) {
    let board = scene.picture.board().size();
    let (width, height) = (board.width as f64, board.height as f64);
    let (frame, coordinates) = match scene.ink {
        Ink::Colour => (FRAME, COORDINATES),
        Ink::Mono => (Rgb::INK, Rgb::INK),
    };
    pen.rect(
        Point::default().area(width, height).grown(text / 8.0),
        frame,
    );

    let size = text * 1.9 / board.height.to_string().len().max(3) as f64;
    let letters = file_name(board.width - 1).len() as f64;
    let stride = (size * (letters * LETTER + 0.5)).ceil() as usize;
    let seen = |row, col| Point::centre(scene.view.square(board, Square::new(row, col)));
    for col in (0..board.width).step_by(stride) {
        let centre = Point::new(seen(0, col).x, height + 0.85 * text);
        pen.label(centre, size, file_name(col), coordinates);
    }
    for rank in (1..=board.height).step_by((size * 1.3).ceil() as usize) {
        let centre = Point::new(-0.95 * text, seen(board.height - rank, 0).y);
        pen.label(centre, size, rank, coordinates);
    }
}
