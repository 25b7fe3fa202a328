//! The settings of glibc's allocator that keep the program within its limit on memory.

/// By default each thread's arena keeps the blocks of up to 32 MiB that it has freed. On many threads, the copies of a
/// large map that are no longer in use would then take more room than those that are.
#[expect(unsafe_code)]
pub fn return_large_blocks() {
    // SAFETY: the calls take no pointers, and come before any other thread is started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}
