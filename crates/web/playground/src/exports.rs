//! What the WebAssembly module exports and imports. One buffer holds a request, and then its
//! response.

// Naming an export or an import is all that is unsafe here. No pointer is followed.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::time::Duration;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// Gives the buffer this length, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its response, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn respond() -> usize {
    wordsearch::set_clock(now);
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::respond(buffer, now).into_bytes();
        buffer.len()
    })
}
