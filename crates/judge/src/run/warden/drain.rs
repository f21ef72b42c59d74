//! Empties a program's pipe, so that it never blocks, and keeps a bounded part of what came.

use std::io::Read;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

pub struct Drain {
    bytes: Arc<Mutex<Vec<u8>>>,
    count: Arc<AtomicUsize>,
    /// Disconnects when the pipe has ended.
    ended: Receiver<()>,
}

impl Drain {
    /// Keeps the first `head` bytes and the last `tail`.
    pub fn new(pipe: Option<impl Read + Send + 'static>, head: usize, tail: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let count = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&count);
        let (alive, ended) = mpsc::channel();
        thread::spawn(move || {
            let _alive = alive;
            let Some(mut pipe) = pipe else { return };
            let mut buffer = vec![0; 16 << 10];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                counter.fetch_add(length, Ordering::Relaxed);
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&buffer[..length]);
                if let Some(excess) = bytes.len().checked_sub(head + tail) {
                    bytes.drain(head..head + excess);
                }
            }
        });
        Self { bytes, count, ended }
    }

    /// How many bytes have come since the last call, kept or not.
    pub fn take_count(&self) -> usize {
        self.count.swap(0, Ordering::Relaxed)
    }

    pub fn len(&self) -> usize {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    /// Waits for the pipe's end, but not for long: off Linux, a stray process may hold it open.
    pub fn bytes(&self) -> Vec<u8> {
        let _ = self.ended.recv_timeout(Duration::from_secs(3));
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
