//! Runs someone's program once, and leaves none of its processes behind.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use knightpath::{Budget, Stoppable};

use super::{files, process::Process};

const LOOK_EVERY: Duration = Duration::from_millis(250);
const MESSAGES_KEPT: usize = 4096;
/// How long the pipes may stay open after the program is gone, held by a process that left its group.
const LINGER: Duration = Duration::from_millis(500);
/// A longer gap between two looks at the program means that we were stopped, and is not held against it.
const LONGEST_TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    Hung,
    Flooded,
}

#[derive(Debug)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The beginning of its standard error.
    pub messages: Vec<u8>,
    pub read_its_input: bool,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub command: Vec<OsString>,
    pub time_limit: Duration,
}

impl Program {
    /// The same program, with ten times as long for a run.
    pub fn given_more_time(&self) -> Self {
        Self {
            time_limit: self.time_limit.saturating_mul(10),
            ..self.clone()
        }
    }

    /// Work that ends once a file that the command names is no longer as it is now.
    pub fn await_change(&self) -> impl FnOnce(&Budget) -> Stoppable<()> + use<> {
        let command = self.command.clone();
        let stamps = move || {
            let files = command
                .iter()
                .flat_map(std::fs::metadata)
                .filter(|file| file.is_file());
            Vec::from_iter(files.map(|file| (file.modified().ok(), file.len())))
        };
        let known = stamps();
        move |budget| loop {
            let last = stamps();
            thread::sleep(LOOK_EVERY);
            budget.check()?;
            // A file that a compiler is still writing cannot be run yet.
            if last != known && stamps() == last {
                return Ok(());
            }
        }
    }

    /// `squares` is how many the input asks about.
    pub fn run(&self, input: String, squares: usize, budget: &Budget) -> Result<Run> {
        let input_length = input.len();
        let (mut unread, mut feed) = io::pipe()?;
        let mut child = self.spawn(unread.try_clone()?)?;
        thread::spawn(move || feed.write_all(input.as_bytes()));
        let flooded = Arc::new(AtomicBool::new(false));
        // Far more than a numbered board, a list of all its squares, or a judge's table of distances.
        let most = (16 << 20) + 32 * input_length.max(squares);
        let output = collect(child.output.take(), most, most, flooded.clone());
        let messages = collect(
            child.messages.take(),
            MESSAGES_KEPT,
            most + (64 << 20),
            flooded.clone(),
        );

        let mut time = Duration::ZERO;
        let ending = self.wait(&child, &flooded, &mut time, budget);
        drop(child);
        budget.check()?;
        let deadline = Instant::now() + LINGER;
        let (output, messages) = (drain(&output, deadline), drain(&messages, deadline));
        let ending = if flooded.load(Ordering::Relaxed) {
            Ending::Flooded
        } else {
            ending?
        };
        let read_its_input = io::copy(&mut unread, &mut io::sink())? < input_length as u64;
        Ok(Run {
            ending,
            time,
            output,
            messages,
            read_its_input,
        })
    }

    /// What the program did, unless it ran to a good end.
    pub fn mishap(&self, run: &Run) -> Option<String> {
        let limit = self.time_limit.as_secs_f64();
        match run.ending {
            Ending::Hung => Some(format!(
                "hung: no answer within the time limit of {limit} s"
            )),
            Ending::Flooded => Some("flooded its output, and was stopped".into()),
            Ending::Exited(status) if !status.success() => Some(format!("crashed ({status})")),
            Ending::Exited(_) => None,
        }
    }

    fn wait(
        &self,
        child: &Process,
        flooded: &AtomicBool,
        spent: &mut Duration,
        budget: &Budget,
    ) -> io::Result<Ending> {
        let mut last_look = Instant::now();
        loop {
            if flooded.load(Ordering::Relaxed) {
                return Ok(Ending::Flooded);
            }
            if let Some(status) = child.try_wait()? {
                return Ok(Ending::Exited(status));
            }
            if *spent > self.time_limit || budget.check().is_err() {
                return Ok(Ending::Hung);
            }
            thread::sleep(
                (*spent / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
            *spent += last_look.elapsed().min(LONGEST_TICK);
            last_look = Instant::now();
        }
    }

    fn spawn(&self, input: io::PipeReader) -> Result<Process> {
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
        let name = files::shown(name.as_ref());
        Process::spawn(&mut command).with_context(|| {
            format!(
                "cannot start {name}. If it is source code, compile it, or name its interpreter, as in `-- python3 mine.py`. \
                 It runs with no shell, so write ./NAME for a program in this folder, and each argument as a word of its own"
            )
        })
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
    let Some(mut pipe) = pipe else {
        return receiver;
    };
    thread::spawn(move || {
        let (mut buffer, mut total) = ([0; 16384], 0);
        while total <= most {
            let Ok(count @ 1..) = pipe.read(&mut buffer) else {
                return;
            };
            if total < kept && sender.send(buffer[..count].to_vec()).is_err() {
                return;
            }
            total += count;
        }
        flooded.store(true, Ordering::Relaxed);
    });
    receiver
}

fn drain(pipe: &Receiver<Vec<u8>>, deadline: Instant) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Ok(chunk) = pipe.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        bytes.extend(chunk);
    }
    bytes
}
