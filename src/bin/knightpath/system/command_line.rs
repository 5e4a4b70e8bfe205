//! A command that is given as one argument, as `--solver` takes it.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use itertools::Itertools;

/// No argument can hold it, so it can stand for a backslash while the words are split.
const KEPT: char = '\0';

/// Splits as a POSIX shell does, but keeps the backslashes of a Windows path: those before a name.
pub fn split(command: &str) -> Result<Vec<OsString>> {
    let mut marked = String::new();
    let mut symbols = command.chars().peekable();
    while let Some(symbol) = symbols.next() {
        let begins_word = marked.is_empty() || marked.ends_with([' ', '"', '\'']);
        match (symbol, symbols.peek()) {
            ('\\', Some(&next)) if next.is_alphanumeric() || "._".contains(next) => {
                marked.push(KEPT)
            }
            ('\\', Some('\\')) => {
                symbols.next();
                // Two begin a network path. Elsewhere the first escapes the second.
                marked.extend(if begins_word { [KEPT; 2] } else { ['\\'; 2] });
            }
            _ => marked.push(symbol),
        }
    }
    let words = shell_words::split(&marked)?;
    ensure!(
        !words.is_empty(),
        "name a program, such as 'python3 solver.py'"
    );
    Ok(words
        .iter()
        .map(|word| word.replace(KEPT, "\\").into())
        .collect())
}

/// How a shell keeps a word together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quotes {
    Posix,
    /// Double quotes, which cmd.exe and PowerShell both take.
    Windows,
}

impl Quotes {
    pub const OURS: Self = if cfg!(windows) {
        Self::Windows
    } else {
        Self::Posix
    };
}

/// A line for a shell. With POSIX quotes, [`split`] makes it into these words again.
pub fn join(words: &[OsString], quotes: Quotes) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_./:+,=".contains(symbol);
    let quoted = |word: &OsString| match word.to_string_lossy() {
        word if !word.is_empty() && word.chars().all(is_plain) => word.into(),
        word if quotes == Quotes::Windows => format!("\"{}\"", word.replace('"', "\\\"")),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    };
    words.iter().map(quoted).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_and_escapes_both_survive() {
        let commands: [(&str, &[&str]); 6] = [
            (
                r"C:\code\a.exe ..\in.txt",
                &[r"C:\code\a.exe", r"..\in.txt"],
            ),
            (
                r#""C:\Program Files\py.exe" .\b.py"#,
                &[r"C:\Program Files\py.exe", r".\b.py"],
            ),
            (r"\\share\bin\a.exe", &[r"\\share\bin\a.exe"]),
            (r"C:\\code\\a.exe", &[r"C:\code\a.exe"]),
            (r"./my\ solver it\'s", &["./my solver", "it's"]),
            (r"sh -c 'printf a\\b\n'", &["sh", "-c", r"printf a\\b\n"]),
        ];
        for (command, words) in commands {
            let split_once = split(command).unwrap();
            assert_eq!(split_once, words, "{command}");
            assert_eq!(
                split(&join(&split_once, Quotes::Posix)).unwrap(),
                words,
                "{command}"
            );
        }
        assert!(split(" ").is_err() && split("a 'b").is_err());
    }

    #[test]
    fn whatever_a_shell_would_act_on_is_quoted() {
        let words = ["a.out", "wow!", "{a,b}", "py 'my file'"].map(OsString::from);
        assert_eq!(
            join(&words, Quotes::Posix),
            r"a.out 'wow!' '{a,b}' 'py '\''my file'\'''"
        );
        assert_eq!(
            join(&words, Quotes::Windows),
            r#"a.out "wow!" "{a,b}" "py 'my file'""#
        );
    }
}
