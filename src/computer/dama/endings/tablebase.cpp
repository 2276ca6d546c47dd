#include "computer/dama/endings/tablebase.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>

#include "computer/dama/endings/retrograde.hpp"

namespace tavli::computer::dama {

Tablebase::Tablebase(const Rules& rules, std::filesystem::path folder)
    : rules_(rules),
      folder_(std::move(folder)),
      materials_(ending_materials(most_ending_pieces(rules.board))) {}

Tablebase& Tablebase::shared(const Rules& rules, const std::filesystem::path& folder) {
  static std::mutex mutex;
  static std::map<std::pair<const Rules*, std::filesystem::path>, Tablebase> all;
  const std::scoped_lock lock(mutex);
  return all.try_emplace({&rules, folder}, rules, folder).first->second;
}

std::filesystem::path Tablebase::folder_for(const Rules& rules,
                                            const std::filesystem::path& cache) {
  return cache / "endings" / fmt::format("{}-{}", rules.name, rules.board.size());
}

std::size_t Tablebase::slot_of(const Material& material) {
  const auto [larger, smaller] = material;
  return larger.pieces << 9 | larger.kings << 6 | smaller.pieces << 3 | smaller.kings;
}

std::optional<Distance> Tablebase::distance(const Position& position) const {
  if (position.mover == 0) return Distance{};
  if (count(position.occupied()) > largest_ending) return std::nullopt;
  const EndingTable* const table = at_hand_[slot_of(material_of(position))];
  return table ? std::optional((*table)[position]) : std::nullopt;
}

std::optional<Value> Tablebase::value(const Position& position, const DrawCounts& counts) const {
  const std::optional<Distance> found = distance(position);
  return found ? found->value_in_time(rules_, position, counts) : std::nullopt;
}

std::vector<Material> Tablebase::reachable_from(const Material& material) const {
  std::vector<Material> reachable = materials_;
  std::erase_if(reachable, [&](const Material& each) { return !material.can_become(each); });
  return reachable;
}

bool Tablebase::read(const Material& material) {
  if (!material.has_table(rules_.board)) return false;
  if (at_hand_[slot_of(material)] != nullptr) return true;
  auto table =
      folder_.empty() ? std::nullopt : EndingTable::read(file_of(material), rules_, material);
  if (!table) return false;
  keep(material, *std::move(table));
  return true;
}

/// One thread solves a table while any others wait for it. In turn it waits only for tables that
/// come earlier in the order, so no two can wait for each other.
bool Tablebase::prepare(const Material& material, const std::stop_token& stop) {
  if (read(material)) return true;
  {
    std::unique_lock lock(mutex_);
    released_.wait(lock, stop, [&] { return !being_solved_.contains(material); });
    if (stop.stop_requested()) return false;
    being_solved_.insert(material);
  }
  const auto release = [&](Tablebase*) {
    const std::scoped_lock lock(mutex_);
    being_solved_.erase(material);
    released_.notify_all();
  };
  const std::unique_ptr<Tablebase, decltype(release)> claim(this, release);
  return read(material) || solve(material, stop);
}

bool Tablebase::solve(const Material& material, const std::stop_token& stop) {
  for (const Material& each : reachable_from(material)) {
    if (each != material && !prepare(each, stop)) return false;
  }
  const auto solved = [this](const Position& next) { return distance(next).value_or(no_end); };
  std::optional<EndingTable> table = solve_ending(rules_, material, solved, stop);
  if (!table) return false;
  if (const auto error = folder_.empty() ? std::error_code() : table->write(file_of(material))) {
    const std::scoped_lock lock(mutex_);
    if (!write_failure_)
      write_failure_ = {store::Failure::Cause::cannot_write, file_of(material), error};
  }
  keep(material, *std::move(table));
  return true;
}

void Tablebase::keep(const Material& material, EndingTable table) {
  const std::scoped_lock lock(mutex_);
  std::atomic<const EndingTable*>& slot = at_hand_[slot_of(material)];
  if (slot == nullptr) slot = &tables_.emplace_back(std::move(table));
}

std::optional<store::Failure> Tablebase::write_failure() const {
  const std::scoped_lock lock(mutex_);
  return write_failure_;
}

}  // namespace tavli::computer::dama
