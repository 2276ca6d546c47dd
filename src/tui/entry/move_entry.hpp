#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/game_words.hpp"
#include "tui/entry/selection.hpp"
#include "tui/parts/footer.hpp"

namespace tavli::tui {

/// A person's turn, entered by keys, by mouse or as text. The engine judges every step. What keys
/// mean and when a turn is handed in is each game's own policy.
class MoveEntry {
 public:
  enum class Progress : std::uint8_t { under_way, finished };

  virtual ~MoveEntry() = default;

  Progress handle(const Event& event, Side near);
  /// Takes back every step, and leaves the cursor on that piece.
  void start_again(std::optional<Place> piece = {});
  /// Shows a hint, and offers its way first to a piece that is picked up. Steps already made stay
  /// if they follow it.
  void suggest(const Route& hint);
  void forget_refusal() { notice_ = {}; }

  Played played() const { return {builder_.state(), builder_.turn()}; }
  /// The turn as it would be with each route of the selection.
  std::vector<Played> ways() const;
  const Selection& selection() const { return selection_; }
  bool is_typing() const { return typed_.has_value(); }
  bool has_steps() const { return !builder_.turn().steps.empty(); }
  /// Whether anything has been typed, picked up or moved.
  bool is_begun() const { return is_typing() || selection_.is_held() || has_steps(); }
  /// Whether the routes of the piece in hand are too tangled to be told apart on the board.
  virtual bool has_rival_routes() const { return false; }

  virtual void show_in(Scene& scene) const;
  /// Its keys, its prompt, and a message if it has something to say.
  Footer footer() const;

 protected:
  /// The derived constructor calls start_again().
  MoveEntry(const Variant& variant, const Situation& situation, BoardNumbers numbers);
  MoveEntry(const MoveEntry&) = default;
  MoveEntry& operator=(const MoveEntry&) = default;

  /// Sees each event first, unless text is being typed. Nothing leaves it to the shared keys.
  virtual std::optional<Progress> intercept(const Event& event) = 0;
  /// The ways that are offered to a piece that is picked up.
  virtual std::vector<Route> routes_of(Place piece) const = 0;
  /// Places the cursor after the steps have changed. Some piece can move.
  virtual void settle(std::optional<Place> moved) = 0;
  /// The piece in hand is sent to a place by the mouse.
  virtual Progress go_to(Place target);
  /// The way of an arrow that points there.
  virtual std::optional<Route> shown_way_to(Place target) const = 0;
  /// Whether the turn is handed in now that it is complete, with no Enter.
  virtual bool ends_by_itself() const = 0;
  virtual void take_back();
  virtual Notice why_not_lifted(Place piece) const;
  virtual char32_t letter_for(char32_t typed) const { return typed; }
  virtual Result<Turn> read(const std::string& typed) const;
  /// What Enter would do, and the keys that matter most.
  virtual Footer guidance() const = 0;

  const State& state() const { return *builder_.state(); }
  bool is_source(Place place) const;
  /// The steps of the hint that have yet to be made. None, once another step has been.
  Route rest_of_hint() const;
  void pick_up(Place piece);
  Progress advance(const Route& route);
  void reset_cursor(std::optional<Place> moved);
  /// A message about a move, which is worded in the language of the moment.
  Wording about(const text::Message<text::Words>& message, Turn turn) const;
  Notice refusal_of(const Reason& reason) const;
  /// Text that was typed in the numbers that the board shows.
  std::string in_movers_numbers(const std::string& typed) const;
  static Place destination(const Route& route) { return route.back().to; }

  TurnBuilder builder_;
  Selection selection_;
  std::optional<std::string> typed_;
  Notice notice_;
  /// What the event before this one touched, for the clicks that must be made twice.
  std::optional<Place> touched_;

 private:
  Progress press(Key key, Side near);
  Progress type(const Event& event);
  /// What a click at an arrow's tip plays. A piece in hand, or one that can move, comes first.
  std::optional<Route> way_by_arrow(Place clicked) const;
  Progress touch(Place place);
  void take_touch_back();
  Progress drop(Dragged dragged);
  Notice message(const Notice& guide) const;

  const text::GameWords* words_;
  BoardNumbers numbers_;
  std::optional<Carried> carried_;
  /// A press may move a piece to its place, which is taken back if the press becomes a drag.
  std::optional<TurnBuilder> before_touch_;
  Route hint_;
};

/// The winning step needs no Enter, so a typed 3/off wins at its first key. The rest of it, with
/// its Enter, must not answer the result.
class TypedTail {
 public:
  /// Whether the event belongs to such a move.
  bool takes(const Event& event) {
    const bool was_open = is_open_;
    is_open_ = is(event, Command::type) || (was_open && std::holds_alternative<Typed>(event));
    return is_open_ || (was_open && is(event, Key::enter));
  }

 private:
  bool is_open_ = false;
};

}  // namespace tavli::tui
