// Data on the move: the bytes at a run of addresses, any of which may be missing. Since it knows
// its own address, a device takes or gives whatever part of it lies in the storage at hand.
#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>
#include <cstdint>
#include <span>

namespace linkwave {

class byte_run : public boost::intrusive_ref_counter<byte_run, boost::thread_unsafe_counter> {
 public:
  /// Every byte is missing at first.
  byte_run(std::uint64_t address, std::size_t size)
      : address_(address), bytes_(size), enables_(size) {}

  std::uint64_t address() const { return address_; }
  std::size_t size() const { return bytes_.size(); }
  std::span<std::uint8_t> bytes() { return {bytes_.data(), bytes_.size()}; }
  /// As TLM's byte enables: 0xff for a byte that is there, and 0 for one that is missing.
  std::span<std::uint8_t> enables() { return {enables_.data(), enables_.size()}; }

  /// `storage` starts at `address`.
  void copy_from(std::uint64_t address, std::span<const std::uint8_t> storage);
  void copy_to(std::uint64_t address, std::span<std::uint8_t> storage) const;
  /// Takes the bytes that `newer` has.
  void overlay(const byte_run& newer);

  /// The first eight bytes, least significant first.
  std::uint64_t number() const;
  /// Fills the whole run, with zeros beyond the eighth byte.
  void set_number(std::uint64_t value);

 private:
  std::uint64_t address_;
  boost::container::small_vector<std::uint8_t, 64> bytes_;
  boost::container::small_vector<std::uint8_t, 64> enables_;
};

/// What a message carries. It is null in a run without values.
using shared_bytes = boost::intrusive_ptr<byte_run>;

inline shared_bytes bytes_if(bool wanted, std::uint64_t address, std::size_t size) {
  return wanted ? new byte_run(address, size) : nullptr;
}

}  // namespace linkwave
