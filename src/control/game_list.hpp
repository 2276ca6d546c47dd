#pragma once

#include <array>
#include <string>
#include <vector>

#include "control/session.hpp"
#include "record/tags.hpp"

// Finding games in a file: by what their tags say, or by a position.
namespace tavli::control {

enum class Order : std::uint8_t { number, name, event, date, result };

inline constexpr std::array orders{Order::number, Order::name, Order::event, Order::date,
                                   Order::result};

/// The games of a file that fit a filter, in some order.
class GameList {
 public:
  GameList(record::Collection games, const Wake& wake);

  /// Indices in the file.
  const std::vector<std::size_t>& shown() const { return shown_; }
  const std::string& filter() const { return filter_; }
  Order order() const { return order_; }

  /// Each word must be part of a name, the event or its site, the date or the result, whatever its
  /// case and accents. A number alone also gives the game of that number, first.
  void set_filter(std::string words);
  void set_order(Order order);

 private:
  /// For each game, a text to compare for each Order after the first.
  using Index = std::vector<std::array<std::string, orders.size() - 1>>;

  void start_index(Wake wake);
  const Index& index();
  void select();

  record::Collection games_;
  std::string filter_;
  Order order_{};
  std::vector<std::size_t> sorted_;
  std::vector<std::size_t> shown_;
  Index index_;
  Job<Index> indexer_;
};

/// A game that reaches a position, after so many turns.
struct Sighting {
  std::size_t game = 0;
  std::size_t turn_count = 0;
};

/// A turn that was played in the position, and how those games ended.
struct Sequel {
  Turn turn;
  int games = 0;
  std::array<int, 4> by_verdict{};

  int ended(record::Verdict verdict) const { return by_verdict.at(static_cast<int>(verdict)); }
};

struct Sightings {
  std::vector<Sighting> games;
  std::vector<Sequel> sequels;  ///< The most played first.
};

/// Looks along the main lines, on all cores. `progress` is told how many games are done.
Sightings find_position(const record::Collection& games, const Variant& variant, const State& state,
                        const std::stop_token& stop, const ReviewProgress& progress);

}  // namespace tavli::control
