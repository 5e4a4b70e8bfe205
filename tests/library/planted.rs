//! A bank of ordinary bugs, planted in a right search. The cases of a default hunt must show every one.

use knightpath::judge::{Case, Problem, Trials};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    /// The array of distances has so many rows, or columns.
    Rows(i64),
    Columns(i64),
    /// A square's place in that array is `row * stride + col`.
    Stride(i64),
    /// The stride is the number of rows, where it should be that of columns.
    SwappedStride,
    /// The place wraps round at this.
    IndexWraps(i64),
    /// The visited key is the row's digits and then the column's.
    DigitsAsKey,
    /// What does not fit in the queue is dropped.
    Queue(usize),
    /// The queue is a ring, and looks empty when it is full.
    Ring(usize),
    DistanceWraps(i64),
    /// No distance may reach this, be it called infinity or a cap on depth.
    Infinity(i64),
    GivesUpAtHalfTheArea,
    GivesUpAtTheSidesAdded,
    /// Only squares within so many of the rectangle round the ends are searched.
    Frame(i64),
    /// Boards with a side up to this are said to have no path.
    Thin(i64),
    /// The same, but only for long ones.
    ThinAndLong(i64),
    BlocksOnTheLastRowIgnored,
    /// The list of blocks has room for so many.
    Blocks(usize),
    LacksAMove,
}

const LEAPS: [(i64, i64); 8] = [
    (1, 2),
    (2, 1),
    (-1, 2),
    (-2, 1),
    (1, -2),
    (2, -1),
    (-1, -2),
    (-2, -1),
];

/// The search as a contestant writes it.
fn search(case: &Case, bug: Bug) -> i64 {
    use Bug::*;
    let (rows, cols) = (case.size.height, case.size.width);
    let (start, end) = (case.start, case.end.unwrap());
    if matches!(bug, Thin(side) if rows.min(cols) <= side)
        || matches!(bug, ThinAndLong(side) if rows.min(cols) == side && rows.max(cols) > 60)
    {
        return if start == end { 0 } else { -1 };
    }
    let key = |row: i64, col: i64| match bug {
        Stride(stride) => row * stride + col,
        SwappedStride => row * rows + col,
        IndexWraps(places) => (row * cols + col) % places,
        DigitsAsKey => row * 10_i64.pow(col.checked_ilog10().unwrap_or(0) + 1) + col,
        _ => row * cols + col,
    } as usize;
    let mut is_blocked = vec![false; (rows * cols) as usize];
    for (at, block) in case.blocks.iter().enumerate() {
        let is_lost = matches!(bug, Blocks(room) if at >= room)
            || (bug == BlocksOnTheLastRowIgnored && block.row == rows - 1);
        is_blocked[(block.row * cols + block.col) as usize] = !is_lost;
    }
    let mut is_seen = vec![false; ((rows + 1) * 1000) as usize];
    is_seen[key(start.row, start.col)] = true;
    let mut queue = vec![(start.row, start.col, 0)];
    let mut taken = 0;
    while let Some(&(row, col, moves)) = queue.get(taken) {
        if matches!(bug, Ring(room) if queue.len() - taken >= room) {
            break;
        }
        taken += 1;
        if (row, col) == (end.row, end.col) {
            return if let DistanceWraps(values) = bug {
                moves % values
            } else {
                moves
            };
        }
        for (down, across) in &LEAPS[usize::from(bug == LacksAMove)..] {
            let (row, col) = (row + down, col + across);
            let is_near = |at: i64, a: i64, b: i64, margin| {
                (a.min(b) - margin..=a.max(b) + margin).contains(&at)
            };
            let is_allowed = match bug {
                Rows(room) => row < room,
                Columns(room) => col < room,
                Queue(room) => queue.len() < room,
                Infinity(most) => moves + 1 < most,
                GivesUpAtHalfTheArea => moves < rows * cols / 2,
                GivesUpAtTheSidesAdded => moves < rows + cols,
                Frame(margin) => {
                    is_near(row, start.row, end.row, margin)
                        && is_near(col, start.col, end.col, margin)
                }
                _ => true,
            };
            let is_open = (0..rows).contains(&row)
                && (0..cols).contains(&col)
                && !is_blocked[(row * cols + col) as usize];
            if is_allowed && is_open && !std::mem::replace(&mut is_seen[key(row, col)], true) {
                queue.push((row, col, moves + 1));
            }
        }
    }
    -1
}

fn catches_all(name: &str, side: i64, own: &[Bug]) {
    use Bug::*;
    let problem: Problem = Problem::built_in(name).unwrap().parse().unwrap();
    let area = (side * side) as usize;
    let common = [
        Rows(side - 1),
        Columns(side - 1),
        Stride(side - 1),
        DigitsAsKey,
        Queue(area - area / 50),
        IndexWraps(side * side / 2),
        LacksAMove,
    ];
    let mut trials = Trials::new(&problem, Option::None, 1);
    // A default hunt begins with these, and tries more.
    let mut cases = Vec::from_iter(trials.by_ref().take(300));
    cases.extend(trials.at_the_limit().concat());
    let right = Vec::from_iter(problem.outputs(&cases).flatten());
    let fails = |bug| {
        cases
            .iter()
            .zip(&right)
            .rev()
            .any(|(case, right)| search(case, bug) != right.trim().parse().unwrap_or(-1))
    };
    assert!(!fails(None), "{name}");
    let missed = Vec::from_iter(common.iter().chain(own).filter(|&&bug| !fails(bug)));
    assert!(missed.is_empty(), "{name}: {missed:?}");
}

