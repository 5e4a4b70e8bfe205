//! Whole commands that make puzzles and pictures.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use crate::support::{corridor, median, scattered, seconds};

const ROUNDS: usize = 5;

pub fn all(folder: &Path) {
    std::fs::write(folder.join("50.txt"), scattered(50).to_string()).unwrap();
    std::fs::write(folder.join("1000.txt"), scattered(1000).to_string()).unwrap();
    std::fs::write(folder.join("corridor.txt"), corridor(1000).to_string()).unwrap();
    let stops: String = (1..=16)
        .map(|stop| format!(" --target {},{}", stop * 3, stop * 19 % 50))
        .collect();
    for line in [
        &format!("solve 50x50 --from 0,0{stops}"),
        "explain 50.txt --what-if --json",
        "explain 1000.txt --what-if --json",
        "explain corridor.txt --what-if --json",
        "generate 50x50 --maze --moves 200 --seed 1",
        "solve 8x8 --from a1 --to h8 --picture replay.gif",
        "generate 8x8 --difficulty hard --puzzles 60 --seed 1 --mono --picture mono.pdf",
        "generate 8x8 --difficulty hard --puzzles 60 --seed 2 --picture colour.pdf",
    ] {
        let run = || {
            let mut command = Command::new(env!("CARGO_BIN_EXE_knightpath"));
            command
                .args(line.split(' '))
                .current_dir(folder)
                .stdout(Stdio::null());
            assert!(command.status().unwrap().success());
        };
        println!(
            "{line}: {:.3} s",
            median((0..ROUNDS).map(|_| seconds(run).0))
        );
    }
    for name in ["replay.gif", "mono.pdf", "colour.pdf"] {
        println!(
            "{name}: {} kB",
            std::fs::metadata(folder.join(name)).unwrap().len() / 1000
        );
    }
}
