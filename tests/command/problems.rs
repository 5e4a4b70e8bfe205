//! Judges' formats and lists of queries, through the binary.

use std::fs;

use super::{folder, run, run_in};

#[test]
fn solve_speaks_a_users_own_problem() {
    let folder = folder();
    let file =
        run("problems boj-7562", "").out.replace("from-0", "from-1") + "output = 'Moves: {moves}'";
    fs::write(folder.path().join("mine.toml"), file).unwrap();
    let ran = run_in(
        folder.path(),
        &["solve", "--problem", "mine.toml"],
        "2 8 1 1 8 8  3 1 1 2 2",
    );
    assert_eq!((ran.code, &*ran.out), (0, "Moves: 6\n-1\n"));
    assert!(ran.err.contains("case 2"), "{}", ran.err);
    assert_eq!(run("problems", "").out.lines().count(), 15);
    assert_eq!(run("solve --problem nothing", "").code, 2);
}

#[cfg(unix)]
#[test]
fn stress_keeps_a_shrunk_test_as_the_judge_would_give_it() {
    let folder = folder();
    let stress = |program: &[&str]| {
        run_in(
            folder.path(),
            &[
                &[
                    "stress",
                    "--problem",
                    "poj-1915",
                    "--cases",
                    "60",
                    "--tests",
                    "test",
                    "--",
                ],
                program,
            ]
            .concat(),
            "",
        )
    };
    let right = stress(&[
        env!("CARGO_BIN_EXE_knightpath"),
        "solve",
        "--problem",
        "poj-1915",
    ]);
    assert_eq!(right.code, 0, "{}", right.out);
    for stem in ["poj-1915", "poj-1915-2"] {
        assert_eq!(stress(&["sh", "-c", "cat >/dev/null; echo 7"]).code, 1);
        let read = |ending| {
            fs::read_to_string(folder.path().join(format!("test/{stem}.{ending}"))).unwrap()
        };
        assert_eq!([read("in"), read("out")], ["1\n4\n0 0\n0 0\n", "0\n"]);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("failure.txt")).unwrap(),
        "1\n4\n0 0\n0 0\n"
    );
}

/// `script` is for `sh`, where `$0` is this program.
#[cfg(unix)]
fn stress(folder: &std::path::Path, flags: &[&str], script: &str) -> super::Ran {
    let program = ["--", "sh", "-c", script, env!("CARGO_BIN_EXE_knightpath")];
    run_in(
        folder,
        &[&["stress", "--seed", "1"], flags, &program].concat(),
        "",
    )
}

#[cfg(unix)]
#[test]
fn a_failure_at_full_size_is_halved_to_where_it_begins() {
    let folder = folder();
    let flags = [
        "--problem",
        "spoj-nakanj",
        "--cases",
        "30",
        "--time-limit",
        "60",
    ];
    let holds_a_thousand = "head -n 1001 | $0 solve --problem spoj-nakanj";
    let ran = stress(folder.path(), &flags, holds_a_thousand);
    assert!(
        ran.code == 1 && ran.out.contains("at full size"),
        "{}",
        ran.out
    );
    let saved = fs::read_to_string(folder.path().join("failure.txt")).unwrap();
    assert_eq!(saved.lines().next(), Some("1001"));

    let right = stress(folder.path(), &flags, "$0 solve --problem spoj-nakanj");
    assert!(
        right.code == 0 && right.out.contains(" and 4,1"),
        "{}",
        right.out
    );
}

#[cfg(unix)]
#[test]
fn a_program_that_is_given_up_at_full_size_has_not_passed() {
    let script = "read n; [ $n = 1000 ] && sleep 60; echo $n | $0 solve --problem cses-3217";
    let flags = [
        "--problem",
        "cses-3217",
        "--cases",
        "3",
        "--time-limit",
        "0.5",
    ];
    let ran = stress(folder().path(), &flags, script);
    assert!(
        ran.code == 3 && ran.out.contains("given up after 5 s") && ran.out.contains("--time-limit"),
        "{}",
        ran.out
    );
    let narrowed = stress(
        folder().path(),
        &[&flags[..], &["--max-size", "9x9"]].concat(),
        script,
    );
    assert!(
        narrowed.code == 0
            && narrowed
                .out
                .starts_with("Passed 3 cases and 1 at the limit, up to 9x9.")
    );
}

