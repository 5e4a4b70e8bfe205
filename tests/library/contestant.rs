//! Solvers for the judges' problems, written from the statements. They read the input for themselves.

use std::collections::{HashMap, HashSet, VecDeque};

type At = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    MissingMove,
    Swapped,
    Wraps,
    EqualEnds,
    BesideTheCorner,
    LeftOver,
}

/// A case as a contestant holds it, counted from 0.
#[derive(Default)]
pub struct Asked {
    pub rows: i64,
    pub cols: i64,
    pub start: At,
    pub end: At,
    pub leap: Option<At>,
    pub blocks: HashSet<At>,
}

struct Words<'a>(VecDeque<&'a str>);

impl Words<'_> {
    fn word(&mut self) -> &str {
        self.0.pop_front().unwrap()
    }

    fn number(&mut self, least: i64, most: i64) -> i64 {
        let number = self.word().parse().unwrap();
        assert!((least..=most).contains(&number), "{number} is illegal");
        number
    }

    fn square(&mut self, asked: &Asked, first: i64) -> At {
        (
            self.number(first, asked.rows - 1 + first) - first,
            self.number(first, asked.cols - 1 + first) - first,
        )
    }

    fn name(&mut self) -> At {
        let &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] = self.word().as_bytes() else {
            panic!("no square")
        };
        (i64::from(b'8' - rank), i64::from(file - b'a'))
    }

    fn grid(&mut self, asked: &mut Asked, [open, blocked, start, end]: [&str; 4]) {
        let mut symbols = String::new();
        while (symbols.len() as i64) < asked.rows * asked.cols {
            symbols += self.word();
        }
        assert_eq!(symbols.matches(start).count(), 1);
        for (at, symbol) in (0..).zip(symbols.chars()) {
            let at = (at / asked.cols, at % asked.cols);
            match symbol {
                _ if start.contains(symbol) => asked.start = at,
                _ if end.contains(symbol) => asked.end = at,
                _ if blocked.contains(symbol) => drop(asked.blocks.insert(at)),
                _ => assert!(open.contains(symbol)),
            }
        }
    }

    fn case(&mut self, name: &str) -> Asked {
        let mut asked = Asked::default();
        (asked.rows, asked.cols) = match name {
            "uva-439" | "spoj-nakanj" | "odin-travails" | "cses-1689" => (8, 8),
            "cses-3218" | "leetcode-1197" => (60, 60),
            "poj-1915" => [self.number(4, 300); 2].into(),
            "cses-3217" => [self.number(4, 1000); 2].into(),
            "kattis-knightjump" => [self.number(1, 100); 2].into(),
            "noi-knightmoves" => [self.number(5, 50); 2].into(),
            "usaco-cow" => {
                let cols = self.number(1, 150);
                (self.number(1, 150), cols)
            }
            "topcoder" => (self.0.len() as i64, self.0[0].len() as i64),
            _ => (self.number(1, 400), self.number(1, 400)),
        };
        match name {
            "uva-439" | "spoj-nakanj" => (asked.start, asked.end) = (self.name(), self.name()),
            "cses-1689" => (asked.start.1, asked.start.0) = self.square(&asked, 1),
            "poj-1915" | "odin-travails" => {
                (asked.start, asked.end) = (self.square(&asked, 0), self.square(&asked, 0))
            }
            "cses-3217" => {}
            "leetcode-1197" => {
                let (x, y) = (self.number(-300, 300), self.number(-300, 300));
                assert!(x.abs() + y.abs() <= 300);
                (asked.start, asked.end) = ((30, 30), (30 + y, 30 + x));
            }
            "cses-3218" | "luogu-1443" => asked.start = self.square(&asked, 1),
            "kattis-knightjump" => self.grid(&mut asked, [".", "#", "K", ""]),
            "usaco-cow" => self.grid(&mut asked, [".", "*", "K", "H"]),
            "topcoder" => self.grid(&mut asked, [".", "X", "S", "D"]),
            "usaco-lilypad" => {
                asked.leap = Some((self.number(1, 30), self.number(1, 30)));
                self.grid(&mut asked, ["1", "02", "3", "4"]);
            }
            _ => (asked.start, asked.end) = (self.square(&asked, 1), self.square(&asked, 1)),
        }
        if name == "noi-knightmoves" {
            asked.blocks = (0..self.number(5, 50))
                .map(|_| self.square(&asked, 1))
                .collect();
        }
        assert!(!asked.blocks.contains(&asked.start) && !asked.blocks.contains(&asked.end));
        asked
    }
}

