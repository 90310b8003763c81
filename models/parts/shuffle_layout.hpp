// A multihop network of columns that a perfect shuffle joins, the last to the first. Nodes are
// numbered down the columns. Link j of row r leads to row (2r + j) mod rows of the next column.
// With k columns of 2^k rows it is ShuffleNet, and with one column a generalized de Bruijn graph.
#pragma once

#include <cstdint>

namespace linkwave {

struct shuffle_layout {
  std::uint32_t columns;
  std::uint32_t rows;

  std::uint32_t neighbor(std::uint32_t node, std::uint32_t link) const {
    return (node / rows + 1) % columns * rows + (2 * (node % rows) + link) % rows;
  }

  /// The first link of a shortest path between two nodes that differ. After h hops from row r, the
  /// links that were taken are the binary digits of what has been added to r × 2^h.
  std::uint32_t link_toward(std::uint32_t from, std::uint32_t to) const {
    std::uint64_t shifted = from % rows;
    const std::uint32_t from_column = from / rows;
    const std::uint32_t to_column = to / rows;
    const std::uint64_t to_row = to % rows;
    // Of a number below twice the rows, without a division.
    const auto wrap = [this](std::uint64_t row) { return row < rows ? row : row - rows; };
    std::uint64_t choices = 1;  // of what is added, until they cover every row
    for (std::uint32_t hops = 1;; ++hops) {
      const std::uint64_t first_digit = choices;
      shifted = wrap(2 * shifted);
      if (choices < rows) choices *= 2;
      const std::uint64_t added = wrap(to_row + rows - shifted);
      if (added >= choices || (from_column + hops) % columns != to_column) continue;
      // With hops to spare either link will do, and the pairs are spread over both.
      return first_digit < rows ? static_cast<std::uint32_t>(added / first_digit)
                                : (from ^ to) & 1U;
    }
  }
};

}  // namespace linkwave
