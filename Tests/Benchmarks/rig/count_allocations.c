// For LD_PRELOAD: counts a process's allocations in the first 8 bytes of the file that ALLOCATION_COUNT names.
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t);

static _Atomic long before_start, *count = &before_start;

__attribute__((constructor)) static void start(void) {
    count = mmap(NULL, sizeof *count, PROT_READ | PROT_WRITE, MAP_SHARED, open(getenv("ALLOCATION_COUNT"), O_RDWR), 0);
    if (count == MAP_FAILED) abort();
}

void *malloc(size_t size) { return ++*count, __libc_malloc(size); }
void *calloc(size_t number, size_t size) { return ++*count, __libc_calloc(number, size); }
void *realloc(void *old, size_t size) { return ++*count, __libc_realloc(old, size); }
void *aligned_alloc(size_t alignment, size_t size) { return ++*count, __libc_memalign(alignment, size); }

int posix_memalign(void **memory, size_t alignment, size_t size) {
    *memory = aligned_alloc(alignment, size);
    return *memory ? 0 : ENOMEM;
}
