// Where a trace is written. A file appears whole or not at all. A pipe cannot take back what it
// was sent, so an unfinished trace there ends in a way that no reader accepts.
#pragma once

#include <memory>
#include <optional>

#include "cli/host/atomic_file.hpp"
#include "workloads/traces/trace_format.hpp"
#include "workloads/traces/trace_sink.hpp"

namespace linkwave {

class trace_output {
 public:
  /// "-" is standard output. Throws input_error if the path is one of the inputs.
  trace_output(const std::string& path, trace_format format,
               const std::vector<std::filesystem::path>& inputs);
  trace_output(const trace_output&) = delete;
  trace_output& operator=(const trace_output&) = delete;
  ~trace_output();

  trace_sink& sink() { return *writer_; }

  /// Throws `interruption` if a stop was requested: it may be why a piped input ended.
  void commit();

 private:
  void write(std::string_view bytes);

  std::optional<atomic_file> file_;
  std::optional<output_file> device_;
  std::unique_ptr<trace_sink> writer_;
  bool is_unfinished_text_ = false;
  bool is_text_;
};

}  // namespace linkwave
