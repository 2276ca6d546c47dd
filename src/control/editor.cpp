#include "control/editor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "dama/state.hpp"
#include "fevga/state.hpp"

namespace tavli::control {

class PositionEditor::Policy {
 public:
  virtual ~Policy() = default;

  virtual int place_count(const Variant& variant) const = 0;
  /// How many kinds of piece a side has. With one, they stack.
  virtual int ranks() const = 0;
  /// From a side's numbers to White's, or back.
  virtual Place for_white(Place own, Side side) const = 0;
  virtual Stacks stacks_of(const State& state) const = 0;
  /// Unlike a position's text, this allows an empty board.
  virtual Result<StatePtr> state_of(const Variant& variant, Side to_move,
                                    const Stacks& stacks) const = 0;
  virtual std::optional<Flaw> flaw_in(const Variant& variant, const State& state,
                                      Side side) const = 0;
  /// Why the other side may not simply take over that place, in White's numbers.
  virtual std::optional<Reason> clash_on(Place place) const = 0;
  virtual bool is_unreadable(const Reason& reason) const = 0;
};

namespace {

using Stacks = PositionEditor::Stacks;

template <class Details>
bool is_unreadable_as(const Reason& reason) {
  const auto* const details = reason.as<Details>();
  return details != nullptr && details->cause == Details::Cause::unreadable_position;
}

class DamaPolicy final : public PositionEditor::Policy {
  int place_count(const Variant& variant) const override {
    return dama::rules_of(variant).board.places();
  }
  int ranks() const override { return 2; }
  Place for_white(Place own, Side /*side*/) const override { return own; }

  Stacks stacks_of(const State& state) const override {
    Stacks stacks;
    for (const auto& [where, piece] : dama::pieces_during(state, {})) {
      stacks[where] = {piece.side, piece.rank == dama::Rank::king ? 2 : 1};
    }
    return stacks;
  }

  Result<StatePtr> state_of(const Variant& variant, Side to_move,
                            const Stacks& stacks) const override {
    const dama::Rules& rules = dama::rules_of(variant);
    if (stacks.empty()) return dama::make_state(rules, {.to_move = to_move});
    dama::Setup setup{to_move};
    for (const auto& [where, stack] : stacks) {
      setup.pieces.push_back(
          {where, {stack.side, stack.height > 1 ? dama::Rank::king : dama::Rank::man}});
    }
    const auto position = from_setup(rules, setup);
    if (!position) return Reason::of(position.error());
    return dama::make_state(rules, *position);
  }

  std::optional<Flaw> flaw_in(const Variant& variant, const State& state,
                              Side side) const override {
    const int most = std::popcount(dama::rules_of(variant).board.camp(side));
    if (std::popcount(dama::position_of(state).of(side)) <= most) return std::nullopt;
    return Flaw{Flaw::Kind::too_many_pieces, side};
  }

  std::optional<Reason> clash_on(Place /*place*/) const override { return std::nullopt; }
  bool is_unreadable(const Reason& reason) const override {
    return is_unreadable_as<dama::Refusal>(reason);
  }
};

class FevgaPolicy final : public PositionEditor::Policy {
  int place_count(const Variant& /*variant*/) const override { return fevga::head; }
  int ranks() const override { return 1; }
  Place for_white(Place own, Side side) const override {
    return side == Side::white ? own : place(fevga::opposite(number(own)));
  }

  Stacks stacks_of(const State& state) const override {
    Stacks stacks;
    for (const Side side : both_sides) {
      for (int point = 1; point <= fevga::head; ++point) {
        const int height = fevga::checkers_at(state, side, place(point));
        if (height > 0) stacks[for_white(place(point), side)] = {side, height};
      }
    }
    return stacks;
  }

  Result<StatePtr> state_of(const Variant& variant, Side to_move,
                            const Stacks& stacks) const override {
    const fevga::Rules& rules = fevga::rules_of(variant);
    if (stacks.empty()) return fevga::make_state(rules, {.to_move = to_move});
    fevga::Setup setup{to_move};
    for (const auto& [where, stack] : stacks) {
      setup.counts[stack.side].at(number(for_white(where, stack.side))) = stack.height;
    }
    const auto position = from_setup(setup);
    if (position) return fevga::make_state(rules, *position);
    const fevga::Refusal& why = position.error();
    return why.cause == fevga::Refusal::Cause::too_many_checkers ? Reason::of(NoneToSpare{why.side})
                                                                 : Reason::of(why);
  }

  std::optional<Flaw> flaw_in(const Variant& /*variant*/, const State& state,
                              Side side) const override {
    const bool is_home =
        fevga::highest(fevga::position_of(state).of(side).held()) <= fevga::home_edge;
    if (is_home || fevga::checkers_at(state, side, place(fevga::off)) == 0) return std::nullopt;
    return Flaw{Flaw::Kind::off_too_soon, side};
  }

