//! Judges' problems, against a contestant's solvers.

use std::collections::HashMap;

use knightpath::{
    Size,
    judge::{AnswerError, Case, PROBLEMS, Problem, Trials, shrink},
};

use crate::contestant::{Asked, Bug, search, solve};

fn outputs(problem: &Problem, cases: &[Case]) -> Vec<String> {
    problem.outputs(cases).map(Result::unwrap).collect()
}

fn problem(name: &str) -> Problem {
    Problem::built_in(name).unwrap().parse().unwrap()
}

/// The shrunk input that shows the bug.
fn hunt(name: &str, bug: Bug) -> Option<Vec<Case>> {
    let problem = problem(name);
    let fails = |cases: &[Case]| {
        problem
            .judge(
                cases,
                &outputs(&problem, cases),
                &solve(name, bug, &problem.input(cases)),
            )
            .is_err()
    };
    let trials: Vec<Case> = Trials::new(&problem, Some(Size::new(12, 12)), 1)
        .take(if name == "cses-3218" { 60 } else { 240 })
        .collect();
    assert!(trials.len() > 4, "{name}");
    let run = trials
        .chunks(problem.most_cases().min(5))
        .find(|cases| fails(cases))?;
    Some(shrink(&problem, run.to_vec(), |cases| Some(fails(cases))))
}

#[test]
fn a_right_solver_passes_and_is_given_only_legal_input() {
    for (name, _) in PROBLEMS {
        assert_eq!(hunt(name, Bug::None), None, "{name}");
    }
}

#[test]
fn common_bugs_are_caught_and_shrunk() {
    for (bug, names) in [
        (Bug::MissingMove, &PROBLEMS.map(|(name, _)| name)[3..]),
        (
            Bug::Swapped,
            &[
                "kattis-grasshopper",
                "usaco-cow",
                "usaco-lilypad",
                "luogu-1443",
                "topcoder",
                "odin-travails",
                "cses-1689",
            ],
        ),
        (
            Bug::Wraps,
            &[
                "uva-439",
                "poj-1915",
                "kattis-knightjump",
                "noi-knightmoves",
                "cses-3217",
                "odin-travails",
                "cses-1689",
            ],
        ),
        (
            Bug::EqualEnds,
            &[
                "uva-439",
                "spoj-nakanj",
                "poj-1915",
                "kattis-knightjump",
                "odin-travails",
                "leetcode-1197",
            ],
        ),
        (
            Bug::BesideTheCorner,
            &["cses-3218", "uva-439", "odin-travails"],
        ),
        (
            Bug::LeftOver,
            &["uva-439", "spoj-nakanj", "poj-1915", "kattis-grasshopper"],
        ),
    ] {
        for name in names {
            let cases = hunt(name, bug).unwrap_or_else(|| panic!("{name} missed {bug:?}"));
            assert_eq!(
                cases.len(),
                if bug == Bug::LeftOver { 2 } else { 1 },
                "{name} {bug:?}"
            );
            assert!(
                cases
                    .iter()
                    .all(|case| problem(name).board(case).unwrap().size().area() <= 72),
                "{name} {bug:?}"
            );
        }
    }
}

#[test]
fn input_reads_back_up_to_the_largest_size() {
    for (name, _) in PROBLEMS {
        let problem = problem(name);
        let cases: Vec<Case> = Trials::new(&problem, None, 2).take(300).collect();
        for cases in cases.chunks(problem.most_cases().min(7)) {
            let input = problem.input(cases);
            assert_eq!(problem.read(&input).unwrap(), cases, "{name}");
            assert_eq!(
                problem.read(&input.replace('\n', " \r\n\r\n")).unwrap(),
                cases,
                "{name}"
            );
        }
    }
}

