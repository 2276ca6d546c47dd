#include "store/review_cache.hpp"

#include <fmt/format.h>

#include <sstream>
#include <tuple>
#include <type_traits>

namespace tavli::store {
namespace {

/// Raise it when the fields below, or the computer's opinions, change.
constexpr int review_version = 10;

auto fields(Roll& it) { return std::tie(it.first, it.second); }
auto fields(Step& it) { return std::tie(it.from, it.to); }
auto fields(Turn& it) { return std::tie(it.roll, it.steps); }
auto fields(DoubleChances& it) { return std::tie(it.win, it.loss); }
auto fields(ForcedWin& it) { return std::tie(it.winner, it.turns); }
auto fields(RankedLine& it) {
  return std::tie(it.turn, it.continuation, it.depth, it.chance, it.doubles, it.cost, it.score,
                  it.forced, it.is_drawn);
}
auto fields(Judgement& it) {
  return std::tie(it.best, it.chance_after_best, it.chance_after_played, it.cost, it.luck,
                  it.best_line, it.played_line);
}
auto fields(ReviewedTurn& it) { return std::tie(it.mover, it.forced, it.judgement, it.mark); }

/// Passes each number of a value to `visit`, which writes it or reads it.
template <class Value, class Visit>
void each_number(Value& value, const Visit& visit) {
  if constexpr (std::is_scalar_v<Value>) {
    using Number = std::conditional_t<std::is_floating_point_v<Value>, double, int>;
    auto number = static_cast<Number>(value);
    visit(number);
    value = static_cast<Value>(number);
  } else if constexpr (requires { value.has_value(); }) {
    bool is_there = value.has_value();
    each_number(is_there, visit);
    if (is_there) each_number(value ? *value : value.emplace(), visit);
  } else if constexpr (requires { value.size(); }) {
    std::size_t size = value.size();
    each_number(size, visit);
    value.resize(size);
    for (auto& element : value) each_number(element, visit);
  } else {
    std::apply([&visit](auto&... field) { (each_number(field, visit), ...); }, fields(value));
  }
}

std::string digest(const std::string& text) {
  return fmt::format("{:016x}", std::hash<std::string>()(text));
}

}  // namespace

KeptReview::KeptReview(Disk& disk, const Path& cache_folder, const Match& match,
                       std::size_t round_index)
    : disk_(&disk) {
  const Game& game = match.rounds().at(round_index).game;
  const VariantInfo& info = match.setup().variant->info();
  const BySide<int> needed =
      match.situation_at(round_index, 0).points_needed.value_or(BySide<int>{});
  subject_ = fmt::format("{} {} {} {} {}", review_version, info.rules, info.size.value_or(0),
                         needed[Side::white], needed[Side::black]);
  for (std::size_t index = 0; index < game.turns().size(); ++index) {
    const State& before = *game.state_at(index);
    const Turn& turn = game.turns()[index];
    subject_ += before.position_text() + (turn.roll ? to_text(*turn.roll) : "");
    subject_ += before.turn_text(turn);
  }
  file_ = cache_folder / "reviews" / digest(subject_);
}

std::optional<std::vector<ReviewedTurn>> KeptReview::read() const {
  const auto text = disk_->read(file_);
  const std::size_t gap = text ? text->find('\n') : std::string::npos;
  if (gap == std::string::npos) return std::nullopt;
  std::istringstream numbers(text->substr(gap + 1));
  if (text->substr(0, gap) != digest(subject_ + numbers.str())) return std::nullopt;
  std::vector<ReviewedTurn> turns;
  each_number(turns, [&numbers](auto& number) { numbers >> number; });
  return turns;
}

void KeptReview::write(std::vector<ReviewedTurn> turns) const {
  std::string numbers;
  each_number(turns, [&numbers](auto number) { numbers += fmt::format("{} ", number); });
  std::ignore = disk_->write(file_, digest(subject_ + numbers) + '\n' + numbers);
}

}  // namespace tavli::store
