//! Pieces and stops, against a search over (square, stops made) whose attacks are found pair by pair.

use knightpath::{
    Board, Budget, Leaper, Random, Size, Square,
    analysis::{Analysis, InTheWay},
    chess::{Attacked, Colour, Piece, PieceKind, Position, Setup},
    format::saved_form,
    puzzle::{fresh_target, pawn_drill, queen_drill, star_puzzle},
};

use crate::oracle;

fn attacks(board: &Board, setup: &Setup, from: Square, to: Square) -> bool {
    let piece = setup.pieces[&from];
    let (rows, cols) = (to.row - from.row, to.col - from.col);
    let length = rows.abs().max(cols.abs());
    let is_clear = (1..length).all(|step| {
        let square = Square::new(
            from.row + step * rows.signum(),
            from.col + step * cols.signum(),
        );
        board.is_open(square)
            && (!setup.pieces.contains_key(&square) || board.start() == Some(square))
    });
    let (is_straight, is_diagonal) = (rows == 0 || cols == 0, rows.abs() == cols.abs());
    from != to
        && match piece.kind {
            PieceKind::King => length == 1,
            PieceKind::Queen => is_clear && (is_straight || is_diagonal),
            PieceKind::Rook => is_clear && is_straight,
            PieceKind::Bishop => is_clear && is_diagonal,
            PieceKind::Knight => (rows * cols).abs() == 2,
            PieceKind::Pawn => {
                cols.abs() == 1 && rows == if piece.colour == Colour::White { -1 } else { 1 }
            }
        }
}

fn worth(piece: &Piece) -> i64 {
    [1000, 9, 5, 3, 3, 1][piece.kind as usize]
}

/// Whether the capture by the white piece on `from` would uncover an attack on a white king.
fn leaves_its_pin(board: &Board, setup: &Setup, from: Square, to: Square) -> bool {
    let mut after = setup.clone();
    let taker = after.pieces.remove(&from).unwrap();
    after.pieces.insert(to, taker);
    let king = Piece::new(Colour::White, PieceKind::King);
    let mut kings = after
        .pieces
        .iter()
        .filter(|&(&at, &piece)| piece == king && at != to);
    kings.any(|(&king, _)| {
        after.pieces.iter().any(|(&enemy, piece)| {
            piece.colour == Colour::Black
                && attacks(board, &after, enemy, king)
                && !attacks(board, setup, enemy, king)
        })
    })
}

/// What `turn` wins by capturing the piece on `square`, with the captures played out on a copy of the position.
fn exchange(board: &Board, setup: &Setup, square: Square, turn: Colour) -> i64 {
    let takers = |setup: &Setup, colour| -> Vec<Square> {
        let can_take = |from: &Square| {
            setup.pieces[from].colour == colour && attacks(board, setup, *from, square)
        };
        setup.pieces.keys().copied().filter(can_take).collect()
    };
    let mut able = takers(setup, turn);
    able.retain(|&from| turn != Colour::White || !leaves_its_pin(board, setup, from, square));
    let least = able.iter().map(|from| worth(&setup.pieces[from])).min();
    let cheapest = able
        .iter()
        .filter(|from| Some(worth(&setup.pieces[from])) == least);
    let gain = |from: &Square| {
        let mut after = setup.clone();
        let taker = after.pieces.remove(from).unwrap();
        let taken = after.pieces.insert(square, taker).unwrap();
        if taker.kind == PieceKind::King && !takers(&after, turn.other()).is_empty() {
            return 0;
        }
        worth(&taken) - exchange(board, &after, square, turn.other())
    };
    cheapest.map(gain).fold(0, i64::max)
}

fn loses_material(board: &Board, setup: &Setup, square: Square, side: Colour) -> bool {
    let mut after = setup.clone();
    after.pieces.remove(&board.start().unwrap());
    let captured = after
        .pieces
        .insert(square, Piece::new(side, PieceKind::Knight));
    exchange(board, &after, square, side.other()) > captured.as_ref().map_or(0, worth)
}

