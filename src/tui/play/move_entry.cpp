#include "tui/play/move_entry.hpp"

#include <algorithm>
#include <utility>

#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/keys.hpp"
#include "text/play.hpp"
#include "tui/input/keys.hpp"
#include "tui/input/line_editor.hpp"

namespace tavli::tui {
namespace {

constexpr int longest_move = 60;

bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

Place destination(const Route& route) { return route.back().to; }

/// A whole turn or, with dice, the rest of the one in hand.
Result<Turn> read_typed(const TurnBuilder& builder, const std::string& words) {
  const State& state = *builder.state();
  const Turn& so_far = builder.turn();
  Result<Turn> whole = read_turn(state, words, so_far.roll);
  if (whole || !so_far.roll || so_far.steps.empty() || builder.is_complete()) return whole;
  return read_turn(state, state.turn_text(so_far) + " " + words, so_far.roll);
}

}  // namespace

MoveEntry::MoveEntry(const BoardView& view, StatePtr state, std::optional<Roll> roll)
    : view_(&view), builder_(std::move(state), roll), selection_(view) {
  start_again();
}

MoveEntry::Progress MoveEntry::handle(const Event& event, Side near) {
  notice_ = {};
  DieKeys die_keys = std::exchange(die_keys_, {});
  if (const auto* touched = std::get_if<Touched>(&event)) {
    typed_.reset();
    const Progress progress = touch(touched->place);
    touched_ = touched->place;
    return progress;
  }
  touched_.reset();
  if (const auto* dragged = std::get_if<Dragged>(&event)) {
    if (std::ranges::count(builder_.sources(), dragged->from) == 0) {
      pick_up(dragged->from);
      return Progress::under_way;
    }
    selection_.pick_up(builder_, dragged->from);
    const Progress progress = go_to(dragged->to);
    touched_ = dragged->to;
    return progress;
  }
  if (typed_) return type(event);
  if (const auto* key = std::get_if<Key>(&event)) return press(*key, near);

  if (const auto* die = std::get_if<DieTouched>(&event)) {
    if (builder_.is_complete()) return Progress::finished;
    play_die(die->face);
  }
  if (const auto* chosen = std::get_if<Chosen>(&event); chosen != nullptr && selection_.is_held()) {
    if (chosen->index == selection_.choice()) return advance(selection_.route());
    selection_.choose(chosen->index);
  }
  const auto* typed = std::get_if<Typed>(&event);
  const char32_t key = typed != nullptr ? on_latin_key(typed->character) : 0;
  if (has_dice() && is_digit(key)) {
    die_keys.add(key, builder_);
    die_keys_ = die_keys;
    play_die(static_cast<int>(key - U'0'));
  }
  if (has_dice() && key == U' ') play_larger_die();
  if (!has_dice() && key == U' ') return press(Key::enter, near);

  const bool names_square = !has_dice() && (is_digit(key) || (key >= U'a' && key <= U'h'));
  if (names_square || std::holds_alternative<Pasted>(event)) {
    start_typing({});
    return type(event);
  }
  if (is(event, Command::type) || (key == U'-' && die_keys.as_point())) {
    start_typing(die_keys.as_point());
  }
  return Progress::under_way;
}

void MoveEntry::start_again(std::optional<Place> piece) {
  builder_ = TurnBuilder(builder_.state(), builder_.turn().roll);
  selection_.reset(builder_, piece);
  notice_ = {};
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
  } else {
    return Progress::finished;
  }
  return Progress::under_way;
}

void MoveEntry::start_typing(std::optional<DieKeys::Beginning> beginning) {
  typed_.emplace();
  doubtful_.reset();
  if (!beginning) return;
  // In bearing off, a 6 that has played a die may also be a point. The text will tell.
  if (beginning->text.size() == 2 && beginning->before.turn() != builder_.turn()) {
    doubtful_ = std::move(beginning);
    return;
  }
  builder_ = beginning->before;
  selection_.reset(builder_, {});
  typed_ = beginning->text;
}

MoveEntry::Progress MoveEntry::type(const Event& event) {
  if (is(event, Key::enter)) return submit_text();
  const auto* typed = std::get_if<Typed>(&event);
  edit_line(*typed_, typed != nullptr ? Typed{on_latin_key(typed->character)} : event,
            longest_move);
  if (is(event, Key::escape) || (is(event, Key::backspace) && typed_->empty())) typed_.reset();
  return Progress::under_way;
}

