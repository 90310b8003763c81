#include "cli/host/huge_pages.hpp"

#include <linux/mman.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>

namespace linkwave {

void put_heap_on_huge_pages() {
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  const std::size_t heap = mallinfo2().arena;
  if (heap < 8 * huge_page) return;
  char* const end = static_cast<char*>(sbrk(0));
  const std::size_t last_part = reinterpret_cast<std::uintptr_t>(end) % huge_page;
  const std::size_t whole_pages = (heap - last_part) / huge_page * huge_page;
  // It is advice, which a system may decline.
  madvise(end - last_part - whole_pages, whole_pages, MADV_COLLAPSE);
}

}  // namespace linkwave