#[test]
fn defended_squares_are_those_where_the_exchange_loses_nothing() {
    let mut random = Random::new(3);
    let squares: Vec<Square> = Size::new(8, 8).squares().collect();
    let pieces: Vec<Piece> = Piece::all().collect();
    let mut outposts = 0;
    for _ in 0..1500 {
        let mut board = Board::new(Size::new(8, 8)).unwrap();
        let mut setup = Setup {
            attacked: Attacked::Defended,
            ..Setup::default()
        };
        board.set_blocked(random.pick(&squares).unwrap(), true);
        board.set_start(random.pick(&squares));
        for _ in 0..4 + random.below(36) {
            let square = random.pick(&squares).unwrap();
            if board.is_open(square) && board.start() != Some(square) {
                setup.pieces.insert(square, random.pick(&pieces).unwrap());
            }
        }
        let position = Position::new(board.clone(), setup.clone());
        if let Some(gone) = random.pick(&Vec::from_iter(setup.pieces.keys().copied())) {
            let without = position.without(gone);
            assert_eq!(
                without.grid(),
                Position::new(board.clone(), without.setup().clone()).grid()
            );
        }
        for &square in squares
            .iter()
            .filter(|&&at| board.is_open(at) && !setup.holds(at))
        {
            let is_safe = !loses_material(&board, &setup, square, Colour::White);
            let text = saved_form(&board, &setup);
            assert_eq!(position.is_crossable(square), is_safe, "{square}\n{text}");
            outposts += usize::from(is_safe && position.contest(square).len() == 2);
        }
    }
    assert!(outposts > 1000);
}

/// Where the knight is, how many ordered stops it has made, and which targets are left.
type State = (Square, usize, Vec<Square>);

struct Rules<'a>(&'a Board, &'a Setup);

impl Rules<'_> {
    fn arrive(&self, (_, mut made, mut left): State, square: Square) -> State {
        while self.1.via.get(made) == Some(&square) {
            made += 1;
        }
        left.retain(|&target| target != square);
        (square, made, left)
    }

    fn first(&self) -> State {
        let start = self.0.start().unwrap();
        self.arrive((start, 0, self.1.targets.iter().copied().collect()), start)
    }

    fn is_done(&self, (square, made, left): &State) -> bool {
        *made == self.1.via.len()
            && left.is_empty()
            && self.0.destination().is_none_or(|end| end == *square)
    }

    fn onward(&self, state: &State) -> Vec<State> {
        let Self(board, setup) = *self;
        let start = board.start().unwrap();
        let side = setup
            .pieces
            .get(&start)
            .map_or(setup.side, |knight| knight.colour);
        let is_legal = |next: &State| {
            let is_attacked = setup
                .pieces
                .iter()
                .any(|(&from, piece)| piece.colour != side && attacks(board, setup, from, next.0));
            let is_free = match setup.pieces.get(&next.0).filter(|_| next.0 != start) {
                Some(piece) => {
                    piece.colour != side
                        && board.destination() == Some(next.0)
                        && self.is_done(next)
                }
                None => true,
            };
            is_free
                && match setup.attacked {
                    Attacked::Avoided => !is_attacked,
                    Attacked::Defended => !loses_material(board, setup, next.0, side),
                    Attacked::Allowed => true,
                }
        };
        let squares = oracle::neighbours(board, Leaper::KNIGHT, state.0).into_iter();
        squares
            .map(|square| self.arrive(state.clone(), square))
            .filter(is_legal)
            .collect()
    }
}

