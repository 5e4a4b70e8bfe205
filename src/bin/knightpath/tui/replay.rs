//! Where the replay is. It follows the clock, not the frames.

use std::time::Instant;

use knightpath::draw::moves_per_second;

/// The speed can be halved or doubled so many times.
const MOST_DOUBLINGS: isize = 3;

/// A long replay speeds up to last this long.
const LONGEST_SECONDS: f64 = 12.0;
const LONGEST_LESSON_SECONDS: f64 = 25.0;
/// In moves a second. Any quicker, a hop would have too few frames to be seen as one.
const QUICKEST_HOP: f64 = 12.0;

#[derive(Debug, Default)]
pub struct Replay {
    length: usize,
    /// In moves; between two whole numbers the knight is in the air.
    position: f64,
    /// While playing: the moment that `position` is for.
    clock: Option<Instant>,
    doublings: isize,
    /// Whether it is meant to be read as it goes, and so may last longer.
    pub is_leisurely: bool,
}

impl Replay {
    pub fn start(&mut self, length: usize, from: usize, now: Instant) {
        self.length = length;
        self.position = from.min(length) as f64;
        self.clock = (from < length).then_some(now);
    }

    /// Begins again, if the replay is not already this long.
    pub fn fit(&mut self, length: usize, now: Instant) {
        if length != self.length {
            self.start(length, 0, now);
        }
    }

    /// Has nothing to play, until the next [`Self::fit`].
    pub fn clear(&mut self) {
        self.length = 0;
        self.seek(0);
    }

    pub fn advance(&mut self, now: Instant) {
        let Some(then) = self.clock else { return };
        let moves = now.saturating_duration_since(then).as_secs_f64() * self.rate();
        self.position = (self.position + moves).min(self.length as f64);
        self.clock = (self.position < self.length as f64).then_some(now);
    }

    pub fn toggle(&mut self, now: Instant) {
        if self.is_playing() {
            self.seek(self.position.round() as usize);
        } else {
            let from = if self.is_paused() { self.step() } else { 0 };
            self.start(self.length, from, now);
        }
    }

    /// Pauses on a whole move.
    pub fn seek(&mut self, step: usize) {
        self.position = step.min(self.length) as f64;
        self.clock = None;
    }

    /// Returns the new speed.
    pub fn change_speed(&mut self, by: isize) -> f64 {
        self.doublings = (self.doublings + by).clamp(-MOST_DOUBLINGS, MOST_DOUBLINGS);
        self.speed()
    }

    /// In moves a second.
    fn rate(&self) -> f64 {
        let longest = if self.is_leisurely {
            LONGEST_LESSON_SECONDS
        } else {
            LONGEST_SECONDS
        };
        moves_per_second(self.length, longest) * self.speed()
    }

    fn speed(&self) -> f64 {
        (self.doublings as f64).exp2()
    }

    /// For an export. A replay that is still running has no chosen step, so its end is meant.
    pub fn chosen_step(&self) -> usize {
        if self.is_playing() {
            self.length()
        } else {
            self.step()
        }
    }

    pub fn is_playing(&self) -> bool {
        self.clock.is_some()
    }

    pub fn is_paused(&self) -> bool {
        !self.is_playing() && self.step() < self.length
    }

    /// What [`Self::toggle`] would do.
    pub fn verb(&self) -> &'static str {
        if self.is_playing() {
            "pause"
        } else if self.is_paused() {
            "play"
        } else {
            "replay"
        }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The moment to show. A very quick replay shows only the landings.
    pub fn position(&self) -> f64 {
        if self.rate() > QUICKEST_HOP {
            self.position.floor()
        } else {
            self.position
        }
    }

    /// The moves completed.
    pub fn step(&self) -> usize {
        self.position as usize
    }
}
