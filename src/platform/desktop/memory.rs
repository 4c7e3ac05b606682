//! Keeping the C library from holding on to memory that the game has freed.

/// Has large blocks, such as pictures, go back to the system when they are freed. glibc begins that
/// way, but stops once the first is freed, and each thread then keeps the most that it ever used.
#[allow(unsafe_code, reason = "a C function that takes no pointer")]
pub(super) fn give_large_blocks_back() {
    const LARGE_BYTES: libc::c_int = 128 << 10;
    // More than a frame's small blocks, which would else be given back and fetched in every frame.
    const KEPT_BYTES: libc::c_int = 4 << 20;
    // SAFETY: it only sets numbers, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES);
        libc::mallopt(libc::M_TRIM_THRESHOLD, KEPT_BYTES);
    }
}
