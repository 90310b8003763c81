// A function on a stack of its own, which can be left at any point and resumed.
#pragma once

#include <cxxabi.h>

#include <boost/context/fiber.hpp>
#include <exception>
#include <functional>

namespace linkwave::cluster {

class coroutine {
 public:
  explicit coroutine(std::function<void()> body);
  coroutine(const coroutine&) = delete;
  coroutine& operator=(const coroutine&) = delete;
  /// A body that has not ended is abandoned, as a killed process is: it runs no destructors.
  ~coroutine();

  /// Returns false once the body has ended. Rethrows what it threw.
  bool resume();
  void suspend() { caller_ = std::move(caller_).resume(); }

 private:
  /// The Itanium C++ ABI's `__cxa_eh_globals`. With its own copy, a body may block in a handler.
  struct exception_state {
    void* caught = nullptr;
    unsigned uncaught = 0;
  };

  boost::context::stack_context stack_;
  boost::context::fiber body_;
  boost::context::fiber caller_;
  exception_state exceptions_;
  std::exception_ptr failure_;
};

[[gnu::always_inline]] inline bool coroutine::resume() {
  static auto& current = *reinterpret_cast<exception_state*>(abi::__cxa_get_globals());
  std::swap(current, exceptions_);
  body_ = std::move(body_).resume();
  std::swap(current, exceptions_);
  if (failure_) std::rethrow_exception(failure_);
  return static_cast<bool>(body_);
}

}  // namespace linkwave::cluster