pub fn random_position(random: &mut Random) -> Position {
    let size = Size::new(3 + random.below(8) as i64, 3 + random.below(8) as i64);
    let (mut board, mut setup) = (Board::new(size).unwrap(), Setup::default());
    let squares: Vec<Square> = size.squares().collect();
    for _ in 0..random.below(5) {
        board.set_blocked(random.pick(&squares).unwrap(), true);
    }
    board.set_start(random.pick(&squares));
    board.set_destination(random.pick(&squares).filter(|_| random.below(4) > 0));
    let open: Vec<Square> = size
        .squares()
        .filter(|&square| board.is_open(square))
        .collect();
    let pieces: Vec<Piece> = Piece::all().collect();
    for _ in 0..random.below(6) {
        setup
            .pieces
            .insert(random.pick(&open).unwrap(), random.pick(&pieces).unwrap());
    }
    if let Some(piece) = setup.pieces.get_mut(&board.start().unwrap()) {
        piece.kind = PieceKind::Knight;
    }
    for _ in 0..random.below(4) * random.below(2) {
        setup.via.extend(random.pick(&open));
    }
    for _ in 0..random.below(5) * random.below(2) {
        setup.targets.extend(random.pick(&open));
    }
    if setup.has_pieces() {
        setup.side = random.pick(&[Colour::White, Colour::Black]).unwrap();
        setup.attacked = random
            .pick(&[
                Attacked::Avoided,
                Attacked::Avoided,
                Attacked::Defended,
                Attacked::Allowed,
            ])
            .unwrap();
    }
    Position::new(board, setup)
}

pub fn moves(position: &Position) -> Option<usize> {
    position
        .shortest_path(Leaper::KNIGHT, &Budget::default())
        .unwrap()
        .moves()
}

/// Those of so many random positions that have a start and somewhere to go.
fn random_questions(seed: u64, tries: usize) -> impl Iterator<Item = Position> {
    let mut random = Random::new(seed);
    (0..tries)
        .map(move |_| random_position(&mut random))
        .filter(Position::has_ends)
}

#[test]
fn a_leg_on_a_large_board_is_the_path_of_a_whole_search() {
    let mut random = Random::new(5);
    for _ in 0..150 {
        let mut board = Board::new(Size::new(330, 200)).unwrap();
        let density = 55 + random.below(20);
        for square in board.size().squares() {
            board.set_blocked(square, random.below(100) < density);
        }
        let (row, col) = (random.below(190) as i64, random.below(320) as i64);
        board.set_start(Some(Square::new(row, col)));
        let end = Square::new(row + random.below(10) as i64, col + random.below(10) as i64);
        board.set_destination(Some(end));
        let whole = knightpath::shortest_path(&board, Leaper::KNIGHT).unwrap_or_default();
        let setup = Setup {
            via: vec![end],
            ..Setup::default()
        };
        let route = Position::new(board, setup)
            .shortest_path(Leaper::KNIGHT, &Budget::default())
            .unwrap();
        assert_eq!(*route.path, whole);
    }
}

#[test]
fn routes_are_legal_and_shortest() {
    let mut solved = 0;
    for position in random_questions(1, 4000) {
        let rules = Rules(position.board(), position.setup());
        let best = pathfinding::prelude::bfs(
            &rules.first(),
            |state| rules.onward(state),
            |state| rules.is_done(state),
        );
        let route = position
            .shortest_path(Leaper::KNIGHT, &Budget::default())
            .unwrap();
        let text = saved_form(position.board(), position.setup());
        assert_eq!(
            route.path.len(),
            best.map_or(0, |path| path.len()),
            "{text}"
        );
        if let [_, landings @ ..] = &route.path[..] {
            let follow = |state: State, &square: &Square| {
                rules
                    .onward(&state)
                    .into_iter()
                    .find(|next| next.0 == square)
                    .expect(&text)
            };
            assert!(
                rules.is_done(&landings.iter().fold(rules.first(), follow)),
                "{text}"
            );
            assert_eq!(route.unmade().count(), 0);
            solved += 1;
        }
    }
    assert!(solved > 1000);
}

