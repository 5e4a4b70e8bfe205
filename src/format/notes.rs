//! What a reader tells of how it read a text.

use crate::words::listed;

/// What was passed over, and what was inferred.
#[derive(Debug, Default)]
pub struct Notes {
    passed: Vec<&'static str>,
    inferred: String,
    pub squares_in_remarks: usize,
}

impl Notes {
    pub fn pass_over(&mut self, is_so: bool, what: &'static str) {
        if is_so && !self.passed.contains(&what) {
            self.passed.push(what);
        }
    }

    pub fn has_passed_over(&self) -> bool {
        !self.passed.is_empty()
    }

    /// `sentence` has its full stop.
    pub fn infer(&mut self, is_so: bool, sentence: &str) {
        if is_so {
            self.inferred.extend([" ", sentence]);
        }
    }

    /// One line, if there is anything to tell. `what` the text was read as follows "Read as".
    pub fn told(self, what: &str) -> Option<String> {
        if self.passed.is_empty() {
            return self.inferred.strip_prefix(' ').map(String::from);
        }
        let passed = listed(self.passed.into_iter().map(String::from), usize::MAX);
        Some(format!(
            "Read as {what}, passing over {passed}.{}",
            self.inferred
        ))
    }
}
