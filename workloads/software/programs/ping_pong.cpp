#include "workloads/software/programs/ping_pong.hpp"

#include "workloads/software/programs/test_pattern.hpp"

namespace linkwave {

void ping_pong::config::declare(parameter_list& parameters) {
  parameters.add("size", size, bytes(0), mebibytes(64), "The length of the message");
  parameters.add("messages", messages, 1, 1'000'000'000,
                 "How often it is sent; two make a round trip");
}

ping_pong::ping_pong(const config& settings, const site& where) : application(where) {
  if (workers() < 2) throw value_error("it needs two workers");
  const auto play = [own = checked(settings, where), seed = where.seed](crux::process& self) {
    const std::vector<std::byte> ball = test_pattern(own.size.value, seed);
    std::vector<std::byte> caught(ball.size());
    for (std::uint64_t turn = 0; turn < own.messages; ++turn) {
      if (turn % 2 == self.node()) {
        self.Send(1 - self.node(), ball);
        continue;
      }
      std::ranges::fill(caught, std::byte{});
      self.Receive(1 - self.node(), caught);
      require_intact(caught == ball);
    }
  };
  start_on(0, play);
  start_on(1, play);
}

}  // namespace linkwave
