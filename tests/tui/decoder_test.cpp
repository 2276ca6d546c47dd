#include "tui/input/decoder.hpp"

#include <fmt/format.h>

#include "core/unicode.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

std::string named(const std::vector<tui::Event>& events) {
  constexpr std::array keys{"left", "right",     "up",    "down", "tab", "back-tab", "enter",
                            "esc",  "backspace", "erase", "home", "end", "page-up",  "page-down"};
  std::string names;
  for (const tui::Event& event : events) {
    if (const auto* key = std::get_if<tui::Key>(&event))
      names += fmt::format("<{}>", keys.at(static_cast<int>(*key)));
    if (const auto* typed = std::get_if<tui::Typed>(&event)) names += to_utf8(typed->character);
    if (const auto* pasted = std::get_if<tui::Pasted>(&event))
      names += "<paste " + pasted->text + ">";
    if (const auto* mouse = std::get_if<tui::Mouse>(&event)) {
      names +=
          fmt::format("<{} {},{}>", mouse->button == tui::Button::pressed ? "press" : "release",
                      mouse->at.x, mouse->at.y);
    }
  }
  return names;
}

/// The same bytes must mean the same whether they come at once or one at a time.
std::string decoded(std::string_view bytes) {
  tui::Decoder decoder;
  std::string one_by_one;
  for (const char byte : bytes) one_by_one += named(decoder.feed({&byte, 1}));
  one_by_one += named(decoder.flush());
  std::string at_once = named(decoder.feed(bytes));
  at_once += named(decoder.flush());
  CHECK(at_once == one_by_one);
  return at_once;
}

}  // namespace

TEST_CASE("Every spelling of Enter, Backspace and the arrows is taken") {
  CHECK(decoded("\r\n\x1BOM") == "<enter><enter><enter>");
  CHECK(decoded("\b\x7F") == "<backspace><backspace>");
  CHECK(decoded("\x1B[A\x1BOB\x1B[1;5C\x1B[D") == "<up><down><right><left>");
  CHECK(decoded("\x1B[5~\x1B[Z\x1B[1~\x1BOF") == "<page-up><back-tab><home><end>");
}

TEST_CASE("An invalid byte swallows no key") { CHECK(decoded("\xFFu\xCEθ\xE2\x82r") == "uθr"); }

TEST_CASE("A lone escape byte is Esc after 25 ms") {
  tui::Decoder decoder;
  CHECK(decoder.feed("\x1B").empty());
  CHECK(decoder.patience() == std::chrono::milliseconds(25));
  CHECK(named(decoder.flush()) == "<esc>");
  CHECK_FALSE(decoder.patience());
}

TEST_CASE("Function keys type nothing") { CHECK(decoded("\x1B[15~\x1BOP\x1B[[Au") == "u"); }

TEST_CASE("Both kinds of mouse report are read") {
  CHECK(decoded("\x1B[<0;12;7M\x1B[<0;13;7m") == "<press 11,6><release 12,6>");
  CHECK(decoded("\x1B[M ,'\x1B[M#,'") == "<press 11,6><release 11,6>");
  CHECK(decoded("\x1B[<64;1;1M\x1B[<2;1;1M") == "<up>");
}

TEST_CASE("A paste is one event, with no control characters") {
  CHECK(decoded("\x1B[200~m\nq\x1B[A\x1B[201~u") == "<paste m q [A>u");
}

}  // namespace tavli::test
