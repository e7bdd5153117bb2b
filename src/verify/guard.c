// Maps the buffer and both guards as inaccessible, then opens up the pages in the middle.
#include "verify/guard.h"

#include <sys/mman.h>
#include <unistd.h>

static size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

bool guarded_create(GuardedBuffer *buffer, size_t bytes) {
    size_t page = page_size();
    size_t usable = (bytes / page + 1) * page;
    *buffer = (GuardedBuffer){0};

    unsigned char *pages =
        mmap(NULL, usable + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        return false;
    *buffer = (GuardedBuffer){.begin = pages + page, .end = pages + page + usable};
    if (mprotect(buffer->begin, usable, PROT_READ | PROT_WRITE) != 0) {
        guarded_destroy(buffer);
        return false;
    }
    return true;
}

void guarded_destroy(GuardedBuffer *buffer) {
    size_t page = page_size();
    if (buffer->begin)
        munmap(buffer->begin - page, (size_t)(buffer->end - buffer->begin) + 2 * page);
    *buffer = (GuardedBuffer){0};
}

void *guarded_span(const GuardedBuffer *buffer, size_t bytes, GuardSide side) {
    return side == GUARD_BEFORE ? buffer->begin : buffer->end - bytes;
}
