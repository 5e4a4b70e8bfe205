//! A verdict accounts for the whole text. Each text is made from a known board, tour or path, whole or spoilt. It gets
//! the true verdict or a refusal, and an ordinary one is never refused.

use itertools::Itertools;
use knightpath::{
    Board, Budget, Leaper, Random, Size, Square,
    board::Pairs,
    format::{Holes, Question, read_answer, read_tour},
    judge::judge,
    tour::{Goal, Request, find_tour},
};

use crate::{
    boards::{blank, effort},
    oracle,
};

const ABOVE: [&str; 9] = [
    "",
    "",
    "$ java Main 3 4\n",
    "ann@desk:~/knight$ ./run a1 h8\n",
    "PS C:\\work> py solve.py\n",
    "Exercise 12, third attempt\n",
    "2026/03/04 09:15:02\n",
    "Begun on 17.02.2026 at 9:05 pm\n",
    "Output:\n",
];
const BELOW: [&str; 7] = [
    "",
    "",
    "\nFinished after 0.25 seconds",
    "\nTook 31 ms",
    "\n$ ",
    "\nann@desk:~/knight$",
    "\nAll done at 23:59:01",
];

struct Writer {
    random: Random,
    height: i64,
    spelling: usize,
}

impl Writer {
    fn new(seed: u64, height: i64) -> Self {
        let mut random = Random::new(seed);
        Self {
            spelling: random.below(5),
            random,
            height,
        }
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        self.random.pick(items).unwrap()
    }

    fn beside(&mut self, board: &Board, square: Square) -> Square {
        self.pick(&Vec::from_iter(oracle::neighbours(
            board,
            Leaper::KNIGHT,
            square,
        )))
    }

    fn square(&self, square: Square) -> String {
        let Square { row, col } = square;
        let name = Size::new(26, self.height).name(square);
        match self.spelling {
            0 => name,
            1 => name.to_uppercase(),
            2 => format!("({row},{col})"),
            3 => format!("[{row}, {col}]"),
            _ => format!("{row},{col}"),
        }
    }

    fn list(&mut self, squares: &[Square]) -> String {
        let names = Vec::from_iter(squares.iter().map(|&square| self.square(square)));
        let each = |form: &str| {
            let line = |(at, name): (usize, &String)| {
                form.replace("{at}", &at.to_string()).replace("{}", name)
            };
            names.iter().enumerate().map(line).join("\n")
        };
        let moves = |form: &str, between| {
            let line = |pair: &[String]| form.replace("{from}", &pair[0]).replace("{to}", &pair[1]);
            names.windows(2).map(line).join(between)
        };
        match self.random.below(if names.len() > 1 { 10 } else { 3 }) {
            0 => names.join(self.pick(&[" ", " => ", "; ", "\n", " → "])),
            1 if self.spelling < 4 => format!("[{}]", names.join(", ")),
            1 | 2 => names.join(" "),
            3 => each("Step {at}: {}"),
            4 => each("{at}. {}"),
            5 => each("the knight is on {}"),
            6 => moves("{from} to {to}", "\n"),
            7 => moves("Jumping from {from} over to {to}!", "\n"),
            8 => moves("{from} -> {to}", "; "),
            _ => moves("{from} -> {to}", "\n"),
        }
    }

    fn table(&mut self, cells: &[Vec<String>]) -> String {
        let rows = |between: &str, form: &str| {
            let row = |row: &Vec<String>| {
                form.replace(
                    "{}",
                    &row.iter().map(|cell| format!("{cell:>4}")).join(between),
                )
            };
            cells.iter().map(row).join("\n")
        };
        match self.random.below(6) {
            0 => rows(" ", "{}"),
            1 => rows(",", "{}").replace(' ', ""),
            2 => rows("\t", "{}").replace(' ', ""),
            3 => rows(" |", "|{} |"),
            4 => rows(",", "[{}]"),
            _ => format!("board = [\n{}\n]", rows(",", "  [{}],")),
        }
    }

