//! The requests of `planeur_api::documents`, carried to Pyodide as a plain WebAssembly module, so that one
//! wheel suits every version of it. `python/browser/_native.py` is the other side.
//!
//! A request and its reply are each one packet: a line of JSON, and then the bytes.

// Naming an export or an import is unsafe to Rust. No pointer is followed here.
#![allow(unsafe_code)]

mod carrier;
mod machine;

use std::cell::RefCell;

use planeur::Progress;

use self::carrier::Carrier;

thread_local! {
    static PACKET: RefCell<Vec<u8>> = RefCell::default();
    static CARRIER: RefCell<Carrier> = RefCell::default();
}

#[link(wasm_import_module = "python")]
unsafe extern "C" {
    /// Returns 0 once the user has asked to stop.
    safe fn proceed() -> u32;
}

/// Makes room for a request, and returns where to write it. It is null if memory is short.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    PACKET.with_borrow_mut(|packet| {
        *packet = Vec::new();
        if packet.try_reserve_exact(length).is_err() {
            return std::ptr::null_mut();
        }
        packet.resize(length, 0);
        packet.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and returns the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    let reply = carrier::answer(&PACKET.take(), &mut |_: &Progress| proceed() != 0);
    let length = reply.len();
    PACKET.set(reply);
    length
}

/// Where the reply is.
#[unsafe(no_mangle)]
pub extern "C" fn reply() -> *const u8 {
    PACKET.with_borrow(|packet| packet.as_ptr())
}
