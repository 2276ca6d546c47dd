#include "tui/shell.hpp"

#include <utility>

#include "forms/lists.hpp"
#include "text/menus.hpp"
#include "tui/learn/learn.hpp"
#include "tui/menus/menus.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/help.hpp"
#include "tui/parts/keys.hpp"
#include "tui/play/play_screen.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {

void Shell::handle(const Event& event) {
  if (const auto put_back = gestures_.interrupt(event)) deliver(*put_back);
  const std::optional<Event> meaning = meaning_of(event);
  Screen& was_on_top = top();
  if (meaning && !std::holds_alternative<Tick>(*meaning)) deliver(*meaning);
  if (&top() != &was_on_top) {
    was_on_top.handle(Suspended{});
    top().handle(Continued{});
    room_ = Room::enough;
    if (std::holds_alternative<Mouse>(event)) gestures_.note_new(top());
  }
  top().handle(Tick{});
  keep_trying_to_save();
  if (std::string trouble = forms::settings_trouble(context_.session); !trouble.empty()) {
    context_.alert = {as_it_is(std::move(trouble)), Mood::refusal};
  }
  context_.screens.sweep();
}

void Shell::keep_trying_to_save() {
  if (next_save_try_ && *next_save_try_ <= context_.now()) {
    context_.screens.work().save_again();
    next_save_try_.reset();
    top().handle(Tick{});
  }
  if (context_.screens.work().is_saved()) return next_save_try_.reset();
  if (!next_save_try_) next_save_try_ = context_.now() + control::between_save_tries;
}

const Canvas& Shell::draw(Size size) {
  top();
  const Theme theme = context_.theme();
  const auto screens = context_.screens.all();
  std::size_t bottom = screens.size() - 1;
  while (bottom > 0 && screens[bottom]->is_dialog()) --bottom;

  shown_ = Canvas(size, theme.text.plain);
  Footer footer = screens[bottom]->draw(shown_);
  if (screens[bottom] != screens.back()) footer = screens.back()->draw(shown_);
  if (std::exchange(room_, footer.room) != footer.room)
    top().handle(room_ == Room::lacking ? Event(Suspended{}) : Continued{});
  if (context_.alert.words) footer.message = context_.alert;
  footer.draw(shown_, theme, context_.language());
  if (theme.charset != Charset::unicode) {
    shown_.reduce_to_ascii();
  } else if (context_.display.blocks == Blocks::halves) {
    shown_.reduce_to_console();
  }
  return shown_;
}

Screen& Shell::top() {
  if (context_.screens.all().empty()) {
    context_.passing_flip = {};
    control::Destination destination = std::exchange(context_.destination, control::MainMenu{});
    if (auto* match = std::get_if<store::OpenMatch>(&destination)) {
      open_match(context_, std::move(*match));
    } else if (const auto* file = std::get_if<control::OpenFile>(&destination)) {
      open_collection(context_, *file);
    } else if (auto* course = std::get_if<control::Course>(&destination)) {
      open_course(context_, std::move(*course));
    } else {
      open_main_menu(context_);
    }
  }
  return *context_.screens.all().back();
}

std::optional<Event> Shell::meaning_of(const Event& event) {
  if (const auto* mouse = std::get_if<Mouse>(&event))
    return gestures_.meaning_of(*mouse, shown_, context_.now());
  const auto* typed = std::get_if<Typed>(&event);
  if (typed == nullptr || (top().is_typing() && room_ == Room::enough)) return event;
  return meaning_of_letter(typed->character).value_or(event);
}

void Shell::deliver(const Event& event) {
  control::Session& session = context_.session;
  // Nobody moves on a board that they cannot see.
  if (room_ == Room::lacking && !needs_no_board(event)) return;
  if (const auto* wheel = std::get_if<Wheel>(&event)) return top().turn_wheel(*wheel);
  if (is_input(event)) context_.alert = {};
  if (is(event, Command::language)) {
    if (context_.display.charset == Charset::ascii) {
      context_.alert = {text::menus::greek_needs_utf8, Mood::refusal};
      return;
    }
    return session.choose_language(session.language == Language::greek ? Language::english
                                                                       : Language::greek);
  }
  if (is(event, Command::flip)) {
    const bool is_passing = session.settings.flip == control::Flip::each_turn;
    control::Flip& flip = is_passing ? context_.passing_flip : session.settings.flip;
    flip = flip == control::Flip::on ? control::Flip::off : control::Flip::on;
    return is_passing ? void() : session.remember_settings("flip");
  }
  if (is(event, Command::help)) return toggle_help(context_);
  if (is(event, Command::quit)) return quit(context_);
  top().handle(event);
}

}  // namespace tavli::tui
