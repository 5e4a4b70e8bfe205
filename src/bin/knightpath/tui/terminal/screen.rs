//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, stdout};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::ResetColor,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};

#[derive(Debug)]
pub struct Screen {
    mouse: bool,
}

impl Screen {
    pub fn enter(mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        // The theme has already weighed NO_COLOR against --colours.
        crossterm::style::force_color_output(true);
        let screen = Self { mouse };
        screen.take_over()?;
        Ok(screen)
    }

    pub fn take_over(&self) -> io::Result<()> {
        // Crossterm believes that raw mode lasts, but a shell undoes it while we are stopped.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen)?;
        // Windows has no bracketed paste.
        if cfg!(unix) {
            execute!(stdout(), EnableBracketedPaste)?;
        }
        if self.mouse {
            execute!(stdout(), EnableMouseCapture)
        } else {
            Ok(())
        }
    }

    /// Stops the process until the shell continues it.
    pub fn suspend(&self) {
        restore();
        crate::system::process::suspend_all();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: the terminal may be gone.
fn restore() {
    let _ = super::graphics::delete_if_shown(&mut stdout());
    let _ = execute!(stdout(), DisableMouseCapture);
    let _ = execute!(
        stdout(),
        DisableBracketedPaste,
        ResetColor,
        LeaveAlternateScreen,
        Show
    );
    let _ = terminal::disable_raw_mode();
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// The editor has no known way to panic, so this test runs itself again in a terminal and panics there.
    #[test]
    fn a_panic_restores_the_terminal_and_ends_the_solver() {
        if let Some(path) = std::env::var_os("KNIGHTPATH_TEST_PANIC") {
            crate::system::signals::end_on_panic();
            let _screen = super::Screen::enter(true).unwrap();
            let mut solver = std::process::Command::new("sh");
            solver.args(["-c", "trap '' HUP; exec sleep 600"]);
            // The file stays locked for as long as the solver lives.
            solver.stdin(crate::system::files::lock(path.as_ref()).unwrap());
            let _solver = crate::system::process::Process::spawn(&mut solver).unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args([
            "a_panic_restores_the_terminal_and_ends_the_solver",
            "--nocapture",
        ]);
        let file = tempfile::NamedTempFile::new().unwrap();
        command.env("KNIGHTPATH_TEST_PANIC", file.path());
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        let _ = pty
            .master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut bytes);
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert!(file.as_file().try_lock().is_ok());

        let mut terminal = vt100::Parser::default();
        terminal.process(&bytes);
        let screen = terminal.screen();
        assert!(String::from_utf8_lossy(&bytes).contains("\x1b[?2004h"));
        assert!(!screen.alternate_screen() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(screen.contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios(), cooked);
    }
}
