use std::{fs, process::Command, sync::OnceLock};

use knightpath::Board;

use super::{Ran, folder, run_in};

fn solver() -> &'static str {
    static BUILT: OnceLock<String> = OnceLock::new();
    BUILT.get_or_init(|| {
        // Built apart and then renamed, because test runners may do this in several processes at once.
        let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/solver.rs");
        assert!(
            Command::new("rustc")
                .args(["-Copt-level=1", "--edition=2024", source, "--out-dir"])
                .arg(scratch.path())
                .status()
                .unwrap()
                .success()
        );
        let binary = concat!(env!("CARGO_TARGET_TMPDIR"), "/solver");
        fs::rename(scratch.path().join("solver"), binary).unwrap();
        binary.into()
    })
}

/// What `stress` printed, and the board that it saved.
fn hunt(options: &str, program: &[&str]) -> (Ran, Option<Board>) {
    let folder = folder();
    fs::write(folder.path().join("failure.txt"), "mine").unwrap();
    let args: Vec<&str> = ["stress"]
        .into_iter()
        .chain(options.split(' '))
        .chain(["--"])
        .chain(program.iter().copied())
        .collect();
    let ran = run_in(folder.path(), &args, "");
    assert_eq!(
        fs::read_to_string(folder.path().join("failure.txt")).unwrap(),
        "mine"
    );
    (
        ran,
        fs::read_to_string(folder.path().join("failure-2.txt"))
            .ok()
            .map(|rows| rows.parse().unwrap()),
    )
}

#[test]
fn the_suggested_command_runs_the_program_as_the_hunt_did() {
    let (ran, _) = hunt(
        "--seed 1 --input rows --time-limit 60",
        &["echo", "two words"],
    );
    let command = shell_words::split(ran.out.lines().last().unwrap()).unwrap();
    assert_eq!(
        command,
        [
            "knightpath",
            "failure-2.txt",
            "--input",
            "rows",
            "--time-limit",
            "60",
            "--solver",
            "echo 'two words'"
        ]
    );
}

#[test]
fn wrong_solvers_are_caught_and_shrunk() {
    for bug in ["crops", "lacks-a-move", "zero-for-none"] {
        for seed in 1..=2 {
            let (ran, board) = hunt(&format!("--seed {seed} --time-limit 60"), &[solver(), bug]);
            assert!(
                ran.code == 1
                    && ran.out.contains("Expected")
                    && ran.out.contains("knightpath failure-2.txt"),
                "{bug}: {}",
                ran.out
            );
            let board = board.unwrap().to_string();
            assert!(
                board.replace('\n', "").len() <= 36,
                "{bug}, seed {seed}:\n{board}"
            );
            let theirs = std::process::Command::new(solver())
                .arg(bug)
                .stdin(super::typed(&board))
                .output()
                .unwrap()
                .stdout;
            assert_ne!(
                String::from_utf8(theirs).unwrap(),
                super::run("solve", &board).out
            );
        }
    }
}

#[test]
fn right_solvers_pass_in_every_input_form() {
    for input in ["sized", "rows", "braces"] {
        let options = format!("--seed 1 --cases 20 --time-limit 60 --input {input}");
        let passed = hunt(&options, &[solver()]).0.out;
        assert!(
            passed.starts_with("Passed 20 cases and") && passed.contains("up to 50x50"),
            "{passed}"
        );
        assert_eq!(
            hunt(
                &format!("{options} --max-size 12x12"),
                &[env!("CARGO_BIN_EXE_knightpath"), "solve", "--show", "board"]
            )
            .0
            .code,
            0
        );
    }
}

