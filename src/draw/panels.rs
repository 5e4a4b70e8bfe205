//! Several pictures of one board side by side, at one scale. Lengths are in squares.

use super::{
    Anchor, Area, Illustration, Painter, Palette, Pen, Point, Rgb, Scene, Window,
    edges::{CAPTION, LETTER, paint_edges},
    shifted::Shifted,
};
use crate::words::printable;

/// The shape, as width over height, that suits a screen and a page on its side.
const SHAPE: f64 = 1.5;
/// The figures under a name may have this many letters, and are this share of its size.
const LETTERS: f64 = 36.0;
const SMALL: f64 = 0.62;
/// In sizes of the text: the room round a board, and for a title or the key.
const SIDE: f64 = 1.3;
const ABOVE: f64 = 2.9;
const BELOW: f64 = 1.6;
const STRIP: f64 = 2.0;

#[derive(Debug)]
pub struct Panels {
    columns: usize,
    /// The size of a panel's name.
    text: f64,
    /// From one board's corner to the next.
    pitch: Point,
    pub area: Area,
}

impl Panels {
    pub fn of(scene: &Scene) -> Self {
        let size = scene.picture.board().size();
        let (width, height) = (size.width as f64, size.height as f64);
        let text = width.max(height) / 16.0;
        let inside = width.max(LETTERS * LETTER * SMALL * text);
        let pitch = Point::new(inside + 2.0 * SIDE * text, height + (ABOVE + BELOW) * text);
        let count = scene.pictures().count();
        let extent = |columns: usize| {
            [
                columns as f64 * pitch.x,
                count.div_ceil(columns) as f64 * pitch.y,
            ]
        };
        let room = |&columns: &usize| extent(columns)[0].max(SHAPE * extent(columns)[1]);
        let columns = (1..=count)
            .min_by(|a, b| room(a).total_cmp(&room(b)))
            .unwrap_or(1);
        let [across, down] = extent(columns);
        let title = if scene.title.is_some() {
            STRIP * text
        } else {
            0.0
        };
        let corner = Point::new((width - pitch.x) / 2.0, -ABOVE * text - title);
        Self {
            columns,
            text,
            pitch,
            area: corner
                .area(across, title + down + STRIP * text)
                .grown(text / 2.0),
        }
    }

    pub fn paint(
        &self,
        scene: &Scene,
        time: f64,
        window: Window,
        pixels: f64,
        painter: &mut dyn Painter,
    ) {
        let palette = &Palette::for_paper(scene.ink);
        let (text, ink) = (self.text, scene.ink);
        self.paint_surroundings(scene, &mut Pen { painter, ink });
        for (place, picture) in scene.pictures().enumerate() {
            let (column, row) = ((place % self.columns) as f64, (place / self.columns) as f64);
            let origin = Point::new(column * self.pitch.x, row * self.pitch.y);
            let painter = &mut Shifted { painter, origin };
            let own = Scene {
                picture: picture.clone(),
                ..scene.clone()
            };
            let time = time.min(picture.steps() as f64);
            let caption = picture.caption(time as usize);
            let (name, figures) = caption.split_once(": ").unwrap_or((&caption, ""));
            let middle = picture.board().size().width as f64 / 2.0;
            let pen = &mut Pen { painter, ink };
            paint_edges(&own, 0.7 * text, pen);
            pen.label(Point::new(middle, -1.95 * text), text, name, CAPTION);
            let fitting = (LETTERS / figures.chars().count().max(1) as f64).min(1.0);
            pen.label(
                Point::new(middle, -0.8 * text),
                fitting * SMALL * text,
                figures,
                CAPTION,
            );
            Illustration::new(painter, palette, window, pixels).show(&own, time);
        }
    }

    /// The paper, the title, and the key to the colours.
    fn paint_surroundings(&self, scene: &Scene, pen: &mut Pen) {
        let (area, text) = (self.area, self.text);
        pen.rect(area.grown(text), Rgb::PAPER);
        let middle = area.corner.moved(area.width / 2.0, 0.0);
        if let Some(title) = scene.title.as_deref().map(printable) {
            let fitting = area.width / LETTER / (title.chars().count() + 2) as f64;
            pen.label(
                middle.moved(0.0, 1.4 * text),
                fitting.min(1.25 * text),
                title,
                CAPTION,
            );
        }
        let line = middle.moved(0.0, area.height - 1.5 * text);
        let key = scene.picture.key();
        let size = SMALL * text;
        pen.text(
            Anchor::Centre(line),
            size,
            key,
            CAPTION.mix(Rgb::PAPER, 0.3),
        );
    }
}
