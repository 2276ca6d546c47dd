#pragma once

#include <semaphore>
#include <string>
#include <string_view>

#include "support/files.hpp"
#include "tui/shell.hpp"

namespace tavli::test {

const Variant& variant_named(std::string_view rules, std::optional<int> size = {});
/// Two people, with seed 1. An empty position is the usual one.
MatchSetup hotseat(std::string_view rules, std::string_view position = {});
/// The same, with real dice.
MatchSetup with_real_dice(std::string_view rules, std::string_view position = {});

/// Someone at the real screens, with no terminal, a clock that stands still and a folder of
/// their own. Animation is off.
class Visitor {
 public:
  /// At the main menu.
  Visitor();
  explicit Visitor(const MatchSetup& setup);

  tui::Context& context() { return context_; }
  const std::filesystem::path& folder() const { return folder_.path(); }
  void resize(tui::Size size) { size_ = size; }

  void send(const tui::Event& event) { shell_.handle(event); }
  /// Types the characters. A line feed is Enter.
  void type(std::string_view keys);
  void press(tui::Key key, int times = 1);
  /// Clicks where those words first stand, or where they last do.
  void click(std::string_view words);
  void click_last(std::string_view words);
  void click(Place place);
  void drag(Place from, Place to);
  void let_pass(std::chrono::milliseconds time);
  /// Takes news from other threads until the screen shows those words.
  void wait_for(std::string_view words);
  /// Takes one piece of news from another thread.
  void wait();

  const tui::Canvas& canvas() { return shell_.draw(size_); }
  std::string screen() { return canvas().text(); }
  bool sees(std::string_view words) { return screen().find(words) != std::string::npos; }
  bool is_moving() { return shell_.is_moving(); }

  /// The latest match, read back from the disk.
  Match saved_match() const;
  std::string saved_position() const { return saved_match().game().state()->position_text(); }

 private:
  tui::Point find(Place place);
  void click_at_offset(std::size_t offset);
  void click_at(tui::Point at);

  TemporaryFolder folder_;
  std::counting_semaphore<> news_{0};
  tui::Context context_;
  tui::Shell shell_{context_};
  tui::Size size_{80, 24};
};

}  // namespace tavli::test

#define CHECK_SEES(visitor, words)  \
  do {                              \
    INFO((visitor).screen());       \
    CHECK((visitor).sees((words))); \
  } while (false)
