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

pub fn title(example: &str) -> &str {
    example.lines().next().unwrap_or_default()
}