MoveEntry::Progress MoveEntry::submit_text() {
  const std::string words = *std::exchange(typed_, std::nullopt);
  if (trimmed(words).empty()) return Progress::under_way;
  Result<Turn> turn = read_typed(builder_, words);
  if (!turn && doubtful_) {
    Result<Turn> otherwise = read_typed(doubtful_->before, doubtful_->text + words);
    if (otherwise) turn = std::move(otherwise);
  }
  if (!turn) {
    notice_ = refusal_for(turn.error());
    return Progress::under_way;
  }
  start_again();
  advance(turn->steps);
  return builder_.is_complete() ? Progress::finished : Progress::under_way;
}

MoveEntry::Progress MoveEntry::touch(Place place) {
  const bool is_source = std::ranges::count(builder_.sources(), place) > 0;
  const bool is_target = std::ranges::count(selection_.routes(), place, destination) > 0;
  const bool is_own = selection_.cursor() == place;
  // The first click on a piece only ever picks it up, even if its route ends where it began.
  if (!selection_.is_held() || (is_own && touched_ != place) ||
      (is_source && !is_target && !is_own)) {
    pick_up(place);
  } else if (is_own && !is_target) {
    selection_.put_down();
  } else {
    return go_to(place);
  }
  return Progress::under_way;
}

MoveEntry::Progress MoveEntry::go_to(Place target) {
  const Place piece = *selection_.cursor();
  const std::vector<Route>& offered = selection_.routes();
  const auto ending = std::ranges::find(offered, target, destination);
  const std::vector<Route> ways = builder_.routes(piece);
  const auto passing = std::ranges::find_if(ways, [&](const Route& way) {
    return !has_dice() && destination(way) == target && !builder_.is_completed_by(way);
  });

  // Someone who has begun to click landing by landing means the next landing.
  const bool stepping = !has_dice() && !builder_.turn().steps.empty();
  if (stepping && std::ranges::count(ways, Route{{piece, target}}) > 0)
    return advance({{piece, target}});
  if (ending == offered.end()) {
    if (passing != ways.end()) return advance(*passing);
    notice_ = refusal_for(builder_.state()->why_not(builder_.turn(), piece, target));
    return Progress::under_way;
  }
  if (passing == ways.end() && std::ranges::count(offered, target, destination) == 1) {
    return advance(*ending);
  }
  if (touched_ == target && destination(selection_.route()) == target)
    return advance(selection_.route());
  selection_.choose(ending - offered.begin());
  const std::string move = builder_.state()->turn_text(builder_.followed_by(*ending));
  notice_ = {wording(text::play::click_again, move), Mood::notable};
  return Progress::under_way;
}

MoveEntry::Progress MoveEntry::advance(const Route& route) {
  if (const auto refusal = builder_.add(route)) {
    notice_ = refusal_for(*refusal);
  } else if (!route.empty()) {
    selection_.reset(builder_, destination(route));
  }
  // A turn with dice waits for Enter, so that its last step can still be taken back.
  return builder_.is_complete() && !has_dice() ? Progress::finished : Progress::under_way;
}

void MoveEntry::pick_up(Place piece) {
  if (std::ranges::count(builder_.sources(), piece) > 0) return selection_.pick_up(builder_, piece);
  notice_ = refusal_for(builder_.state()->why_not(builder_.turn(), piece, std::nullopt));
}

void MoveEntry::play_die(int pips) {
  const auto piece = selection_.cursor();
  if (!piece) return;
  const Roll roll = *builder_.turn().roll;
  // With dice, a place's number is its distance from being borne off.
  const Place target = place(std::max(0, number(*piece) - pips));
  const std::vector<Route> ways = builder_.routes(*piece);
  const auto way = std::ranges::find(ways, target, destination);
  const bool rolled = pips == roll.first || pips == roll.second;
  if (way != ways.end() && (rolled ? way->size() == 1 : way->size() > 1)) {
    advance(*way);
  } else if (std::ranges::count(dice_left(), pips) > 0) {
    notice_ = refusal_for(builder_.state()->why_not(builder_.turn(), *piece, target));
  } else {
    notice_ = {wording(rolled ? text::play::die_spent : text::play::not_rolled, pips),
               Mood::refusal};
  }
}

