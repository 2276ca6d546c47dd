#include "train/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace tavli::train {

Journal::Journal(const Invocation& call, const std::string& heading) {
  if (!call.has(parameter.name)) return;
  path_ = call.text(parameter.name);
  std::ifstream earlier(path_);
  std::string line;
  std::size_t whole_bytes = 0;
  if (std::getline(earlier, line)) {
    if (line != heading || earlier.eof()) {
      throw std::runtime_error(fmt::format("{} is not the log of '{}'.", path_, heading));
    }
    whole_bytes = line.size() + 1;
    while (std::getline(earlier, line) && !earlier.eof()) {
      whole_bytes += line.size() + 1;
      earlier_lines_.push_back(line);
    }
    std::filesystem::resize_file(path_, whole_bytes);
  }
  file_.open(path_, std::ios::app);
  if (whole_bytes == 0) add(heading);
}

void Journal::add(const std::string& line) {
  if (path_.empty()) return;
  if (!(file_ << line << '\n' << std::flush)) throw std::runtime_error("Cannot write " + path_);
}

void Journal::refuse(const std::string& line) const {
  throw std::runtime_error(fmt::format("{} has a damaged line: {:.60}", path_, line));
}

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
