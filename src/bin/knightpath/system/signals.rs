//! Ending on a signal, once what we started has been tidied away.

use std::io;

use crate::system::files;

/// Ends the process as the signal would have.
pub fn die_of(signal: i32) -> ! {
    files::remove_unfinished();
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal);
}

/// The signals that ask a process to end, less those that it was told to ignore, as by `nohup`.
#[cfg(unix)]
pub fn fatal() -> Vec<i32> {
    use std::process::{Command, Stdio};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Only unsafe code can ask for a disposition, but a child inherits "ignore" and can show it.
    let is_ignored = |name: &str| {
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", &format!("kill -s {name} $$")])
            .stdin(Stdio::null());
        shell.status().is_ok_and(|status| status.success())
    };
    let mut signals = vec![SIGTERM];
    if !is_ignored("HUP") {
        signals.push(SIGHUP);
    }
    // Shells ignore these two together, for a job in the background.
    if !is_ignored("INT") {
        signals.extend([SIGINT, SIGQUIT]);
    }
    signals
}

/// From now on, a fatal signal first removes any file that is half written.
pub fn tidy_files_on_exit() -> io::Result<()> {
    #[cfg(unix)]
    {
        let mut signals = signal_hook::iterator::Signals::new(fatal())?;
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                die_of(signal);
            }
        });
    }
    Ok(())
}
