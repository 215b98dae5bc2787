//! Ctrl-C and SIGTERM. They end the program at once, unless it has work that it can stop and save.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use planeur_host::temporary;

/// The exit statuses, which are those that a shell gives.
const AFTER_CTRL_C: u8 = 130;
#[cfg(unix)]
const AFTER_SIGTERM: u8 = 143;

/// `timeout` sends its signal twice. Only a Ctrl-C that comes later than this is a second one.
const ECHO: Duration = Duration::from_millis(300);

static HAS_WORK_TO_SAVE: AtomicBool = AtomicBool::new(false);

/// The exit status that the first signal asks for, and when it came.
static FIRST: OnceLock<(u8, Instant)> = OnceLock::new();

static BEFORE_EXIT: OnceLock<fn()> = OnceLock::new();

/// Takes the signals over. If that fails, they end the program as they usually do.
pub fn listen() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGINT, SIGTERM};
        let (ready, is_ready) = std::sync::mpsc::channel::<()>();
        _ = std::thread::Builder::new().spawn(move || {
            let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
                return;
            };
            drop(ready);
            for signal in &mut signals {
                receive(if signal == SIGINT { AFTER_CTRL_C } else { AFTER_SIGTERM });
            }
        });
        _ = is_ready.recv();
    }
    #[cfg(not(unix))]
    {
        _ = ctrlc::set_handler(|| receive(AFTER_CTRL_C));
    }
}

fn receive(status: u8) {
    let (_, first) = FIRST.get_or_init(|| (status, Instant::now()));
    let is_second_ctrl_c = status == AFTER_CTRL_C && first.elapsed() > ECHO;
    if is_second_ctrl_c || !HAS_WORK_TO_SAVE.load(Ordering::SeqCst) {
        BEFORE_EXIT.get().inspect(|tidy| tidy());
        temporary::exit(status);
    }
}

/// From now on a signal only asks the program to stop, and a second Ctrl-C ends it.
pub fn wait_for_saving() {
    HAS_WORK_TO_SAVE.store(true, Ordering::SeqCst);
}

/// Has a function called if a signal ends the program.
pub fn before_exit(tidy: fn()) {
    _ = BEFORE_EXIT.set(tidy);
}

pub fn has_come() -> bool {
    FIRST.get().is_some()
}

/// The status to end on after a signal.
pub fn exit_status() -> u8 {
    FIRST.get().map_or(AFTER_CTRL_C, |(status, _)| *status)
}
