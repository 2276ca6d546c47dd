#include "tui/terminal/terminal.hpp"

#include <langinfo.h>

#include <algorithm>
#include <atomic>
#include <clocale>
#include <string>
#include <utility>

#include "core/language.hpp"
#include "tui/graphics/base64.hpp"
#include "tui/graphics/kitty.hpp"
#include "tui/graphics/sixel.hpp"
#include "tui/terminal/signals.hpp"
#include "tui/terminal/tty.hpp"

namespace tavli::tui {
namespace {

using namespace std::chrono_literals;
using Protocol = PictureMode::Protocol;

/// How long the first frame waits for answers. Later ones are still followed.
constexpr auto a_moment = 100ms;
/// How long an answer is waited for when there is no going on without it, or when it would
/// otherwise reach the shell as typing.
constexpr auto a_while = 1000ms;

constexpr std::string_view paste_on = "\x1B[?2004h";
/// Presses, releases and drags, in the form that has no limit on columns.
constexpr std::string_view mouse_on = "\x1B[?1000h\x1B[?1002h\x1B[?1006h";
constexpr std::string_view mouse_off = "\x1B[?1002l\x1B[?1000l\x1B[?1006l";
constexpr std::string_view paste_off = "\x1B[?2004l";
/// The terminal shows nothing of a frame until it has all of it.
constexpr std::string_view frame_start = "\x1B[?2026h";
constexpr std::string_view frame_end = "\x1B[?2026l";

/// What a signal handler must send to undo picture mode; null when the terminal is not ours.
std::atomic<const std::string*> picture_undoing = nullptr;

auto now() { return std::chrono::steady_clock::now(); }

/// Curses may not be called from a signal handler, so this spells out what it would send.
void restore_after_crash() {
  const std::string* undoing = picture_undoing;
  if (undoing == nullptr) return;
  // An image may have been cut short.
  if (!undoing->empty()) tty::send("\x1B\\\x1B[?2026l");
  tty::send(*undoing);
  tty::send(paste_off);
  tty::send(mouse_off);
  tty::send("\x1B[0m\x1B[?7h\x1B[?25h\x1B[?1049l");
  tty::discard_input();
  tty::release();
}

std::string variable(const char* name) { return first_variable({name}); }

bool is_term(std::string_view family) { return variable("TERM").starts_with(family); }
bool is_in_tmux() { return !variable("TMUX").empty() || is_term("tmux"); }
bool is_in_gnu_screen() { return !is_in_tmux() && (!variable("STY").empty() || is_term("screen")); }

/// Tmux hands a command to the terminal outside it only when wrapped, and only up to a size.
std::string for_kitty(std::string_view commands) {
  if (!is_in_tmux()) return std::string(commands);
  std::string wrapped;
  while (!commands.empty()) {
    const std::string_view command = commands.substr(0, commands.find("\x1B\\") + 2);
    wrapped += "\x1BPtmux;";
    for (const char byte : command) wrapped.append(byte == '\x1B' ? 2 : 1, byte);
    wrapped += "\x1B\\";
    commands.remove_prefix(command.size());
  }
  return wrapped;
}

const std::string& undoing_of(const std::optional<PictureMode>& mode) {
  static const std::string nothing;
  static const std::string sixel = "\x1B[?1016l\x1B[?1004l\x1B[2J";
  static const std::string kitty = "\x1B[?1016l" + for_kitty(KittySender::delete_all);
  if (!mode) return nothing;
  return mode->protocol == Protocol::kitty ? kitty : sixel;
}

Charset adopt_locale() {
  // A locale may be named but not installed, and the terminal still speaks its encoding.
  if (std::setlocale(LC_CTYPE, "") == nullptr && locale_is_utf8() &&
      std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
    std::setlocale(LC_CTYPE, "en_US.UTF-8");
  }
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8" ? Charset::unicode : Charset::ascii;
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open(Graphics graphics, Charset charset) {
  charset = std::max(charset, adopt_locale());
  const std::optional<TerminfoEntry> entry = look_up_terminal();
  if (entry ? !entry->moves_cursor : variable("TERM").empty() || is_term("dumb")) return nullptr;

  tty::wait_for_foreground();
  std::unique_ptr<Terminal> terminal(new Terminal(graphics, charset, entry));
  if (!entry) {
    tty::take();
    terminal->ask("", a_while);
    // Some that are much like xterm, tmux among them, answer as a mere VT100.
    const std::optional<int> model = terminal->answers_.model;
    if (!model || (*model == 1 && !is_term("xterm") && !is_term("tmux"))) return nullptr;
  }
  terminal->notices_ = signals::listen(restore_after_crash);
  terminal->take_over();
  return terminal;
}

Terminal::Terminal(Graphics graphics, Charset charset, std::optional<TerminfoEntry> entry)
    : graphics_(graphics), charset_(charset), entry_(entry) {}

Terminal::~Terminal() { hand_back(); }

Display Terminal::display() const {
  return {screen_->depth(), charset_, is_term("linux") ? Blocks::halves : Blocks::eighths,
          mode_ ? std::optional(mode_->cell) : std::nullopt, answers_.paper};
}

void Terminal::set_graphics(Graphics graphics) {
  if (std::exchange(graphics_, graphics) != graphics) survey();
}

std::optional<Terminal::Time> Terminal::busy_until() { return backlog_.holds_frames_until(now()); }

void Terminal::show(const Canvas& canvas) {
  constexpr std::size_t bytes_for_a_cell = 12;
  if (mode_) tty::send(frame_start);
  if (std::exchange(must_start_afresh_, false) || screen_->is_short_of_pairs()) start_afresh();

  Rect pictured = mode_ ? canvas.bounds() : Rect{};
  if (mode_ && mode_->protocol == Protocol::sixel) --pictured.height;
  const std::size_t cells = screen_->show(canvas, pictured);

  std::string bytes;
  if (mode_) {
    bytes = sender_->update(exhibits_of(canvas, pictured));
    if (mode_->protocol == Protocol::kitty && is_in_tmux()) bytes = for_kitty(bytes);
    // Curses must find the cursor where it left it.
    if (!bytes.empty()) bytes.insert(0, "\0337").append("\0338");
    bytes += frame_end;
  }
  if (answers_.gives_receipts && backlog_.add(bytes.size() + cells * bytes_for_a_cell, now())) {
    bytes += receipt_question;
  }
  tty::send(bytes);
}

void Terminal::copy(std::string_view text) {
  std::string command = "\x1B]52;c;";
  append_base64(command, text);
  tty::send(command + "\x1B\\");
}

Terminal::News Terminal::wait(std::optional<Time> until) {
  // An escape byte may begin a reply that a slow link has cut in two.
  std::optional<Time> give_up;
  if (const auto patience = decoder_.patience()) {
    give_up = last_input_ + std::max(*patience, awaits_replies() ? 250ms : 0ms);
    until = std::min(until.value_or(*give_up), *give_up);
  }
  if (!news_.events.empty() || news_.must_leave) until = now();

  if (tty::wait(until, notices_)) {
    read_input();
  } else if (give_up && now() >= *give_up) {
    std::ranges::move(decoder_.flush(), std::back_inserter(news_.events));
  }
  bool must_redraw = false;
  while (const auto notice = signals::next()) {
    news_.must_leave |= notice == signals::Notice::leave;
    news_.must_suspend |= notice == signals::Notice::suspend;
    must_redraw |= notice == signals::Notice::redraw;
    if (news_.events.empty()) news_.events.emplace_back(Tick{});
  }
  if (!news_.must_leave) must_redraw ? take_over() : adjust();
  if (must_start_afresh_ && news_.events.empty()) news_.events.emplace_back(Tick{});
  return std::exchange(news_, {});
}

void Terminal::suspend() {
  hand_back();
  signals::suspend();
  take_over();
}

void Terminal::take_over() {
  tty::take();
  picture_undoing = &undoing_of(mode_);
  window_ = tty::window();
  if (mode_) window_.former_cell = mode_->cell;
  if (!screen_) open_screen(plain_depth());
  tty::send(paste_on);
  survey();
}

void Terminal::hand_back() {
  if (screen_) {
    tty::send(undoing_of(std::exchange(mode_, std::nullopt)));
    tty::send(paste_off);
    if (!entry_ || entry_->has_mouse) tty::send(mouse_off);
    // Byte by byte, so that what is typed after the last reply is left for the shell.
    const Time give_up = answers_.model ? now() + 3 * a_while : last_asked_ + 3 * a_moment;
    while (awaits_replies() && !news_.must_leave && tty::wait(give_up)) read_input(1);
  }
  screen_.reset();
  picture_undoing = nullptr;
  tty::release();
}

void Terminal::survey() {
  if (graphics_allowed() != Graphics::off) {
    if (!std::exchange(has_asked_about_pictures_, true)) {
      ask(picture_questions().append(paper_question).append(receipt_question), a_moment);
    } else if (mode_ || answers_.has_kitty || answers_.has_sixel) {
      // The font may have changed. Until the terminal says, its window's size tells more.
      if (window_.pixels.holds({1, 1})) answers_.cell.reset();
      ask(size_questions(), a_moment);
    }
  } else if (plain_depth() == ColourDepth::none && is_term("xterm") && !answers_.model) {
    ask(paper_question, a_moment);
  }
  adjust();
  screen_->start_afresh(window_.cells);
  must_start_afresh_ = true;
}

void Terminal::adjust() {
  const Graphics wish = graphics_allowed();
  if (wish != Graphics::off && answers_.has_sixel && answers_.sixel.colours < 256 &&
      !std::exchange(has_asked_for_colours_, true)) {
    ask(colours_request(), a_moment);
  }
  // Half an answer could mean one protocol now and another in a moment.
  if (unanswered_ > 0 && !answers_.model && wish == Graphics::automatic) return;
  const std::optional<PictureMode> mode = picture_mode(wish, answers_, window_);
  if (mode == mode_) return;

  tty::send(undoing_of(std::exchange(mode_, mode)));
  picture_undoing = &undoing_of(mode_);
  // Terminals that show pictures take 24-bit colours, whatever TERM says.
  const ColourDepth depth = mode_ ? ColourDepth::rgb : plain_depth();
  if (depth != depth_asked_) open_screen(depth);
  must_start_afresh_ = true;
}

void Terminal::open_screen(ColourDepth depth) {
  const bool needs_common = !entry_ || depth == ColourDepth::rgb;
  screen_.reset();
  screen_ = std::make_unique<CursesScreen>(
      needs_common ? CursesScreen::Entry::common : CursesScreen::Entry::from_database, depth);
  screen_->start_afresh(window_.cells);
  depth_asked_ = depth;
}

void Terminal::start_afresh() {
  screen_->start_afresh({});
  const bool has_pixel_mouse = mode_ && answers_.has_pixel_mouse;
  decoder_.set_mouse_cell(has_pixel_mouse ? mode_->cell : Size{1, 1});
  if (!entry_ || entry_->has_mouse) tty::send(mouse_on);
  if (has_pixel_mouse) tty::send("\x1B[?1016h");

  sender_.reset();
  if (!mode_) return;
  if (mode_->protocol == Protocol::kitty) {
    tty::send(for_kitty(KittySender::delete_all));
    sender_ = std::make_unique<KittySender>();
  } else {
    // Xterm remembers only its last few images, so a window that was covered needs them again.
    tty::send("\x1B[?1004h");
    sender_ = std::make_unique<SixelSender>(mode_->sixel);
  }
}

ColourDepth Terminal::plain_depth() const {
  const int colours = entry_ ? entry_->colours : 256;
  if (!variable("NO_COLOR").empty() || colours < 8) return ColourDepth::none;
  // COLORTERM is inherited by terminals of which it is untrue.
  const bool claims_rgb =
      (variable("COLORTERM") == "truecolor" || variable("COLORTERM") == "24bit") &&
      !is_term("linux") && !is_in_gnu_screen();
  if (claims_rgb || colours > 256 || variable("TERM").ends_with("-direct")) return ColourDepth::rgb;
  return colours == 256 ? ColourDepth::indexed : ColourDepth::eight;
}

Graphics Terminal::graphics_allowed() const {
  if (plain_depth() == ColourDepth::none || charset_ != Charset::unicode) return Graphics::off;
  // A multiplexer answers for itself, whatever the terminal outside it can do.
  const bool is_doubtful = is_in_tmux() || is_in_gnu_screen() || is_term("linux");
  return graphics_ == Graphics::automatic && is_doubtful ? Graphics::off : graphics_;
}

void Terminal::ask(std::string_view questions, std::chrono::milliseconds patience) {
  tty::send(std::string(questions) + std::string(identity_question));
  ++unanswered_;
  last_asked_ = now();
  const Time give_up = last_asked_ + patience;
  while (unanswered_ > 0 && !news_.must_leave && now() < give_up) {
    if (tty::wait(give_up)) read_input();
  }
}

bool Terminal::awaits_replies() const {
  return backlog_.awaits_receipts() || (unanswered_ > 0 && now() < last_asked_ + 3 * a_while);
}

void Terminal::read_input(std::size_t most) {
  const std::optional<std::string> bytes = tty::receive(most);
  news_.must_leave |= !bytes;
  if (!bytes) return;

  last_input_ = now();
  constexpr char control_l = '\f';
  if (bytes->find(control_l) != std::string::npos) signals::post(signals::Notice::redraw);
  std::ranges::move(decoder_.feed(*bytes), std::back_inserter(news_.events));
  for (const std::string& reply : decoder_.take_replies()) {
    const Answers::Kind kind = answers_.note(reply);
    if (kind == Answers::Kind::identity && unanswered_ > 0) --unanswered_;
    if (kind == Answers::Kind::receipt) backlog_.sign();
    if (reply == "[O") has_lost_focus_ = true;
    if (reply == "[I" && std::exchange(has_lost_focus_, false)) must_start_afresh_ = true;
  }
}

}  // namespace tavli::tui
