#include "tui/gestures.hpp"

#include <cmath>
#include <utility>

namespace tavli::tui {
namespace {

using control::Action;

/// Any longer, and a quick player's two clicks would be taken for one.
constexpr std::chrono::milliseconds double_click{280};
/// The slowest pace of a hand that clicks on without looking.
constexpr std::chrono::milliseconds run_of_clicks{800};

/// These are clicked several times in a row, and each click may move them from under the pointer.
bool comes_in_runs(const Event& event) {
  const auto* chosen = std::get_if<Chosen>(&event);
  return is(event, Action::undo, Action::redo, Action::undo_edit, Action::redo_edit,
            Key::backspace) ||
         (chosen != nullptr && chosen->change != 0);
}

/// Done twice, such a one would undo itself, give away a second clue or skip a second puzzle.
bool counts_once(const Event& event) {
  return !comes_in_runs(event) &&
         (std::holds_alternative<Action>(event) || std::holds_alternative<Command>(event));
}

std::optional<Place> place_at(Spot pointer, const Canvas& shown) {
  const std::optional<Event> under = shown.click_at(pointer);
  const Touched* touched = under ? std::get_if<Touched>(&*under) : nullptr;
  return touched != nullptr ? std::optional(touched->place) : std::nullopt;
}

}  // namespace

std::optional<Event> Gestures::meaning_of(Mouse mouse, const Canvas& shown, control::Time now) {
  const Spot pointer = spot_in(mouse.at, mouse.within);
  if (mouse.button == Button::pressed) return press(mouse.at, pointer, shown, now);
  return mouse.button == Button::held ? carry(pointer) : release(pointer, shown);
}

std::optional<Event> Gestures::interrupt(const Event& event) {
  const auto* mouse = std::get_if<Mouse>(&event);
  if (mouse != nullptr ? mouse->button != Button::pressed : std::holds_alternative<Tick>(event))
    return std::nullopt;
  if (mouse == nullptr) last_press_.reset();
  const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
  return drag && drag->has_moved ? std::optional<Event>(PutBack{}) : std::nullopt;
}

void Gestures::note_new(const Screen& screen) {
  // A dialog must be seen first, since it may ask about something that cannot be undone.
  if (last_press_) last_press_->deaf_for = screen.is_dialog() ? run_of_clicks : double_click;
}

std::optional<Event> Gestures::press(Point at, Spot pointer, const Canvas& shown,
                                     control::Time now) {
  std::optional<Event> meaning = shown.click_at(pointer);
  const std::optional<Press> last = std::exchange(last_press_, std::nullopt);
  if (last && last->at == at && last->meaning) {
    const auto since = now - last->time;
    if (last->deaf_for && since < *last->deaf_for) return std::nullopt;
    if (!last->deaf_for && since < run_of_clicks && comes_in_runs(*last->meaning))
      meaning = last->meaning;
    const auto* before = std::get_if<Touched>(&*last->meaning);
    auto* touched = meaning ? std::get_if<Touched>(&*meaning) : nullptr;
    if (touched != nullptr && before != nullptr && before->click == Click::first &&
        since < double_click)
      touched->click = Click::second;
  }
  if (const auto place = place_at(pointer, shown)) drag_ = {*place, pointer};
  last_press_ = {at, now, meaning};
  if (meaning && counts_once(*meaning)) last_press_->deaf_for = double_click;
  return meaning;
}

std::optional<Event> Gestures::carry(Spot pointer) {
  if (!drag_) return std::nullopt;
  // A hand that shakes during a click lifts nothing. A cell is about twice as tall as it is wide.
  const float distance = std::hypot(pointer.x - drag_->start.x, 2 * (pointer.y - drag_->start.y));
  if (distance >= 0.5F) drag_->has_moved = true;
  return drag_->has_moved ? std::optional<Event>(Carried{drag_->from, pointer}) : std::nullopt;
}

std::optional<Event> Gestures::release(Spot pointer, const Canvas& shown) {
  const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
  if (!drag) return std::nullopt;
  const std::optional<Place> under = place_at(pointer, shown);
  const std::optional<Place> to = under ? under : shown.drop_at(pointer);
  const bool has_turned_round = place_at(drag->start, shown).value_or(drag->from) != drag->from;
  if (to && to != drag->from && !has_turned_round) return Dragged{drag->from, *to};
  if (!drag->has_moved) return std::nullopt;
  return PutBack{to ? PutBack::Where::in_place : PutBack::Where::off_board};
}

}  // namespace tavli::tui
