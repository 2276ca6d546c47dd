#include "train/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace tavli::train {

Progress::Progress(std::ostream& out, std::uint64_t total, std::uint64_t resumed)
    : out_(out), total_(total), resumed_(resumed) {}

bool Progress::is_due() const { return Clock::now() - shown_ >= std::chrono::seconds(10); }

void Progress::show(std::uint64_t done, std::string_view news) {
  shown_ = Clock::now();
  const std::chrono::duration<double> elapsed = shown_ - started_;
  const double each = elapsed.count() / std::max(1.0, static_cast<double>(done - resumed_));
  const auto left = static_cast<long>(each * static_cast<double>(total_ - std::min(done, total_)));
  out_ << fmt::format("{}/{}, {}:{:02} left  {}\n", done, total_, left / 60, left % 60, news)
       << std::flush;
}

}  // namespace tavli::train
