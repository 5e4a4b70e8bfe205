//! A move table, finished or not.

use crate::{
    Board,
    draw::{Ground, Mark, Picture, Progress, Role, Surface},
    tour::{Form, MoveTable},
};

#[derive(Debug)]
pub struct TablePicture {
    table: MoveTable,
    cycles: Vec<Option<u32>>,
}

impl TablePicture {
    pub fn new(table: &MoveTable) -> Self {
        Self {
            table: table.in_form(Form::OneWay).into_owned(),
            cycles: table.cycle_ids(),
        }
    }
}

impl Picture for TablePicture {
    fn board(&self) -> &Board {
        self.table.board()
    }

    fn caption(&self, _step: usize) -> String {
        "Move table".into()
    }

    fn draw(&self, _: usize, surface: &mut dyn Surface) {
        for square in surface.window().samples() {
            for step in self.table.moves_from(square) {
                let cycle = self.cycles[self.table.size().index(square)].unwrap_or(0);
                surface.mark(
                    Mark::Thread(square, step.destination(square)),
                    Role::Cycle(cycle as usize, Progress::Reached),
                );
            }
        }
    }

    fn ground(&self) -> Ground {
        Ground::Quiet
    }
}
