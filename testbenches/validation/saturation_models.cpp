#include "testbenches/validation/saturation_models.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace linkwave::testing {
namespace {

/// Each model is a fixed point, which is reached well within so many steps.
constexpr int model_steps = 300;

/// How often a frame from this node, for any other, crosses each link.
std::vector<double> link_visits(const shuffle_layout& layout, std::uint32_t source) {
  const std::uint32_t nodes = layout.columns * layout.rows;
  std::vector<double> visits(std::size_t{2} * nodes);
  for (std::uint32_t destination = 0; destination < nodes; ++destination) {
    for (std::uint32_t at = source; at != destination;) {
      const std::uint32_t link = layout.link_toward(at, destination);
      visits[2 * at + link] += 1.0 / (nodes - 1);
      at = layout.neighbor(at, link);
    }
  }
  return visits;
}

}  // namespace

// The last winner keeps the channel, since it backs off least. Each other station goes round its 16
// attempts, independently, and each attempt collides with the winner's next frame.
double contention_of_csma_cd(int stations, double frame_ns, double flight_ns) {
  constexpr double gap = 9.6;
  constexpr double slot = 51.2;
  constexpr double preamble = 6.4;
  constexpr double jam = 3.2;
  constexpr int attempts = 16;
  const double with_no_backoff = flight_ns + preamble + jam + gap + flight_ns;
  const double with_one_slot = std::max(2 * flight_ns, preamble) + jam + slot;
  const double collision = (with_no_backoff + with_one_slot) / 2;
  double contention = 0;
  for (int step = 0; step < 10; ++step) {
    double frames = 0;  // that pass during one station's attempts
    for (int attempt = 0; attempt < attempts; ++attempt) {
      const int choices = 1 << std::min(attempt, 10);
      for (int slots = 0; slots < choices; ++slots) {
        frames += (std::floor(slots * slot / (frame_ns + gap + contention)) + 1) / choices;
      }
    }
    contention = collision * (1 - std::pow(1 - attempts / frames, stations - 1));
  }
  return contention;
}

// A node's cycle is a poll, a scan if that fails, and a call if either succeeds. Its peers are
// taken to be in their mean state at each visit, whatever they were in at the last.
double period_of_rainbow(int nodes, double frame_ns, const scan_timing& timing) {
  const double visit = timing.tuning_ns + 2 * timing.poll_ns;
  const double round = nodes * visit;
  const double unheard = timing.tuning_ns + timing.flight_ns + visit;
  const double search = unheard + round;
  const double call = timing.poll_ns + frame_ns + 2 * timing.flight_ns;
  double scanning = 0.3;  // the shares of time in which a node can find, and can be found
  double polling = 0.3;
  double period = 0;
  for (int step = 0; step < model_steps; ++step) {
    constexpr int samples = 50;  // of its patience, which is one to two searches
    double fails = 0;
    for (int sample = 0; sample < samples; ++sample) {
      const double rounds = (search * (1 + (sample + 0.5) / samples) - unheard) / round;
      const double whole = std::floor(rounds);
      fails += std::pow(1 - scanning, whole) * (1 - scanning * (rounds - whole)) / samples;
    }
    const double poll_time = (1 - fails) * round / scanning;
    const double finds = 1 - std::exp(-polling * (search - visit) / round);
    const double scan_time = finds * round / polling;
    const double cycle =
        unheard + poll_time + fails * (visit + scan_time) + (1 - fails + fails * finds) * call;
    scanning = std::midpoint(scanning, fails * scan_time / cycle);
    polling = std::midpoint(polling, poll_time / cycle);
    period = cycle / (1 - fails);
  }
  return period;
}

// Mean-value analysis of a closed network of queues, with a class for each source. A frame finds a
// link's mean queue, of which the one that is being sent is half done.
double period_of_teranet(const shuffle_layout& layout, double frame_ns, int window) {
  const std::uint32_t nodes = layout.columns * layout.rows;
  std::vector<std::vector<double>> visits(nodes);
  for (std::uint32_t node = 0; node < nodes; ++node) visits[node] = link_visits(layout, node);
  std::vector<double> stay(std::size_t{2} * nodes, window / 2.0);  // by link, in frame times
  double all_sent = 0;
  for (int step = 0; step < model_steps; ++step) {
    std::vector<double> busy(stay.size());
    all_sent = 0;
    for (const std::vector<double>& route : visits) {
      const double sent =
          window / std::inner_product(route.begin(), route.end(), stay.begin(), 0.0);
      for (std::size_t link = 0; link < stay.size(); ++link) busy[link] += sent * route[link];
      all_sent += sent;
    }
    for (std::size_t link = 0; link < stay.size(); ++link) {
      stay[link] = 1 + busy[link] * stay[link] - std::min(busy[link], 1.0) / 2;
    }
  }
  return frame_ns * nodes / all_sent;
}

}  // namespace linkwave::testing
