#include "tui/shell.hpp"

#include <utility>

#include "tui/input/keys.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"
#include "tui/study/help.hpp"

namespace tavli::tui {

void Shell::handle(const Event& event) {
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
  std::optional<Event> under = shown_.click_at(mouse.at);
  const Touched* touched = under ? std::get_if<Touched>(&*under) : nullptr;
  const std::optional<Place> start = std::exchange(drag_start_, std::nullopt);
  if (mouse.button == Button::pressed) {
    if (touched != nullptr) drag_start_ = touched->place;
    return under;
  }
  if (!start || touched == nullptr || touched->place == *start) return std::nullopt;
  return Dragged{*start, touched->place};
}

void Shell::deliver(const Event& event) {
  if (is(event, Command::language)) return context_.switch_language();
  if (is(event, Command::flip)) return context_.flip_board();
  if (is(event, Command::help)) return toggle_help(context_);
  if (is(event, Command::quit)) return quit(context_);
  top().handle(event);
}

}  // namespace tavli::tui
