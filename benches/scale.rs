//! Time and memory of whole commands at a million squares, ten million, and the limit.

mod support;

use support::{KNIGHTPATH, corridor, cost, scattered};

const COMMANDS: [&str; 14] = [
    "solve board.txt",
    "solve corridor.txt --show board",
    "solve board.txt --svg /dev/null",
    "explain board.txt --json",
    "explain corridor.txt --json",
    "explain SIZE --from 0,0 --to MIDDLE --json",
    "tour SIZE --format table",
    "tour SIZE",
    "tour SIZE --format table --obfuscate",
    "tour SIZE --format table --method four-cover",
    "tour SIZE --format table --method braid",
    "tour SIZE --format table --svg /dev/null",
    "check-tour tour.txt",
    "generate SIZE",
];

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let mut lines = COMMANDS.map(|command| format!("| `{command}` |"));
    for side in [1000, 3164, 8192] {
        let size = format!("{side}x{side}");
        let folder = scratch.path();
        let tour = std::process::Command::new(KNIGHTPATH)
            .args(["tour", &size, "--format", "table"])
            .output()
            .unwrap();
        std::fs::write(folder.join("tour.txt"), tour.stdout).unwrap();
        std::fs::write(folder.join("board.txt"), scattered(side).to_string()).unwrap();
        std::fs::write(folder.join("corridor.txt"), corridor(side).to_string()).unwrap();
        for (line, command) in lines.iter_mut().zip(COMMANDS) {
            let args = command
                .replace("SIZE", &size)
                .replace("MIDDLE", &format!("{},{}", side / 2 - 100, side - 1));
            let cost = cost(folder, KNIGHTPATH, &args, "");
            eprintln!("{side}: {args}: {cost}");
            *line += &format!(" {cost} |");
        }
    }
    println!(
        "| command | 1000×1000 | 3164×3164 | 8192×8192 |\n|---|---|---|---|\n{}",
        lines.join("\n")
    );
}
