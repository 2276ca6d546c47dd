#include "tui/input/decoder.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "core/unicode.hpp"

namespace tavli::tui {
namespace {

constexpr char escape_byte = '\x1B';
constexpr std::string_view paste_end = "\x1B[201~";
constexpr int paste_start_code = 200;
constexpr std::size_t longest_paste = 4096;

/// The first three numbers in text such as "0;12;7".
std::array<int, 3> parameters_of(std::string_view text) {
  std::array<int, 3> numbers{};
  for (int& value : numbers) {
    const std::size_t end = std::min(text.find(';'), text.size());
    std::from_chars(text.data(), text.data() + end, value);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return numbers;
}

std::optional<Key> key_ending_in(char final_byte, int code) {
  switch (final_byte) {
    case 'A': return Key::up;
    case 'B': return Key::down;
    case 'C': return Key::right;
    case 'D': return Key::left;
    case 'H': return Key::home;
    case 'F': return Key::end;
    case 'Z': return Key::back_tab;
    case 'M': return Key::enter;
    case '~': break;
    default: return std::nullopt;
  }
  if (code == 1 || code == 7) return Key::home;
  if (code == 4 || code == 8) return Key::end;
  if (code == 3) return Key::erase;
  if (code == 5) return Key::page_up;
  if (code == 6) return Key::page_down;
  return std::nullopt;
}

}  // namespace

std::vector<Event> Decoder::feed(std::string_view bytes) {
  pending_ += bytes;
  std::string_view input = pending_;
  while (!input.empty()) {
    const std::size_t used = paste_                         ? read_paste(input)
                             : input.front() == escape_byte ? read_escape(input)
                                                            : read_character(input);
    if (used == 0) break;
    input.remove_prefix(used);
  }
  pending_ = std::string(input);
  return std::exchange(events_, {});
}

std::optional<std::chrono::milliseconds> Decoder::patience() const {
  using namespace std::chrono_literals;
  // A paste may stall on a slow link, and what is left of it must not run as commands.
  if (paste_) return 2000ms;
  if (pending_.empty()) return std::nullopt;
  return pending_.size() == 1 && pending_.front() == escape_byte ? 25ms : 250ms;
}

std::vector<Event> Decoder::flush() {
  if (paste_) {
    events_.emplace_back(Pasted{plain_text(*paste_)});
  } else if (pending_.size() == 1 && pending_.front() == escape_byte) {
    events_.emplace_back(Key::escape);
  }
  paste_.reset();
  pending_.clear();
  return std::exchange(events_, {});
}

std::size_t Decoder::read_character(std::string_view input) {
  const Decoded decoded = decode_first(input);
  if (decoded.status == Decoded::Status::cut_short) return 0;
  if (decoded.status == Decoded::Status::invalid) return decoded.length;

  const char32_t character = decoded.character;
  if (character == U'\r' || character == U'\n') events_.emplace_back(Key::enter);
  if (character == U'\b' || character == U'\x7F') events_.emplace_back(Key::backspace);
  if (character == U'\t') events_.emplace_back(Key::tab);
  if (!is_control(character)) events_.emplace_back(Typed{character});
  return decoded.length;
}

std::size_t Decoder::read_escape(std::string_view input) {
  if (input.size() == 1) return 0;
  if (input[1] == '[' || input[1] == 'O') return read_control_sequence(input);
  events_.emplace_back(Key::escape);
  return 1;
}

std::size_t Decoder::read_control_sequence(std::string_view input) {
  // The old mouse report has three raw bytes, each offset by 32.
  if (input.substr(1).starts_with("[M")) {
    if (input.size() < 6) return 0;
    const auto value = [input](std::size_t i) { return static_cast<unsigned char>(input[i]) - 32; };
    const bool released = value(3) == 3;
    add_mouse(released ? 0 : value(3), {value(4) - 1, value(5) - 1},
              released ? Button::released : Button::pressed);
    return 6;
  }
  // The Linux console's function keys.
  if (input.substr(1).starts_with("[[")) return input.size() < 4 ? 0 : 4;

  const std::size_t last = input.find_first_not_of("0123456789:;<=>?", 2);
  if (last == std::string_view::npos) return 0;
  if (input[last] < ' ' || input[last] > '~') return last;

  const bool is_mouse = input[2] == '<';
  const auto [code, column, row] = parameters_of(input.substr(0, last).substr(is_mouse ? 3 : 2));
  if (is_mouse) {
    add_mouse(code, {column - 1, row - 1}, input[last] == 'M' ? Button::pressed : Button::released);
  } else if (input[last] == '~' && code == paste_start_code) {
    paste_.emplace();
  } else if (const auto key = key_ending_in(input[last], code)) {
    events_.emplace_back(*key);
  }
  return last + 1;
}

std::size_t Decoder::read_paste(std::string_view input) {
  if (input.starts_with(paste_end)) {
    events_.emplace_back(Pasted{plain_text(paste_.value_or(""))});
    paste_.reset();
    return paste_end.size();
  }
  if (paste_end.starts_with(input)) return 0;
  if (paste_ && paste_->size() < longest_paste) *paste_ += input.front();
  return 1;
}

void Decoder::add_mouse(int code, Point at, Button button) {
  constexpr int left_button = 0;
  constexpr int wheel_up = 64;
  constexpr int wheel_down = 65;
  if (code == left_button) events_.emplace_back(Mouse{at, button});
  if (code == wheel_up) events_.emplace_back(Key::up);
  if (code == wheel_down) events_.emplace_back(Key::down);
}

}  // namespace tavli::tui
