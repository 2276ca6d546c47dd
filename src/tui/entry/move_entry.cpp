#include "tui/entry/move_entry.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/play.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/layout.hpp"

namespace tavli::tui {

MoveEntry::MoveEntry(const Variant& variant, const Situation& situation, BoardNumbers numbers)
    : builder_(situation.state, situation.roll),
      selection_(view_of(variant)),
      words_(&text::words_for(variant)),
      numbers_(std::move(numbers)) {}

MoveEntry::Progress MoveEntry::handle(const Event& event, Side near) {
  carried_.reset();
  if (const auto* carried = std::get_if<Carried>(&event)) {
    if (is_source(carried->from)) carried_ = *carried;
    return Progress::under_way;
  }
  if (const auto* put_back = std::get_if<PutBack>(&event)) {
    if (put_back->where == PutBack::Where::off_board) take_touch_back();
    return Progress::under_way;
  }
  if (std::holds_alternative<Dragged>(event)) take_touch_back();
  const auto* touched = std::get_if<Touched>(&event);
  // The second half of a double click may pick up a piece, but neither drops nor plays one.
  if (touched != nullptr && touched->click == Click::second &&
      (selection_.is_held() || !is_source(touched->place))) {
    return Progress::under_way;
  }
  notice_ = {};
  before_touch_.reset();
  if (touched != nullptr) {
    typed_.reset();
    intercept(event);
    if (is_source(touched->place) || way_by_arrow(touched->place)) before_touch_ = builder_;
    const Progress progress = touch(touched->place);
    touched_ = touched->place;
    return progress;
  }
  touched_.reset();
  if (const auto* dragged = std::get_if<Dragged>(&event)) return drop(*dragged);
  if (typed_) return type(event);
  if (const auto progress = intercept(event)) return *progress;
  if (const auto* key = std::get_if<Key>(&event)) return press(*key, near);
  if (const auto* chosen = std::get_if<Chosen>(&event); chosen != nullptr && selection_.is_held()) {
    if (chosen->index == selection_.choice()) return advance(selection_.route());
    selection_.choose(chosen->index);
  }
  if (std::holds_alternative<Pasted>(event) || is(event, Command::type)) {
    typed_.emplace();
    return type(event);
  }
  return Progress::under_way;
}

void MoveEntry::start_again(std::optional<Place> piece) {
  builder_ = TurnBuilder(builder_.state(), builder_.turn().roll);
  reset_cursor(piece);
  notice_ = {};
}

void MoveEntry::suggest(const Route& hint) {
  hint_ = hint;
  const Route& entered = builder_.turn().steps;
  if (!entered.empty() && std::ranges::is_permutation(entered, hint_)) return;
  if (const Route rest = rest_of_hint(); !entered.empty() && !rest.empty())
    return reset_cursor(rest.front().from);
  start_again(hint_.empty() ? std::nullopt : std::optional(hint_.front().from));
}

Route MoveEntry::rest_of_hint() const {
  Route rest = hint_;
  for (const Step step : builder_.turn().steps) {
    const auto followed = std::ranges::find(rest, step);
    if (followed == rest.end()) return {};
    rest.erase(followed);
  }
  return rest;
}

MoveEntry::Progress MoveEntry::press(Key key, Side near) {
  if (key == Key::backspace || key == Key::escape) {
    take_back();
  } else if (key != Key::enter) {
    selection_.steer(builder_, key, near);
  } else if (selection_.is_held()) {
    return advance(selection_.route());
  } else if (const auto cursor = selection_.cursor()) {
    pick_up(*cursor);
  }
  return Progress::under_way;
}

MoveEntry::Progress MoveEntry::type(const Event& event) {
  constexpr int longest_move = 60;
  std::string typed = std::exchange(typed_, std::nullopt).value_or("");
  if (!is(event, Key::enter)) {
    const auto* key = std::get_if<Typed>(&event);
    edit_line(typed, key != nullptr ? Typed{letter_for(key->character)} : event, longest_move);
    if (!is(event, Key::escape) && !(is(event, Key::backspace) && typed.empty())) typed_ = typed;
    return Progress::under_way;
  }
  if (trimmed(typed).empty()) return Progress::under_way;
  const Result<Turn> turn = read(typed);
  if (!turn) {
    notice_ = refusal_of(turn.error());
    return Progress::under_way;
  }
  start_again();
  advance(turn->steps);
  return builder_.is_complete() ? Progress::finished : Progress::under_way;
}

Result<Turn> MoveEntry::read(const std::string& typed) const {
  return text::read_typed_turn(state(), typed, builder_.turn().roll);
}

std::optional<Route> MoveEntry::way_by_arrow(Place clicked) const {
  return selection_.is_held() || is_source(clicked) ? std::nullopt : shown_way_to(clicked);
}

MoveEntry::Progress MoveEntry::touch(Place place) {
  const bool is_target = std::ranges::count(selection_.routes(), place, destination) > 0;
  const bool is_own = selection_.cursor() == place;
  if (const auto way = way_by_arrow(place)) return advance(*way);
  // The first click on a piece only ever picks it up, even if its route ends where it began.
  if (!selection_.is_held() || (is_own && touched_ != place) ||
      (is_source(place) && !is_target && !is_own)) {
    pick_up(place);
  } else if (is_own && !is_target) {
    selection_.put_down();
  } else {
    return go_to(place);
  }
  return Progress::under_way;
}

void MoveEntry::take_touch_back() {
  if (!before_touch_ || before_touch_->turn() == builder_.turn()) return;
  builder_ = *before_touch_;
  reset_cursor({});
}

MoveEntry::Progress MoveEntry::drop(Dragged dragged) {
  pick_up(dragged.from);
  if (!is_source(dragged.from)) return Progress::under_way;
  const Progress progress = go_to(dragged.to);
  // Or the next press on another piece could be taken for this one's target.
  if (notice_.mood == Mood::refusal) reset_cursor(dragged.from);
  touched_ = dragged.to;
  return progress;
}

MoveEntry::Progress MoveEntry::go_to(Place target) {
  const auto route = std::ranges::find(selection_.routes(), target, destination);
  if (route != selection_.routes().end()) return advance(*route);
  notice_ = refusal_of(state().why_not(builder_.turn(), selection_.route().front().from, target));
  return Progress::under_way;
}

MoveEntry::Progress MoveEntry::advance(const Route& route) {
  if (const auto refusal = builder_.add(route)) {
    notice_ = refusal_of(*refusal);
  } else if (!route.empty()) {
    const Route hinted = rest_of_hint();
    reset_cursor(hinted.empty() ? destination(route) : hinted.front().from);
  }
  return builder_.is_complete() && ends_by_itself() ? Progress::finished : Progress::under_way;
}

std::vector<Played> MoveEntry::ways() const {
  std::vector<Played> ways;
  for (const Route& route : selection_.routes())
    ways.push_back({builder_.state(), builder_.followed_by(route)});
  return ways;
}

bool MoveEntry::is_source(Place place) const {
  return std::ranges::count(builder_.sources(), place) > 0;
}

void MoveEntry::pick_up(Place piece) {
  if (!is_source(piece)) {
    notice_ = why_not_lifted(piece);
    return;
  }
  selection_.point_at(piece, routes_of(piece));
  const auto hinted_steps = [rest = rest_of_hint()](const Route& route) {
    const auto is_hinted = [&rest](Step step) { return std::ranges::count(rest, step) > 0; };
    return std::ranges::all_of(route, is_hinted) ? route.size() : 0;
  };
  const std::vector<Route>& routes = selection_.routes();
  selection_.choose(std::ranges::max_element(routes, {}, hinted_steps) - routes.begin());
}

Notice MoveEntry::why_not_lifted(Place piece) const {
  return refusal_of(state().why_not(builder_.turn(), piece, std::nullopt));
}

void MoveEntry::take_back() {
  if (builder_.turn().steps.empty()) return selection_.put_down();
  const Place piece = builder_.turn().steps.back().from;
  builder_.take_back();
  reset_cursor(piece);
}

void MoveEntry::reset_cursor(std::optional<Place> moved) {
  builder_.is_complete() ? selection_.point_at(std::nullopt) : settle(moved);
}

void MoveEntry::show_in(Scene& scene) const {
  scene.so_far = builder_.turn();
  if (!hint_.empty()) scene.hint = rest_of_hint();
  if (!selection_.is_held() || typed_) scene.movable = builder_.sources();
  if (typed_) {
    scene.typed = *typed_;
    const Result<Turn> turn = read(*typed_);
    if (turn && scene.so_far.steps.empty()) scene.hint = turn->steps;
    return;
  }
  scene.cursor = selection_.cursor();
  if (carried_) scene.drag = Drag{carried_->from, carried_->pointer};
  for (const Route& route : selection_.routes()) scene.targets.push_back(destination(route));
  if (selection_.is_held()) scene.route = selection_.route();
}

Wording MoveEntry::about(const text::Message<text::Words>& message, Turn turn) const {
  return [message, words = words_, numbers = numbers_, before = builder_.state(),
          turn = std::move(turn)](Language language) {
    return message(language, words->move(language, *before, turn, numbers()));
  };
}

Notice MoveEntry::refusal_of(const Reason& reason) const {
  return {[reason, words = words_, numbers = numbers_, before = builder_.state()](
              Language language) { return words->refusal(language, *before, reason, numbers()); },
          Mood::refusal};
}

std::string MoveEntry::in_movers_numbers(const std::string& typed) const {
  return numbers_() == other(state().to_move()) ? words_->in_other_numbers(typed) : typed;
}

Notice MoveEntry::message(const Notice& guide) const {
  if (notice_.words) return notice_;
  if (guide.mood == Mood::notable) return guide;
  if (const auto remark = state().remark(builder_.turn()))
    return {refusal_of(*remark).words, Mood::notable};
  if (!text::draw_warning({}, state())) return guide;
  return {[state = builder_.state()](Language language) {
            return text::draw_warning(language, *state).value_or("");
          },
          Mood::notable};
}

Footer MoveEntry::footer() const {
  if (typed_) {
    return {message({}),
            Prompt{text::play::move_prompt, *typed_},
            {{"Enter", text::keys::play, Key::enter}, {"Esc", text::keys::cancel, Key::escape}}};
  }
  Footer footer = guidance();
  footer.message = message(footer.message);
  if (selection_.is_held()) {
    footer.shortcuts = {{"Enter", text::keys::play, Key::enter},
                        {"Esc", text::keys::back, Key::escape}};
    if (selection_.routes().size() > 1) {
      footer.shortcuts.insert(footer.shortcuts.begin(), {"←→ Tab", text::keys::choose, Key::tab});
    }
  }
  return footer;
}

}  // namespace tavli::tui