    fn framed(&mut self, body: &str) -> String {
        let text = format!("{}{body}{}\n", self.pick(&ABOVE), self.pick(&BELOW));
        text.replace('\n', self.pick(&["\n", "\r\n"]))
    }
}

/// Whether it is right, unless it is refused.
fn answer_verdict(board: &Board, text: &str) -> Result<bool, String> {
    let question = Question::on(board, Leaper::KNIGHT);
    let answer = read_answer(text, question).map_err(|error| error.to_string())?;
    let position = board.clone().into();
    Ok(judge(Some(&position), question, answer, &|square| {
        square.to_string()
    })
    .is_ok())
}

/// An open chessboard whose ends are often close, and a shortest path on it.
fn question(writer: &mut Writer) -> (Board, Vec<Square>) {
    let mut board = blank(8, 8);
    let start = board.size().squares().nth(writer.random.below(64)).unwrap();
    let mut end = start;
    for _ in 0..writer.pick(&[0, 1, 1, 2, 3, 5, 9]) {
        end = writer.beside(&board, end);
    }
    board.set_ends(Some(start), Some(end));
    let path = oracle::shortest_paths(&board, Leaper::KNIGHT, 1).remove(0);
    (board, path)
}

#[test]
fn an_answer_in_any_words_gets_its_true_verdict() {
    const WITH_A_PATH: [&str; 21] = [
        "Assignment 3 - Knight Moves\n{path}",
        "Test 1 result:\n{path}\nmoves tried: 37",
        "8x8\n{path}",
        "{path}\nundefined",
        "No. of moves: {moves}\n{path}\n=> nil",
        "Case #1: {moves}\n{path}",
        "Shortest path for N=8:\n{path}",
        "{path}\nFound 1 shortest path. Moves explored: 17",
        "Made it in {moves} turns!\n{path}",
        "{path}",
        "{moves}\n{path}",
        "Route found:\n{path}",
        "Done in {moves} jumps! Here it is:\n{path}",
        "{path}\nTotal moves = {moves}",
        "{path}\nThat is {squares} squares in all.",
        "Length of the path: {squares}\n{path}",
        "find_route({start}, {end})\n{path}",
        "Source: {start}\nTarget: {end}\n{path}",
        "Going from {start} to {end}...\n{path}",
        "Target {end}, start {start}, route:\n{path}",
        "{path}\nIt takes {moves} moves from {start} to {end}.",
    ];
    const COUNTS: [&str; 7] = [
        "{moves}",
        "minMoves = {moves}",
        "Case 7: {moves} hops",
        "{start} -> {end}: {moves} moves",
        "The distance between {start} and {end} is {moves}.",
        "knight_moves({start}, {end})\n{moves}",
        "Searched 61 squares in 3 ms\nFewest: {moves}",
    ];
    let mut faults = Vec::new();
    for seed in 0..effort(2000) {
        let writer = &mut Writer::new(seed, 8);
        let (board, mut path) = question(writer);
        let (start, end) = board.ends().unwrap();
        let right = path.clone();
        let mut form = writer.pick(&WITH_A_PATH);
        let mut moves = None;
        let at = writer.random.below(path.len());
        let beside = writer.beside(&board, path[at]);
        match writer.random.below(9) {
            0 if at > 0 && at + 1 < path.len() => path[at] = beside,
            1 => drop(path.splice(at..at, [right[at], beside])),
            2 => path.push(writer.beside(&board, end)),
            3 if at > 0 && path.len() > 3 => drop(path.remove(at)),
            4 if form.contains("{moves}") => moves = Some(path.len() + 1),
            5 => form = writer.pick(&COUNTS),
            7 if path.len() > 2 => path.insert(0, start),
            6 => (form, moves) = (writer.pick(&COUNTS), Some(path.len())),
            _ => {}
        }
        let is_right = path == right && moves.is_none();
        let body = form
            .replace("{path}", &writer.list(&path))
            .replace("{moves}", &moves.unwrap_or(path.len() - 1).to_string())
            .replace("{squares}", &path.len().to_string())
            .replace("{start}", &writer.square(start))
            .replace("{end}", &writer.square(end));
        let text = writer.framed(&body);
        let verdict = answer_verdict(&board, &text);
        if (verdict == Ok(true)) != is_right {
            faults.push(format!("{text:?} from {start} to {end}: {verdict:?}"));
        }
    }
    assert_none(faults);
}

