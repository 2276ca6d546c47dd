#pragma once

#include <algorithm>
#include <cmath>

namespace tavli::computer {

/// A mean with its error bar. Values that depend on one another, such as the two games of a pair
/// or the turns of one game, are added as one group, so that the bar is not too narrow.
class Average {
 public:
  void add_group(double sum, double count) {
    if (count == 0) return;
    groups_ += 1;
    sum_ += sum;
    count_ += count;
    sum_squares_ += sum * sum;
    count_squares_ += count * count;
    products_ += sum * count;
  }

  double count() const { return count_; }
  double mean() const { return count_ > 0 ? sum_ / count_ : 0; }

  /// Half the width of the 95% confidence interval.
  double margin() const { return 1.96 * standard_error(); }

  /// It is infinite for a single group.
  double standard_error() const {
    if (groups_ < 2) return HUGE_VAL;
    const double spread = sum_squares_ - 2 * mean() * products_ + mean() * mean() * count_squares_;
    return std::sqrt(std::max(0.0, spread) * groups_ / (groups_ - 1)) / count_;
  }

 private:
  double groups_ = 0;
  double sum_ = 0;
  double count_ = 0;
  double sum_squares_ = 0;
  double count_squares_ = 0;
  double products_ = 0;
};

}  // namespace tavli::computer
