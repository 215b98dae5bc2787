//! The graphics card, and when the machine forbids it.

use planeur::gpu::Gpu;
use planeur::{Message, message};

use crate::{memory, variable};

/// A driver maps far more memory than it uses, and crashes if it cannot.
const LEAST_ADDRESS_SPACE: u64 = 4_000_000_000;

/// The card of this process. Nothing is opened until an engine wants it.
#[cfg(feature = "gpu")]
pub fn card() -> Option<Gpu> {
    static GPU: std::sync::LazyLock<Gpu> =
        std::sync::LazyLock::new(|| Gpu::new(planeur_gpu::Cards::new(choice)));
    Some(GPU.clone())
}

/// This build has no card.
#[cfg(not(feature = "gpu"))]
pub fn card() -> Option<Gpu> {
    None
}

/// The number of the card to take, from 0.
fn choice() -> Result<usize, Message> {
    let text = variable("PLANEUR_GPU").unwrap_or("1".to_owned());
    if text.trim().eq_ignore_ascii_case("off") {
        return Err(message!("gpu-off"));
    }
    if memory::address_space().is_some_and(|bytes| bytes < LEAST_ADDRESS_SPACE) {
        return Err(message!("gpu-address-space"));
    }
    let index = text.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.ok_or_else(|| message!("gpu-choice", text = text))
}

/// Mesa's drivers look for a desktop, and print errors where there is none. This tells them not to look.
///
/// # Safety
/// That of [`std::env::set_var`]: no other thread may be using the environment.
#[expect(unsafe_code)]
pub unsafe fn keep_drivers_quiet() {
    let may_load_mesa = cfg!(all(feature = "gpu", target_os = "linux")) && choice().is_ok();
    if may_load_mesa && ["XDG_RUNTIME_DIR", "NODEVICE_SELECT"].map(variable) == [None, None] {
        // SAFETY: the caller answers for it.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}