#[test]
fn a_piece_in_the_way_is_one_whose_removal_helps() {
    let (mut found, mut together) = (0, 0);
    for position in random_questions(2, 6000) {
        let setup = Setup {
            via: Vec::new(),
            targets: Default::default(),
            ..Setup::clone(position.setup())
        };
        let position = Position::new(position.board().clone(), setup);
        let (start, budget) = (position.board().start().unwrap(), &Budget::default());
        let analysis =
            Analysis::new(position.clone().into(), Leaper::KNIGHT, start, 0, budget).unwrap();
        let Ok(InTheWay::Pieces(hindrances)) = analysis.in_the_way(budget).unwrap() else {
            continue;
        };
        let without = |gone: &dyn Fn(Square) -> bool| {
            let mut setup = Setup::clone(position.setup());
            setup.pieces.retain(|&square, _| !gone(square));
            let rules = Rules(position.board(), &setup);
            pathfinding::prelude::bfs(
                &rules.first(),
                |state| rules.onward(state),
                |state| rules.is_done(state),
            )
            .map(|path| path.len() - 1)
        };
        for hindrance in hindrances
            .iter()
            .filter(|hindrance| hindrance.moves_without.is_some())
        {
            assert_eq!(
                hindrance.moves_without,
                without(&|square| square == hindrance.square)
            );
            found += 1;
        }
        if hindrances
            .iter()
            .any(|hindrance| hindrance.moves_without.is_none())
        {
            let is_named = |square| {
                hindrances
                    .iter()
                    .any(|hindrance| hindrance.square == square)
            };
            assert_eq!(without(&is_named), without(&|_| true));
            together += 1;
        }
        assert_eq!(
            hindrances.is_empty(),
            without(&|_| true) == moves(&position)
        );
    }
    assert!(found > 50);
    assert!(together > 20, "{together}");
}

#[test]
fn a_knight_is_pinned_just_when_leaving_would_uncover_its_king() {
    let (mut random, mut pins) = (Random::new(5), 0);
    for _ in 0..40_000 {
        let position = random_position(&mut random);
        let (board, start) = (position.board(), position.board().start().unwrap());
        let own_king = Piece::new(position.side(), PieceKind::King);
        let kings = Vec::from_iter(position.standing().filter(|&(_, piece)| piece == own_king));
        let [(king, _)] = kings[..] else { continue };
        let mut gone = Setup::clone(position.setup());
        gone.pieces.remove(&start);
        let mut shielded = Board::clone(board);
        shielded.set_blocked(start, true);
        let is_pinned = position.standing().any(|(square, piece)| {
            piece.colour != position.side()
                && attacks(board, &gone, square, king)
                && !attacks(&shielded, &gone, square, king)
        });
        assert_eq!(
            position.pin().is_some(),
            is_pinned,
            "{}",
            saved_form(board, position.setup())
        );
        let is_in_check = position.standing().any(|(square, piece)| {
            piece.colour != position.side() && attacks(&shielded, &gone, square, king)
        });
        assert_eq!(position.check().is_some(), is_in_check);
        pins += usize::from(is_pinned);
    }
    assert!(pins > 10, "{pins}");
}

#[test]
fn the_coaches_drills_have_their_known_lengths() {
    assert_eq!(moves(&queen_drill()), Some(158));
    assert_eq!(moves(&pawn_drill()), Some(151));
}

#[test]
fn dealt_stars_and_targets_can_be_reached() {
    let budget = &Budget::default();
    for seed in 0..50 {
        assert!(
            moves(&star_puzzle(Size::new(5, 6), Leaper::KNIGHT, seed, budget).unwrap()) >= Some(6)
        );
        let position = random_position(&mut Random::new(seed));
        if let Some(target) = fresh_target(&position, Leaper::KNIGHT, seed, budget).unwrap() {
            let mut board = Board::clone(position.board());
            board.set_destination(Some(target));
            let setup = Setup {
                via: Vec::new(),
                targets: Default::default(),
                ..Setup::clone(position.setup())
            };
            assert!(moves(&Position::new(board, setup)) >= Some(1));
        }
    }
}
