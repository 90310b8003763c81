// The program's heap is mimalloc's, which keeps objects of one size together, on huge pages if the
// system grants them. A short run otherwise spends a fifth of its time on page faults, and a large
// machine on finding its nodes in memory. The library leaves the choice to whoever links it.
#include <mimalloc.h>
#include <sys/mman.h>

#include <memory>
#include <new>

namespace linkwave {
namespace {

// mimalloc's own option would first take the system's reserved huge pages, of which a forked run of
// a sweep may then find none left.
void offer_huge_pages() {
  constexpr std::size_t segment = std::size_t{32} << 20U;  // mimalloc aligns its blocks to these
  std::size_t size = 5 * segment;
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) return;
  madvise(start, size, MADV_HUGEPAGE);
  std::align(segment, segment, start, size);
  mi_manage_os_memory(start, size, /*is_committed=*/true, /*is_large=*/false, /*is_zero=*/true,
                      /*numa_node=*/-1);
}

/// Before the libraries' initializers, since SystemC's clears 3 MiB.
[[gnu::used, gnu::section(".preinit_array")]] constexpr auto* at_start = &offer_huge_pages;

}  // namespace
}  // namespace linkwave

// mimalloc's own `new` aborts when memory runs out.
void* operator new(std::size_t size) {
  void* block = mi_malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void* operator new[](std::size_t size) { return operator new(size); }
