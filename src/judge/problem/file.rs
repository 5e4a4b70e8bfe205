//! Reading a problem file.

use std::{collections::BTreeMap, str::FromStr};

use serde::de::IgnoredAny;
use toml::Spanned;

use super::{Edges, Output, Problem, rules};

impl FromStr for Problem {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text, false)
    }
}

impl Problem {
    /// If it `is_referred` to a trusted program, the file need not ask anything that we could answer.
    pub fn parse(text: &str, is_referred: bool) -> Result<Self, String> {
        let mut problem: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        let keys: BTreeMap<Spanned<String>, IgnoredAny> = toml::from_str(text).unwrap_or_default();
        let find = |name: &str| keys.keys().find(|key| key.get_ref() == name);
        let has_key = |name: &str| find(name).is_some();
        if let Some(reach) = problem.reach {
            problem.edges = Edges::None;
            problem.sides = [1, reach.saturating_add(1)];
            problem.equal_ends |= !has_key("equal-ends");
        } else if problem.endless {
            problem.edges = Edges::TopAndLeft;
            problem.sides[0] = 1;
        }
        problem.is_referred = is_referred;
        problem.has_end = !matches!(problem.output, Output::Distances | Output::Tour);
        problem.has_start = problem.output != Output::Tour || problem.gives_start();
        if is_referred {
            let speaks_of_a_path = ["output", "no-path", "equal-ends", "path-exists"]
                .into_iter()
                .any(has_key);
            problem.has_end = problem.gives_end()
                || (problem.has_end && speaks_of_a_path && problem.gives_start());
            problem.has_start = problem.gives_start() || problem.has_end;
        }

        if let Err(broken) = rules::check(&problem, &has_key) {
            // A key that is missing is one that `input` calls for.
            let key = find(broken.key).or(find("input"));
            let at = key.map_or(0, |key| key.span().start);
            let line = text[..at].matches('\n').count() + 1;
            return Err(format!("line {line}: {}", broken.rule));
        }
        Ok(problem)
    }
}
