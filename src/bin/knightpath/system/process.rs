//! The processes that we have started. Each has its own group, so it hears no signal unless we pass one on.

use std::{
    collections::BTreeMap,
    io,
    process::{Child, ChildStderr, ChildStdout, Command, ExitStatus},
    sync::{Mutex, MutexGuard, PoisonError},
};

#[cfg(unix)]
use rustix::process::{Pid, Signal, getegid, kill_process_group};

/// By process id.
static RUNNING: Mutex<BTreeMap<u32, Child>> = Mutex::new(BTreeMap::new());

fn running() -> MutexGuard<'static, BTreeMap<u32, Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it ends its whole group.
#[derive(Debug)]
pub struct Process {
    id: u32,
    pub output: Option<ChildStdout>,
    pub messages: Option<ChildStderr>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        {
            use std::os::unix::process::CommandExt;
            // Naming our own group id changes nothing but makes std fork. Under posix_spawn, Ctrl-Z can stop the
            // child before it has left our process group, and we would wait for it for ever.
            command.process_group(0).gid(getegid().as_raw());
        }
        let mut running = running();
        let mut child = command.spawn()?;
        let process = Self {
            id: child.id(),
            output: child.stdout.take(),
            messages: child.stderr.take(),
        };
        running.insert(process.id, child);
        Ok(process)
    }

    pub fn try_wait(&self) -> io::Result<Option<ExitStatus>> {
        running()
            .get_mut(&self.id)
            .map_or(Ok(None), Child::try_wait)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(mut child) = running().remove(&self.id) {
            kill(&mut child);
        }
    }
}

/// Each call fails if there is nothing left to kill.
fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    let _ = child.kill();
    let _ = child.wait();
}

/// For a process that is about to end. The lock is kept, so that no thread starts another or reports this as a crash.
pub fn kill_all() {
    let mut running = running();
    running.values_mut().for_each(kill);
    std::mem::forget(running);
}

/// Stops them and this process, until the shell continues us.
pub fn suspend_all() {
    #[cfg(unix)]
    {
        let running = running();
        let send = |signal| {
            for child in running.values() {
                let _ = kill_process_group(Pid::from_child(child), signal);
            }
        };
        send(Signal::STOP);
        let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
        send(Signal::CONT);
    }
}
