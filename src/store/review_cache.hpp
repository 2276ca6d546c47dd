#pragma once

#include <optional>
#include <string>

#include "core/review.hpp"
#include "store/disk.hpp"

namespace tavli::store {

/// Where the review of one game is kept. It can always be made again, so one that is missing,
/// damaged or from another version counts as none, and a failure to write it is no matter.
class KeptReview {
 public:
  KeptReview(Disk& disk, const Path& cache_folder, const Match& match, std::size_t round_index);

  /// The same for the same moves under the same rules and score.
  const Path& file() const { return file_; }
  std::optional<std::vector<ReviewedTurn>> read() const;
  void write(std::vector<ReviewedTurn> turns) const;

 private:
  Disk* disk_;
  std::string subject_;
  Path file_;
};

}  // namespace tavli::store
