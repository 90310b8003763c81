#include "workloads/synthetic/remote_access.hpp"

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t shortest_pause = 500;
constexpr std::uint64_t pause_spread = 10'000;

}  // namespace

void remote_access::config::declare(parameter_list& parameters) {
  parameters.add("access", access, {"read", "write", "modify"},
                 "The kind of every access; `modify` reads and then writes");
  parameters.add("count", count, 1, 1'000'000'000, "Accesses in all");
  parameters.add("blocks", blocks, 1, 1'000'000'000, "Blocks visited before starting over");
  parameters.add("size", size, bytes(1), kibibytes(64), "Bytes of each access");
  parameters.add("block", block, bytes(1), kibibytes(64),
                 "The unit in which the machine interleaves its memory");
}

void remote_access::config::check(const site& /*where*/) const {
  if (size > block) throw value_error("an access must fit in a block", {"size", "block"});
}

remote_access::remote_access(const config& settings, const site& where)
    : config_(checked(settings, where)),
      nodes_(where.processors),
      random_(where.seed, "remote_access") {}

std::span<const operation> remote_access::next_batch() {
  if (made_ == config_.count) return {};
  const std::uint64_t visit = made_++ % config_.blocks;
  // Every block whose home is node 0 is passed over, unless there is no other node.
  const std::uint64_t block = nodes_ == 1 ? visit : visit + visit / (nodes_ - 1) + 1;
  batch_[0] = {.value = shortest_pause + random_.below(pause_spread)};
  batch_[1] = {
      .value = block * config_.block.value,
      .size = static_cast<std::uint32_t>(config_.size.value),
      .kind = config_.access == access_kind::write ? operation_kind::write : operation_kind::read};
  if (config_.access != access_kind::modify) return std::span(batch_).first(2);
  batch_[2] = batch_[1];
  batch_[2].kind = operation_kind::write;
  return batch_;
}

}  // namespace linkwave
