#include "models/mesh/wormhole_fabric.hpp"

#include <boost/test/unit_test.hpp>
#include <map>

#include "models/core/random_stream.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(wormhole)

namespace {

/// An independent model, which moves every flit in every cycle.
class flit_mesh {
 public:
  struct packet {
    int from, to, flits, ready;
    int delivered = -1;
    std::vector<std::pair<int, int>> path;  // -1 stands for the node
    std::vector<int> crossed;               // flits, for each link that it has taken
    int asks_at = 0;
  };

  flit_mesh(int columns, int routing, int buffer)
      : columns_(columns), routing_(routing), buffer_(buffer) {}

  void run(std::vector<packet>& packets) {
    for (packet& each : packets) plan(each);
    const auto is_out = [](const packet& each) { return each.delivered >= 0; };
    for (int cycle = 0; !std::ranges::all_of(packets, is_out); ++cycle) {
      grant_links(packets, cycle);
      for (packet& each : packets) move_flits(each, cycle);
    }
  }

 private:
  void plan(packet& each) const {
    each.asks_at = each.ready;
    each.path = {{-1, each.from}};
    for (int at = each.from; at != each.to; at = each.path.back().second) {
      const int across = each.to % columns_ - at % columns_;
      const int step =
          across != 0 ? across / std::abs(across) : std::clamp(each.to - at, -1, 1) * columns_;
      each.path.emplace_back(at, at + step);
    }
    each.path.emplace_back(each.to, -1);
  }

  void grant_links(std::vector<packet>& packets, int cycle) {
    std::vector<packet*> asking;
    for (packet& each : packets) {
      if (each.crossed.size() < each.path.size() && each.asks_at <= cycle) asking.push_back(&each);
    }
    std::ranges::stable_sort(asking, {},
                             [](packet* each) { return std::pair(each->asks_at, each->from); });
    for (packet* each : asking) {
      if (std::exchange(taken_[each->path[each->crossed.size()]], true)) continue;
      each->crossed.push_back(0);
      each->asks_at = cycle + routing_;
    }
  }

  void move_flits(packet& each, int cycle) {
    for (std::size_t link = each.crossed.size(); link-- > 0;) {
      const bool is_last = link + 1 == each.path.size();
      const int here = link == 0 ? each.flits : each.crossed[link - 1];
      const int gone = link + 1 < each.crossed.size() ? each.crossed[link + 1] : 0;
      if (each.crossed[link] == here || (!is_last && each.crossed[link] - gone == buffer_))
        continue;
      if (++each.crossed[link] < each.flits) continue;
      if (link > 0) taken_[each.path[link - 1]] = false;
      if (!is_last) continue;
      taken_[each.path[link]] = false;
      each.delivered = cycle + 1;
    }
  }

  int columns_, routing_, buffer_;
  std::map<std::pair<int, int>, bool> taken_;
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_lone_packet_takes_the_routing_of_each_router_and_its_own_length) {
  wormhole_fabric mesh(4, 4, 20ns, 80ns);
  const auto packet = mesh.inject(1, 14, 360ns, 100ns);
  mesh.advance(1us);
  // One step along the row and three down the column pass five routers.
  BOOST_TEST((mesh.earliest_delivery(packet, 1us) == 100ns + 5 * 20ns + 360ns));
}

BOOST_AUTO_TEST_CASE(every_packet_of_random_traffic_arrives_as_in_a_flit_by_flit_model) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    random_stream random(seed, "traffic");
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    const int columns = 1 + below(4);
    const int rows = 1 + below(4);
    const int routing = 1 + below(4);
    const int buffer = 2 + below(8);
    wormhole_fabric fabric(columns, rows, routing * 1ns, buffer * 1ns);
    std::vector<flit_mesh::packet> packets;
    for (int i = 0; i < 100; ++i) {
      const flit_mesh::packet& made = packets.emplace_back(flit_mesh::packet{
          below(columns * rows), below(columns * rows), 1 + below(30), below(300)});
      fabric.inject(made.from, made.to, made.flits * 1ns, made.ready * 1ns);
    }
    flit_mesh(columns, routing, buffer).run(packets);
    fabric.advance(1ms);
    for (std::uint32_t ticket = 0; ticket < packets.size(); ++ticket) {
      BOOST_TEST(fabric.earliest_delivery(ticket, 1ms) / 1ns == packets[ticket].delivered);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
