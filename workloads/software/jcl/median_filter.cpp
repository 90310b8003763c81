#include "workloads/software/jcl/median_filter.hpp"

#include <algorithm>
#include <array>

#include "models/core/random_stream.hpp"

namespace linkwave::jcl {
namespace {

using pixel = std::int32_t;

constexpr procedure<median_filter::strip, std::uint64_t> filter_strip{"median"};
constexpr const char* image_path = "/image";

/// Rows of an image, from `top` on. Beyond the image's edge, the nearest pixel stands in.
struct image_rows {
  const blob& content;
  std::int64_t top;
  std::int64_t size;

  std::array<pixel, 9> around(std::int64_t row, std::int64_t column) const {
    std::array<pixel, 9> window{};
    for (std::int64_t i = 0; i < 9; ++i) {
      const std::int64_t y = std::clamp<std::int64_t>(row + i / 3 - 1, 0, size - 1);
      const std::int64_t x = std::clamp<std::int64_t>(column + i % 3 - 1, 0, size - 1);
      std::memcpy(&window[i], &content.data.at(((y - top) * size + x) * sizeof(pixel)),
                  sizeof(pixel));
    }
    return window;
  }

  template <class Median>
  std::uint64_t digest(median_filter::strip rows, Median median) const {
    std::uint64_t sum = 0;
    for (std::int64_t row = rows.first; row < rows.end; ++row) {
      for (std::int64_t column = 0; column < size; ++column) {
        sum = (sum ^ static_cast<std::uint64_t>(median(around(row, column)))) * 0x100000001b3U + 1;
      }
    }
    return sum;
  }
};

pixel median_by_sorting(std::array<pixel, 9> window) {
  std::ranges::sort(window);
  return window[4];
}

/// The least value that five of the nine do not pass.
pixel median_by_counting(const std::array<pixel, 9>& window) {
  pixel least = 255;
  for (const pixel each : window) {
    if (std::ranges::count_if(window, [&](pixel other) { return other <= each; }) >= 5) {
      least = std::min(least, each);
    }
  }
  return least;
}

}  // namespace

void median_filter::config::declare(parameter_list& parameters) {
  parameters.add("size", size, 1, 100'000, "Pixels along a side");
  parameters.add("tasks", tasks, 0, 100'000, "Strips; 0 for one a TaskRunner");
  parameters.add("pixel_time", pixel_time, 0s, 100us, "Processor time for a pixel");
  parameters.add("largest_real", largest_real, 0, 4096,
                 "A larger image has no values, and is filtered by its cost alone");
  settings::declare(parameters);
}

median_filter::median_filter(const config& choices, const site& where)
    : application(where, checked(choices, where)), config_(choices) {
  const std::uint64_t pixels = std::uint64_t{config_.size} * config_.size;
  if (config_.size <= config_.largest_real) {
    random_stream random(where.seed, "image");
    cluster::packer into(image_);
    for (std::uint64_t i = 0; i < pixels; ++i) into.put(static_cast<pixel>(random.below(256)));
  } else {
    image_.filler = pixels * sizeof(pixel);
  }
  const bool is_shared = config_.mode == memory_model::shared;
  for (std::uint32_t node = 0; !is_shared && node <= server(); ++node) {
    install(node, image_path, image_);
  }
  define(filter_strip, std::bind_front(&median_filter::filter, this));
  start_client_on(is_shared ? 0 : server(), [this](client& library) { lead(library); });
}

void median_filter::prepare(const cluster::host& any, instruments& owner) {
  application::prepare(any, owner);
  const std::uint32_t machines = config_.mode == memory_model::shared ? 1 : workers();
  std::uint64_t runners = 0;
  for (std::uint32_t node = 0; node < machines; ++node) {
    runners += config_.task_runners > 0 ? config_.task_runners : any.settings_of(node).cores;
  }
  const std::uint64_t count =
      std::min<std::uint64_t>(config_.tasks > 0 ? config_.tasks : runners, config_.size);
  const auto edge = [&](std::uint64_t i) {
    return static_cast<std::uint32_t>(i * config_.size / count);
  };
  for (std::uint64_t i = 0; i < count; ++i) strips_.push_back({edge(i), edge(i + 1)});
}

void median_filter::lead(client& library) {
  std::vector<ticket<std::uint64_t>> tickets;
  tickets.reserve(strips_.size());
  for (const strip rows : strips_) tickets.push_back(library.execute(filter_strip, rows));
  for (const auto each : tickets) digests_.push_back(library.getForceResult(each));
}

std::uint64_t median_filter::filter(task_context& context, strip rows) const {
  const std::uint64_t top = std::max(rows.first, 1U) - 1;
  const std::uint64_t row_bytes = config_.size * sizeof(pixel);
  const std::uint64_t length = (rows.end + 1 - top) * row_bytes;
  const blob part = config_.mode == memory_model::shared
                        ? image_.slice(top * row_bytes, length)
                        : context.self.node()
                              .files.read(context.self, image_path, top * row_bytes, length)
                              .value();
  context.self.compute(config_.pixel_time * config_.size * (rows.end - rows.first));
  if (part.data.empty()) return 0;
  return image_rows{part, static_cast<std::int64_t>(top), config_.size}.digest(rows,
                                                                               median_by_sorting);
}

void median_filter::verify() const {
  for (std::size_t i = 0; !image_.data.empty() && i < strips_.size(); ++i) {
    if (digests_.at(i) !=
        image_rows{image_, 0, config_.size}.digest(strips_[i], median_by_counting)) {
      throw std::runtime_error("strip " + std::to_string(i) + " of the filtered image is wrong");
    }
  }
}

}  // namespace linkwave::jcl
