//! Hearing signals, and ending on one once what we started has been tidied away.

use std::{io, time::Duration};

use super::{files, process};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "Windows has no signals"))]
pub enum Signal {
    /// With its number.
    End(i32),
    Suspend,
    /// The process has been stopped and continued, and a shell may have had the terminal meanwhile.
    Continued,
    Resized,
}

/// For a process that is about to end.
pub fn tidy() {
    process::kill_all();
    files::remove_unfinished();
}

/// A panic on any thread then ends the process, and all that it has started. Hooks that are set later run first.
pub fn end_on_panic() {
    const PANIC_EXIT: i32 = 101;
    /// The thread that panicked may hold a lock that tidying needs.
    const PATIENCE: Duration = Duration::from_secs(3);
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        let (done, tidied) = std::sync::mpsc::channel::<()>();
        let _ = std::thread::Builder::new().spawn(move || {
            tidy();
            drop(done);
        });
        let _ = tidied.recv_timeout(PATIENCE);
        std::process::exit(PANIC_EXIT);
    }));
}

/// Ends the process as the signal would have.
pub fn die_of(signal: i32) -> ! {
    tidy();
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal);
}

/// For a command that has no screen to give back.
pub fn obey() -> io::Result<()> {
    obey_unless(|| false)
}

/// Like [`obey`], but the process goes on after a Ctrl-C for which `takes_interrupt` is true.
pub fn obey_unless(takes_interrupt: impl Fn() -> bool + Send + 'static) -> io::Result<()> {
    const INTERRUPT: i32 = 2;
    watch(move |signal| match signal {
        Signal::End(INTERRUPT) if takes_interrupt() => {}
        Signal::End(number) => die_of(number),
        Signal::Suspend => process::suspend_all(),
        Signal::Continued | Signal::Resized => {}
    })
}

/// From now on, another thread hands each signal to `hear`.
#[cfg(unix)]
pub fn watch(hear: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    use std::io::IsTerminal;

    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };

    // A signal that we were told to ignore, as by `nohup`, stays ignored. Only Linux tells safe code which those
    // are, as a mask. Elsewhere, output that goes to no terminal is taken as the sign of `nohup`.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let guess = u128::from(!io::stdout().is_terminal()) << (SIGHUP - 1);
    let ignored = ignored.unwrap_or(guess);
    let ends = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
    let ends = ends.filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let heard = ends.chain([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]);
    let mut signals = signal_hook::iterator::Signals::new(heard)?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            match signal {
                // Caught, a file-size limit is a failed write instead of the end of the process.
                SIGXFSZ => {}
                SIGTSTP => hear(Signal::Suspend),
                SIGCONT => hear(Signal::Continued),
                SIGWINCH => hear(Signal::Resized),
                _ => hear(Signal::End(signal)),
            }
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch(_: impl Fn(Signal)) -> io::Result<()> {
    Ok(())
}
