#pragma once

#include <optional>
#include <vector>

#include "tui/board/board_view.hpp"

namespace tavli::tui {

/// The piece that the keys act on and, once it is picked up, the choice among its routes.
class Selection {
 public:
  explicit Selection(const BoardView& view) : view_(&view) {}

  std::optional<Place> cursor() const { return cursor_; }
  bool is_held() const { return !routes_.empty(); }
  const std::vector<Route>& routes() const { return routes_; }
  std::size_t choice() const { return choice_; }
  const Route& route() const { return routes_.at(choice_); }

  /// Moves the cursor. With routes, the piece there is picked up.
  void point_at(std::optional<Place> piece, std::vector<Route> routes = {});
  void put_down() { routes_.clear(); }
  void choose(std::size_t index) { choice_ = index % routes_.size(); }
  /// Takes the arrows and Tab.
  void steer(const TurnBuilder& builder, Key key, Side near);
  /// The piece that can move and is nearest to all the others that can. There is at least one.
  Place most_central(const TurnBuilder& builder) const;

 private:
  std::vector<Point> locate(const State& state, const std::vector<Place>& places, Side near) const;

  const BoardView* view_;
  std::optional<Place> cursor_;
  std::vector<Route> routes_;
  std::size_t choice_ = 0;
};

}  // namespace tavli::tui
