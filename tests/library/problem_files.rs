//! The keys of a problem file that shape its input and its output.

use knightpath::judge::{BoardForm, Case, Problem, Trials, shrink};

fn solved(problem: &Problem, input: &str) -> String {
    let cases = problem.read(input).unwrap();
    assert_eq!(problem.input(&cases), input);
    problem.outputs(&cases).map(Result::unwrap).collect()
}

#[test]
fn cases_are_numbered_closed_by_a_line_and_named_in_capitals() {
    let keys = "cases = 'to-the-end'\nlast-line = '-1'\ninput = ['side start end']\nsides = [3, 8]\n\
                squares = 'algebraic-capitals'\noutput = 'Case {case}: {start} {moves}'\nno-path = '#{case} {none}'";
    let problem: Problem = keys.parse().unwrap();
    assert_eq!(
        solved(&problem, "8 A1 H8\n3 A1 B2\n-1\n"),
        "Case 1: A1 6\n#2 {none}\n"
    );
    assert!(problem.read("8 A1 H8\n-1\n3 A1 B2").is_err());
    assert!(problem.note().unwrap().starts_with("{none} stays"));
}

#[test]
fn no_case_looks_like_the_last_line() {
    let keys = "cases = 'to-the-end'\nlast-line = '0 0'\ninput = ['start', 'end']\nsides = [4, 4]\nsquares = 'from-0'";
    let problem: Problem = keys.parse().unwrap();
    let cases = Vec::from_iter(Trials::new(&problem, None, 1));
    assert_eq!(cases.len(), 15 * 15);
    assert_eq!(problem.read(&problem.input(&cases)).unwrap(), cases);
}

#[test]
fn further_numbers_are_tried_at_both_ends_and_shrunk() {
    let keys = "input = ['side k start', 'a']\nsides = [1, 25]\nnumbers = { k = [0, 1000000], a = [-5, 5] }";
    assert!(keys.parse::<Problem>().unwrap_err().contains("--reference"));
    let problem = Problem::parse(keys, true).unwrap();
    let numbers = |case: &Case| -> Vec<i64> {
        let input = problem.input(std::slice::from_ref(case));
        assert_eq!(&problem.read(&input).unwrap()[0], case);
        input
            .split_whitespace()
            .map(|word| word.parse().unwrap())
            .collect()
    };
    let cases = Vec::from_iter(Trials::new(&problem, None, 1).take(8));
    for (place, value) in [(1, 0), (1, 1_000_000), (4, -5), (4, 5)] {
        assert!(cases.iter().any(|case| numbers(case)[place] == value));
    }
    let shrunk = shrink(&problem, vec![cases[1].clone()], |cases| {
        Some(numbers(&cases[0])[1] > 777)
    });
    assert_eq!(problem.input(&shrunk), "1 778 1 1\n-5\n");
}

#[test]
fn decimals_need_only_be_close_beside_a_reference() {
    let problem = Problem::parse("input = ['side']\nsides = [1, 9]", true).unwrap();
    let cases = problem.read("3").unwrap();
    for (right, found, agree) in [
        ("0.0625", "0.062500", true),
        ("0.3333333333", "0.333333", true),
        ("1.0", "1", true),
        ("5000000.5", "5000002.0", true),
        ("0.5", "0.50001", false),
        ("5000000", "5000001", false),
        ("0.5", "nan", false),
        ("inf", "1.0", false),
    ] {
        assert_eq!(
            problem.judge(&cases, &[right.into()], found).is_ok(),
            agree,
            "{right} {found}"
        );
    }
}

#[test]
fn a_count_is_no_path_unless_there_is_none() {
    let problem: Problem = "input = ['side start end']\nsides = [3, 8]\noutput = '{path}'"
        .parse()
        .unwrap();
    for (input, output, is_right) in [
        ("8 1 1 2 3", "1 1\n2 3", true),
        ("8 1 1 2 3", "1", false),
        ("8 1 1 2 3", "1\n[]", false),
        ("8 1 1 2 3", "[]", false),
        ("3 1 1 2 2", "[]", true),
        ("3 1 1 2 2", "-1", true),
    ] {
        let cases = problem.read(input).unwrap();
        let right = Vec::from_iter(problem.outputs(&cases).flatten());
        assert_eq!(
            problem.judge(&cases, &right, output).is_ok(),
            is_right,
            "{input}: {output}"
        );
    }
}

#[test]
fn plain_boards_are_those_of_topcoder() {
    let all = |problem: Problem| {
        let mut trials = Trials::new(&problem, None, 7);
        let small = Vec::from_iter(trials.by_ref().take(500));
        (small, trials.at_the_limit())
    };
    assert!(
        all(Problem::plain(BoardForm::Braces))
            == all(Problem::built_in("topcoder").unwrap().parse().unwrap())
    );
}