void MoveEntry::play_larger_die() {
  const auto piece = selection_.cursor();
  if (!piece) return;
  std::optional<Step> longest;
  for (const Step step : builder_.next_steps()) {
    if (step.from == *piece && (!longest || step.to < longest->to)) longest = step;
  }
  if (!longest) return pick_up(*piece);
  advance({*longest});
}

void MoveEntry::take_back() {
  const std::vector<Step>& steps = builder_.turn().steps;
  // In the middle of a capture the piece cannot be put down.
  if (steps.empty() || (selection_.is_held() && has_dice())) return selection_.put_down();
  const Place piece = steps.back().from;
  builder_.take_back();
  selection_.reset(builder_, piece);
}

void MoveEntry::show_in(Scene& scene) const {
  scene.so_far = builder_.turn();
  if (!selection_.is_held() || typed_) scene.movable = builder_.sources();
  if (typed_) {
    scene.typed = *typed_;
    const Result<Turn> turn = read_turn(*builder_.state(), *typed_, builder_.turn().roll);
    if (turn && scene.so_far.steps.empty()) scene.hint = turn->steps;
    return;
  }
  scene.cursor = selection_.cursor();
  for (const Route& route : selection_.routes()) scene.targets.push_back(destination(route));
  if (selection_.is_held()) scene.route = selection_.route();
}

Notice MoveEntry::message() const {
  if (notice_.words) return notice_;
  const std::optional<Reason> remark = builder_.state()->remark(builder_.turn());
  // A remark names one capture, which would mislead once another can be in hand.
  const bool choosing = selection_.is_held() && !typed_ &&
                        (builder_.sources().size() > 1 || selection_.routes().size() > 1);
  if (remark && !choosing) return {refusal_for(*remark).words, Mood::notable};
  if (text::draw_warning({}, *builder_.state())) {
    return {[state = builder_.state()](text::Language language) {
              return *text::draw_warning(language, *state);
            },
            Mood::notable};
  }
  if (builder_.is_complete()) return {text::play::how_to_end};
  return selection_.is_held() && !typed_ ? what_enter_plays() : Notice{};
}

Notice MoveEntry::what_enter_plays() const {
  const State& state = *builder_.state();
  if (has_dice()) {
    return {wording(text::play::enter_plays,
                    state.turn_text({builder_.turn().roll, selection_.route()}))};
  }
  const std::string move = state.turn_text(builder_.followed_by(selection_.route()));
  if (!state.remark(builder_.turn())) return {wording(text::play::enter_plays, move)};
  const Wording capture = wording(text::play::enter_captures, move);
  if (selection_.routes().size() == 1) return {capture, Mood::notable};
  return {[capture](text::Language language) {
            return text::play::tab_for_another(language, capture(language));
          },
          Mood::notable};
}

Footer MoveEntry::footer() const {
  namespace keys = text::keys;
  Footer footer{message()};
  std::vector<Shortcut>& shortcuts = footer.shortcuts;
  const Shortcut take_back{"Bksp", keys::take_back, Key::backspace};
  const bool has_steps = !builder_.turn().steps.empty();
  if (typed_) {
    footer.prompt = Prompt{text::play::move_prompt, *typed_};
    shortcuts = {{"Enter", keys::play, Key::enter}, {"Esc", keys::cancel, Key::escape}};
  } else if (builder_.is_complete()) {
    shortcuts = {{"Enter", has_steps ? keys::end_turn : keys::pass, Key::enter}};
    if (has_steps) shortcuts.push_back(take_back);
  } else if (selection_.is_held()) {
    shortcuts = {{"Enter", keys::play, Key::enter}, {"Esc", keys::back, Key::escape}};
    if (selection_.routes().size() > 1)
      shortcuts.insert(shortcuts.begin(), {"←→ Tab", keys::choose, Key::tab});
  } else if (const std::vector<int> left = dice_left(); !left.empty()) {
    const std::string dice = left.front() == left.back()
                                 ? std::to_string(left.front())
                                 : fmt::format("{}/{}", left.front(), left.back());
    shortcuts = {{"←→↑↓", keys::choose, Key::tab}, {dice, keys::play_die, Typed{U' '}}};
    shortcuts.push_back(has_steps ? take_back : Shortcut{"Enter", keys::pick_up, Key::enter});
  } else {
    shortcuts = {{"←→↑↓", keys::choose, Key::tab}, {"Enter", keys::pick_up, Key::enter}};
  }
  return footer;
}

}  // namespace tavli::tui
