use knightpath::{
    Form, Move, MoveError, MoveTable, Size, Square,
    tour::{Goal, Method},
};

use crate::{
    boards::blank,
    tours::{request, verified},
};

const RING: &str = "765\n0X4\n123\n";

fn at(row: i64, col: i64) -> Square {
    Square::new(row, col)
}

#[test]
fn illegal_moves_are_errors_and_change_nothing() {
    let mut table = MoveTable::square(5).unwrap();
    table.insert(at(0, 0), at(1, 2)).unwrap();
    let before = table.clone();
    assert_eq!(
        table.insert(at(0, 1), at(1, 1)),
        Err(MoveError::NotAKnightMove(at(0, 1), at(1, 1)))
    );
    assert_eq!(
        table.insert(at(0, 1), at(-1, 3)),
        Err(MoveError::NotOpen(at(-1, 3)))
    );
    assert_eq!(
        table.insert(at(0, 0), at(2, 1)),
        Err(MoveError::Taken(at(0, 0)))
    );
    assert_eq!(
        table.insert(at(2, 0), at(1, 2)),
        Err(MoveError::Taken(at(1, 2)))
    );
    assert_eq!(
        table.insert(at(1, 2), at(0, 0)),
        Err(MoveError::Taken(at(0, 0)))
    );
    assert_eq!(
        table.delete(at(1, 2), at(0, 0)),
        Err(MoveError::NoSuchMove(at(1, 2), at(0, 0)))
    );
    assert!(table.insert(at(i64::MAX, i64::MIN), at(0, 0)).is_err());
    assert_eq!(table, before);
    table.delete(at(0, 0), at(1, 2)).unwrap();
    assert_eq!(table, MoveTable::new(Size::new(5, 5)).unwrap());
}

#[test]
fn squares_know_their_moves() {
    let mut table = MoveTable::square(5).unwrap();
    assert_eq!(
        (
            table.available_moves(at(2, 2)),
            table.available_moves(at(0, 0))
        ),
        (8, 2)
    );
    table.insert(at(0, 1), at(2, 0)).unwrap();
    assert_eq!(table.available_moves(at(2, 2)), 7);
    assert!(!table.is_unused(at(2, 0)) && !table.is_unused(at(0, 1)) && table.is_unused(at(0, 0)));
    assert_eq!(
        Move::ALL.map(|step| table.stays_on_board(at(0, 0), step)),
        [false, false, false, false, false, false, true, true]
    );
    table.make_two_way();
    assert_eq!(
        table
            .moves_from(at(2, 0))
            .map(Move::digit)
            .collect::<Vec<_>>(),
        [1]
    );
    table.insert(at(2, 0), at(4, 1)).unwrap();
    assert_eq!(
        table.insert(at(1, 2), at(2, 0)),
        Err(MoveError::Taken(at(2, 0)))
    );
    assert_eq!(
        table.cycle_ids().iter().flatten().collect::<Vec<_>>(),
        [&0; 3]
    );
    table.make_one_way();
    assert_eq!(table.to_string().parse(), Ok(table.clone()));
    table.clear();
    assert!(table.is_unused(at(2, 0)) && !table.is_tourney());
}

#[test]
fn converting_keeps_the_cycles() {
    for seed in 0..20 {
        let tourney =
            verified(&blank(12, 9), request(Method::Neural, Goal::Tourney, seed)).unwrap();
        let mut table = tourney.table.clone();
        let ids = table.cycle_ids();
        assert_eq!(ids.iter().max(), Some(&Some(tourney.cycles as u32 - 1)));
        for (convert, form) in [
            (MoveTable::make_two_way as fn(&mut _), Form::TwoWay),
            (MoveTable::make_one_way, Form::OneWay),
        ] {
            convert(&mut table);
            assert_eq!((table.form(), &table.cycle_ids()), (form, &ids));
            assert_eq!(
                (table.is_tourney(), table.is_tour()),
                (true, tourney.cycles == 1)
            );
        }
    }
}

#[test]
fn tables_are_copied_into_larger_ones() {
    let ring: MoveTable = RING.parse().unwrap();
    let mut pair = MoveTable::for_board(&"......\n.X..X.\n......".parse().unwrap());
    ring.copy_into(&mut pair, at(0, 0)).unwrap();
    assert_eq!(
        ring.copy_into(&mut pair, at(0, 4)),
        Err(MoveError::DoesNotFit(ring.size()))
    );
    assert_eq!(
        ring.copy_into(&mut pair, at(0, 2)),
        Err(MoveError::Taken(at(0, 2)))
    );
    ring.copy_into(&mut pair, at(0, 3)).unwrap();
    assert_eq!(pair.to_string(), "765765\n0X40X4\n123123\n");
    assert!(pair.is_tourney() && !pair.is_tour());
}

#[test]
fn tables_are_built_from_moves() {
    let moves = [Some(Move::ALL[7]), None, None, None, None, None];
    assert_eq!(
        MoveTable::from_moves(Size::new(3, 2), &moves)
            .unwrap()
            .to_string(),
        "7EE\nEEE\n"
    );
    assert!(MoveTable::from_moves(Size::new(2, 3), &moves).is_err());
    assert!(MoveTable::from_moves(Size::new(3, 3), &moves).is_err());
}
