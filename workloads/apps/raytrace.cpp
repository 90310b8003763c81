#include "workloads/apps/raytrace.hpp"

#include "workloads/apps/ray_tracer.hpp"

namespace linkwave {
namespace {

constexpr std::size_t tile_side = 4;
/// About this many pixels are checked against every triangle.
constexpr std::size_t sampled_pixels = 256;

}  // namespace

void raytrace::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 1, 8192, "Rows and columns of pixels");
  parameters.add("detail", detail, 8, 512,
                 "Facets round the pot, which has 2.75 × detail² triangles");
}

raytrace::raytrace(const config& settings, const site& where)
    : program(where),
      config_(checked(settings, where)),
      tiles_across_(divide_up<std::size_t>(config_.n, tile_side)),
      scene_(*this, config_.detail),
      image_(shared_array<std::uint32_t>(std::size_t{config_.n} * config_.n)),
      tiles_(shared_array<std::uint32_t>(tiles_across_ * tiles_across_)),
      queues_(shared_array<task_queue>(where.processors)),
      queue_locks_(new_locks(where.processors)) {
  const processor_grid<2> owners(where.processors);
  std::uint32_t queued = 0;
  for (std::uint32_t rank = 0; rank < where.processors; ++rank) {
    const index_range rows = owners.share(rank, 0, {0, tiles_across_});
    const index_range columns = owners.share(rank, 1, {0, tiles_across_});
    queues_.values[rank].next = queued;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      for (std::size_t column = columns.begin; column < columns.end; ++column) {
        tiles_.values[queued++] = static_cast<std::uint32_t>(row * tiles_across_ + column);
      }
    }
    queues_.values[rank].end = queued;
  }
}

// No queue grows, so one round of them leaves all empty.
void raytrace::run(program_thread& self) {
  for (std::uint32_t turn = 0; turn < self.ranks(); ++turn) {
    while (const auto tile = take_tile(self, (self.rank() + turn) % self.ranks()))
      render(self, *tile);
  }
  self.barrier();
}

std::optional<std::uint32_t> raytrace::take_tile(program_thread& self, std::uint32_t owner) {
  task_queue& queue = queues_.values[owner];
  const std::uint32_t end = self.load_part(queues_, queue.end);
  // A look without the lock spares the idle from queueing for what is gone. It may be stale, but a
  // queue that once was empty stays so.
  const bool empty = self.load_part(queues_, queue.next) == end;
  self.compute(cost::compare + loop_instructions);
  if (empty) return std::nullopt;
  self.lock(queue_locks_ + owner);
  const std::uint32_t next = self.load_part(queues_, queue.next);
  self.compute(cost::compare + cost::add);
  if (next < end) self.store_part(queues_, queue.next, next + 1);
  self.unlock(queue_locks_ + owner);
  if (next == end) return std::nullopt;
  return self.load(tiles_, next);
}

void raytrace::render(program_thread& self, std::size_t tile) {
  const ray_tracer tracer(scene_, &self);
  const std::size_t n = config_.n;
  const std::size_t top = tile / tiles_across_ * tile_side;
  const std::size_t left = tile % tiles_across_ * tile_side;
  for (std::size_t row = top; row < std::min(top + tile_side, n); ++row) {
    for (std::size_t column = left; column < std::min(left + tile_side, n); ++column) {
      self.store(image_, row * n + column, tracer.pixel(row, column, n));
      self.compute(loop_instructions);
    }
    self.compute(loop_instructions);
  }
  report_progress(static_cast<double>(++rendered_) / static_cast<double>(tiles_.values.size()));
}

void raytrace::verify() const {
  if (rendered_ != tiles_.values.size()) {
    throw std::runtime_error("raytrace: some tile was not rendered exactly once");
  }
  const std::size_t n = config_.n;
  const std::size_t sample_stride = n * n / sampled_pixels | 1U;
  for (std::size_t i = 0; i < n * n; ++i) {
    const ray_tracer tracer(
        scene_, nullptr,
        i % sample_stride == 0 ? ray_tracer::search::every_triangle : ray_tracer::search::grid);
    require_close("raytrace: pixel", i, image_.values[i], tracer.pixel(i / n, i % n, n), 0);
  }
}

}  // namespace linkwave
