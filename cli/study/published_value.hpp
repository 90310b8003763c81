// A figure from a publication, which is compared with one point of a study, or with several pooled.
#pragma once

#include "cli/study/design_space.hpp"

namespace linkwave {

class published_value {
 public:
  struct comparison {
    /// In the unit in which the value was written.
    double measured;
    /// Zero inside a band.
    double difference;
    /// The difference as a share of the nearest published bound, unless that is zero.
    std::optional<double> share;
    bool within_tolerance;
  };

  /// A point whose figure counts, and the point by whose figure that is divided, if any.
  struct part {
    std::size_t at_point;
    std::optional<std::size_t> divisor;
  };

  /// Throws input_error.
  published_value(const document& entry, const design_space& space);

  /// Throws input_error unless a figure in `figure_unit` can be compared with this.
  void check_unit(const std::string& figure_unit) const { scale_from(figure_unit); }
  comparison compare(double measured, const std::string& figure_unit) const;

  /// What is compared, from the figure or the ratio of each of the parts.
  double pooled(const std::vector<double>& values) const;
  /// Such as "time_ns, mean over workload".
  std::string figure_text() const;

  /// As the study has them: "119cycles", "20% to 30%", "at least 14".
  std::string text() const;
  const std::string& tolerance() const { return tolerance_.text; }
  /// What follows the number: "cycles", "%", "s", or nothing.
  const std::string& unit() const { return first_bound().unit; }

  std::string name;
  std::string source;
  std::string note;
  document figure;
  std::vector<part> parts;

 private:
  enum class pooling : std::uint8_t { mean, largest, smallest };

  struct term {
    std::string text;
    origin from;
    double number = 0;
    std::string unit;
    /// One of its unit. A percent and a plain number are both counts.
    amount one{.grains = 1};

    /// A tolerance in percent is relative, and so one in percentage points needs another word.
    bool in_hundredths() const { return unit == "%" || unit == "point" || unit == "points"; }
    double scale() const { return in_hundredths() ? 0.01 : one.value(); }
  };

  static term read_term(const document& written);
  void read_parts(const document& entry, const design_space& space);
  void read_bounds(const document& entry);
  const term& first_bound() const { return low_ ? *low_ : *high_; }
  double in_own_unit(const term& other) const;
  double scale_from(const std::string& figure_unit) const;

  pooling pooling_ = pooling::mean;
  /// Such as "mean over workload".
  std::string pooling_text_;
  bool is_excess_ = false;
  std::optional<term> low_;
  std::optional<term> high_;
  term tolerance_;
};

}  // namespace linkwave
