//! The boards that are compiled in. Each file has a title line above its rows.

macro_rules! boards {
    ($($name:literal),*) => { [$(include_str!(concat!("../../assets/boards/", $name, ".txt"))),*] };
}

/// The first is what the editor opens with.
pub const EXAMPLES: [&str; 11] = boards!(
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
    "maze"
);

/// The title and the size.
pub fn label(example: &str) -> String {
    let (title, rows) = example.split_once('\n').unwrap_or_default();
    format!(
        "{title:<24}{}×{}",
        rows.lines().next().map_or(0, str::len),
        rows.lines().count()
    )
}
