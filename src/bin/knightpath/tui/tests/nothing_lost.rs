//! Nothing is lost: no board is dropped and no file replaced, but by a question that was drawn first.
//!
//! The model knows only what a user could: the screen, the folder, and the keys that it pressed. Boards that are no
//! edits of each other have different sizes here, and that is how it tells them apart.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
    sync::mpsc::{self, Sender},
};

use knightpath::{Board, Random, Size, chess::Position};

use super::*;
use crate::tui::{document::Revision, jobs::Task};

const NAMES: [&str; 5] = ["a.txt", "b.txt", "c.txt", "d.txt", "e.txt"];
const IN_OWN_SYMBOLS: &str = "..#...\nK....H\n..#...\n";
const ACTS: usize = 16;
/// Undo and save.
const EVERYDAY_ACTS: [usize; 2] = [1, 4];
const STEPS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Consent {
    Discard,
    Overwrite,
    DeleteRecovery,
}

struct Model {
    folder: tempfile::TempDir,
    random: Random,
    /// Each run keeps to a few kinds of act, so that rare orders of them come up.
    acts: Vec<usize>,
    user: User,
    /// Slow jobs end when these are dropped.
    gates: Vec<Sender<()>>,
    /// What a key would agree to: the question in the last frame, or one that follows its own key at once.
    offered: BTreeSet<Consent>,
    given: BTreeSet<Consent>,
    files: BTreeMap<&'static str, String>,
    board: Board,
    revision: Revision,
    /// The board as it came, if it came from no file. Nobody made that.
    ready_made: Option<Board>,
    /// What a crash left unsaved.
    rescued: Option<Board>,
    next_height: i64,
    log: Vec<String>,
}

fn parsed(text: &str) -> Option<Board> {
    text.parse().ok()
}

impl Model {
    fn new(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.txt"), IN_OWN_SYMBOLS).unwrap();
        fs::write(folder.path().join("b.txt"), DETOUR).unwrap();
        let first = file(&folder.path().join(NAMES[seed as usize % 2]));
        let user = User::keeping(Some(&folder.path().join("state")), launch_of(first));
        let mut random = Random::new(seed);
        let mut model = Self {
            acts: EVERYDAY_ACTS
                .into_iter()
                .chain([(); 5].map(|()| random.below(ACTS)))
                .collect(),
            random,
            gates: Vec::new(),
            offered: BTreeSet::new(),
            given: BTreeSet::new(),
            files: BTreeMap::new(),
            board: Board::clone(user.app.editor.board()),
            revision: user.app.editor.revision(),
            ready_made: None,
            rescued: None,
            next_height: 5,
            log: Vec::new(),
            folder,
            user,
        };
        model.files = model.read_files();
        model
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read_files(&self) -> BTreeMap<&'static str, String> {
        let read = |name| Some((name, fs::read_to_string(self.path(name)).ok()?));
        NAMES.into_iter().filter_map(read).collect()
    }

    fn is_safe(&self, board: &Board) -> bool {
        let mut saved = self.files.values().filter_map(|text| parsed(text));
        self.ready_made.as_ref() == Some(board) || saved.any(|saved| saved == *board)
    }

    fn press(&mut self, keys: &str) {
        self.log.push(keys.into());
        self.user.burst(keys);
    }

    /// Keys that may bring a question. Behind a slow job, it would not follow them at once.
    fn command(&mut self, keys: &str, asks: Consent) {
        self.press(keys);
        if !self.user.app.is_waiting() {
            self.offered.insert(asks);
        }
    }

    fn command_with_name(&mut self, keys: &str, asks: Consent) {
        let name = self.random.pick(&NAMES).unwrap();
        let was_in_dialog = !self.user.app.editor.dialogs.is_empty();
        self.press(&format!("{keys} Ctrl-U"));
        self.log.push(name.into());
        self.user
            .handle(Event::Paste(self.path(name).display().to_string()));
        self.command("Enter", asks);
        // The name may have gone to a prompt that was open already, whose own question follows.
        if was_in_dialog && !self.user.app.is_waiting() {
            self.offered.extend([Consent::Discard, Consent::Overwrite]);
        }
    }

    fn answer(&mut self, key: &str) {
        let agrees = |consent: &Consent| match consent {
            Consent::Discard | Consent::Overwrite => key == "y",
            Consent::DeleteRecovery => key == "n",
        };
        self.given
            .extend(self.offered.iter().copied().filter(agrees));
        self.command(key, Consent::Overwrite);
    }

