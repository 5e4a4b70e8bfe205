//! Runs someone's program once, and leaves none of its processes behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use knightpath::Budget;

use crate::system::{files, signals};

const MESSAGES_KEPT: usize = 4096;
/// How long the pipes may stay open after the program is gone, held by a process that left its group.
const LINGER: Duration = Duration::from_millis(500);
/// A longer gap between two looks at the program means that we were stopped, and is not held against it.
const LONGEST_TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    Hung,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The beginning of its standard error.
    pub messages: Vec<u8>,
    pub read_its_input: bool,
}

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub time_limit: Duration,
    /// The signal that asked us to end, or 0. The program has its own process group and would not hear it.
    interrupt: Arc<AtomicUsize>,
    /// Likewise for Ctrl-Z.
    suspend: Arc<AtomicBool>,
    is_stopped: Arc<AtomicBool>,
    /// Each run holds it for reading until its processes are gone.
    running: Arc<RwLock<()>>,
}

impl Program {
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> Self {
        Self {
            command,
            time_limit,
            interrupt: Arc::default(),
            suspend: Arc::default(),
            is_stopped: Arc::default(),
            running: Arc::default(),
        }
    }

    /// The same program, with ten times as long for a run.
    pub fn given_more_time(&self) -> Self {
        Self {
            time_limit: self.time_limit.saturating_mul(10),
            ..self.clone()
        }
    }

    /// Another program, which is stopped and hears signals together with this one.
    pub fn companion(&self, command: Vec<OsString>) -> Self {
        Self {
            command,
            ..self.clone()
        }
    }

    /// Takes over this process's signals, so that the program ends and pauses with it.
    pub fn hear_signals(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            for signal in signals::fatal() {
                signal_hook::flag::register_usize(signal, self.interrupt.clone(), signal as usize)?;
            }
            signal_hook::flag::register(signal_hook::consts::SIGTSTP, self.suspend.clone())?;
        }
        Ok(())
    }

    /// Ends the runs on every thread, and allows no more.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        drop(self.running.write());
    }

    /// `squares` is how many the input asks about.
    pub fn run(&self, input: String, squares: usize, budget: &Budget) -> Result<Run> {
        let running = self.running.read();
        ensure!(
            !self.is_stopped.load(Ordering::Relaxed),
            "the program was stopped"
        );
        let input_length = input.len();
        let (mut unread, mut feed) = io::pipe()?;
        let mut child = self.spawn(unread.try_clone()?)?;
        thread::spawn(move || feed.write_all(input.as_bytes()));
        let flooded = Arc::new(AtomicBool::new(false));
        // Far more than a numbered board, a list of all its squares, or a judge's table of distances.
        let most = (16 << 20) + 32 * input_length.max(squares);
        let output = collect(child.stdout.take(), most, most, flooded.clone());
        let messages = collect(
            child.stderr.take(),
            MESSAGES_KEPT,
            most + (64 << 20),
            flooded.clone(),
        );

        let began = Instant::now();
        let ending = self.wait(&mut child, &flooded, budget);
        let time = began.elapsed();
        kill(&mut child)?;
        drop(running);
        if let signal @ 1.. = self.interrupt.load(Ordering::Relaxed) {
            signals::die_of(signal as i32);
        }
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

    fn wait(&self, child: &mut Child, flooded: &AtomicBool, budget: &Budget) -> io::Result<Ending> {
        let (mut spent, mut last_look) = (Duration::ZERO, Instant::now());
        loop {
            if self.suspend.swap(false, Ordering::Relaxed) {
                suspend_with(child)?;
            }
            if flooded.load(Ordering::Relaxed) {
                return Ok(Ending::Flooded);
            }
            if let Some(status) = child.try_wait()? {
                return Ok(Ending::Exited(status));
            }
            if spent > self.time_limit
                || self.interrupt.load(Ordering::Relaxed) != 0
                || self.is_stopped.load(Ordering::Relaxed)
                || budget.check().is_err()
            {
                return Ok(Ending::Hung);
            }
            thread::sleep((spent / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)));
            spent += last_look.elapsed().min(LONGEST_TICK);
            last_look = Instant::now();
        }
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
        {
            use std::os::unix::process::CommandExt;
            // Naming our own group id changes nothing but makes std fork. Under posix_spawn, Ctrl-Z can stop the
            // child before it has left our process group, and we would wait for it for ever.
            command
                .process_group(0)
                .gid(rustix::process::getegid().as_raw());
        }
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

/// Stops the program and this process, until the shell continues us.
#[cfg(unix)]
fn suspend_with(child: &Child) -> io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = kill_process_group(Pid::from_child(child), Signal::STOP);
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
    let _ = kill_process_group(Pid::from_child(child), Signal::CONT);
    Ok(())
}

#[cfg(not(unix))]
fn suspend_with(_: &Child) -> io::Result<()> {
    Ok(())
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