#[test]
fn input_that_breaks_the_format_is_refused_at_its_line() {
    for (name, input, line) in [
        ("spoj-nakanj", "2\na1 b2\n", 2),
        ("spoj-nakanj", "1\na1 b2\nc3 d4\n", 3),
        ("uva-439", "a1 b2\na1 i2\n", 2),
        ("poj-1915", "1\n5\n0 0\n5 0\n", 4),
        ("luogu-1443", "3 3\n0 1", 2),
        ("kattis-knightjump", "2\n..\nK\n", 3),
        ("kattis-knightjump", "2\n.K\nK.\n", 3),
        ("usaco-cow", "2 1\nK?\n", 2),
        ("usaco-cow", "2 1\nK.\n", 2),
    ] {
        let error = problem(name).read(input).unwrap_err();
        assert!(error.to_string().contains("expected"), "{error}");
        assert_eq!(error.line_and_column().unwrap().0, line, "{error}");
    }
    assert!(
        problem("kattis-knightjump")
            .read("2\n#.\n.K")
            .unwrap_err()
            .to_string()
            .contains("a block on its start")
    );
    assert!(
        problem("cses-3217")
            .read("99999")
            .unwrap_err()
            .to_string()
            .contains("limit")
    );
}

#[test]
fn keys_choose_the_piece_the_order_and_the_edges() {
    let answer = |keys: &str, input: &str| {
        let problem: Problem = keys.parse().unwrap();
        let cases = problem.read(input).unwrap();
        assert_eq!(problem.input(&cases), format!("{input}\n"));
        outputs(&problem, &cases).concat()
    };
    let strip = "input = ['rows columns start end']\nsides = [1, 9]\n";
    assert_eq!(
        answer(&format!("{strip}piece = 'camel'"), "2 7 1 1 1 7"),
        "2\n"
    );
    assert_eq!(
        answer(&format!("{strip}order = 'column-row'"), "2 7 1 1 7 2"),
        "3\n"
    );
    for (a, b) in [(1, 2), (1, 3), (2, 3), (1, 4), (3, 4)] {
        let asked = Asked {
            rows: 101,
            cols: 101,
            start: (50, 50),
            leap: Some((a, b)),
            ..Asked::default()
        };
        let mut seen = HashMap::new();
        search(&asked, Bug::None, &mut seen);
        let keys = format!("input = ['end']\nreach = 12\npiece = '{a},{b}'");
        for (row, col) in (-6..=6).flat_map(|row| (-6..=6).map(move |col| (row, col))) {
            let moves = seen.get(&(50 + row, 50 + col)).unwrap_or(&-1);
            assert_eq!(answer(&keys, &format!("{row} {col}")), format!("{moves}\n"));
        }
    }
}

fn verdict(problem: &Problem, input: &str, output: &str) -> Result<Option<String>, AnswerError> {
    let cases = problem.read(input).unwrap();
    problem.judge(&cases, &outputs(problem, &cases), output)
}

#[test]
fn our_own_paths_and_tours_pass_in_any_coordinates() {
    for keys in [
        "input = ['rows columns start end', 'blocks']\nsides = [1, 7]\nequal-ends = true\noutput = '{path}'",
        "input = ['rows columns start end']\nsides = [1, 7]\norder = 'column-row'\noutput = '{path}'\nno-path = 'NO'",
        "input = ['side start end']\nsides = [1, 7]\nsquares = 'algebraic'\nequal-ends = true\noutput = '{path}'",
        "input = ['end']\nreach = 9\noutput = '{path}'",
        "input = ['rows columns start', 'blocks']\nsides = [1, 6]\noutput = '{tour}'\nno-path = 'None'",
        "input = ['rows columns']\nsides = [1, 6]\noutput = '{tour}'",
    ] {
        let problem: Problem = keys.parse().unwrap();
        for case in Trials::new(&problem, None, 1).take(400) {
            let input = problem.input(std::slice::from_ref(&case));
            let output = outputs(&problem, &[case]).concat();
            assert_eq!(
                verdict(&problem, &input, &output),
                Ok(None),
                "{keys}\n{input}{output}"
            );
        }
    }
}