pub fn search(asked: &Asked, bug: Bug, seen: &mut HashMap<At, i64>) {
    let (a, b) = asked.leap.unwrap_or((1, 2));
    assert_ne!(a, b);
    let leaps = [
        (a, b),
        (b, a),
        (-a, b),
        (-b, a),
        (a, -b),
        (b, -a),
        (-a, -b),
        (-b, -a),
    ];
    let (rows, cols) = if bug == Bug::Swapped {
        (asked.cols, asked.rows)
    } else {
        (asked.rows, asked.cols)
    };
    let least = if matches!(bug, Bug::Wraps | Bug::BesideTheCorner) {
        -2
    } else {
        0
    };
    if bug != Bug::LeftOver {
        seen.clear();
    }
    if bug != Bug::EqualEnds {
        seen.insert(asked.start, 0);
    }
    let mut queue = VecDeque::from([(asked.start, 0)]);
    while let Some(((row, col), moves)) = queue.pop_front() {
        for (down, across) in &leaps[usize::from(bug == Bug::MissingMove)..] {
            let mut to = (row + down, col + across);
            let is_inside = (least..rows).contains(&to.0) && (least..cols).contains(&to.1);
            if bug == Bug::Wraps {
                to = (to.0.rem_euclid(rows), to.1.rem_euclid(cols));
            }
            if is_inside && !asked.blocks.contains(&to) && !seen.contains_key(&to) {
                seen.insert(to, moves + 1);
                queue.push_back((to, moves + 1));
            }
        }
    }
}

/// Back from the end, by any square that is a move nearer.
fn path(asked: &Asked, bug: Bug, seen: &HashMap<At, i64>) -> String {
    let mut path = vec![asked.end];
    for moves in (0..*seen.get(&asked.end).unwrap_or(&0)).rev() {
        let here = path[path.len() - 1];
        let is_parent = |at: &At| (at.0 - here.0).abs() * (at.1 - here.1).abs() == 2;
        let nearer = seen
            .iter()
            .filter(|&(_, &own)| own == moves)
            .map(|(&at, _)| at);
        path.push(
            nearer
                .max_by_key(|at| (is_parent(at), *at))
                .unwrap_or(asked.start),
        );
    }
    let line = |&(row, col): &At| match bug {
        Bug::Swapped => format!("  [{col},{row}]\n"),
        _ => format!("  [{row},{col}]\n"),
    };
    let lines: String = path.iter().rev().map(line).collect();
    format!(
        "=> You made it in {} moves!  Here's your path:\n{lines}",
        path.len() - 1
    )
}

/// Warnsdorff's rule, with backtracking.
fn extend_tour(order: &mut Vec<At>, bug: Bug) -> bool {
    let onward = |order: &[At], (row, col): At| -> Vec<At> {
        let least = if bug == Bug::Wraps { -2 } else { 0 };
        let near =
            (row - 2..=row + 2).flat_map(|row| (col - 2..=col + 2).map(move |col| (row, col)));
        near.filter(|to| (to.0 - row).abs() * (to.1 - col).abs() == 2)
            .filter(|to| (least..8).contains(&to.0) && (least..8).contains(&to.1))
            .map(|to| (to.0.rem_euclid(8), to.1.rem_euclid(8)))
            .filter(|to| !order.contains(to))
            .collect()
    };
    let mut choices = onward(order, order[order.len() - 1]);
    choices.sort_by_key(|&to| {
        (
            onward(order, to).len(),
            -(2 * to.0 - 7).pow(2) - (2 * to.1 - 7).pow(2),
        )
    });
    for to in choices {
        order.push(to);
        if extend_tour(order, bug) {
            return true;
        }
        order.pop();
    }
    order.len() == 64
}

fn tour(asked: &Asked, bug: Bug) -> String {
    let (row, col) = asked.start;
    let mut order = vec![if bug == Bug::Swapped {
        (col, row)
    } else {
        (row, col)
    }];
    assert!(extend_tour(&mut order, bug));
    let number = |at: i64| {
        order
            .iter()
            .position(|&own| own == (at / 8, at % 8))
            .unwrap()
            + 1
    };
    (0..64)
        .map(|at| format!("{}{}", number(at), if at % 8 == 7 { '\n' } else { ' ' }))
        .collect()
}

pub fn solve(name: &str, bug: Bug, input: &str) -> String {
    let mut words = Words(
        input
            .split([' ', '\n', '{', '}', '"', ','])
            .filter(|word| !word.is_empty())
            .collect(),
    );
    let count = ["spoj-nakanj", "poj-1915", "cses-3218"]
        .contains(&name)
        .then(|| words.number(1, 4096));
    let (mut lines, mut seen) = (Vec::new(), HashMap::new());
    while !words.0.is_empty() {
        let names = format!("from {} to {}", words.0[0], words.0.get(1).unwrap_or(&""));
        let asked = words.case(name);
        search(&asked, bug, &mut seen);
        let moves = |at: At| seen.get(&at).copied().unwrap_or(-1);
        lines.push(match (name, moves(asked.end)) {
            ("cses-3217" | "luogu-1443", _) => (0..asked.rows * asked.cols)
                .map(|at| format!("{} ", moves((at / asked.cols, at % asked.cols))))
                .collect(),
            ("odin-travails", _) => path(&asked, bug, &seen),
            ("cses-1689", _) => tour(&asked, bug),
            ("uva-439", moves) => format!("To get {names} takes {moves} knight moves."),
            ("kattis-grasshopper", -1) => "impossible".into(),
            ("usaco-cow" | "usaco-lilypad", -1) if bug == Bug::None => {
                panic!("a path was promised")
            }
            (_, moves) => moves.to_string(),
        });
    }
    assert!(count.is_none_or(|count| count == lines.len() as i64));
    lines.join("\n")
}