#[test]
fn misbehaving_programs_are_reported() {
    let (crash, board) = hunt(
        "--seed 1 --max-size 6x12 --time-limit 60",
        &[solver(), "crashes-when-tall"],
    );
    assert!(crash.out.contains("crashed") && crash.out.contains("index out of range"));
    assert!(board.is_some_and(|board| board.size().height == 9 && board.size().width <= 2));
    assert!(hunt("--time-limit 60", &["yes"]).0.out.contains("flooded"));
    assert!(
        hunt("--time-limit 60", &["echo", "3"])
            .0
            .out
            .contains("never read its input")
    );
    assert!(
        hunt("--time-limit 60", &["printf", "\\033[2J"])
            .0
            .out
            .contains("\\u{1b}[2J")
    );
    let (unstarted, _) = hunt("--seed 1", &["./failure.txt"]);
    assert!(unstarted.code == 2 && unstarted.err.contains("-- python3 mine.py"));
}

#[test]
fn a_wrong_number_is_told_once_and_its_file_can_be_opened() {
    for (name, word) in [
        ("8x8", "./8x8"),
        ("-x.txt", "./-x.txt"),
        ("wow!.txt", "'wow!.txt'"),
    ] {
        let (ran, _) = hunt(
            &format!("--seed 1 --time-limit 60 --save={name}"),
            &[solver(), "zero-for-none"],
        );
        assert!(
            ran.out.contains("Expected: -1")
                && ran.out.contains("Your program: 0")
                && !ran.out.contains("Wrong"),
            "{}",
            ran.out
        );
        assert!(
            ran.out.contains(&format!("knightpath {word} ")),
            "{}",
            ran.out
        );
    }
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let folder = folder();
    fs::write(folder.path().join("wrong.txt"), "a1 b3").unwrap();
    for line in [
        "stress -- echo 3",
        "check-tour wrong.txt",
        "check-path 8x8 wrong.txt --from a1 --to h8",
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_knightpath"));
        command
            .args(line.split(' '))
            .current_dir(folder.path())
            .stderr(closed.try_clone().unwrap())
            .stdout(closed);
        assert_eq!(command.status().unwrap().code(), Some(1), "{line}");
    }
    assert!(folder.path().join("failure.txt").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_is_ended_with_its_children() {
    let (ran, _) = hunt("--time-limit 1", &["sh", "-c", "sleep 600 & echo $!; wait"]);
    assert!(ran.code == 1 && ran.out.contains("hung"));
    let pid = ran
        .out
        .split("Your program: ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap();
    let state = fs::read_to_string(format!("/proc/{}/stat", pid.parse::<u32>().unwrap()));
    assert!(state.ok().is_none_or(|state| state.contains(") Z")));
}

/// Starts `stress` on a solver that writes its process id to `pid`, and waits until that has happened.
#[cfg(target_os = "linux")]
fn running(folder: &std::path::Path, before: &str) -> (std::process::Child, String) {
    let line =
        format!("{before} exec $KP stress --time-limit 60 -- sh -c 'echo $$ > pid; exec sleep 60'");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &line])
        .current_dir(folder)
        .env("KP", env!("CARGO_BIN_EXE_knightpath"));
    let child = shell.stderr(std::process::Stdio::null()).spawn().unwrap();
    let pid = || fs::read_to_string(folder.join("pid")).unwrap_or_default();
    until(|| pid().ends_with('\n'));
    (child, pid().trim().into())
}

#[cfg(target_os = "linux")]
#[track_caller]
fn until(is_done: impl Fn() -> bool) {
    for _ in 0..6000 {
        if is_done() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    panic!("waited in vain");
}

#[cfg(target_os = "linux")]
#[test]
fn the_solver_pauses_and_ends_with_us_and_nohup_holds() {
    let folder = folder();
    let (mut stress, solver) = running(folder.path(), "ulimit -c 0; trap '' HUP;");
    let pid = stress.id().to_string();
    let signal = |name: &str| {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -s {name} {pid}")])
                .status()
                .unwrap()
                .success()
        )
    };
    let state = |pid: &str| fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    signal("HUP");
    for _ in 0..3 {
        signal("TSTP");
        until(|| state(&pid).contains(") T") && state(&solver).contains(") T"));
        signal("CONT");
        until(|| state(&solver).contains(") S"));
    }
    // A test runner in the background of a shell has SIGQUIT ignored.
    signal("QUIT");
    signal("TERM");
    assert!(!stress.wait().unwrap().success());
    assert_eq!(state(&solver), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_in_its_own_session_cannot_outlast_the_time_limit() {
    let chatter = "setsid sh -c 'for i in $(seq 600); do echo 1 || exit; sleep 0.1; done; touch lasted' & sleep 60";
    let folder = folder();
    let ran = run_in(
        folder.path(),
        &["stress", "--time-limit", "0.2", "--", "sh", "-c", chatter],
        "",
    );
    assert!(ran.out.contains("hung") && !folder.path().join("lasted").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_is_saved_at_once_and_reported_on_an_interrupt() {
    let folder = folder();
    // Wrong on its first run, and then as slow as can be.
    let program =
        "cat > given; test -e seen && { touch waiting; exec sleep 60; }; cp given seen; echo 99";
    let stress = Command::new("env")
        .args(["--default-signal=INT", env!("CARGO_BIN_EXE_knightpath")])
        .args(["stress", "--time-limit", "60", "--", "sh", "-c", program])
        .current_dir(folder.path())
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    until(|| folder.path().join("waiting").exists());
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("failure.txt"), read("seen"));
    let interrupt = format!("kill -s INT {}", stress.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    let ended = stress.wait_with_output().unwrap();
    let [out, err] = [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        err.contains("Failed on case 1, saved to failure.txt"),
        "{err}"
    );
    assert!(
        out.contains("until you stopped it") && out.contains("Your program: 99"),
        "{out}"
    );
    assert_eq!(
        (ended.status.code(), read("failure.txt")),
        (Some(1), read("seen"))
    );
}

#[cfg(unix)]
#[test]
fn a_right_program_that_is_too_slow_does_not_pass() {
    // Only the first board at full size is slow.
    let slow = format!(
        "cat > given; grep -q '^9 9' given && ! test -e slept && touch slept && sleep 2.5; {} < given",
        solver()
    );
    let (ran, _) = hunt(
        "--cases 1 --max-size 9x9 --time-limit 2",
        &["sh", "-c", &slow],
    );
    assert!(
        ran.code == 3
            && ran.out.contains("was right on")
            && ran.out.contains("times the --time-limit"),
        "{}",
        ran.out
    );
}

/// Every input that a hunt gives to a right program, which is knightpath itself.
#[cfg(unix)]
fn logged(toml: &str) -> Vec<Vec<knightpath::judge::Case>> {
    let folder = folder();
    fs::write(folder.path().join("p.toml"), toml).unwrap();
    let program = "tee given | \"$0\" solve --problem p.toml; { cat given; echo @; } >> log";
    let line =
        "stress --problem p.toml --seed 1 --cases 40 --max-size 120x120 --time-limit 60 -- sh -c";
    let args = line
        .split(' ')
        .chain([program, env!("CARGO_BIN_EXE_knightpath")]);
    let ran = run_in(folder.path(), &Vec::from_iter(args), "");
    assert_eq!(ran.code, 0, "{toml}{}{}", ran.out, ran.err);
    let problem: knightpath::judge::Problem = toml.parse().unwrap();
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    let inputs = log.split_terminator("@\n");
    inputs.map(|input| problem.read(input).unwrap()).collect()
}

#[cfg(unix)]
#[test]
fn every_promised_case_is_given_to_the_program() {
    let built_in = |name| knightpath::judge::Problem::built_in(name).unwrap();
    let runs = logged(&format!("most-cases = 1000\n{}", built_in("poj-1915")));
    assert!(runs.iter().any(|run| run.len() == 1000));
    let leaps = logged(built_in("usaco-lilypad")).concat();
    for length in 2..30 {
        assert!(
            leaps.iter().any(|case| case.leaper.sides().1 == length),
            "{length}"
        );
    }
}