#[track_caller]
pub fn assert_none(mut faults: Vec<String>) {
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults, such as\n{}",
        faults.len(),
        faults.iter().take(12).join("\n")
    );
}

#[test]
fn a_right_answer_beside_a_mishap_or_unread_numbers_never_passes() {
    const SPOILERS: [&str; 20] = [
        "9/{moves} moves",
        "Steps: {moves}/9",
        "1-{moves} moves",
        "Moves: Infinity",
        "It took NaN moves",
        "Expected {moves} moves, got undefined",
        "a1b3 b3h8",
        "Ka1 Kh7",
        "Error at step {moves}",
        "RecursionError: too deep",
        "Exception in thread \"main\"",
        "thread 'main' panicked",
        "main.cpp:{moves}: shortest",
        "  File \"bfs.py\", line {moves}, in moves",
        "Segmentation fault",
        "There is no path",
        "Unreachable",
        "via 0,0,5,5,3,3",
        "{x: 0, y: 0}, {x: 5, y: 5}",
        "0 5 9 14",
    ];
    let mut faults = Vec::new();
    for seed in 0..effort(600) {
        let writer = &mut Writer::new(seed, 8);
        let (board, path) = question(writer);
        let moves = (path.len() - 1).to_string();
        let answer = [writer.list(&path), format!("{moves} moves"), String::new()];
        let mut lines = [
            answer[writer.random.below(3)].clone(),
            writer.pick(&SPOILERS).replace("{moves}", &moves),
        ];
        lines.rotate_left(writer.random.below(2));
        let text = writer.framed(&lines.join("\n"));
        if answer_verdict(&board, &text) == Ok(true) {
            faults.push(format!("{text:?}"));
        }
    }
    assert_none(faults);
}

#[test]
fn a_tour_in_any_form_gets_its_true_verdict() {
    const HEADINGS: [&str; 7] = [
        "Tour v1.0\n",
        "",
        "",
        "{size}\n",
        "Beginning on {first}\n",
        "A tour from {first} to {last}:\n",
        "Here is the tour\n",
    ];
    let mut faults = Vec::new();
    for seed in 0..effort(1500) {
        let (width, height) = [(4, 3), (5, 5), (6, 5), (8, 8)][seed as usize % 4];
        let writer = &mut Writer::new(seed, height);
        let board = blank(width, height);
        let request = Request {
            goal: Goal::Open,
            ..Request::new(seed % 40)
        };
        let tour = find_tour(&board, &request, &Budget::default())
            .unwrap()
            .order();
        let mut order = tour.clone();
        let at = 3 + writer.random.below(order.len() - 5);
        let is_list = writer.random.below(2) == 0;
        match writer.random.below(6) {
            0 => order.swap(at, at + 1),
            1 if is_list => drop(order.splice(at..at, [tour[at], tour[at - 1]])),
            1 | 2 if !is_list => order.truncate(at),
            3 => order.clear(),
            _ => {}
        }
        let unreached = writer.pick(&["", "-1", "0", "None", "null", "nil", "undefined", "."]);
        let cell = |row, col| {
            let place = order
                .iter()
                .position(|&square| square == Square::new(row, col));
            place.map_or(unreached.into(), |place| (place + 1).to_string())
        };
        let cells = Vec::from_iter(
            (0..height).map(|row| Vec::from_iter((0..width).map(|col| cell(row, col)))),
        );
        let body = if order.is_empty() {
            writer
                .pick(&["No tour was found.", "IMPOSSIBLE", "Killed"])
                .into()
        } else if is_list {
            writer.list(&order)
        } else {
            writer.table(&cells)
        };
        let heading = writer
            .pick(&HEADINGS)
            .replace("{size}", &format!("{height} {width}"))
            .replace("{first}", &writer.square(tour[0]))
            .replace("{last}", &writer.square(tour[tour.len() - 1]));
        let text = writer.framed(&(heading + &body));
        let claim = read_tour(&text, Holes::Crossed, Pairs::default());
        let refusal = claim.as_ref().err().map(ToString::to_string);
        let found = claim
            .ok()
            .and_then(|claim| claim.check(None, None).verdict.ok());
        let found = found
            .filter(|found| found.cycles <= 1)
            .map(|found| found.order());
        if found != (order == tour).then_some(tour) {
            faults.push(format!("{text:?}: {refusal:?}"));
        }
    }
    assert_none(faults);
}

