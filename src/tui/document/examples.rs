//! The boards that are compiled in. Each file has a title line above its rows.

macro_rules! boards {
    ($($name:literal),*) => { [$(include_str!(concat!("../../../assets/boards/", $name, ".txt"))),*] };
}

/// The example on which the five searches differ.
pub const FOR_THE_LESSON: usize = 13;

/// The first is what the editor opens with.
pub const EXAMPLES: [&str; 14] = boards!(
    "courtyard",
    "one-move",
    "detour",
    "corner",
    "walled-in",
    "false-trails",
    "spiral",
    "two-walls",
    "islands",
    "ring",
    "maze",
    "outpost",
    "stars",
    "greedy-trap"
);

/// The title and the size.
pub fn label(example: &str) -> String {
    let (title, rest) = example.split_once('\n').unwrap_or_default();
    let rows: Vec<&str> = rest.lines().filter(|line| !line.contains(':')).collect();
    format!("{title:<24}{}×{}", rows[0].len(), rows.len())
}
