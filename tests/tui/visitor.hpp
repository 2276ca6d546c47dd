#pragma once

#include <semaphore>
#include <string>
#include <string_view>

#include "control/world.hpp"
#include "tui/shell.hpp"

namespace tavli::test {

/// Someone at the real screens, with no terminal, in a world of their own.
/// Animation is off.
class Visitor {
 public:
  /// At the main menu.
  Visitor();
  explicit Visitor(const MatchSetup& setup);

  tui::Context& context() { return context_; }
  World& world() { return world_; }
  control::Session& session() { return world_.session; }
  /// From now on the computer thinks on threads, as in the program.
  void think_in_background() {
    session().services.wake = [this] { news_.release(); };
  }
  void resize(tui::Size size) { size_ = size; }

  void send(const tui::Event& event) { shell_.handle(event); }
  /// Types the characters. A line feed is Enter.
  void type(std::string_view keys);
  void press(tui::Key key, int times = 1);
  /// Clicks where those words first stand, or where they last do.
  void click(std::string_view words);
  void click_last(std::string_view words);
  void click(Place place);
  void click_again_after(std::chrono::milliseconds time);
  void drag(Place from, Place to);
  void turn(tui::Wheel wheel, int notches = 1);
  void let_pass(std::chrono::milliseconds time);
  /// Takes one piece of news from another thread.
  void wait();

  const tui::Canvas& canvas() { return shell_.draw(size_); }
  std::string screen() { return canvas().text(); }
  bool sees(std::string_view words) { return screen().find(words) != std::string::npos; }
  /// A cell where that place can be clicked.
  tui::Point find(Place place);
  /// Where those words first stand.
  tui::Style style_of(std::string_view words);
  std::optional<control::Time> wake_at() { return shell_.wake_at(); }
  bool is_moving() { return shell_.is_moving(); }

  Match saved_match() const { return world_.saved_match(); }
  std::string saved_position() const { return saved_match().game().state()->position_text(); }

 private:
  tui::Point point_at(std::size_t offset);
  void click_at(tui::Point at);

  tui::Point last_click_{-1, -1};
  World world_;
  std::counting_semaphore<> news_{0};
  tui::Context context_{world_.session};
  tui::Shell shell_{context_};
  tui::Size size_{80, 24};
};

/// From the main menu, clicks that row of the Study menu.
void choose_study(Visitor& visitor, std::string_view row);

}  // namespace tavli::test

#define CHECK_SEES(visitor, words)  \
  do {                              \
    INFO((visitor).screen());       \
    CHECK((visitor).sees((words))); \
  } while (false)
