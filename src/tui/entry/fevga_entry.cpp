#include <algorithm>

#include <tavli/fevga/fevga.hpp>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "fevga/position.hpp"
#include "text/keys.hpp"
#include "text/play.hpp"
#include "tui/entry/policies.hpp"

namespace tavli::tui {
namespace {

/// A point's number is its distance from being borne off.
Place landing_of(Place from, int pips) { return place(std::max(fevga::off, number(from) - pips)); }

/// The steps that complete the turn, if every way of completing it has the same result.
std::optional<Route> only_rest(const State& state, const Turn& so_far) {
  std::optional<Route> rest;
  std::string result;
  for (std::vector<Turn> open{so_far}; !open.empty();) {
    const Turn turn = std::move(open.back());
    open.pop_back();
    const std::vector<Step> steps = state.next_steps(turn);
    for (const Step step : steps) open.emplace_back(turn).steps.push_back(step);
    if (!steps.empty()) continue;
    const std::string position = state.after(turn)->position_text();
    if (rest && position != result) return std::nullopt;
    result = position;
    rest.emplace(turn.steps.begin() + std::ssize(so_far.steps), turn.steps.end());
  }
  return rest;
}

/// A whole turn, or the rest of the one in hand.
Result<Turn> read_whole_or_rest(const TurnBuilder& builder, const std::string& typed) {
  const State& state = *builder.state();
  const Turn& so_far = builder.turn();
  Result<Turn> whole = text::read_typed_turn(state, typed, so_far.roll);
  if (whole || so_far.steps.empty() || builder.is_complete()) return whole;
  return text::read_typed_turn(state, state.turn_text(so_far) + " " + typed, so_far.roll);
}

}  // namespace

FevgaEntry::FevgaEntry(const Variant& variant, const Situation& situation, BoardNumbers numbers)
    : MoveEntry(variant, situation, std::move(numbers)) {
  start_again();
}

std::optional<MoveEntry::Progress> FevgaEntry::intercept(const Event& event) {
  std::vector<Digits> digits = std::exchange(digits_, {});
  doubtful_.reset();
  const auto* die = std::get_if<DieTouched>(&event);
  if (die != nullptr) return builder_.is_complete() ? Progress::finished : touch_die(die->face);
  if (const auto steps = is(event, Key::enter) ? ending() : std::nullopt) {
    advance(*steps);
    return Progress::finished;
  }
  const auto* typed = std::get_if<Typed>(&event);
  const char32_t key = typed != nullptr ? typed->character : 0;
  if ((key == U'-' || is(event, Command::type)) && type_from(digits)) return Progress::under_way;
  if (key == U' ') return play_larger_die();
  if (key < U'0' || key > U'9') return std::nullopt;
  if (digits.size() == 2) digits.erase(digits.begin());
  digits.push_back({builder_, ""});
  for (Digits& each : digits) each.text += to_utf8(key);
  digits_ = std::move(digits);
  const int both = read_number<int>(digits_.front().text).value_or(0);
  return play_die(is_in_hand(both) ? both : static_cast<int>(key - U'0'));
}

bool FevgaEntry::is_in_hand(int pips) const {
  int sum = 0;
  return std::ranges::any_of(state().dice_left(builder_.turn()), [&](int die) {
    sum += die;
    return pips == die || pips == sum;
  });
}

bool FevgaEntry::type_from(const std::vector<Digits>& digits) {
  const auto point_of = [this](const Digits& each) {
    const int point = read_number<int>(in_movers_numbers(each.text)).value_or(0);
    return point >= 1 && point <= fevga::head ? std::optional(place(point)) : std::nullopt;
  };
  const auto names_checker = [&](const Digits& each) {
    const auto point = point_of(each);
    return point && (fevga::checkers_at(state(), state().to_move(), *point) > 0 ||
                     std::ranges::count(each.before.sources(), *point) > 0);
  };
  // A wrong point is refused as one, unless it is a lone digit that has played its die.
  const auto names_point = [&](const Digits& each) {
    return each.text.size() == 2 ? point_of(each).has_value()
                                 : each.before.turn() == builder_.turn();
  };
  auto point = std::ranges::find_if(digits, names_checker);
  if (point == digits.end()) point = std::ranges::find_if(digits, names_point);
  if (point == digits.end()) return false;
  typed_ = point->text + "/";
  if (point->before.turn() != builder_.turn()) doubtful_ = {builder_, *typed_};
  builder_ = point->before;
  reset_cursor({});
  return true;
}

Result<Turn> FevgaEntry::read(const std::string& typed) const {
  Result<Turn> turn = read_whole_or_rest(builder_, in_movers_numbers(typed));
  if (turn || !doubtful_ || !typed.starts_with(doubtful_->start)) return turn;
  Result<Turn> otherwise = read_whole_or_rest(
      doubtful_->after_die, in_movers_numbers(typed.substr(doubtful_->start.size())));
  return otherwise ? otherwise : turn;
}

/// The shortest way to each point.
std::vector<Route> FevgaEntry::routes_of(Place piece) const {
  std::vector<Route> distinct;
  for (const Route& route : builder_.routes(piece)) {
    if (std::ranges::count(distinct, destination(route), destination) == 0)
      distinct.push_back(route);
  }
  return distinct;
}

void FevgaEntry::settle(std::optional<Place> moved) {
  const std::vector<Place> sources = builder_.sources();
  const bool stays = moved && number(*moved) > 0 && sources.size() > 1;
  selection_.point_at(stays ? moved : sources.back());
  forced_rest_ = only_rest(state(), builder_.turn());
}

std::optional<Route> FevgaEntry::shown_way_to(Place target) const {
  Route shown = rest_of_hint();
  if (shown.empty()) shown = ending().value_or(Route{});
  // Many arrows may end in the tray, so it does not tell which checker is meant.
  if (number(target) == fevga::off || std::ranges::count(shown, target, &Step::to) == 0)
    return std::nullopt;
  for (const Step step : shown) {
    const std::vector<Route> routes = routes_of(step.from);
    const auto way = std::ranges::find(routes, target, destination);
    if (way != routes.end()) return *way;
  }
  return std::nullopt;
}

bool FevgaEntry::ends_by_itself() const {
  return state().after(builder_.turn())->outcome().has_value();
}

void FevgaEntry::take_back() {
  selection_.is_held() ? selection_.put_down() : MoveEntry::take_back();
}

Notice FevgaEntry::why_not_lifted(Place piece) const {
  if (number(piece) != fevga::off) return MoveEntry::why_not_lifted(piece);
  const auto cursor = selection_.cursor();
  if (!cursor) return {text::play::how_to_end};
  if (std::ranges::count(builder_.next_steps(), piece, &Step::to) > 0)
    return {text::play::checker_first};
  return refusal_of(state().why_not(builder_.turn(), *cursor, piece));
}

std::optional<Route> FevgaEntry::ending() const {
  const auto cursor = selection_.cursor();
  if (!cursor) return Route{};
  if (selection_.is_held()) return std::nullopt;
  if (forced_rest_) return forced_rest_;
  const std::vector<Route> routes = routes_of(*cursor);
  if (routes.size() != 1 || !builder_.is_completed_by(routes.front())) return std::nullopt;
  return routes.front();
}

MoveEntry::Progress FevgaEntry::play_die(int pips) {
  const auto piece = selection_.cursor();
  if (!piece) return Progress::under_way;
  const Roll roll = builder_.turn().roll.value_or(Roll{});
  const Place target = landing_of(*piece, pips);
  const std::vector<Route> ways = builder_.routes(*piece);
  const auto way = std::ranges::find(ways, target, destination);
  const bool rolled = pips == roll.first || pips == roll.second;
  if (way != ways.end() && (rolled ? way->size() == 1 : way->size() > 1 || is_in_hand(pips)))
    return advance(*way);
  if (is_in_hand(pips)) {
    notice_ = refusal_of(state().why_not(builder_.turn(), *piece, target));
  } else {
    notice_ = {wording(rolled ? text::play::die_spent : text::play::not_rolled, pips),
               Mood::refusal};
  }
  return Progress::under_way;
}

/// Whoever plays by mouse may not know that a die moves the checker under the cursor.
MoveEntry::Progress FevgaEntry::touch_die(int pips) {
  const Progress progress = play_die(pips);
  const auto plays_it = [pips](Step step) { return step.to == landing_of(step.from, pips); };
  if (notice_.words && is_in_hand(pips) && std::ranges::any_of(builder_.next_steps(), plays_it)) {
    notice_.words = [why = notice_.words](Language language) {
      return why(language) + " " + text::play::other_checker(language);
    };
  }
  return progress;
}

MoveEntry::Progress FevgaEntry::play_larger_die() {
  const auto piece = selection_.cursor();
  std::optional<Step> longest;
  for (const Step step : builder_.next_steps()) {
    if (step.from == piece && (!longest || step.to < longest->to)) longest = step;
  }
  if (longest) return advance({*longest});
  if (piece) pick_up(*piece);
  return Progress::under_way;
}

void FevgaEntry::show_in(Scene& scene) const {
  MoveEntry::show_in(scene);
  if (!typed_) scene.preview = ending().value_or(Route{});
}

/// A remark on the roll must not hide that Enter would still move a checker.
Notice FevgaEntry::what_enter_plays(const Route& steps) const {
  const Turn& so_far = builder_.turn();
  const Wording plays =
      about(forced_rest_ ? text::play::only_play : text::play::enter_ends, {so_far.roll, steps});
  const auto remark = state().remark(so_far);
  if (!remark) return {plays};
  return {[plays, why = refusal_of(*remark).words](Language language) {
            return why(language) + " " + plays(language);
          },
          Mood::notable};
}

Footer FevgaEntry::guidance() const {
  namespace keys = text::keys;
  namespace words = text::play;
  const Turn& so_far = builder_.turn();
  if (selection_.is_held()) return {{about(words::enter_plays, {so_far.roll, selection_.route()})}};
  Footer footer;
  const auto steps = ending();
  if (builder_.is_complete()) {
    footer.message = {words::how_to_end};
  } else {
    const std::vector<int> left = state().dice_left(so_far);
    // Two arrows make room in 80 columns for taking a step back.
    footer.shortcuts = {{so_far.steps.empty() ? "←→↑↓" : "←→", keys::choose, Key::tab}};
    if (left.front() != left.back())
      footer.shortcuts.push_back(
          {fmt::format("{}/", left.front()), {}, DieTouched{left.front()}, Gap::none});
    footer.shortcuts.push_back(
        {std::to_string(left.back()), keys::play_die, DieTouched{left.back()}});
    if (steps) footer.message = what_enter_plays(*steps);
  }
  footer.shortcuts.push_back({"Enter", steps ? keys::end_turn : keys::pick_up, Key::enter});
  if (!so_far.steps.empty()) footer.shortcuts.push_back({"Bksp", keys::take_back, Key::backspace});
  return footer;
}

}  // namespace tavli::tui