    fn draw(&mut self) {
        self.log.push("(frame)".into());
        let screen = text(&self.user.tick().frame());
        let titles = [
            ("Unsaved changes", Consent::Discard),
            ("Overwrite?", Consent::Overwrite),
            ("Recover ", Consent::DeleteRecovery),
        ];
        let drawn = titles
            .into_iter()
            .filter(|(title, _)| screen.contains(title));
        self.offered = drawn.map(|(_, consent)| consent).collect();
    }

    /// As `G` and `!` do, with a board of a new size.
    fn start_job(&mut self, task: Task, is_slow: bool) {
        let app = &self.user.app;
        if !app.editor.dialogs.is_empty() || app.is_waiting() || !self.gates.is_empty() {
            return;
        }
        self.log
            .push(format!("({}, slow: {is_slow})", <&str>::from(task)));
        self.next_height += 1;
        let opened = Opened::blank(Size::new(4, self.next_height)).unwrap();
        let result = match task {
            Task::Hunting => Action::from(opened),
            _ => Action::Generated(Position::from(opened.reading.board).into()),
        };
        let (gate, opened) = mpsc::channel::<()>();
        if is_slow {
            self.gates.push(gate);
        } else {
            drop(gate);
        }
        self.offered.clear();
        self.user.app.editor.tasks.start(task, move |_| {
            let _ = opened.recv();
            Ok(result)
        });
    }

    fn end_jobs(&mut self) {
        self.log.push("(jobs end)".into());
        self.gates.clear();
    }

    fn restart(&mut self) {
        self.log.push("(restart)".into());
        let opened = match self.user.app.editor.document().path() {
            Some(path) => file(path),
            None => Opened::example(1),
        };
        let state = self.path("state");
        let old = std::mem::replace(&mut self.user, User::on("SD"));
        self.gates.clear();
        if old.handed == Some(TerminalAction::Exit) {
            old.app.recovery.discard();
            old.app.recovery.flush();
        } else {
            self.rescued = Some(self.board.clone()).filter(|board| !self.is_safe(board));
            old.hang_up(&state);
        }
        self.user = User::keeping(Some(&state), launch_of(opened));
        self.offered.clear();
        self.look_at_board(true);
    }

    fn look_at_board(&mut self, is_new: bool) {
        let document = self.user.app.editor.document();
        self.board = Board::clone(document.board());
        self.revision = document.revision();
        if is_new {
            let own = document
                .path()
                .and_then(|path| fs::read_to_string(path).ok());
            let is_from_a_file = own.is_some_and(|text| !text.trim().is_empty());
            self.ready_made = (!is_from_a_file).then(|| self.board.clone());
        }
    }

    fn act(&mut self) {
        let usual = self.random.pick(&self.acts).unwrap();
        let is_usual = self.random.below(5) > 0;
        match if is_usual {
            usual
        } else {
            self.random.below(ACTS)
        } {
            0 => {
                let way = self.random.pick(&["h", "j", "k", "l"]).unwrap();
                self.press(&format!("{way} Space"));
            }
            // Among keys that wait, an undo gives up a board where the model cannot see it.
            1 if self.user.app.is_waiting() => {}
            1 => self.press("u"),
            2 => self.press("Ctrl-R"),
            3 => {
                let mut board = self.board.clone();
                board.set_ends(board.destination(), board.start());
                self.log.push("(paste)".into());
                if self.gates.is_empty() {
                    self.user.handle(Event::Paste(board.to_string()));
                }
            }
            4 => self.command("Ctrl-S", Consent::Overwrite),
            5 => self.command_with_name("S", Consent::Overwrite),
            6 => self.command_with_name("Ctrl-E 4", Consent::Overwrite),
            7 => self.command_with_name("Ctrl-O", Consent::Discard),
            8 => {
                let keys = self.random.pick(&["q", "q", "Ctrl-N", "e 2"]).unwrap();
                self.command(keys, Consent::Discard);
            }
            9 => self.answer("y"),
            10 => {
                let key = self.random.pick(&["n", "n", "s", "a"]).unwrap();
                self.answer(key);
            }
            11 => self.press("Esc"),
            12 => {
                let is_slow = self.random.below(4) == 0;
                self.start_job(Task::Generating, is_slow);
            }
            13 if self.gates.is_empty() => self.start_job(Task::Hunting, true),
            14 if self.gates.is_empty() => self.restart(),
            13 | 14 => self.end_jobs(),
            _ => self.draw(),
        }
    }

