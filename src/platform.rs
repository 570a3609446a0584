//! All that differs between Unix and other systems: signals and process groups.

pub use system::{kill_process_group, on_hang_up, on_termination, set_own_process_group, suspend};

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Pid, Signal, kill_current_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    /// Calls `handle`, on a thread of its own, with the exit status that suits each signal that
    /// asks the process to end.
    pub fn on_termination(mut handle: impl FnMut(u8) + Send + 'static) -> std::io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT])?;
        let listen = move || signals.forever().for_each(|signal| handle(128 + signal as u8));
        std::thread::Builder::new().spawn(listen).map(drop)
    }

    /// Calls `handle` when the terminal on standard output goes away. SIGHUP does not always come:
    /// it goes to the session's leader, which need not pass it on.
    pub fn on_hang_up(handle: impl FnOnce() + Send + 'static) {
        std::thread::spawn(|| {
            let stdout = std::io::stdout();
            let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                handle();
            }
        });
    }

    /// Stops the job as Ctrl-Z does in a shell, and returns when it is continued.
    pub fn suspend() -> std::io::Result<()> {
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    /// Puts the command and whatever it starts into a process group of their own.
    pub fn set_own_process_group(command: &mut Command) {
        command.process_group(0);
    }

    /// Kills such a group. It may be gone already.
    pub fn kill_process_group(child: &mut Child) {
        let _ = rustix::process::kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command};

    pub fn on_termination(_handle: impl FnMut(u8) + Send + 'static) -> std::io::Result<()> {
        Ok(())
    }

    pub fn on_hang_up(_handle: impl FnOnce() + Send + 'static) {}

    pub fn suspend() -> std::io::Result<()> {
        Ok(())
    }

    pub fn set_own_process_group(_command: &mut Command) {}

    pub fn kill_process_group(child: &mut Child) {
        let _ = child.kill();
    }
}
