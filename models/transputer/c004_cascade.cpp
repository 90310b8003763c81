#include "models/transputer/c004_cascade.hpp"

#include <fmt/core.h>

#include "models/kernel/scheduling.hpp"

namespace linkwave {

void c004_cascade::config::check(const site& where) const {
  link.check();
  if (where.size_of("link") > clos_layout::most_ports) {
    throw value_error(fmt::format("a cascade has at most {} links", clos_layout::most_ports));
  }
}

std::vector<port_spec> c004_cascade::ports() {
  return {link_port_spec("link", "The links that it switches", port_arity::array),
          link_port_spec("config", "The configuration link of the selected chip"),
          target_port<chip_select_protocol>("chip_select", "From the control node's board")};
}

c004_cascade::c004_cascade(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : component(name),
      layout_(where.size_of("link")),
      selector_(*this, "selector", chip_count_ + 1, checked(settings, where).link, {}) {
  for (std::uint32_t chip = 0; chip < chip_count_; ++chip) {
    chips_.emplace_back(fmt::format("c004[{}]", chip).c_str(), ims_c004::config{settings.link});
    chips_.back().config_link.bind(selector_.link(chip));
  }
  for (std::uint32_t leaf = 0; leaf < layout_.leaves(); ++leaf) {
    for (std::uint32_t spine = 0; spine < layout_.spines(); ++spine) {
      chips_[leaf].link(layout_.link_to(spine)).bind(chips_[layout_.leaves() + spine].link(leaf));
    }
  }
  for (std::uint32_t port = 0; port < where.size_of("link"); ++port) {
    links_.emplace_back(socket_name("link", port),
                        chips_[layout_.leaf_of(port)].link(layout_.link_of(port)));
    links_.back().port.set_number(port);
  }
  steer_to(0, {});
}

/// Bits on the wires meet the switches as they stand at the kernel's time.
void c004_cascade::catch_up(sim_time now) const {
  if (config_.port.settings().level == link_level::pin) synchronize(now, turn::processor);
}

void c004_cascade::select(std::uint32_t chip, sim_time now) {
  if (chip >= chip_count_) throw module_error(name(), fmt::format("there is no chip {}", chip));
  catch_up(now);
  selector_.disconnect(selected_, now);
  steer_to(chip, now);
}

void c004_cascade::steer_to(std::uint32_t chip, sim_time now) {
  selected_ = chip;
  selector_.connect(chip_count_, chip, now);
  selector_.connect(chip, chip_count_, now);
}

void c004_cascade::obey(const switch_command& command, sim_time now) {
  catch_up(now);
  chips_[selected_].obey(command, now);
}

}  // namespace linkwave
