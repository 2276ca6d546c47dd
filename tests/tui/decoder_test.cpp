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
    if (const auto* wheel = std::get_if<tui::Wheel>(&event))
      names += *wheel == tui::Wheel::up ? "<wheel up>" : "<wheel down>";
    if (const auto* mouse = std::get_if<tui::Mouse>(&event)) {
      constexpr std::array buttons{"press", "release", "drag"};
      names += fmt::format("<{} {},{}>", buttons.at(static_cast<int>(mouse->button)), mouse->at.x,
                           mouse->at.y);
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
  CHECK(decoded("\x1B[<64;1;1M\x1B[<2;1;1M\x1B[Ma,'") == "<wheel up><wheel down>");
}

TEST_CASE("A drag is reported as it goes, finer than cells if the terminal counts pixels") {
  CHECK(decoded("\x1B[<32;300;7M\x1B[M@,'\x1B[<32;-4;0M") == "<drag 299,6><drag 11,6><drag 0,0>");
  tui::Decoder decoder;
  decoder.set_mouse_cell({10, 20});
  const auto mouse = std::get<tui::Mouse>(decoder.feed("\x1B[<32;123;48M").at(0));
  CHECK(mouse.at == tui::Point{12, 2});
  CHECK(mouse.within == tui::Spot{0.25F, 0.375F});
}

TEST_CASE("No reply is ever a key, wherever it is cut and however long the rest takes") {
  const std::string reply =
      GENERATE("\033_Gi=31;OK\033\\", "\033_Gi=31;EINVAL:quit\033\\", "\033P>|XTerm(379)\033\\",
               "\033]11;rgb:0000/0000/0000\033\\", "\033[?62;4;22c", "\033[?1016;2$y",
               "\033[6;20;10t", "\033[?2;0;1000;1000S", "\033[0n");
  CHECK(decoded("a" + reply + "b") == "ab");
  for (std::size_t cut = 2; cut < reply.size(); ++cut) {
    tui::Decoder decoder;
    std::string keys = named(decoder.feed(reply.substr(0, cut)));
    keys += named(decoder.flush());
    keys += named(decoder.feed(reply.substr(cut) + "b"));
    CHECK(keys == "b");
    CHECK(decoder.take_replies().size() == 1);
  }
}

TEST_CASE("A click or a key that stalls on a slow link means what it would at once") {
  const auto [bytes, meaning] = GENERATE(table<std::string, std::string>({
      {"\033[<0;14;14M", "<press 13,13>"},
      {"\033[<0;60;20m", "<release 59,19>"},
      {"\033[M ,'", "<press 11,6>"},
      {"\033[1;5C", "<right>"},
      {"\033[C", "<right>"},
      {"\033OA", "<up>"},
      {"\033[5~", "<page-up>"},
      {"\033[I", ""},
      {"\033[200~q\033[201~", "<paste q>"},
      {"ψ", "ψ"},
  }));
  // Past its opening, a paste has a patience of its own.
  for (std::size_t cut = 1; cut < std::min(bytes.size(), bytes.find('q')); ++cut) {
    const bool may_be_alt_key = cut == 2 && bytes[2] >= 'A';
    if (may_be_alt_key) continue;
    CAPTURE(meaning, cut);
    tui::Decoder decoder;
    std::string keys = named(decoder.feed(bytes.substr(0, cut)));
    if (decoder.patience()) keys += named(decoder.flush());
    keys += named(decoder.feed(bytes.substr(cut) + "b"));
    // A lone escape byte cannot wait to be told from the Esc key.
    CHECK(keys == (cut == 1 && bytes[0] == '\033' ? "<esc>" : "") + meaning + "b");
  }
}

TEST_CASE("A key with Alt swallows nothing of what is typed later") {
  const std::string word = GENERATE("Anna", "Maria");
  tui::Decoder decoder;
  decoder.feed(GENERATE("\033[", "\033O"));
  decoder.flush();
  CHECK(named(decoder.feed(word)) == word);
}

TEST_CASE("A garbled reply types nothing, and the keys after it still work") {
  CHECK(decoded("\033]0;title\au\033[?1;5A\033[>41;379;0c\033[1 q\033\\u") == "uu");
  CHECK(decoded("\033_Gi=31;O\033[A\033Pq\r") == "<up><enter>");
  CHECK(decoded("\033_G" + std::string(5000, 'q') + "\033\\u") == "u");
  tui::Decoder decoder;
  decoder.feed("\033[?62;");
  decoder.flush();
  CHECK(named(decoder.feed("u")) == "u");
}

TEST_CASE("A paste is one event, with no control characters") {
  CHECK(decoded("\x1B[200~m\nq\x1B[A\x1B[201~u") == "<paste m q [A>u");
}

}  // namespace tavli::test
