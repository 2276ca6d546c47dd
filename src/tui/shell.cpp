#include "tui/shell.hpp"

#include <cmath>
#include <utility>

#include "tui/input/keys.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"
#include "tui/study/help.hpp"

namespace tavli::tui {

void Shell::handle(const Event& event) {
  const auto* mouse = std::get_if<Mouse>(&event);
  const bool ends_drag =
      mouse != nullptr ? mouse->button == Button::pressed : !std::holds_alternative<Tick>(event);
  if (ends_drag && drag_) {
    if (drag_->has_moved) deliver(PutBack{});
    drag_.reset();
  }
  const std::optional<Event> meaning = meaning_of(event);
  if (meaning && !std::holds_alternative<Tick>(*meaning)) deliver(*meaning);
  top().handle(Tick{});
  context_.screens.sweep();
}

const Canvas& Shell::draw(Size size) {
  top();
  const Theme theme = context_.theme();
  const auto screens = context_.screens.all();
  std::size_t bottom = screens.size() - 1;
  while (bottom > 0 && screens[bottom]->is_dialog()) --bottom;

  shown_ = Canvas(size, theme.text.plain);
  screens[bottom]->draw(shown_);
  if (screens[bottom] != screens.back()) screens.back()->draw(shown_);
  if (theme.charset != Charset::unicode) shown_.reduce_to_ascii();
  return shown_;
}

Screen& Shell::top() {
  if (context_.screens.all().empty()) context_.screens.open(main_menu(context_));
  return *context_.screens.all().back();
}

std::optional<Event> Shell::meaning_of(const Event& event) {
  if (const auto* mouse = std::get_if<Mouse>(&event)) return meaning_of_click(*mouse);
  const auto* typed = std::get_if<Typed>(&event);
  if (typed == nullptr || top().is_typing()) return event;
  if (const auto command = command_for(typed->character)) return *command;
  return event;
}

std::optional<Event> Shell::meaning_of_click(Mouse mouse) {
  const Spot pointer{static_cast<float>(mouse.at.x) + mouse.within.x,
                     static_cast<float>(mouse.at.y) + mouse.within.y};
  if (mouse.button == Button::held) return meaning_of_motion(pointer);

  std::optional<Event> under = shown_.click_at(mouse.at);
  const Touched* touched = under ? std::get_if<Touched>(&*under) : nullptr;
  if (mouse.button == Button::pressed) {
    if (touched != nullptr) drag_ = {touched->place, pointer};
    return under;
  }
  const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
  if (!drag) return std::nullopt;
  if (touched != nullptr && touched->place != drag->from)
    return Dragged{drag->from, touched->place};
  return drag->has_moved ? std::optional<Event>(PutBack{}) : std::nullopt;
}

std::optional<Event> Shell::meaning_of_motion(Spot pointer) {
  if (!drag_) return std::nullopt;
  // A hand that shakes during a click lifts nothing. A cell is about twice as tall as it is wide.
  const float distance = std::hypot(pointer.x - drag_->start.x, 2 * (pointer.y - drag_->start.y));
  if (distance >= 0.5F) drag_->has_moved = true;
  return drag_->has_moved ? std::optional<Event>(Carried{drag_->from, pointer}) : std::nullopt;
}

void Shell::deliver(const Event& event) {
  if (is(event, Command::language)) return context_.switch_language();
  if (is(event, Command::flip)) return context_.flip_board();
  if (is(event, Command::help)) return toggle_help(context_);
  if (is(event, Command::quit)) return quit(context_);
  top().handle(event);
}

}  // namespace tavli::tui