#[test]
fn a_fault_is_named_in_the_judges_coordinates() {
    let odin = problem("odin-travails");
    for right in [
        "3 3",
        "[[3,3]]",
        "[ [ 3, 3 ] ]",
        "You made it in 0 moves! Here's your path:\n[3,3]",
    ] {
        assert!(verdict(&odin, "3 3 3 3", right).is_ok(), "{right}");
    }
    let fault = verdict(&odin, "0 0 3 3", "0 0\n1 2\n2 2\n3 3").unwrap_err();
    assert_eq!(
        fault.description,
        "move 2, (1 2) to (2 2), is not a knight's move"
    );
    assert_eq!(fault.step, Some(2));

    let strip = "input = ['rows columns start']\nsides = [1, 9]\norder = 'column-row'\n";
    let tours: Problem = format!("{strip}output = '{{tour}}'").parse().unwrap();
    let by_column =
        "1 1, 3 2, 1 3, 2 1, 4 2, 2 3, 3 1, 1 2, 3 3, 4 1, 2 2, 4 3".replace(", ", "\n");
    assert_eq!(verdict(&tours, "3 4 1 1", &by_column), Ok(None));
    let fault = verdict(&tours, "3 4 1 1", "1 4 7 10\n8 12 2 5\n3 6 9 11").unwrap_err();
    assert_eq!(
        fault.description,
        "at move 10, (4 1) to (4 3) is not a knight's move"
    );
    assert_eq!((fault.step, fault.path.len()), (Some(10), 11));
    assert!(verdict(&tours, "3 4 1 1", "-1").is_err());
    assert!(verdict(&tours, "3 4 4 1", &by_column).is_err());

    let distances: Problem = format!("{strip}output = '{{distances}}'").parse().unwrap();
    let fault = verdict(&distances, "2 3 1 1", "0 -1 -1 -1 -1 7").unwrap_err();
    assert!(fault.description.contains("the distance of (3 2)"));
}

#[test]
fn a_problem_file_must_make_sense() {
    for (keys, at) in [
        ("input = ['start end']\nsides = [4, 8]", 2),
        ("sides = [4, 8]\ninput = ['side', 'grid']", 2),
        ("input = ['side start']\r\n# A remark\r\nsides = [0, 8]", 3),
        ("input = ['blocks', 'side start']\nsides = [4, 8]", 1),
        ("input = ['side start', 'blocks']\nsides = [4, 99999]", 2),
        ("\ninput = ['side start']", 2),
        ("input = ['side end']\nsides = [4, 8]\noutput = '{tour}'", 3),
        (
            "input = ['side end']\ncases = 'counted'\nsides = [4, 8]\noutput = '{path}'",
            2,
        ),
        ("input = ['end']\nsides = [8, 8]\nreach = 5", 3),
        ("input = ['start end']\nreach = 5", 2),
        ("input = ['end']\nreach = -1", 2),
        ("input = ['end']\nreach = 9999\npiece = 'camel'", 2),
        (
            "input = ['side leap end']\npiece = 'camel'\nsides = [4, 8]",
            2,
        ),
        ("input = ['side end']\nsides = [4, 8]\nleast-blocks = 1", 3),
        (
            "input = ['end', 'blocks']\nsides = [4, 4]\nleast-blocks = 16",
            3,
        ),
        (
            "input = ['end']\norder = 'column-row'\nsquares = 'algebraic'\nsides = [8, 8]",
            2,
        ),
    ] {
        let parsed = keys.parse::<Problem>();
        assert!(
            parsed
                .as_ref()
                .is_err_and(|message| message.starts_with(&format!("line {at}:"))),
            "{keys}: {parsed:?}"
        );
    }
    assert!(
        "input = ['begin']\nsides = [8, 8]"
            .parse::<Problem>()
            .unwrap_err()
            .contains("\"begin\" is none of")
    );
    let impossible: Problem = "input = ['side start end']\nsides = [2, 2]\npath-exists = true"
        .parse()
        .unwrap();
    assert_eq!(Trials::new(&impossible, None, 1).count(), 0);
}
