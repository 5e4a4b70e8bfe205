//! Several boards that came in together, one of which is in the editor.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result};
use knightpath::{
    format::Reading,
    judge::{Case, Problem},
    words::grouped,
};

use super::Opened;

#[derive(Clone, Debug)]
pub struct Series {
    /// There is at least one.
    pub members: Members,
    pub current: usize,
    /// The file that holds them all, which no save may replace.
    pub source: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub enum Members {
    Cases(Cases),
    Boards(Arc<[Reading]>),
}

/// Those of a judge's input.
#[derive(Clone, Debug)]
pub struct Cases {
    pub problem: Arc<Problem>,
    pub all: Arc<[Case]>,
}

impl Series {
    /// At the first.
    pub fn new(members: Members, source: Option<PathBuf>) -> Self {
        Self {
            members,
            current: 0,
            source,
        }
    }

    pub fn count(&self) -> usize {
        match &self.members {
            Members::Cases(cases) => cases.all.len(),
            Members::Boards(boards) => boards.len(),
        }
    }

    pub fn cases(&self) -> Option<&Cases> {
        match &self.members {
            Members::Cases(cases) => Some(cases),
            Members::Boards(_) => None,
        }
    }

    /// As in "1 of 6".
    pub fn place(&self) -> String {
        format!("{} of {}", grouped(self.current + 1), grouped(self.count()))
    }

    /// So many places on, going round at the end.
    pub fn turned(mut self, by: i64) -> Self {
        self.current = (self.current as i64 + by).rem_euclid(self.count() as i64) as usize;
        self
    }

    pub fn open(self) -> Result<Opened> {
        let opened = match &self.members {
            Members::Boards(boards) => boards[self.current].clone().into(),
            Members::Cases(Cases { problem, all }) => {
                let case = &all[self.current];
                let title = format!("case {}", self.place());
                let board = problem.board(case).context(title.clone())?;
                Opened {
                    leaper: Some(case.leaper),
                    ..Opened::titled(&board.into(), &title)
                }
            }
        };
        Ok(Opened {
            series: Some(self),
            ..opened
        })
    }
}
