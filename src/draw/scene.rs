//! A picture at one moment, from one side. The screen and every kind of file show a scene.

use std::sync::Arc;

use itertools::Itertools;

use super::{Aside, Floor, Hop, Ink, Mark, Picture, Role, Surface, View, Viewer};
use crate::words::printable;

/// How fast a replay of `steps` goes. A long one speeds up to end within `longest` seconds.
pub fn moves_per_second(steps: usize, longest: f64) -> f64 {
    const USUAL: f64 = 2.5;
    USUAL.max(steps as f64 / longest)
}

#[derive(Clone, derive_more::Debug)]
pub struct Scene {
    pub picture: Arc<dyn Picture>,
    pub time: f64,
    pub view: View,
    /// The editor's own, over the picture.
    pub marks: Vec<(Mark, Role)>,
    pub is_on_screen: bool,
    /// The rest are for files.
    pub title: Option<String>,
    /// More pictures of the same board, to stand side by side with this one.
    pub beside: Vec<Arc<dyn Picture>>,
    #[debug(skip)]
    pub aside: Option<Aside>,
    pub ink: Ink,
}

impl Scene {
    /// At the end of its replay.
    pub fn new(picture: Arc<dyn Picture>) -> Self {
        Self {
            time: picture.steps() as f64,
            picture,
            view: View::White,
            marks: Vec::new(),
            is_on_screen: false,
            title: None,
            beside: Vec::new(),
            aside: None,
            ink: Ink::Colour,
        }
    }

    /// At the end of the longest replay. `None` if there are no pictures.
    pub fn side_by_side(pictures: impl IntoIterator<Item = Arc<dyn Picture>>) -> Option<Self> {
        let mut pictures = pictures.into_iter();
        let mut scene = Self::new(pictures.next()?);
        scene.beside.extend(pictures);
        scene.time = scene.steps() as f64;
        Some(scene)
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Arc<dyn Picture>> {
        [&self.picture].into_iter().chain(&self.beside)
    }

    pub fn steps(&self) -> usize {
        self.pictures()
            .map(|picture| picture.steps())
            .fold(0, usize::max)
    }

    pub fn heading(&self, step: usize) -> String {
        let caption = self
            .pictures()
            .map(|picture| picture.caption(step))
            .join("; ");
        match &self.title {
            Some(title) => format!("{} · {caption}", printable(title)),
            None => caption,
        }
    }

    pub fn floor(&self) -> Floor<'_> {
        Floor {
            board: self.picture.board(),
            ground: self.picture.ground(),
            view: self.view,
        }
    }

    /// As it is seen.
    pub fn knight(&self, time: f64) -> Option<Hop> {
        let is_over = time >= self.picture.steps() as f64;
        if is_over && self.picture.is_figure() && !self.is_on_screen {
            return None;
        }
        let mut hop = self.picture.knight(time)?;
        for square in [&mut hop.from, &mut hop.to] {
            *square = self.view.square(self.picture.board().size(), *square);
        }
        Some(hop)
    }

    /// All that lies between the floor and the knight.
    pub fn draw(&self, step: usize, surface: &mut dyn Surface) {
        let viewer = &mut Viewer {
            surface,
            view: self.view,
            size: self.picture.board().size(),
        };
        self.picture.draw(step, viewer);
        for &(mark, role) in &self.marks {
            viewer.mark(mark, role);
        }
    }
}
