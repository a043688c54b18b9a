// Memory straight from the kernel.
#pragma once

#include <sys/mman.h>

#include <memory>
#include <new>

#include "base/bytes.h"

namespace pleat {

// Zeroed pages, which cost nothing until they are touched. They go back to the system at the end,
// whereas malloc would keep them in the arena of whichever thread had asked.
class Pages {
 public:
  explicit Pages(size_t size) : start_(map(size), Unmap{size}) {}

  [[nodiscard]] MutableBytes bytes() const { return {start_.get(), start_.get_deleter().size}; }

 private:
  struct Unmap {
    size_t size;
    void operator()(u8* start) const { munmap(start, size); }
  };

  static u8* map(size_t size) {
    void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    // A huge page would make 2 MiB resident for the first byte.
    madvise(start, size, MADV_NOHUGEPAGE);
    return static_cast<u8*>(start);
  }

  std::unique_ptr<u8, Unmap> start_;
};

}  // namespace pleat
