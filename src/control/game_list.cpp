#include "control/game_list.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "core/ascii.hpp"
#include "core/parallel.hpp"
#include "core/unicode.hpp"

namespace tavli::control {
namespace {

std::optional<std::size_t> turns_to_reach(const Game& game, Side mover, const std::string& wanted) {
  for (std::size_t count = 0; count <= game.turns().size(); ++count) {
    const State& state = *game.state_at(count);
    if (state.to_move() == mover && state.position_text() == wanted) return count;
  }
  return std::nullopt;
}

}  // namespace

GameList::GameList(record::Collection games, const Wake& wake)
    : games_(std::move(games)), sorted_(games_.size()) {
  std::iota(sorted_.begin(), sorted_.end(), 0);
  shown_ = sorted_;
  // With a thread to spare, the index is ready before anyone has typed.
  if (wake) start_index(wake);
}

void GameList::start_index(Wake wake) {
  const auto read = [games = games_](const std::stop_token& stop) {
    Index index(games.size());
    share_out(games.size(), cores(), [&](std::size_t game, std::size_t /*worker*/) {
      if (stop.stop_requested()) return;
      const record::Record readable = games.readable_part(game);
      const auto [players, event, date, result] = record::heading_of(readable);
      index[game] = {folded(players[Side::white] + " " + players[Side::black]),
                     folded(event + " " + std::string(readable.value("Site"))), date, result};
    });
    return index;
  };
  indexer_.start(read, std::move(wake));
}

const GameList::Index& GameList::index() {
  if (!index_.empty()) return index_;
  if (!indexer_.is_busy()) start_index({});
  indexer_.wait();
  if (auto made = indexer_.take(); made && *made) index_ = **std::move(made);
  index_.resize(games_.size());
  return index_;
}

void GameList::set_filter(std::string words) {
  filter_ = std::move(words);
  select();
}

void GameList::set_order(Order order) {
  order_ = order;
  std::iota(sorted_.begin(), sorted_.end(), 0);
  if (order != Order::number) {
    std::ranges::stable_sort(
        sorted_, {}, [&keys = index(), order ](std::size_t game) -> const auto& {
          return keys[game][static_cast<std::size_t>(order) - 1];
        });
  }
  select();
}

void GameList::select() {
  shown_ = sorted_;
  const std::string wanted = folded(filter_);
  for (const std::string_view word : words_of(wanted)) {
    const auto has_word = [&word](const std::string& key) {
      return key.find(word) != std::string::npos;
    };
    std::erase_if(shown_, [&, &keys = index()](std::size_t game) {
      return std::ranges::none_of(keys[game], has_word);
    });
  }
  const std::size_t number = read_number<std::size_t>(trimmed(filter_)).value_or(0);
  if (number == 0 || number > games_.size()) return;
  std::erase(shown_, number - 1);
  shown_.insert(shown_.begin(), number - 1);
}

Sightings find_position(const record::Collection& games, const Variant& variant, const State& state,
                        const std::stop_token& stop, const ReviewProgress& progress) {
  constexpr std::size_t games_a_report = 500;
  const std::string wanted = state.position_text();
  Sightings found;
  std::map<std::string, Sequel> by_result;
  std::size_t done = 0;
  std::mutex counting;
  share_out(games.size(), cores(), [&](std::size_t index, std::size_t /*worker*/) {
    if (stop.stop_requested()) return;
    const auto replay = games.replay(index);
    const bool same_board = replay && replay->variant->info().size == variant.info().size;
    const auto count =
        same_board ? turns_to_reach(replay->game, state.to_move(), wanted) : std::nullopt;
    const std::scoped_lock lock(counting);
    if (++done % games_a_report == 0) progress(done);
    if (!count) return;
    found.games.push_back({index, *count});
    if (*count == replay->game.turns().size()) return;
    const Turn& turn = replay->game.turns()[*count];
    // The game may be under rules that allow more.
    const auto next = state.play(turn);
    if (!next) return;
    const std::string roll = turn.roll ? to_text(turn.roll->high_first()) : "";
    Sequel& sequel =
        by_result.try_emplace(roll + (*next)->position_text(), Sequel{turn}).first->second;
    ++sequel.games;
    ++sequel.by_verdict.at(static_cast<int>(replay->verdict));
  });
  std::ranges::sort(found.games, {}, &Sighting::game);
  for (auto& [result, sequel] : by_result) found.sequels.push_back(std::move(sequel));
  std::ranges::stable_sort(found.sequels, std::greater{}, &Sequel::games);
  return found;
}

}  // namespace tavli::control
