//! An export: the whole board on paper, with its caption and coordinates.

use super::{
    Area, Illustration, Lines, Painter, Palette, Pen, Point, Rgb, Scene, Window, aside,
    edges::{CAPTION, LETTER, paint_edges},
    illustration,
    panels::Panels,
};
use crate::Square;

/// The longer side of a still.
pub const USUAL_PIXELS: u32 = 960;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    Replay,
}

#[derive(Debug)]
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
            return panels.paint(&self.scene, time, window, self.pixels, painter);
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
