#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tui/parts/footer.hpp"
#include "tui/play/die_keys.hpp"
#include "tui/play/selection.hpp"

namespace tavli::tui {

/// A person's turn, entered by keys, by mouse or as text. The engine judges every step.
class MoveEntry {
 public:
  enum class Progress : std::uint8_t { under_way, finished };

  MoveEntry(const BoardView& view, StatePtr state, std::optional<Roll> roll);

  Progress handle(const Event& event, Side near);
  /// Takes back every step, and leaves the cursor on that piece.
  void start_again(std::optional<Place> piece = {});

  Played played() const { return {builder_.state(), builder_.turn()}; }
  const Selection& selection() const { return selection_; }
  bool is_typing() const { return typed_.has_value(); }
  /// The turn as it would be with that route of the selection.
  Played played_with(const Route& route) const {
    return {builder_.state(), builder_.followed_by(route)};
  }

  void show_in(Scene& scene) const;
  /// Its keys, its prompt, and a message if it has something to say.
  Footer footer() const;

 private:
  bool has_dice() const { return builder_.turn().roll.has_value(); }
  std::vector<int> dice_left() const {
    return view_->dice_left(*builder_.state(), builder_.turn());
  }
  Notice message() const;
  Notice what_enter_plays() const;

  Progress press(Key key, Side near);
  void start_typing(std::optional<DieKeys::Beginning> beginning);
  Progress type(const Event& event);
  Progress submit_text();
  Progress touch(Place place);
  Progress go_to(Place target);
  Progress advance(const Route& route);
  void pick_up(Place piece);
  void play_die(int pips);
  void play_larger_die();
  void take_back();

  const BoardView* view_;
  TurnBuilder builder_;
  Selection selection_;
  std::optional<std::string> typed_;
  DieKeys die_keys_;
  /// How the typed text began, if the die just before it was not meant as one.
  std::optional<DieKeys::Beginning> doubtful_;
  Notice notice_;
  /// What the event before this one touched, for the clicks that must be made twice.
  std::optional<Place> touched_;
};

}  // namespace tavli::tui
