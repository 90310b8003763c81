// A WDM fiber loop as a shared cache. Each wavelength carries a few blocks of one home round and
// round, and each node reads them as they pass its tap. A read waits for the receiver to tune, and
// then for the block's last bit. A victim leaves when its successor is requested, but its slot is
// not rewritten under a reader. Left out: the second receiver that tunes to a guessed channel.
// Source: Carrera Erazo (1999), sections 5.1.1, 5.1.2 and 5.3.3.
#pragma once

#include <deque>

#include "models/core/probe.hpp"
#include "models/optical/circulating_block.hpp"
#include "models/optical/delay_line.hpp"
#include "models/parts/ring_queue.hpp"
#include "models/parts/tag_array.hpp"
#include "models/protocols/ring.hpp"

namespace linkwave {

class fiber_ring : public delay_line {
 public:
  /// With `electronic`, each home keeps its blocks in memory and repeats them on channels of the
  /// star, with the fiber's timing. All nodes then see a block at once (section 5.1.3).
  enum class medium : std::uint8_t { fiber, electronic };

  struct config : delay_line::config {
    medium storage = medium::fiber;
    std::uint32_t channels = 128;
    std::uint32_t ways = 0;
    replacement replace = replacement::random;
    std::uint32_t race_laps = 2;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  /// `where` gives the size of the port array `tap`.
  fiber_ring(const sc_core::sc_module_name& name, const config& settings, const site& where);

  static std::vector<port_spec> ports();

  target_socket<ring_protocol>& tap(std::size_t index) { return taps_.at(index).socket; }

 private:
  struct tap_port : ring_protocol::forward {
    tap_port(fiber_ring& owner, std::uint32_t index)
        : ring(owner),
          number(index),
          place(owner.geometry_.place_of_tap(owner.config_.storage == medium::fiber ? index : 0)),
          socket(socket_name("tap", index), *this) {}

    byte_count block_size() const override { return ring.config_.block; }
    std::uint32_t position() const override { return number; }
    std::uint32_t taps() const override { return static_cast<std::uint32_t>(ring.taps_.size()); }
    void listen(std::uint64_t address) override { ring.listen(*this, ring.block_of(address)); }
    void stop_listening(byte_run* data) override { ring.stop_listening(*this, data); }
    bool holds(std::uint64_t address) const override {
      return ring.tags_.find(ring.block_of(address)) != tag_array::absent;
    }
    void insert(std::uint64_t address, sim_time ready, std::uint32_t requester,
                const byte_run* data) override {
      ring.insert(number, ring.block_of(address), ready, requester, data);
    }
    void update(std::uint64_t address, const byte_run* data) override {
      ring.update(ring.block_of(address), data);
    }

    fiber_ring& ring;
    std::uint32_t number;
    sim_time place;
    target_socket<ring_protocol> socket;
    std::uint64_t wanted = 0;
    sim_time listening_from{};
    bool promised = false;  // it has been told when the block will pass
    bool hit = false;       // the block is not there because of its own request
    bool early = false;     // the block was still on its way to the ring
    sim_time pass{};        // when the light that it will read leaves the home
    std::shared_ptr<circulating_block> contents;
  };

  /// `written_at` and `needed_until` are passes of the slot's last bit at the home.
  struct slot_state {
    sim_time phase{};
    sim_time written_at{};
    sim_time needed_until{};
    std::shared_ptr<circulating_block> contents;  // in a run with values
  };

  struct recent_update {
    std::uint64_t block;
    sim_time settled_at;
  };

  void listen(tap_port& reader, std::uint64_t block);
  void stop_listening(tap_port& reader, byte_run* data);
  void promise(tap_port& reader, tag_array::slot slot, bool hit);
  void insert(std::uint32_t home, std::uint64_t block, sim_time ready, std::uint32_t requester,
              const byte_run* data);
  tag_array::slot choose_victim(std::uint32_t home, std::uint64_t block, sim_time ready);
  sim_time rewritten_at(tag_array::slot slot, std::uint32_t home, sim_time ready) const;
  void update(std::uint64_t block, const byte_run* data);
  sim_time settled_at(std::uint64_t block);
  void forget_settled_updates();

  std::uint64_t block_of(std::uint64_t address) const { return address >> block_shift_; }
  std::vector<tap_port*>& listeners_for(std::uint64_t block) {
    return listeners_[block % config_.channels];
  }

  config config_;
  unsigned block_shift_;
  tag_array tags_;
  std::vector<slot_state> slots_{tags_.slots()};
  std::deque<tap_port> taps_;
  std::vector<std::vector<tap_port*>> listeners_{config_.channels};  // those without a promise
  ring_queue<recent_update> updates_;  // every interface keeps this same queue

  counter lookups_{*this, "lookups", "reads", "Remote read misses that listened to the ring"};
  counter hits_{*this, "hits", "reads",
                "Of those, the ones that needed no memory read of their own"};
  counter early_hits_{*this, "early_hits", "reads",
                      "Hits that began while another node's read was still fetching the block"};
  counter race_delays_{*this, "race_delays", "reads", "Lookups held back by a recent update"};
  counter insertions_{*this, "insertions", "blocks", "Blocks written to the ring"};
  counter replacements_{*this, "replacements", "blocks", "Insertions that displaced a block"};
  counter rewrites_{*this, "updates", "updates", "Updates to a block that was circulating"};
  formula hit_rate_{*this, "hit_rate", "fraction", "Hits ÷ lookups", [this](const time_window&) {
                      return reading::of_ratio(hits_.value(), lookups_.value());
                    }};
  probe blocks_probe_{*this, "blocks", probe_style::level, "Blocks in circulation",
                      probe_view::shown};
  probe inserted_probe_{*this, "inserted", probe_style::address, "The latest block to be written",
                        probe_view::shown};
};

}  // namespace linkwave
