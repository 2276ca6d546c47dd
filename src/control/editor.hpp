#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "control/autosaved.hpp"
#include "control/study.hpp"

namespace tavli::control {

/// What stands on a place: so many checkers or, in Dama, 1 for a man and 2 for a king.
struct Stack {
  Side side{};
  int height = 0;

  bool operator==(const Stack&) const = default;
};

/// Why a position could not arise in a game, or cannot be played.
struct Flaw {
  enum class Kind : std::uint8_t {
    empty_board,
    game_over,
    too_many_pieces,  ///< More than the side starts with.
    off_too_soon,     ///< Some are borne off while others are not yet home.
  };

  Kind kind{};
  Side side{};
};

/// Why a change is refused that would give a side more checkers than it has.
struct NoneToSpare {
  Side side{};
};

/// Why a position is refused that has something other than a roll after it.
struct NotARoll {};

/// A position that is being set up. Places are in the numbers of the side to move, as on the board.
/// A change that the rules cannot hold is refused with its reason. Any other is saved at once, as a
/// study.
class PositionEditor final : public Autosaved {
 public:
  /// `company` is handed on to a study of it.
  PositionEditor(const Session& session, const Variant& variant, const Situation& situation,
                 Company company = {});

  const Variant& variant() const { return variant_; }
  const Situation& situation() const { return situation_; }
  /// With any moves and notes that it has been given since the position last changed.
  Study study() const;
  Study bare_study() const;
  std::optional<Flaw> flaw() const;
  /// One of each kind of piece.
  std::vector<Stack> kinds() const;
  std::vector<Place> places() const;
  /// From the mover's numbers to White's, which stay as the mover changes, or back.
  Place for_white(Place place) const;
  /// Empty until the first change.
  const store::Path& file() const { return file_.file(); }
  std::optional<store::NewFile> take_new_file() { return file_.take_new_file(); }

  /// A height of 0 empties the place.
  std::optional<Reason> put(Place place, Stack stack);
  /// Adds one piece of that kind, or else takes one off.
  std::optional<Reason> add(Place place, Stack kind);
  /// A kind of no height does, and so does the same piece again where pieces do not stack.
  bool takes_off(Place place, Stack kind) const;
  void take_one(Place place);
  /// Carries one piece. One that is dropped in the tray is taken off.
  std::optional<Reason> move(Place from, Place to);
  /// A list as in a position's text, such as "c3,Ke5" or "24x3,13", in that side's numbers.
  std::optional<Reason> put_listed(Side side, std::string_view list);
  /// Whether that side, or with no owner either side, has a piece on each place of the list.
  bool stands_on(std::optional<Side> owner, std::string_view list) const;
  /// Takes off whatever stands there, or as many checkers as an item counts.
  std::optional<Reason> remove_listed(Side numbers, std::string_view list);
  /// A roll may follow the position. Another position without one has none.
  std::optional<Reason> paste(std::string_view text);
  /// Leaves no trace of the last change, which was never meant.
  void retract();
  void set_roll(Roll roll) { keep({situation_.state, roll.high_first()}); }

  Actions actions() const;
  std::optional<Refusal> refusal_of(Action action) const;
  /// An action that needs more said, or leads elsewhere, is left to the caller.
  void act(Action action);

  /// By place, in White's numbers.
  using Stacks = std::map<Place, Stack>;
  /// What differs between the games.
  class Policy;

  Result<Stacks> read_list(Side side, std::string_view list) const;
  /// Whether a list was refused as nonsense, rather than for a place that it names.
  bool is_unreadable(const Reason& reason) const;

 private:
  /// A stack of no height leaves its place empty.
  std::optional<Reason> become(Side to_move, Stacks stacks);
  void keep(Situation changed);
  void retrace(std::vector<Situation>& from, std::vector<Situation>& to);
  std::optional<Reason> write() override;
  bool is_save_lost() const override { return file_.is_lost(); }
  std::optional<Study> saved_study() const;
  Stack at(Place place) const;
  Side mover() const { return situation_.state->to_move(); }

  const Session& session_;
  const Variant& variant_;
  const Policy& policy_;
  Situation situation_;
  Company company_;
  std::vector<Situation> earlier_;
  std::vector<Situation> undone_;
  std::vector<Situation> given_up_;  ///< What could be redone before the last change.
  store::StudyFile file_;
};

}  // namespace tavli::control
