#include "cli/output/json.hpp"

namespace linkwave {

json to_json(const reading& figure) {
  if (figure.count) return *figure.count;
  const std::optional<double> value = figure.value();
  return value ? json(*value) : json();
}

json in_nanoseconds(sim_time time) {
  if (time % 1ns == sim_time::zero()) return time / 1ns;
  return std::chrono::duration<double, std::nano>(time).count();
}

std::string to_text(const json& value, int indent) {
  return value.dump(indent, ' ', false, json::error_handler_t::replace);
}

json parse_stored(const std::string& text) {
  json stored = json::parse(text, nullptr, false);
  if (!stored.is_object() || stored["format"] != 1) return {};
  return stored;
}

}  // namespace linkwave