/// What any problem with a whole grid of blocks can show.
const AMONG_BLOCKS: [Bug; 7] = [
    Bug::DistanceWraps(256),
    Bug::GivesUpAtHalfTheArea,
    Bug::GivesUpAtTheSidesAdded,
    Bug::Frame(2),
    Bug::Frame(10),
    Bug::Thin(3),
    Bug::BlocksOnTheLastRowIgnored,
];

#[test]
fn with_both_ends_free() {
    use Bug::*;
    catches_all(
        "topcoder",
        50,
        &[
            &AMONG_BLOCKS[..],
            &[Infinity(810), Ring(256), SwappedStride, Thin(2)],
        ]
        .concat(),
    );
    catches_all(
        "usaco-cow",
        150,
        &[
            &AMONG_BLOCKS[..],
            &[
                Infinity(6000),
                Ring(900),
                SwappedStride,
                ThinAndLong(2),
                ThinAndLong(3),
            ],
        ]
        .concat(),
    );
}

#[test]
fn with_a_fixed_end() {
    catches_all(
        "kattis-knightjump",
        100,
        &[&AMONG_BLOCKS[..], &[Bug::Infinity(2920), Bug::Ring(600)]].concat(),
    );
}

#[test]
fn with_a_few_blocks() {
    use Bug::*;
    catches_all(
        "noi-knightmoves",
        50,
        &[
            Infinity(38),
            Blocks(49),
            Ring(256),
            Frame(3),
            GivesUpAtTheSidesAdded,
            BlocksOnTheLastRowIgnored,
        ],
    );
}

#[test]
fn on_open_boards() {
    use Bug::*;
    catches_all(
        "poj-1915",
        300,
        &[
            DistanceWraps(128),
            Infinity(200),
            Ring(2000),
            IndexWraps(65_536),
            Frame(1),
            Thin(4),
        ],
    );
    catches_all(
        "kattis-grasshopper",
        100,
        &[
            Infinity(67),
            Ring(600),
            SwappedStride,
            Frame(1),
            Thin(2),
            ThinAndLong(2),
            ThinAndLong(3),
        ],
    );
}

#[test]
fn a_failure_among_blocks_shrinks_in_few_runs() {
    let problem: Problem = Problem::built_in("kattis-knightjump")
        .unwrap()
        .parse()
        .unwrap();
    let is_wrong = |case: &Case| {
        search(case, Bug::DigitsAsKey) != problem.moves(case).map_or(-1, |moves| moves as i64)
    };
    let found = Trials::new(&problem, Option::None, 1)
        .find(is_wrong)
        .unwrap();
    let mut runs = 0;
    let small = knightpath::judge::shrink(&problem, vec![found], |cases| {
        runs += 1;
        Some(is_wrong(&cases[0]))
    });
    assert!(is_wrong(&small[0]) && small[0].size.longer() <= 12);
    assert!(small[0].blocks.len() <= 16 && runs <= 200, "{runs} runs");
}

#[test]
fn every_problem_gets_its_most_cases_and_the_same_gap_with_two_answers() {
    for (name, text) in knightpath::judge::PROBLEMS {
        let problem: Problem = text.parse().unwrap();
        let most = problem.most_cases();
        if most == 1 {
            continue;
        }
        let runs = Trials::new(&problem, Option::None, 1).at_the_limit();
        assert!(
            most > 1_000_000 || runs.iter().any(|run| run.len() == most),
            "{name}"
        );
        let gap = |case: &Case| case.end.map(|end| end - case.start);
        let tells_apart = |run: &Vec<Case>| matches!(&run[..], [a, b] if gap(a) == gap(b) && a.size == b.size && problem.moves(a) != problem.moves(b));
        let is_due = problem.gives_start() && problem.gives_end();
        assert!(!is_due || runs.iter().any(tells_apart), "{name}");
    }
}

#[test]
fn a_board_without_edges_is_tried_to_its_limit_every_way() {
    let problem: Problem = Problem::built_in("leetcode-1197").unwrap().parse().unwrap();
    let runs = Trials::new(&problem, Option::None, 1).at_the_limit();
    let inputs = Vec::from_iter(runs.iter().map(|run| problem.input(run)));
    for far in [
        "300 0",
        "-300 0",
        "0 300",
        "0 -300",
        "150 150",
        "-150 150",
        "150 -150",
        "-150 -150",
    ] {
        assert!(inputs.iter().any(|input| input.trim() == far), "{far}");
    }
}

#[test]
fn a_problem_with_few_inputs_gets_every_one() {
    for (text, count) in [
        (
            "input = ['side k']\nsides = [1, 8]\nnumbers = { k = [0, 20] }",
            8 * 21,
        ),
        (
            "cases = 'to-the-end'\nlast-line = '0'\ninput = ['k', 'side']\nsides = [1, 8]\nnumbers = { k = [0, 9] }",
            8 * 9,
        ),
    ] {
        let problem = Problem::parse(text, true).unwrap();
        assert_eq!(
            Trials::new(&problem, Option::None, 1).count(),
            count,
            "{text}"
        );
    }
}

#[test]
fn the_most_blocks_are_reached_however_many_they_are() {
    for (side, most) in [
        (20, 10),
        (20, 120),
        (20, 200),
        (20, 320),
        (20, 398),
        (5, 20),
        (80, 5200),
    ] {
        let text = format!(
            "input = ['side', 'start', 'end', 'blocks']\nsides = [3, {side}]\nmost-blocks = {most}"
        );
        let problem: Problem = text.parse().unwrap();
        let runs = Trials::new(&problem, Option::None, 1).at_the_limit();
        assert!(
            runs.concat().iter().any(|case| case.blocks.len() == most),
            "{most}"
        );
    }
}
