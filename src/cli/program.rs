//! Runs someone's program once, and leaves none of its processes behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::files;

const MESSAGES_KEPT: usize = 4096;
/// How long a pipe may stay open after the program is gone, held by a process that left its group.
const LINGER: Duration = Duration::from_millis(500);

pub enum Ending {
    Exited(ExitStatus),
    Hung,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The beginning of its standard error.
    pub messages: Vec<u8>,
    pub read_its_input: bool,
}

pub struct Program<'a> {
    command: &'a [OsString],
    time_limit: Duration,
    /// The signal that asked us to stop, or 0. The program has its own process group and would not hear it.
    interrupt: Arc<AtomicUsize>,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], time_limit: Duration) -> Result<Self> {
        let interrupt = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        for signal in [
            signal_hook::consts::SIGINT,
            signal_hook::consts::SIGTERM,
            signal_hook::consts::SIGHUP,
        ] {
            signal_hook::flag::register_usize(signal, interrupt.clone(), signal as usize)?;
        }
        Ok(Self {
            command,
            time_limit,
            interrupt,
        })
    }

    pub fn run(&self, input: String) -> Result<Run> {
        let input_length = input.len() as u64;
        let (mut unread, mut feed) = io::pipe()?;
        let mut child = self.spawn(unread.try_clone()?)?;
        thread::spawn(move || feed.write_all(input.as_bytes()));
        let flooded = Arc::new(AtomicBool::new(false));
        // Far more than a numbered board or a list of all its squares.
        let most = (1 << 20) + 32 * input_length as usize;
        let output = collect(child.stdout.take(), most, most, flooded.clone());
        let messages = collect(
            child.stderr.take(),
            MESSAGES_KEPT,
            most + (64 << 20),
            flooded.clone(),
        );

        let began = Instant::now();
        let ending = loop {
            match child.try_wait()? {
                _ if flooded.load(Ordering::Relaxed) => break Ending::Flooded,
                Some(status) => break Ending::Exited(status),
                None if began.elapsed() > self.time_limit
                    || self.interrupt.load(Ordering::Relaxed) != 0 =>
                {
                    break Ending::Hung;
                }
                None => thread::sleep(
                    (began.elapsed() / 8)
                        .clamp(Duration::from_micros(100), Duration::from_millis(10)),
                ),
            }
        };
        kill(&mut child)?;
        if let signal @ 1.. = self.interrupt.load(Ordering::Relaxed) {
            std::process::exit(128 + signal as i32);
        }
        let [output, messages] = [output, messages].map(|pipe| {
            std::iter::from_fn(|| pipe.recv_timeout(LINGER).ok())
                .flatten()
                .collect()
        });
        let ending = if flooded.load(Ordering::Relaxed) {
            Ending::Flooded
        } else {
            ending
        };
        Ok(Run {
            ending,
            output,
            messages,
            read_its_input: io::copy(&mut unread, &mut io::sink())? < input_length,
        })
    }

    fn spawn(&self, input: io::PipeReader) -> Result<Child> {
        let (name, arguments) = self
            .command
            .split_first()
            .context("no program; name one after --")?;
        let mut command = Command::new(name);
        command
            .args(arguments)
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let advice = "it runs with no shell, so write ./NAME for a file here, and each argument as its own word";
        command
            .spawn()
            .with_context(|| format!("cannot start {} ({advice})", files::shown(name.as_ref())))
    }
}

/// Reads a pipe on its own thread, passing on the first `kept` bytes. Past `most`, it raises `flooded`.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    kept: usize,
    most: usize,
    flooded: Arc<AtomicBool>,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut pipe = pipe?;
        let mut buffer = [0; 16384];
        let mut total = 0;
        while total <= most {
            let count = pipe.read(&mut buffer).ok().filter(|&count| count > 0)?;
            if total < kept {
                sender.send(buffer[..count].to_vec()).ok()?;
            }
            total += count;
        }
        flooded.store(true, Ordering::Relaxed);
        Some(())
    });
    receiver
}

fn kill(child: &mut Child) -> io::Result<ExitStatus> {
    // Either call fails if there is nothing left to kill.
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill();
    child.wait()
}
