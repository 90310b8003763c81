// How IMS C004s are cascaded. Up to 32 ports take one chip. More take a folded Clos network: each
// leaf has 11 ports and a link to each of 21 spines, and with 2 × 11 − 1 spines no connection
// between free ports is ever blocked (Clos, 1953). The leaves are the first chips.
#pragma once

#include <cstdint>

#include "models/core/units.hpp"

namespace linkwave {

inline constexpr std::uint32_t c004_links = 32;

/// The first byte of a message on a C004's configuration link.
enum class c004_command : std::uint8_t {
  connect_input,      ///< input, output
  connect_links,      ///< link, link
  enquire,            ///< output; the answer is its input, with bit 7 set if it is connected
  confirm,            ///< ends a sequence of connections
  reset,              ///< disconnects every output
  disconnect_output,  ///< output
  disconnect_links,   ///< link, link
};

class clos_layout {
 public:
  static constexpr std::uint32_t most_ports = 11 * c004_links;

  explicit clos_layout(std::uint32_t ports)
      : per_leaf_(ports <= c004_links ? c004_links : most_ports / c004_links),
        leaves_(divide_up(ports, per_leaf_)) {}

  std::uint32_t leaves() const { return leaves_; }
  std::uint32_t spines() const { return c004_links - per_leaf_; }
  std::uint32_t leaf_of(std::uint32_t port) const { return port / per_leaf_; }
  std::uint32_t link_of(std::uint32_t port) const { return port % per_leaf_; }
  /// A leaf's link to a spine. The spine's link to a leaf has that leaf's number.
  std::uint32_t link_to(std::uint32_t spine) const { return per_leaf_ + spine; }

 private:
  std::uint32_t per_leaf_;
  std::uint32_t leaves_;
};

}  // namespace linkwave
