#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "tui/draw/display.hpp"
#include "tui/graphics/exhibit.hpp"
#include "tui/input/decoder.hpp"
#include "tui/terminal/answers.hpp"
#include "tui/terminal/backlog.hpp"
#include "tui/terminal/curses_screen.hpp"
#include "tui/terminal/terminfo.hpp"

namespace tavli::tui {

/// The real terminal, taken over until this is destroyed. Only the main thread may use it.
class Terminal {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// What happened during a wait. A Tick among the events asks for a new frame.
  struct News {
    std::vector<Event> events;
    bool must_suspend = false;
    /// The terminal has gone, or the program has been told to end.
    bool must_leave = false;
  };

  /// Null if the terminal cannot move its cursor, or is unknown and does not answer as an xterm.
  /// It will use no richer characters than `charset`.
  static std::unique_ptr<Terminal> open(Graphics graphics = Graphics::automatic,
                                        Charset charset = Charset::unicode);
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  Display display() const;
  Size size() const { return screen_->size(); }
  std::vector<Graphics> protocols() const { return protocols_in(answers_); }
  void set_graphics(Graphics graphics);

  /// None if a frame may be shown now. Otherwise the last is still on its way, and wait() will
  /// return when it has arrived, or this is when to try again.
  std::optional<Time> busy_until();
  void show(const Canvas& canvas);
  /// Offers text to the clipboard. A terminal may decline, and never says so.
  static void copy(std::string_view text);

  /// Sleeps until something happens or the time has come.
  News wait(std::optional<Time> until);
  /// Hands the terminal back, stops as Ctrl-Z does, and returns when the program is continued.
  void suspend();

 private:
  Terminal(Graphics graphics, Charset charset, std::optional<TerminfoEntry> entry);

  void take_over();
  void hand_back();
  /// Finds out afresh what the terminal can do now, and has everything drawn again.
  void survey();
  /// Follows the answers so far.
  void adjust();
  void open_screen(ColourDepth depth);
  void start_afresh();
  ColourDepth plain_depth() const;
  Graphics graphics_allowed() const;

  void ask(std::string_view questions, std::chrono::milliseconds patience);
  bool awaits_replies() const;
  void read_input(std::size_t most = 1024);

  Graphics graphics_;
  Charset charset_;
  std::optional<TerminfoEntry> entry_;
  int notices_ = -1;

  /// As at the last signal, so that no frame mixes an old size with a new font.
  Window window_;
  Answers answers_;
  bool has_asked_about_pictures_ = false;
  bool has_asked_for_colours_ = false;
  int unanswered_ = 0;
  Time last_asked_;
  Backlog backlog_;

  std::unique_ptr<CursesScreen> screen_;
  ColourDepth depth_asked_{};
  std::optional<PictureMode> mode_;
  std::unique_ptr<PictureSender> sender_;
  bool must_start_afresh_ = true;
  bool has_lost_focus_ = false;

  Decoder decoder_;
  Time last_input_;
  News news_;
};

}  // namespace tavli::tui
