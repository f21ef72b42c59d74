//! The allocator of our binaries.
//!
//! On Linux it asks for huge pages for large buffers. With 4 KiB pages, a grid costs a page fault
//! for every 4096 cells, and a search across many rows causes TLB misses. On every platform, it
//! turns running out of memory into a message and exit status 2, where Rust would abort.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

/// For a binary's `#[global_allocator]`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allocator;

// SAFETY: a block's layout decides whether `huge` or `System` serves it, and the caller passes the
// same layout for as long as the block lives. So each block goes back to where it came from.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        or_exit(huge::map(layout).unwrap_or_else(|| unsafe { System.alloc(layout) }))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above. A fresh mapping is all zeros.
        or_exit(huge::map(layout).unwrap_or_else(|| unsafe { System.alloc_zeroed(layout) }))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see the comment on this `impl`.
        unsafe {
            if huge::serves(layout) {
                huge::unmap(block, layout);
            } else {
                System.dealloc(block, layout);
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that `size` makes a valid layout and that `block` has `old`.
        // The copy is between two live blocks, and no longer than either.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            match (huge::serves(old), huge::serves(new)) {
                (false, false) => or_exit(System.realloc(block, old, size)),
                (true, true) => or_exit(huge::remap(block, old, new)),
                _ => {
                    let moved = self.alloc(new);
                    moved.copy_from_nonoverlapping(block, old.size().min(size));
                    self.dealloc(block, old);
                    moved
                }
            }
        }
    }
}

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // Stderr has no buffer, so this allocates nothing.
        let _ = io::stderr().write_all(b"error: there is not enough memory for this input\n");
        std::process::exit(2);
    }
    block
}

#[cfg(target_os = "linux")]
mod huge {
    use std::alloc::Layout;
    use std::ptr::null_mut;

    const PAGE: usize = 2 << 20;

    /// Whether a block gets huge pages. From a quarter of a huge page on, clearing one costs less
    /// than the page faults of small pages.
    pub fn serves(layout: Layout) -> bool {
        layout.size() >= PAGE / 4 && layout.align() <= 4096
    }

    /// The kernel aligns a mapping to huge pages if its length is a whole number of them.
    fn length(layout: Layout) -> usize {
        layout.size().next_multiple_of(PAGE)
    }

    fn or_null(block: *mut libc::c_void) -> *mut u8 {
        if block == libc::MAP_FAILED { null_mut() } else { block.cast() }
    }

    /// `None` if this module does not serve the layout, and null if there is no memory.
    pub fn map(layout: Layout) -> Option<*mut u8> {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: a new anonymous mapping overlaps nothing, and the advice changes no contents.
        serves(layout).then(|| unsafe {
            let block = libc::mmap(null_mut(), length(layout), access, kind, -1, 0);
            libc::madvise(block, length(layout), libc::MADV_HUGEPAGE);
            or_null(block)
        })
    }

    /// # Safety
    /// `block` is a live mapping of this module with the layout `old`.
    pub unsafe fn remap(block: *mut u8, old: Layout, new: Layout) -> *mut u8 {
        or_null(unsafe {
            libc::mremap(block.cast(), length(old), length(new), libc::MREMAP_MAYMOVE)
        })
    }

    /// # Safety
    /// `block` is a live mapping of this module with this layout.
    pub unsafe fn unmap(block: *mut u8, layout: Layout) {
        unsafe { libc::munmap(block.cast(), length(layout)) };
    }
}

/// Elsewhere it serves nothing.
#[cfg(not(target_os = "linux"))]
mod huge {
    use std::alloc::Layout;

    pub fn serves(_: Layout) -> bool {
        false
    }

    pub fn map(_: Layout) -> Option<*mut u8> {
        None
    }

    pub unsafe fn remap(_: *mut u8, _: Layout, _: Layout) -> *mut u8 {
        std::ptr::null_mut()
    }

    pub unsafe fn unmap(_: *mut u8, _: Layout) {}
}
