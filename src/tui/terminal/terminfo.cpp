#include "tui/terminal/terminfo.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <map>
#include <string_view>

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace tavli::tui {
namespace {

using namespace std::string_view_literals;

/// The string for ink (3) or paper (4).
std::string colour_string(int layer) {
  return fmt::format(
      "\x1B[{}%?%p1%{{8}}%<%t%p1%d%e%p1%{{256}}%<%t8;5;%p1%d"
      "%e8;2;%p1%{{65536}}%/%d;%p1%{{256}}%/%{{255}}%&%d;%p1%{{255}}%&%d%;m",
      layer);
}

/// It can neither erase nor scroll, so curses never disturbs a picture to save a few bytes.
std::map<std::string_view, std::string> common_strings() {
  return {{"clear", "\x1B[H\x1B[2J"},  {"cup", "\x1B[%i%p1%d;%p2%dH"},
          {"cuf", "\x1B[%p1%dC"},      {"cr", "\r"},
          {"smcup", "\x1B[?1049h"},    {"rmcup", "\x1B[?1049l"},
          {"civis", "\x1B[?25l"},      {"cnorm", "\x1B[?25h"},
          {"smam", "\x1B[?7h"},        {"rmam", "\x1B[?7l"},
          {"bold", "\x1B[1m"},         {"rev", "\x1B[7m"},
          {"sgr0", "\x1B[m"},          {"op", "\x1B[39;49m"},
          {"setaf", colour_string(3)}, {"setab", colour_string(4)}};
}

void append_numbers(std::string& out, int bytes_each, std::initializer_list<long> numbers) {
  for (const long number : numbers) {
    for (int byte = 0; byte < bytes_each; ++byte) out += static_cast<char>(number >> 8 * byte);
  }
}

void align(std::string& out) { out.resize(out.size() + out.size() % 2); }

/// In the format of term(5), with 32-bit numbers.
std::string compiled_entry() {
  const std::string names = fmt::format("{}|common{}", common_entry_name, '\0');
  std::string flags;
  for (const auto* name = boolnames; *name != nullptr; ++name) {
    flags += static_cast<char>(*name == "am"sv || *name == "xenl"sv || *name == "msgr"sv);
  }
  std::string numbers;
  for (const auto* name = numnames; *name != nullptr; ++name) {
    append_numbers(numbers, 4, {*name == "colors"sv ? 1 << 24 : *name == "pairs"sv ? 32767 : -1});
  }
  std::string offsets;
  std::string table;
  const auto strings = common_strings();
  for (const auto* name = strnames; *name != nullptr; ++name) {
    const auto found = strings.find(*name);
    append_numbers(offsets, 2, {found == strings.end() ? -1 : std::ssize(table)});
    if (found != strings.end()) table += found->second + '\0';
  }

  std::string entry;
  append_numbers(entry, 2,
                 {01036, std::ssize(names), std::ssize(flags), std::ssize(numbers) / 4,
                  std::ssize(offsets) / 2, std::ssize(table)});
  entry += names + flags;
  align(entry);
  entry += numbers + offsets + table;
  align(entry);
  // Two extended flags, and their names: direct colour, and the terminal's own colours.
  append_numbers(entry, 2, {2, 0, 0, 2, 7});
  append_numbers(entry, 1, {1, 1});
  append_numbers(entry, 2, {0, 3});
  return entry.append("AX\0RGB\0"sv);
}

}  // namespace

std::optional<TerminfoEntry> look_up_terminal() {
  int found = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &found) != OK) {
    return found == 1 ? std::optional(TerminfoEntry{}) : std::nullopt;
  }
  const TerminfoEntry entry{cursor_address != nullptr, key_mouse != nullptr,
                            tigetnum(std::string("colors").data())};
  del_curterm(cur_term);
  return entry;
}

std::string common_entry() {
  std::string text = "hex:";
  for (const char byte : compiled_entry()) {
    text += fmt::format("{:02X}", static_cast<unsigned char>(byte));
  }
  return text;
}

}  // namespace tavli::tui
