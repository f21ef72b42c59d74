//! Runs the same safe code with wider vectors, on processors that have them.
//!
//! An ordinary build may assume only what every x86-64 has. A function can be compiled
//! for more, and whatever is inlined into it is compiled for more as well.

/// Calls `work`, compiled for AVX2 if the processor has it and `GRIDLAB_PORTABLE` is not set.
///
/// Only code that is inlined gains, so mark the closure and its loops `#[inline(always)]`.
#[allow(unsafe_code)] // This is the one place where a feature check is relied on.
#[inline]
pub(super) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        static AVAILABLE: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
        let is_available =
            || is_x86_feature_detected!("avx2") && std::env::var_os("GRIDLAB_PORTABLE").is_none();

        if *AVAILABLE.get_or_init(is_available) {
            // SAFETY: the processor has every feature that `with_avx2` is compiled for.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
