#pragma once

#include <memory>

#include "tui/entry/move_entry.hpp"

namespace tavli::tui {

/// A piece goes to the end of its capture at once, and the last step hands the turn in. Letters
/// and digits name squares.
class DamaEntry final : public MoveEntry {
 public:
  DamaEntry(const Variant& variant, const Situation& situation, BoardNumbers numbers);

  bool has_rival_routes() const override;

 private:
  std::optional<Progress> intercept(const Event& event) override;
  std::vector<Route> routes_of(Place piece) const override;
  void settle(std::optional<Place> moved) override;
  Progress go_to(Place target) override;
  std::optional<Route> shown_way_to(Place target) const override;
  bool ends_by_itself() const override { return true; }
  char32_t letter_for(char32_t typed) const override;
  Footer guidance() const override;

  Reason why_not(Place target) const;
};

/// A checker may stop part-way, and digits play dice. A complete turn waits for Enter, so that its
/// last step can still be taken back.
class FevgaEntry final : public MoveEntry {
 public:
  FevgaEntry(const Variant& variant, const Situation& situation, BoardNumbers numbers);

  void show_in(Scene& scene) const override;

 private:
  /// Digits that were pressed in a row. Each played a die, but a slash after them may show that
  /// they began a typed turn, as in 24/18.
  struct Digits {
    TurnBuilder before;
    std::string text;
  };

  /// Digits before a slash are taken for a point, but they may have been meant as the dice that
  /// they played, with the rest of the turn typed after it.
  struct Doubt {
    TurnBuilder after_die;
    std::string start;  ///< The digits and the slash.
  };

  std::optional<Progress> intercept(const Event& event) override;
  std::vector<Route> routes_of(Place piece) const override;
  void settle(std::optional<Place> moved) override;
  std::optional<Route> shown_way_to(Place target) const override;
  bool ends_by_itself() const override;
  void take_back() override;
  Notice why_not_lifted(Place piece) const override;
  Result<Turn> read(const std::string& typed) const override;
  Footer guidance() const override;

  /// The steps with which Enter ends the turn: none if it is complete, all that are left if they
  /// are forced, or the last die from the cursor.
  std::optional<Route> ending() const;
  Notice what_enter_plays(const Route& steps) const;
  /// Whether that is a die that is left, or a sum of them.
  bool is_in_hand(int pips) const;
  Progress play_die(int pips);
  Progress touch_die(int pips);
  Progress play_larger_die();
  /// Whether the digits named a point, and so began a typed turn.
  bool type_from(const std::vector<Digits>& digits);

  std::vector<Digits> digits_;  ///< The last two, and then the last alone.
  std::optional<Doubt> doubtful_;
  std::optional<Route> forced_rest_;
};

std::unique_ptr<MoveEntry> move_entry(const Variant& variant, const Situation& situation,
                                      BoardNumbers numbers);

}  // namespace tavli::tui
