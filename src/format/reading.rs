//! The second step of reading. Each way to read a text either explains every line or says where it fails, and one
//! rule chooses among them.

use super::text::offset;
use super::{Cause, ReadError};
use crate::words::listed;

/// Where a reading fails, and why. Finding its line takes a pass over the text, so that waits until it is reported.
pub(super) struct Fault<'a> {
    part: Option<&'a str>,
    pub cause: Cause,
}

impl<'a> Fault<'a> {
    pub fn at(part: &'a str, cause: impl Into<Cause>) -> Self {
        Self {
            part: Some(part),
            cause: cause.into(),
        }
    }

    pub fn whole(cause: impl Into<Cause>) -> Self {
        Self {
            part: None,
            cause: cause.into(),
        }
    }

    /// The same, as a place in `text`, which outlives the tokens that were cut from it.
    pub fn within(self, text: &str) -> Fault<'_> {
        Fault {
            part: self.part.map(|part| &text[offset(text, part)..]),
            cause: self.cause,
        }
    }

    pub fn in_text(self, text: &str) -> ReadError {
        match self.part {
            Some(part) => ReadError::at(text, part, self.cause),
            None => ReadError::whole(self.cause),
        }
    }

    /// A fault of the whole text is found only after all its lines are read.
    fn progress(&self) -> usize {
        self.part.map_or(usize::MAX, |part| part.as_ptr() as usize)
    }
}

/// `None` if the text is not of that kind at all.
pub(super) type Attempt<'a, T> = Option<Result<T, Fault<'a>>>;

/// One fit is the result, and so are several that agree. With none, the fault is that of the reading which got
/// furthest. `describe` names a result for someone who must choose.
pub(super) fn choose<'a, T>(
    attempts: impl IntoIterator<Item = Attempt<'a, T>>,
    agree: impl Fn(&T, &T) -> bool,
    describe: impl Fn(&T) -> String,
) -> Attempt<'a, T> {
    let mut best: Attempt<T> = None;
    for attempt in attempts.into_iter().flatten() {
        match (&best, attempt) {
            (Some(Ok(first)), Ok(second)) if !agree(first, &second) => {
                return Some(Err(Fault::whole(Cause::Ambiguous(
                    describe(first),
                    describe(&second),
                ))));
            }
            (Some(Ok(_)), _) => {}
            (Some(Err(first)), Err(second)) if first.progress() >= second.progress() => {}
            (Some(Err(_)) | None, attempt) => best = Some(attempt),
        }
    }
    best
}

/// What a reading passed over or inferred, and must therefore tell.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    passed: Vec<&'static str>,
    inferred: Vec<&'static str>,
}

impl Notes {
    pub(super) fn pass_over(&mut self, what: &'static str) {
        if !self.passed.contains(&what) {
            self.passed.push(what);
        }
    }

    /// `sentence` has its full stop.
    pub(super) fn infer(&mut self, sentence: &'static str) {
        if !self.inferred.contains(&sentence) {
            self.inferred.push(sentence);
        }
    }

    /// One line, if there is anything to tell. `what` the text was read as follows "Read as".
    pub(super) fn told(&self, what: &str) -> Option<String> {
        let passed = listed(self.passed.iter().map(|&what| what.to_owned()), usize::MAX);
        let first = (!passed.is_empty()).then(|| format!("Read as {what}, passing over {passed}."));
        let sentences: Vec<&str> = first
            .as_deref()
            .into_iter()
            .chain(self.inferred.iter().copied())
            .collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}
