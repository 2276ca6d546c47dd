#pragma once

#include "computer/dama/endings/scout.hpp"
#include "computer/dama/search.hpp"
#include "core/opponent.hpp"

namespace tavli::computer::dama {

/// Decides which tables one player's searches use.
class Adviser {
 public:
  explicit Adviser(Tablebase& tablebase) : tablebase_(tablebase), scout_(tablebase) {}

  /// For a search that must not wait: all that there are, and those that arrive while it runs.
  KnownEndings tables_at_hand(const Position& position);
  /// For a search that must repeat: tables that owe nothing to what ran before. Only a large ending
  /// depends on whether its own table has been built.
  KnownEndings wait_for_tables(const SearchRoot& root, Purpose purpose,
                               const std::stop_token& stop);
  /// Gives the candidates their exact values, where the tables at hand have them.
  void value_candidates(SearchRoot& root, KnownEndings endings) const;
  /// The quickest win or the best defence, where they have one.
  std::optional<Move> best_move(const Position& position, const History& history,
                                KnownEndings endings) const;

 private:
  Tablebase& tablebase_;
  Scout scout_;
};

}  // namespace tavli::computer::dama
