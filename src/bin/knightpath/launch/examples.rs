//! The boards that are compiled in. Each file has a title line above its rows.

macro_rules! boards {
    ($($name:literal),*) => { [$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/boards/", $name, ".txt"))),*] };
}

/// The example on which the five searches differ.
pub const FOR_THE_LESSON: usize = 13;

/// Those of Topcoder's problem.
const TOPCODER: std::ops::RangeInclusive<usize> = 1..=4;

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

/// The title, the size, and whose it is.
pub fn label(number: usize) -> String {
    let (title, rest) = EXAMPLES[number].split_once('\n').unwrap_or_default();
    let rows: Vec<&str> = rest.lines().filter(|line| !line.contains(':')).collect();
    let size = format!("{}×{}", rows[0].len(), rows.len());
    let source = if TOPCODER.contains(&number) {
        "Topcoder"
    } else {
        ""
    };
    format!("{title:<20}{size:<7}{source}")
}
