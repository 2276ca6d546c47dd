#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>
#include <stop_token>

#include "computer/dama/endings/table.hpp"
#include "computer/dama/value.hpp"
#include "store/disk.hpp"

namespace tavli::computer::dama {

/// Exact play with few pieces: the tables of one set of rules, each read from a folder or else
/// solved and written there. Any number of threads may use it.
class Tablebase {
 public:
  /// With no folder, the tables last only as long as it does.
  explicit Tablebase(const Rules& rules, std::filesystem::path folder = {});

  /// The one that all the program's players share, for as long as it runs.
  static Tablebase& shared(const Rules& rules, const std::filesystem::path& folder = {});
  static std::filesystem::path folder_for(const Rules& rules, const std::filesystem::path& cache);

  /// Nothing unless its table is at hand.
  std::optional<Distance> distance(const Position& position) const;
  /// Nothing either if the counted moves have run so far that a draw may come before the win.
  std::optional<Value> value(const Position& position, const DrawCounts& counts) const;

  /// Those with tables that it can become, itself too, each after all that it can become.
  std::vector<Material> reachable_from(const Material& material) const;
  /// Whether the table is at hand, once it has been looked for in the folder.
  bool read(const Material& material);
  /// Reads the table, or else solves it and all that it rests on. It fails only if it is stopped.
  bool prepare(const Material& material, const std::stop_token& stop);

  const Rules& rules() const { return rules_; }
  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path file_of(const Material& material) const {
    return folder_ / material.name();
  }
  /// The first table that could not be written. It is used all the same.
  std::optional<store::Failure> write_failure() const;

 private:
  /// Each of a material's four numbers takes three bits.
  static constexpr std::size_t slot_count = 1 << 12;
  static std::size_t slot_of(const Material& material);

  bool solve(const Material& material, const std::stop_token& stop);
  void keep(const Material& material, EndingTable table);

  const Rules& rules_;
  std::filesystem::path folder_;
  std::vector<Material> materials_;
  std::array<std::atomic<const EndingTable*>, slot_count> at_hand_{};  // Read without the lock.

  mutable std::mutex mutex_;
  std::condition_variable_any released_;
  std::deque<EndingTable> tables_;
  std::set<Material> being_solved_;
  std::optional<store::Failure> write_failure_;
};

}  // namespace tavli::computer::dama
