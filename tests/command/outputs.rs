//! Writing a file harms no other, and leaves nothing behind.

use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown},
        process::CommandExt,
    },
    path::Path,
    process::{Command, Stdio},
};

use super::{DETOUR, folder};

const NOBODY: u32 = 65534;

fn shell(folder: &Path, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", line])
        .current_dir(folder)
        .env("KP", env!("CARGO_BIN_EXE_knightpath"));
    shell.stdout(Stdio::null()).stderr(Stdio::null());
    shell
}

fn code(folder: &Path, line: &str) -> Option<i32> {
    shell(folder, line).status().unwrap().code()
}

#[test]
fn no_output_replaces_an_input() {
    let folder = folder();
    for line in [
        "ln detour.txt twin.svg && $KP solve twin.svg --picture ./twin.svg",
        "$KP tour --picture twin.svg < detour.txt",
        "echo 4 | $KP check-path detour.txt - --picture twin.svg",
        "$KP tour 6x6 > t.svg && $KP check-tour t.svg --picture t.svg",
        "$KP stress --save detour.txt -- cat detour.txt",
    ] {
        assert_eq!(code(folder.path(), line), Some(2), "{line}");
        assert_eq!(
            fs::read_to_string(folder.path().join("detour.txt")).unwrap(),
            DETOUR
        );
    }
}

#[test]
fn a_log_is_added_to() {
    let folder = folder();
    for stream in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
    ] {
        let line = format!("echo old > log; $KP stress --seed 1 --save {stream} -- false");
        assert_eq!(code(folder.path(), &line), Some(1));
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        assert!(
            log.starts_with("old\n") && log.contains("2 1\nD\nS\n"),
            "{stream}"
        );
    }
}

#[test]
fn a_file_is_written_exactly_when_the_user_may_write_it() {
    let folder = folder();
    let at = |name: &str| folder.path().join(name);
    let permit =
        |name: &str, mode| fs::set_permissions(at(name), fs::Permissions::from_mode(mode)).unwrap();
    let is_root = at("detour.txt").metadata().unwrap().uid() == 0;
    assert_eq!(
        code(
            folder.path(),
            "cp $KP kp; mkdir shut open; echo old | tee shut/a.svg open/a.svg"
        ),
        Some(0)
    );
    let draw = |name: &str| {
        let mut shell = shell(
            folder.path(),
            &format!("./kp solve detour.txt --picture {name}"),
        );
        if is_root {
            shell.uid(NOBODY).gid(NOBODY);
        }
        shell.status().unwrap().success()
            && fs::read_to_string(at(name)).unwrap().starts_with("<svg")
    };
    for (name, mode) in [
        (".", 0o755),
        ("shut/a.svg", 0o666),
        ("shut", 0o555),
        ("open", 0o777),
        ("open/a.svg", 0o464),
    ] {
        permit(name, mode);
    }
    assert!(draw("shut/a.svg") && !draw("open/a.svg"));
    permit("shut", 0o755);
    if is_root {
        chown(at("shut/a.svg"), Some(NOBODY), Some(NOBODY)).unwrap();
        assert_eq!(
            code(folder.path(), "$KP solve detour.txt --picture shut/a.svg"),
            Some(0)
        );
        let after = at("shut/a.svg").metadata().unwrap();
        assert_eq!((after.uid(), after.gid()), (NOBODY, NOBODY));
    }
}

#[test]
fn an_interrupted_picture_leaves_no_hidden_file() {
    let folder = folder();
    let mut drawing = shell(folder.path(), "exec $KP tour 3000x3000 --picture big.svg")
        .spawn()
        .unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    while files() == 1 {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert_eq!(
        code(folder.path(), &format!("kill {}", drawing.id())),
        Some(0)
    );
    assert!(!drawing.wait().unwrap().success());
    assert_eq!(files(), 1);
}