    fn check_files(&mut self) -> Result<BTreeSet<i64>, &'static str> {
        let files = self.read_files();
        let mut saved_heights = BTreeSet::new();
        for (name, new) in files
            .iter()
            .filter(|&(name, new)| self.files.get(name) != Some(new))
        {
            let size = parsed(new).map(|board| board.size());
            saved_heights.extend(size.map(|size| size.height));
            let Some(old) = self.files.get(name).filter(|old| !old.trim().is_empty()) else {
                continue;
            };
            if self.given.contains(&Consent::Overwrite) {
                continue;
            }
            if size.is_none() || parsed(old).map(|board| board.size()) != size {
                return Err("a file was replaced by something else, unasked");
            }
            if old.contains('K') && new.contains(['X', 'S', 'D']) {
                return Err("a file lost its symbols, unasked");
            }
        }
        self.files = files;
        Ok(saved_heights)
    }

    fn check(&mut self) -> Result<(), &'static str> {
        let saved_heights = self.check_files()?;
        let document = self.user.app.editor.document();
        let has_quit = self.user.handed == Some(TerminalAction::Exit);
        let is_new = document.is_untouched() && document.revision() != self.revision;
        // Keys that waited for a generated board save that one, which took this one's place as an edit does.
        let heights = [self.board.size().height, self.next_height];
        let is_kept = self.is_safe(&self.board)
            || heights.iter().any(|height| saved_heights.contains(height));
        if (has_quit || is_new) && !is_kept && !self.given.contains(&Consent::Discard) {
            return Err("a board was dropped, unasked");
        }
        let own = document
            .path()
            .and_then(|path| fs::read_to_string(path).ok());
        if own.is_some_and(|text| parsed(&text).is_none() && !text.trim().is_empty()) {
            return Err("the open file holds no board");
        }
        let seems_saved = document.path().is_some() && !document.is_modified();
        self.look_at_board(is_new);
        if seems_saved && !self.is_safe(&self.board) {
            return Err("a board seems to be saved, and is in no file");
        }
        self.rescued.take_if(|rescued| {
            *rescued == self.board || self.given.contains(&Consent::DeleteRecovery)
        });
        if let Some(rescued) = &self.rescued {
            let entries = self.path("state").read_dir().unwrap().flatten();
            let mut texts = entries.filter_map(|entry| fs::read_to_string(entry.path()).ok());
            if !texts.any(|text| text.ends_with(&rescued.to_string())) {
                return Err("a recovery file was deleted, unasked");
            }
        }
        if has_quit {
            self.restart();
        }
        Ok(())
    }

    fn run(&mut self) -> Result<(), &'static str> {
        for _ in 0..STEPS {
            if self.user.app.editor.dialogs.is_empty() {
                self.offered.clear();
            }
            self.act();
            // Esc may have stopped a slow job.
            if self.user.app.editor.tasks.is_idle() {
                self.gates.clear();
            }
            if self.gates.is_empty() {
                self.user.settle();
            }
            self.check()?;
            if self.gates.is_empty() {
                self.given.clear();
            }
        }
        Ok(())
    }
}

#[test]
fn no_board_is_dropped_and_no_file_replaced_but_by_a_question_that_was_drawn() {
    // Most of the time is spent waiting, for slow jobs and for the disk.
    const THREADS: u64 = 8;
    let try_seeds = |first| {
        let seeds = (first..effort(240)).step_by(THREADS as usize);
        Vec::from_iter(seeds.filter_map(|seed| {
            let mut model = Model::new(seed);
            let fault = model.run().err()?;
            Some((fault, format!("seed {seed}: {}", model.log.join(", "))))
        }))
    };
    let threads =
        Vec::from_iter((0..THREADS).map(|first| std::thread::spawn(move || try_seeds(first))));
    let faults = threads
        .into_iter()
        .flat_map(|thread| thread.join().unwrap());
    let mut faults = Vec::from_iter(faults);
    faults.sort_by_key(|(_, log)| std::cmp::Reverse(log.len()));
    let shortest = BTreeMap::from_iter(faults);
    assert!(shortest.is_empty(), "{shortest:#?}");
}
