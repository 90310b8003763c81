// Puts a large machine's state on huge pages.
#pragma once

namespace linkwave {

/// Each event of a machine with a thousand nodes touches other pages than the last one did, and
/// a miss in the host's TLB then costs as much as the one in its caches. A small heap is left
/// alone.
void put_heap_on_huge_pages();

}  // namespace linkwave
