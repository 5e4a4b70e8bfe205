//! A default `stress` on a wrong Python solution, and on a quick and right C one beside an earlier release.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use crate::support::{KNIGHTPATH, median, seconds};

const ROUNDS: u64 = 9;

pub fn all(folder: &Path) {
    println!("stress on a wrong solution: {}", shrinking(folder));
    let Some(release) = crate::named("RELEASE") else {
        return;
    };
    let solution = folder.join("solution");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/compare/solution.c");
    let built = Command::new("cc")
        .args(["-O2", source, "-o"])
        .arg(&solution)
        .status();
    assert!(built.expect("cc on PATH").success());
    for problem in [
        "poj-1915",
        "spoj-nakanj",
        "cses-3217",
        "cses-3218",
        "kattis-knightjump",
    ] {
        let hunt = |knightpath: &Path, seed: u64| {
            let mut command = Command::new(knightpath);
            command
                .args([
                    "stress",
                    "--problem",
                    problem,
                    "--seed",
                    &seed.to_string(),
                    "--",
                ])
                .args([solution.as_os_str(), problem.as_ref()])
                .current_dir(folder)
                .stdout(Stdio::null());
            seconds(|| assert!(command.status().unwrap().success())).0
        };
        let (ours, theirs): (Vec<f64>, Vec<f64>) = (0..ROUNDS)
            .map(|seed| (hunt(KNIGHTPATH.as_ref(), seed), hunt(&release, seed)))
            .unzip();
        println!(
            "stress {problem}: {:.3} s, and the release {:.3} s",
            median(ours),
            median(theirs)
        );
    }
}

/// How many runs and how long it takes to find and shrink a failure, and the side of the board that is left.
fn shrinking(folder: &Path) -> String {
    let source = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/benches/compare/digits_as_key.py"
    );
    fs::write(folder.join("runs"), "").unwrap();
    let mut command = Command::new(KNIGHTPATH);
    command
        .args("stress --problem kattis-knightjump --seed 1 --save failure.txt --".split(' '))
        .args(["sh", "-c", "echo >> runs; exec python3 \"$0\"", source])
        .current_dir(folder);
    let (time, output) = seconds(|| command.output().unwrap());
    assert_eq!(output.status.code(), Some(1));
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let side = read("failure.txt").lines().count() - 1;
    format!(
        "{} runs in {time:.1} s, to {side}x{side}",
        read("runs").len()
    )
}
