//! A default `stress` on a quick and right C solution, beside an earlier release.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use crate::support::{KNIGHTPATH, median, seconds};

const ROUNDS: u64 = 9;

pub fn all(folder: &Path) {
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