#[cfg(unix)]
#[test]
fn a_judged_output_has_no_file_of_its_own_and_its_label_fits() {
    let folder = folder();
    let flags = [
        "--problem",
        "odin-travails",
        "--tests",
        "t",
        "--time-limit",
        "60",
    ];
    let ran = stress(folder.path(), &flags, "cat >/dev/null; echo '[0,0] [1,1]'");
    assert!(
        ran.out.contains("(equal ends)") && ran.out.contains("(0 0) to (1 1)"),
        "{}",
        ran.out
    );
    assert!(ran.err.contains("only the input"));
    assert_eq!(fs::read_dir(folder.path().join("t")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_reference_answers_a_question_that_is_not_ours() {
    let folder = folder();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("area.toml", "input = ['rows columns']\nsides = [1, 40]");
    write("area.sh", "read a b; echo $((a * b))");
    let with = |reference, script| {
        let flags = [
            "--problem",
            "area.toml",
            "--cases",
            "80",
            "--time-limit",
            "60",
            "--reference",
            reference,
        ];
        stress(folder.path(), &flags, script)
    };
    assert_eq!(with("sh area.sh", "read a b; echo $((b * a))").code, 0);
    let wrong = with("sh area.sh", "read a b; echo $((a * a))");
    assert!(
        wrong.code == 1 && wrong.out.contains("--reference 'sh area.sh'"),
        "{}",
        wrong.out
    );
    let saved = fs::read_to_string(folder.path().join("failure.txt")).unwrap();
    assert!(["1 2\n", "2 1\n"].contains(&saved.as_str()), "{saved}");
    for script in ["cat", "exit 1"] {
        let broken = with("sh -c 'echo oops >&2; exit 9'", script);
        assert!(
            broken.code == 2 && broken.err.contains("the reference crashed"),
            "{}",
            broken.err
        );
        assert!(broken.err.contains("oops") && broken.out.is_empty());
    }
    let alone = stress(folder.path(), &["--problem", "area.toml"], "cat");
    assert!(alone.code == 2 && alone.err.contains("line 1") && alone.err.contains("--reference"));

    // With no end in the question, the start may be the top-left square.
    write("far.toml", "input = ['start']\nsides = [8, 8]");
    let flags = [
        "--problem",
        "far.toml",
        "--time-limit",
        "60",
        "--reference",
        "cat",
    ];
    assert_eq!(stress(folder.path(), &flags, "sed 's/1 1/0 0/'").code, 1);
}

#[test]
fn queries_may_be_counted_or_be_a_scenario() {
    let queries = |text| run("solve detour.txt --queries -", text);
    assert_eq!(queries("2\na3 e3\na3 b1\n").out, "4\n1\n");
    assert_eq!(queries("3\na3 e3\na3 b1\n").code, 2);
    assert_eq!(
        queries("version 1\n0\tmy map.map\t5\t4\t0\t1\t1\t3\t2.41\n").out,
        "1\n"
    );
    assert_eq!(
        queries("version 1\n0\tother.map\t9\t9\t0\t1\t1\t3\t2.41\n").code,
        2
    );
}

#[test]
fn paths_are_judged_on_the_infinite_board() {
    let check = |text| run("check-path infinite - --from 0,0 --to 1,1", text).code;
    assert_eq!(
        [
            "2",
            "0,0 -1,2 1,1",
            "0,0 1,2 -1,3 0,5",
            "0,0 2,1 0,2 2,3 1,1",
            "a1 b3"
        ]
        .map(check),
        [0, 0, 1, 1, 2]
    );
}