#[test]
fn an_ordinary_board_is_read_and_one_with_a_slip_is_refused() {
    let mut faults = Vec::new();
    for seed in 0..effort(2000) {
        let writer = &mut Writer::new(seed, 8);
        let mut board = blank(
            2 + writer.random.below(6) as i64,
            2 + writer.random.below(6) as i64,
        );
        let size = board.size();
        let walls = writer.pick(&[0, 3]);
        for square in size.squares() {
            board.set_blocked(square, writer.random.below(10) < walls);
        }
        let first = writer.pick(&[0, 0, 1, size.area() / 2]);
        let ends = [first, size.area() - 1].map(|at| size.squares().nth(at).unwrap());
        for end in ends {
            board.set_blocked(end, false);
        }
        board.set_ends(Some(ends[0]), Some(ends[1]));
        let mut rows = Vec::from_iter(board.to_string().lines().map(String::from));
        let is_spoilt = size.width > 3 && writer.random.below(4) == 0;
        if is_spoilt {
            let row = writer.random.below(rows.len());
            rows[row].replace_range(1..2, writer.pick(&["?", "", ".."]));
        }
        let each = |form: &str| {
            let line = |(at, row): (usize, &String)| {
                let line = form
                    .replace("{at}", &at.to_string())
                    .replace("{rank}", &(rows.len() - at).to_string());
                line.replace("{cells}", &row.chars().join(", "))
                    .replace("{}", row)
            };
            rows.iter().enumerate().map(line).join("\n")
        };
        let wall = "X".repeat(size.width as usize + 2);
        let maze = format!("{wall}\n{}\n{wall}", each("X{}X"));
        let spaced = maze.replace('X', "#").replace('.', " ");
        let rule = format!("+{}+", "=".repeat(size.width as usize));
        let remark = writer.pick(&["# D is the goal", "# X marks a wall", "// top", "<- S here"]);
        let kind = writer.random.below(13);
        let body = match kind {
            0 => spaced,
            1 => format!("maze = '''{spaced}'''.split('\\n')"),
            2 => format!("[\"{}\"]", spaced.replace('\n', "\",\n \"")),
            3 => format!("{rule}\n{}\n{rule}", each("|{}|")),
            4 => each("{rank} {}"),
            5 => each("{at}: {}"),
            6 => each("{at}  {cells}"),
            7 => format!("rows = \"\"\"{}\"\"\"", each("{}")),
            8 => format!("const rows = `{}`;", each("{}")),
            9 => format!("rows = [\n{}\n  # '{wall}',\n]", each("  '{}',")),
            10 => format!(">>> rows = [\n{}\n... ]", each("...   '{}',")),
            11 => each("{rank} |{}|"),
            _ => each("{}").replacen('\n', &format!("  {remark}\n"), 1),
        };
        let text = writer.framed(&body);
        let read = text.parse::<Board>().map_err(|error| error.to_string());
        let meant = if kind <= 2 {
            maze.parse().ok()
        } else {
            Some(board)
        };
        if read.clone().ok() != meant.filter(|_| !is_spoilt) {
            faults.push(format!(
                "{text:?}: {:?}",
                read.map(|board| board.to_string())
            ));
        }
    }
    assert_none(faults);
}

