//! A program in an 80×24 pseudo-terminal, for the end-to-end tests and the keypress benchmarks.
#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only there so that a broken program fails the test instead of hanging it.
const GIVE_UP: Duration = Duration::from_secs(60);

pub struct Session {
    pub terminal: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    pty: Option<Pty>,
    cooked: String,
}

struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    reader: JoinHandle<()>,
}

impl Session {
    /// Runs a shell line in `folder`, with `$KP` for the binary and the state folder inside `folder`.
    pub fn start(folder: &Path, line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.cwd(folder);
        command.env("KP", env!("CARGO_BIN_EXE_knightpath"));
        command.env("XDG_STATE_HOME", folder.join("state"));
        command.env("XDG_CACHE_HOME", folder.join("cache"));
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env("XDG_CONFIG_HOME", folder.join("config"));
        let settings = ["NO_COLOR", "TMUX", "STY", "ZELLIJ", "KNIGHTPATH_GRAPHICS"];
        let clipboards = [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WSL_DISTRO_NAME",
            "SSH_CONNECTION",
            "SSH_CLIENT",
            "SSH_TTY",
        ];
        for name in settings.into_iter().chain(clipboards) {
            command.env_remove(name);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let mut screen = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        let reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                if sender
                    .send((Instant::now(), buffer[..count].to_vec()))
                    .is_err()
                {
                    break;
                }
            }
        });
        let pty = Pty {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            chunks,
            reader,
        };
        Self {
            terminal: vt100::Parser::default(),
            output: Vec::new(),
            child,
            pty: Some(pty),
            cooked,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty
            .as_mut()
            .unwrap()
            .keyboard
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.terminal = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        self.pty
            .as_ref()
            .unwrap()
            .master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().contents()
    }

    /// Takes in the next output, and returns when it arrived.
    pub fn receive(&mut self, patience: Duration) -> Option<Instant> {
        let (arrived, chunk) = self.pty.as_ref()?.chunks.recv_timeout(patience).ok()?;
        self.terminal.process(&chunk);
        self.output.extend(chunk);
        Some(arrived)
    }

    /// Waits until `is_done`, and returns when the output that made it so arrived.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> Instant {
        let (began, mut arrived) = (Instant::now(), Instant::now());
        while !is_done(self) {
            assert!(
                began.elapsed() < GIVE_UP,
                "waited in vain at\n{}",
                self.screen()
            );
            arrived = self.receive(Duration::from_millis(20)).unwrap_or(arrived);
        }
        arrived
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(|session| session.screen().contains(words));
        self
    }

    /// Waits until nothing has been drawn for a while.
    pub fn quiet(&mut self) -> &mut Self {
        let began = Instant::now();
        while self.receive(Duration::from_millis(250)).is_some() {
            assert!(began.elapsed() < GIVE_UP, "it never stops drawing");
        }
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let line = format!("kill -s {name} {}", self.pid());
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &line])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Leaves the terminal as a shell does when a job has stopped.
    pub fn cook(&mut self) -> &mut Self {
        let name = self.pty.as_ref().unwrap().master.tty_name().unwrap();
        let mut stty = std::process::Command::new("stty");
        assert!(
            stty.arg("sane")
                .stdin(std::fs::File::open(name).unwrap())
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Closes the terminal under the program.
    pub fn hang_up(&mut self) -> &mut Self {
        let Pty {
            master,
            chunks,
            reader,
            keyboard,
        } = self.pty.take().unwrap();
        drop(chunks);
        // The reader lets go of the terminal at the next output, which a resize provokes.
        master
            .resize(PtySize {
                rows: 30,
                ..PtySize::default()
            })
            .unwrap();
        reader.join().unwrap();
        drop((keyboard, master));
        self
    }

    #[track_caller]
    pub fn ended(&mut self) -> ExitStatus {
        let began = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                // The reader ends with the terminal, unless something that the program started holds it open.
                while self.receive(Duration::from_millis(200)).is_some() {}
                return status;
            }
            assert!(
                began.elapsed() < GIVE_UP,
                "still running at\n{}",
                self.screen()
            );
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Whether the terminal is in every way as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.terminal.screen();
        !screen.alternate_screen()
            && !screen.bracketed_paste()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.pty.as_ref().unwrap().master.get_termios()) == self.cooked
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
