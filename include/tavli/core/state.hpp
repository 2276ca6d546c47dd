#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/outcome.hpp>
#include <tavli/core/result.hpp>
#include <tavli/core/turn.hpp>

namespace tavli {

class State;
using StatePtr = std::shared_ptr<const State>;

/// A moment between two turns of either game. It never changes, so threads may share it.
/// A roll must be given exactly when the game has dice. Turns are legal until a side has won:
/// a draw does not stop them, since recorded games play on past unclaimed draws.
class State {
 public:
  virtual ~State() = default;

  virtual Side to_move() const = 0;
  virtual std::optional<Outcome> outcome() const = 0;
  /// The nearest draw by counted moves, if any count is running.
  virtual std::optional<Countdown> countdown() const = 0;
  /// What that side would concede by resigning now.
  virtual Stake resignation_stake(Side resigner) const = 0;

  /// One legal turn for each distinct result. A blocked roll gives one turn with no steps.
  virtual std::vector<Turn> turns(std::optional<Roll> roll) const = 0;
  /// Every step that continues `so_far` towards a legal turn, by any route and in any order.
  /// There are none once the turn is complete. A step that cannot be made, and the rest, are
  /// ignored.
  virtual std::vector<Step> next_steps(const Turn& so_far) const = 0;
  /// The state after a complete, legal turn. Any other throws std::invalid_argument.
  virtual StatePtr after(const Turn& turn) const = 0;

  /// The rule that stops the piece on `from` going to `to`, or, without `to`, going anywhere.
  /// Ask only about what next_steps leaves out: the answer for a legal step means nothing.
  virtual Reason why_not(const Turn& so_far, Place from, std::optional<Place> to) const = 0;
  /// A rule that binds the mover now and is worth saying unasked, such as a compulsory capture.
  virtual std::optional<Reason> remark(const Turn& so_far) const = 0;

  virtual std::string position_text() const = 0;
  /// A legal turn, or the beginning of one, without its roll.
  virtual std::string turn_text(const Turn& turn) const = 0;
  /// The legal turns that the text fits, one for each distinct result, and at least one.
  virtual Result<std::vector<Turn>> readings(std::string_view text,
                                             std::optional<Roll> roll) const = 0;

  /// The state after the turn, or the rule that it breaks.
  virtual Result<StatePtr> play(const Turn& turn) const;
  /// A legal turn as a game file spells it. Where a king's landing between two jumps on one line
  /// makes no difference, PDN names the square right behind the victim.
  virtual std::string record_text(const Turn& turn) const;
  /// The dice that the steps so far have not used, larger first. A double starts with four.
  virtual std::vector<int> dice_left(const Turn& so_far) const;
  /// Whether the sides have passed each other, so that neither can ever block the other again.
  virtual bool is_race() const;
  /// How many opposing pieces a complete, legal turn captures.
  virtual int pieces_taken(const Turn& turn) const;
};

/// The reason given for text that fits more than one turn.
struct Ambiguity {
  std::vector<std::string> readings;
};

/// The one legal turn that the text means.
Result<Turn> read_turn(const State& state, std::string_view text, std::optional<Roll> roll = {});

}  // namespace tavli
