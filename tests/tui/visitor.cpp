#include "tui/visitor.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/unicode.hpp"
#include "tui/draw/columns.hpp"
#include "tui/parts/dialogs.hpp"

namespace tavli::test {

Visitor::Visitor() { session().settings.motion = control::Motion::off; }

Visitor::Visitor(const MatchSetup& setup) : Visitor() {
  tui::go_to(context_, session().new_match(Match(setup)));
  send(tui::Tick{});
}

void Visitor::type(std::string_view keys) {
  for (const char32_t key : to_utf32(keys)) {
    send(key == U'\n' ? tui::Event(tui::Key::enter) : tui::Typed{key});
  }
}

void Visitor::press(tui::Key key, int times) {
  for (int i = 0; i < times; ++i) send(key);
}

void Visitor::click(std::string_view words) { click_at(point_at(screen().find(words))); }
void Visitor::click_last(std::string_view words) { click_at(point_at(screen().rfind(words))); }
void Visitor::click(Place place) { click_at(find(place)); }

void Visitor::drag(Place from, Place to) {
  send(tui::Mouse{find(from), tui::Button::pressed});
  send(tui::Mouse{find(to), tui::Button::released});
}

void Visitor::turn(tui::Wheel wheel, int notches) {
  for (int i = 0; i < notches; ++i) send(wheel);
}

void Visitor::let_pass(std::chrono::milliseconds time) {
  world_.now += time;
  send(tui::Tick{});
}

void Visitor::wait() {
  if (!news_.try_acquire_for(std::chrono::seconds(30)))
    throw std::runtime_error("no news\n" + screen());
  send(tui::Tick{});
}

tui::Point Visitor::find(Place place) {
  const tui::Canvas& shown = canvas();
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; x += 2) {
      const auto event = shown.click_at(tui::spot_in({x, y}));
      const auto* touched = event ? std::get_if<tui::Touched>(&*event) : nullptr;
      if (touched != nullptr && touched->place == place) return {x, y};
    }
  }
  throw std::runtime_error("that place cannot be clicked\n" + screen());
}

tui::Style Visitor::style_of(std::string_view words) {
  const tui::Point at = point_at(screen().find(words));
  return canvas().at(at).style;
}

tui::Point Visitor::point_at(std::size_t offset) {
  if (offset == std::string::npos) throw std::runtime_error("no such words\n" + screen());
  const std::string before = screen().substr(0, offset);
  return {tui::columns_of(before.substr(before.rfind('\n') + 1)),
          static_cast<int>(std::ranges::count(before, '\n'))};
}

void Visitor::click_at(tui::Point at) {
  // Reading a screen takes longer than the next click of a run.
  click_again_after(std::chrono::milliseconds(std::exchange(last_click_, at) == at ? 900 : 0));
}

void Visitor::click_again_after(std::chrono::milliseconds time) {
  if (time.count() > 0) let_pass(time);
  canvas();
  send(tui::Mouse{last_click_, tui::Button::pressed});
  send(tui::Mouse{last_click_, tui::Button::released});
}

void choose_study(Visitor& visitor, std::string_view row) {
  visitor.click("Study");
  visitor.click(row);
}

}  // namespace tavli::test