#[test]
fn words_and_prompts_neither_finish_nor_spoil_what_they_touch() {
    let mut board = blank(8, 8);
    board.set_ends(Some(Square::new(7, 0)), Some(Square::new(4, 3)));
    for wrong in [
        "a1 b3\nTarget: d4",
        "Path: a1 -> b3\nGave up before d4",
        "2\na1 h7 d4 ann@desk:~$ ",
        "2 moves\n(7,0)(0,0)(4,3)ann@desk:~$ ",
        "5ann@desk:~$ ",
        "Expected output: 2\nActual: 4",
        "Task 2 output:",
        "Moves: 2\nPath: [(4, 3)]",
        "Moves: 2\nPath: a1",
        "a1 b3 d4\nMoves for this test: 3",
        "a1 b3 d4\n# of moves: 3",
        "Gave up after 2 moves",
        "Cost: 4\na1 b3 d4",
        "Moves: –2",
        "Moves: 2\nPath: A-1 B-4 D-4",
        "Moves: 2\nPath: r7c0 r5c2 r4c3",
        r#"{"path": [[7,0],[5,1],[4,3]], "steps": 5}"#,
    ] {
        assert_ne!(answer_verdict(&board, wrong), Ok(true), "{wrong}");
    }
    for right in [
        "Start (a1-h8): a1\nEnd (a1-h8): d4\n2 moves: a1 b3 d4",
        "Array(3) [ \"a1\", \"b3\", \"d4\" ]",
        "(3) [[7, 0], [5, 1], [4, 3]]",
        "a1 -> d4\n2",
        "Minimum moves (-1 if unreachable): 2",
        "Found 2 shortest paths:\na1 b3 d4\na1 c2 d4",
        "CS 101 Knight Moves\na1 b3 d4",
        "Shortest path found after 14 iterations:\na1 b3 d4",
        "Shortest path on a board of 8 by 8:\na1 b3 d4",
        "Start (e.g. b1): a1\nEnd: d4\n2 moves\na1 b3 d4",
        "[7, 0]\n[5, 1]\n[4, 3]\n=> [[7, 0], [5, 1], [4, 3]]",
    ] {
        assert_ne!(answer_verdict(&board, right), Ok(false), "{right}");
    }
    for last in [
        ".....ann@desk:~$ ",
        ".....[ann@desk k]$ ",
        ".....Press a key",
        "#.... row 4",
    ] {
        let text = format!("..X..\nS...D\n..X..\n{last}");
        assert!(text.parse::<Board>().is_err(), "{last}");
    }
    for unclear in [
        "S, , ,\n ,D, ,\n , , ,\n",
        "S, D, \n ,  , \n ,  , \n",
        "|S|D\n| | \n| | \n",
        "S|D|\n | |\n | |\n",
        "S    \n    D\n",
        "[S, X, ]\n[X, D, ]\n",
        "[\"S  \", \"   \", \"  D\"]",
    ] {
        assert!(unclear.parse::<Board>().is_err(), "{unclear}");
    }
    for clear in [
        "[S] [.] [.] [.]\n[.] [.] [.] [D]",
        "[S] [ ] [ ] [ ]\n[ ] [ ] [ ] [D]",
        "[S,  ,  ,  ]\n[ ,  ,  , D]\n",
        "[['S', ' ', ' ', ' '], [' ', ' ', ' ', 'D']]",
        "S...\n...D\nNone",
    ] {
        assert_eq!(clear.parse::<Board>(), "S...\n...D".parse());
    }
    let tour = "a3 c2 d1 b2 d3 c1 a2 c3 b1 d2 b3 a1";
    let (most, last) = tour.rsplit_once(' ').unwrap();
    for unclear in [
        format!("{most}\nUnvisited: {last}"),
        format!("8 8\n{tour}"),
        format!("6x5\n{tour}"),
    ] {
        assert!(
            read_tour(&unclear, Holes::Crossed, Pairs::default()).is_err(),
            "{unclear}"
        );
    }
    assert!(read_tour(&format!("4x3\n{tour}"), Holes::Crossed, Pairs::default()).is_ok());
}
