//! Input and actions in their order, and whether what comes of them follows a key at once.

use std::{collections::VecDeque, time::Instant};

use crossterm::event::Event;

use crate::tui::action::Action;

#[derive(Debug)]
pub enum Queued {
    /// With the time at which it arrived.
    Event(Event, Instant),
    Action(Action),
}

#[derive(Debug, Default)]
pub struct Queue {
    items: VecDeque<Queued>,
    /// Whether the items have had to wait for something.
    is_held_up: bool,
    /// Whether what is being carried out follows its own key at once.
    is_expected: bool,
}

impl Queue {
    pub fn add_event(&mut self, event: Event, arrived: Instant) {
        if self.items.is_empty() {
            self.is_held_up = false;
        }
        self.items.push_back(Queued::Event(event, arrived));
    }

    pub fn put_first(&mut self, action: Action) {
        self.items.push_front(Queued::Action(action));
    }

    /// For an action that must wait, or that slow work has given.
    pub fn put_first_late(&mut self, action: Action) {
        self.is_expected = false;
        self.is_held_up = true;
        self.put_first(action);
    }

    pub fn take(&mut self) -> Option<Queued> {
        let item = self.items.pop_front()?;
        if let Queued::Event(..) = item {
            self.is_expected = !self.is_held_up;
        }
        Some(item)
    }

    pub fn is_expected(&self) -> bool {
        self.is_expected
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }
}
