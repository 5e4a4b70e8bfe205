//! What the user has in hand for drawing. None of it is part of the document, so undo leaves it alone.

use knightpath::{
    Square,
    board::Rectangle,
    draw::{Mark, Role, Window},
    words::counted,
};

use super::document::tools::{Clip, ClipKind, Mirror, ToolInput};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Selection {
    #[default]
    None,
    /// From this corner to the cursor.
    Growing(Square),
    /// It has been used, and lasts until the cursor moves.
    Used(Square),
}

impl Selection {
    pub fn anchor(self) -> Option<Square> {
        match self {
            Self::None => None,
            Self::Growing(anchor) | Self::Used(anchor) => Some(anchor),
        }
    }
}

#[derive(Debug, Default)]
pub struct Pen {
    pub selection: Selection,
    pub clip: Option<Clip>,
    /// Whether the clip is shown where it would be pasted.
    pub shows_clip: bool,
    /// The square of the piece that follows the cursor.
    pub carried: Option<Square>,
    pub mirror: Mirror,
    /// Whether painting opens squares.
    pub is_erasing: bool,
    /// The digits typed before a move.
    pub count: Option<i64>,
}

impl Pen {
    /// False if there was nothing to put down.
    pub fn put_down(&mut self) -> bool {
        let was_holding = self.selection != Selection::None
            || self.shows_clip
            || self.is_erasing
            || self.carried.is_some();
        self.carried = None;
        self.selection = Selection::None;
        self.shows_clip = false;
        self.is_erasing = false;
        self.clip.take_if(|clip| clip.kind == ClipKind::Move);
        was_holding
    }

    /// Esc ends one thing at a time, and mirroring last. False if there was nothing to end.
    pub fn escape(&mut self) -> bool {
        if self.count.take().is_some() || self.put_down() {
            return true;
        }
        let was_mirroring = self.mirror != Mirror::Off;
        self.mirror = Mirror::Off;
        was_mirroring
    }

    /// What is going on until Esc ends it.
    pub fn describe(&self, input: &ToolInput) -> Option<String> {
        let mut parts = Vec::from_iter(
            self.count
                .map(|count| format!("repeat the next move {}", counted(count, "time"))),
        );
        parts.extend(
            input
                .selection()
                .map(|selection| format!("{} selected", selection.size())),
        );
        parts.extend(self.shows_clip.then(|| "blocks in hand".into()));
        parts.extend(self.carried.map(|_| "carrying · p puts down".into()));
        parts.extend(self.is_erasing.then(|| "erasing".into()));
        parts.extend((self.mirror != Mirror::Off).then(|| format!("mirror {}", self.mirror)));
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// The cursor, and what the next stroke would touch.
    pub fn marks(&self, input: &ToolInput, window: Window) -> Vec<(Mark, Role)> {
        let size = input.board.size();
        let clip = self.clip.as_ref().filter(|_| self.shows_clip);
        let frame = match (input.selection(), clip) {
            (Some(selection), _) => selection,
            (None, Some(clip)) => Rectangle::at(input.cursor, clip.from.size()),
            (None, None) => Rectangle::between(input.cursor, input.cursor),
        };
        let is_touched = |square: Square| match clip {
            Some(clip) if input.anchor.is_none() => clip.is_blocked(frame.within(square)),
            _ => frame.contains(square),
        };
        let mut marks = Vec::new();
        if frame.first != frame.last || self.mirror != Mirror::Off {
            let role = if size.contains(frame.last) {
                Role::Selection
            } else {
                Role::Warning
            };
            let touched = window
                .samples()
                .filter(|&square| self.mirror.images(size, square).any(is_touched));
            marks.extend(touched.map(|square| (Mark::Fill(square), role)));
        }
        marks.push((Mark::Frame(frame.first, frame.last), Role::Plain));
        marks
    }
}