  /// One slip between the sides' numbers would wipe out a whole stack.
  std::optional<Reason> clash_on(Place place) const override {
    return Reason::of(fevga::Refusal{fevga::Refusal::Cause::point_shared, Side::white,
                                     number(place), fevga::opposite(number(place))});
  }
  bool is_unreadable(const Reason& reason) const override {
    return is_unreadable_as<fevga::Refusal>(reason);
  }
};

const PositionEditor::Policy& policy_for(const Variant& variant) {
  static const DamaPolicy for_dama;
  static const FevgaPolicy for_fevga;
  if (variant.info().game == "dama") return for_dama;
  return for_fevga;
}

}  // namespace

PositionEditor::PositionEditor(const Session& session, const Variant& variant,
                               const Situation& situation, Company company)
    : session_(session),
      variant_(variant),
      policy_(policy_for(variant)),
      situation_{nullptr, situation.roll},
      company_(std::move(company)),
      file_(session.services.saves) {
  // A set-up has no history, and so no draw by repetition or by counted moves.
  situation_.state =
      *policy_.state_of(variant, situation.state->to_move(), policy_.stacks_of(*situation.state));
}

Study PositionEditor::study() const {
  std::optional<Study> saved = saved_study();
  if (!saved) return bare_study();
  saved->company = company_;
  return *std::move(saved);
}

Study PositionEditor::bare_study() const {
  Study bare = study_of(variant_, situation_);
  bare.company = company_;
  return bare;
}

std::optional<Study> PositionEditor::saved_study() const {
  if (file().empty() || save_failure()) return std::nullopt;
  const auto opened = session_.open(file());
  const auto* games = opened ? std::get_if<OpenFile>(&*opened) : nullptr;
  if (games == nullptr) return std::nullopt;
  const auto found = study_of(*games, 0);
  return found ? std::optional(*found) : std::nullopt;
}

std::optional<Flaw> PositionEditor::flaw() const {
  const State& state = *situation_.state;
  if (policy_.stacks_of(state).empty()) return Flaw{Flaw::Kind::empty_board};
  if (state.outcome()) return Flaw{Flaw::Kind::game_over};
  const auto of_white = policy_.flaw_in(variant_, state, Side::white);
  return of_white ? of_white : policy_.flaw_in(variant_, state, Side::black);
}

std::vector<Stack> PositionEditor::kinds() const {
  std::vector<Stack> all;
  for (const Side side : both_sides) {
    for (int height = 1; height <= policy_.ranks(); ++height) all.push_back({side, height});
  }
  return all;
}

std::vector<Place> PositionEditor::places() const {
  std::vector<Place> all;
  for (int index = 1; index <= policy_.place_count(variant_); ++index) all.push_back(place(index));
  return all;
}

std::optional<Reason> PositionEditor::put(Place place, Stack stack) {
  Stacks stacks = policy_.stacks_of(*situation_.state);
  stacks[for_white(place)] = stack;
  return become(mover(), stacks);
}

Place PositionEditor::for_white(Place place) const { return policy_.for_white(place, mover()); }

Stack PositionEditor::at(Place place) const {
  return policy_.stacks_of(*situation_.state)[for_white(place)];
}

bool PositionEditor::takes_off(Place place, Stack kind) const {
  return kind.height == 0 || (policy_.ranks() > 1 && at(place) == kind);
}

std::optional<Reason> PositionEditor::add(Place place, Stack kind) {
  if (takes_off(place, kind)) {
    take_one(place);
    return std::nullopt;
  }
  const Stack old = at(place);
  const bool stacks_up = policy_.ranks() == 1 && old.side == kind.side;
  return put(place, {kind.side, kind.height + (stacks_up ? old.height : 0)});
}

void PositionEditor::take_one(Place place) {
  const Stack old = at(place);
  put(place, {old.side, policy_.ranks() > 1 ? 0 : old.height - 1});
}

std::optional<Reason> PositionEditor::move(Place from, Place to) {
  const auto is_on_board = [this](Place place) { return std::ranges::count(places(), place) > 0; };
  if (!is_on_board(from)) return std::nullopt;
  if (!is_on_board(to)) {
    take_one(from);
    return std::nullopt;
  }
  Stacks stacks = policy_.stacks_of(*situation_.state);
  const auto source = stacks.find(for_white(from));
  if (source == stacks.end()) return std::nullopt;
  const bool do_stack = policy_.ranks() == 1;
  const Stack piece{source->second.side, do_stack ? 1 : source->second.height};
  source->second.height -= piece.height;
  Stack& there = stacks[for_white(to)];
  there = {piece.side, piece.height + (do_stack && there.side == piece.side ? there.height : 0)};
  return become(mover(), stacks);
}

Result<Stacks> PositionEditor::read_list(Side side, std::string_view list) const {
  const auto part = variant_.read_position(side == Side::white ? fmt::format("W:W{}:B", list)
                                                               : fmt::format("W:W:B{}", list));
  if (!part) return part.error();
  return policy_.stacks_of(**part);
}

bool PositionEditor::is_unreadable(const Reason& reason) const {
  return policy_.is_unreadable(reason);
}

std::optional<Reason> PositionEditor::put_listed(Side side, std::string_view list) {
  const auto listed = read_list(side, list);
  if (!listed) return listed.error();
  Stacks stacks = *listed;
  stacks.merge(policy_.stacks_of(*situation_.state));
  return become(mover(), stacks);
}

bool PositionEditor::stands_on(std::optional<Side> owner, std::string_view list) const {
  const auto listed = read_list(owner.value_or(mover()), list);
  const Stacks stacks = policy_.stacks_of(*situation_.state);
  return listed && std::ranges::all_of(*listed, [&](const auto& entry) {
           const auto there = stacks.find(entry.first);
           return there != stacks.end() && (!owner || there->second.side == owner);
         });
}

std::optional<Reason> PositionEditor::remove_listed(Side numbers, std::string_view list) {
  Stacks stacks = policy_.stacks_of(*situation_.state);
  for (const std::string_view item : words_of(list, ",")) {
    const auto listed = read_list(numbers, item);
    if (!listed) return listed.error();
    const bool is_counted = item.find_first_of("xX") != item.npos;
    for (const auto& [where, taken] : *listed) {
      Stack& there = stacks[where];
      there.height = is_counted ? there.height - taken.height : 0;
    }
  }
  return become(mover(), stacks);
}

std::optional<Reason> PositionEditor::paste(std::string_view text) {
  // A Greek K or B cannot be told from the Latin one, and is on the same key.
  const std::string keys = on_latin_keys(text);
  std::string_view position = trimmed(keys);
  // As copied from a file, it stands in a tag.
  if (std::ranges::count(position, '"') == 2) {
    position.remove_prefix(position.find('"') + 1);
    position = position.substr(0, position.find('"'));
  }
  // As copied from the game by lines, it follows a word.
  if (const std::size_t colon = position.find(':');
      colon > 2 && position.find(": ") == colon && colon != position.npos)
    position.remove_prefix(colon + 2);
  const auto whole = variant_.read_position(position);
  if (whole) {
    if ((*whole)->position_text() != situation_.state->position_text()) keep({*whole});
    return std::nullopt;
  }
  // The list of studies gives a position with its roll.
  const std::size_t gap = position.rfind(' ');
  if (gap == position.npos || variant_.info().chance != Chance::dice) return whole.error();
  const auto state = variant_.read_position(position.substr(0, gap));
  const auto roll = read_roll(position.substr(gap));
  if (roll && !state) return state.error();
  if (!roll) return state && is_unreadable(whole.error()) ? Reason::of(NotARoll{}) : whole.error();
  keep({*state, roll->high_first()});
  return std::nullopt;
}

std::optional<Reason> PositionEditor::become(Side to_move, Stacks stacks) {
  std::erase_if(stacks, [](const auto& entry) { return entry.second.height <= 0; });
  for (const auto& [where, old] : policy_.stacks_of(*situation_.state)) {
    const auto now = stacks.find(where);
    if (now == stacks.end() || now->second.side == old.side) continue;
    if (auto clash = policy_.clash_on(where)) return clash;
  }
  const auto state = policy_.state_of(variant_, to_move, stacks);
  if (!state) return state.error();
  keep({*state, situation_.roll});
  return std::nullopt;
}

void PositionEditor::keep(Situation changed) {
  if (changed.roll == situation_.roll &&
      changed.state->position_text() == situation_.state->position_text())
    return;
  earlier_.push_back(std::exchange(situation_, std::move(changed)));
  given_up_ = std::exchange(undone_, {});
  save();
}

/// A position's text cannot hold an empty board, and there is nothing on it to lose.
std::optional<Reason> PositionEditor::write() {
  if (policy_.stacks_of(*situation_.state).empty()) return std::nullopt;
  return file_.save(bare_study().replay);
}

Actions PositionEditor::actions() const {
  return possible(editor_actions, [this](Action action) { return refusal_of(action); });
}

std::optional<Refusal> PositionEditor::refusal_of(Action action) const {
  switch (action) {
    case Action::analyse:
    case Action::play_on: return unless(!situation_.state->outcome());
    case Action::ask_roll: return unless(variant_.info().chance == Chance::dice, Refusal::no_dice);
    case Action::undo_edit: return unless(!earlier_.empty(), Refusal::nothing_to_undo);
    case Action::redo_edit: return unless(!undone_.empty(), Refusal::nothing_to_redo);
    default: return unless(std::ranges::count(editor_actions, action) > 0);
  }
}

void PositionEditor::act(Action action) {
  if (refusal_of(action)) return;
  if (action == Action::swap_mover) become(other(mover()), policy_.stacks_of(*situation_.state));
  if (action == Action::clear_board) keep({*policy_.state_of(variant_, mover(), {})});
  if (action == Action::reset_board) keep({variant_.start({})});
  if (action == Action::undo_edit) retrace(earlier_, undone_);
  if (action == Action::redo_edit) retrace(undone_, earlier_);
}

void PositionEditor::retract() {
  act(Action::undo_edit);
  undone_ = std::exchange(given_up_, {});
}

void PositionEditor::retrace(std::vector<Situation>& from, std::vector<Situation>& to) {
  to.push_back(std::exchange(situation_, std::move(from.back())));
  from.pop_back();
  save();
}

}  // namespace tavli::control
