//! All that differs between Unix and other systems: signals, processes and access to files.

pub use system::*;

#[cfg(unix)]
mod system {
    use std::fs::{self, File, Permissions};
    use std::io::IsTerminal;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Pid, Signal, kill_current_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    /// Calls `handle`, on a thread of its own, with the exit status that suits each signal that
    /// asks the process to end. Away from a terminal, SIGHUP is left as it is, which `nohup` needs.
    pub fn on_termination(mut handle: impl FnMut(u8) + Send + 'static) -> std::io::Result<()> {
        let hang_up =
            (std::io::stdout().is_terminal() || std::io::stderr().is_terminal()).then_some(SIGHUP);
        let mut signals = signal_hook::iterator::Signals::new(
            [SIGTERM, SIGINT, SIGQUIT].into_iter().chain(hang_up),
        )?;
        let listen = move || signals.forever().for_each(|signal| handle(128 + signal as u8));
        std::thread::Builder::new().spawn(listen).map(drop)
    }

    /// Ends the process by the signal that an exit status stands for. Only then does a shell stop
    /// the loop that it is in.
    pub fn end_by_signal(status: u8) {
        let _ = signal_hook::low_level::emulate_default_handler(i32::from(status) - 128);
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

    pub fn is_running(process: i32) -> bool {
        let is_there =
            |pid| rustix::process::test_kill_process(pid) != Err(rustix::io::Errno::SRCH);
        process > 0 && Pid::from_raw(process).is_some_and(is_there)
    }

    /// Closes a file or a folder to other users, where its file system can.
    pub fn make_private(path: &Path) {
        let mode = if path.is_dir() { 0o700 } else { 0o600 };
        let _ = fs::set_permissions(path, Permissions::from_mode(mode));
    }

    /// Whether renaming `new` over `old` keeps its owner, its rights and all its names.
    pub fn can_stand_in_for(new: &File, old: &File) -> bool {
        let access = |file: &File| {
            let about = file.metadata().ok()?;
            Some((about.uid(), about.gid(), about.mode(), about.nlink()))
        };
        access(new) == access(old) && extended_attributes(new) == extended_attributes(old)
    }

    /// An access control list is one of these.
    #[cfg(target_os = "linux")]
    fn extended_attributes(file: &File) -> std::collections::BTreeMap<Vec<u8>, Vec<u8>> {
        const LONGEST: usize = 1 << 16;
        let fetch = |call: &dyn Fn(&mut [u8]) -> rustix::io::Result<usize>| {
            let mut bytes = vec![0; LONGEST];
            let length = call(&mut bytes).unwrap_or(0);
            bytes[..length].to_vec()
        };
        let names = fetch(&|bytes| rustix::fs::flistxattr(file, bytes));
        let value = |name: &[u8]| fetch(&|bytes| rustix::fs::fgetxattr(file, name, bytes));
        names.split(|&byte| byte == 0).map(|name| (name.to_vec(), value(name))).collect()
    }

    #[cfg(not(target_os = "linux"))]
    fn extended_attributes(_file: &File) -> Vec<u8> {
        Vec::new()
    }
}

#[cfg(not(unix))]
mod system {
    use std::fs::File;
    use std::path::Path;
    use std::process::{Child, Command};

    pub fn on_termination(_handle: impl FnMut(u8) + Send + 'static) -> std::io::Result<()> {
        Ok(())
    }

    pub fn end_by_signal(_status: u8) {}

    pub fn on_hang_up(_handle: impl FnOnce() + Send + 'static) {}

    pub fn suspend() -> std::io::Result<()> {
        Ok(())
    }

    pub fn is_running(_process: i32) -> bool {
        false
    }

    pub fn make_private(_path: &Path) {}

    pub fn can_stand_in_for(_new: &File, _old: &File) -> bool {
        true
    }

    pub fn set_own_process_group(_command: &mut Command) {}

    pub fn kill_process_group(child: &mut Child) {
        let _ = child.kill();
    }
}
