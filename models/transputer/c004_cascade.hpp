// As many IMS C004s as its ports need, wired as `clos_layout` says. One configuration link serves
// them all, through a selector that has no delay. The dissertation says only that C004s cascade.
#pragma once

#include "models/transputer/ims_c004.hpp"

namespace linkwave {

class c004_cascade : public component, chip_select_protocol::forward {
 public:
  struct config {
    link_settings link;

    void declare(parameter_list& parameters) { link.declare(parameters); }
    void check(const site& where) const;
  };

  /// `where` gives the size of the port array `link`.
  c004_cascade(const sc_core::sc_module_name& name, const config& settings, const site& where);
  static std::vector<port_spec> ports();

  link_port& link(std::uint32_t index) { return links_.at(index).port; }
  link_port& config_link() { return config_.port; }
  target_socket<chip_select_protocol> chip_select{"chip_select", *this};

 private:
  void select(std::uint32_t chip, sim_time now) override;
  void obey(const switch_command& command, sim_time now) override;
  void steer_to(std::uint32_t chip, sim_time now);
  void catch_up(sim_time now) const;

  clos_layout layout_;
  std::uint32_t chip_count_ = layout_.leaves() + layout_.spines();
  link_switch selector_;  // a link to each chip, and then the one from outside
  link_connector config_{"config", selector_.link(chip_count_)};
  std::deque<ims_c004> chips_;
  std::deque<link_connector> links_;
  std::uint32_t selected_ = 0;
};

}  // namespace linkwave
