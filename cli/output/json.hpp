// JSON whose keys keep their order, and the form that a figure takes in it.
#pragma once

#include <nlohmann/json.hpp>

#include "models/core/statistics.hpp"

namespace linkwave {

using json = nlohmann::ordered_json;

/// A count stays an exact integer, and a ratio without samples is null.
json to_json(const reading& figure);

/// Whole nanoseconds stay an exact integer, however long the run.
json in_nanoseconds(sim_time time);

/// Bytes that are not UTF-8, as in a file's name, are replaced. A negative indent gives one line.
std::string to_text(const json& value, int indent = -1);

/// What a file of ours holds. Null unless it is an object with format 1.
json parse_stored(const std::string& text);

}  // namespace linkwave
