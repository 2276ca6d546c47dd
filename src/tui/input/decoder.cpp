#include "tui/input/decoder.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/unicode.hpp"

namespace tavli::tui {
namespace {

constexpr char escape_byte = '\x1B';
constexpr std::string_view paste_end = "\x1B[201~";
constexpr int paste_start_code = 200;
constexpr std::size_t longest_paste = 4096;
constexpr std::size_t longest_sequence = 1024;
/// What follows the escape byte in an APC, DCS, OSC, PM or SOS.
constexpr std::string_view string_starts = "_P]^X";

bool is_lone_escape(std::string_view bytes) { return bytes == "\x1B"; }

/// Whether the two parts make a reply, a mouse report or a key's sequence, as no hand would.
bool completes(const std::string& begun, std::string_view rest) {
  const std::string bytes = begun + std::string(rest);
  if (bytes.size() < 3) return false;
  if (string_starts.find(bytes[1]) != std::string_view::npos) {
    return bytes.find("\x1B\\") != std::string::npos;
  }
  // Alt with [ or O sends two such bytes, and a capital may well be typed next.
  if (begun.size() == 2 && bytes[2] >= 'A') return false;
  if (bytes[1] == 'O') return bytes[2] >= 'A' && bytes[2] <= 'D';
  if (bytes[1] != '[') return false;
  const bool is_mouse = bytes[2] == '<';
  const std::size_t last = bytes.find_first_not_of("0123456789;?$<-", 2);
  if (last == std::string::npos) return is_mouse;
  const std::string_view endings = is_mouse ? "Mm" : last > 2 ? "ABCDFHS~cnty" : "ABCDFHIMOZ";
  return endings.find(bytes[last]) != std::string_view::npos;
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

std::vector<int> parameters_of(std::string_view text) {
  std::vector<int> numbers;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(';'), text.size());
    std::from_chars(text.data(), text.data() + end, numbers.emplace_back());
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return numbers;
}

std::vector<Event> Decoder::feed(std::string_view bytes) {
  if (!abandoned_.empty() && completes(abandoned_, bytes)) {
    pending_ = abandoned_;
  }
  abandoned_.clear();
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
  // Only the end of a sequence this long still matters.
  if (pending_.size() > longest_sequence) {
    pending_.erase(longest_sequence - 1, pending_.size() - longest_sequence);
  }
  return std::exchange(events_, {});
}

std::vector<std::string> Decoder::take_replies() { return std::exchange(replies_, {}); }

std::optional<std::chrono::milliseconds> Decoder::patience() const {
  using namespace std::chrono_literals;
  // A paste may stall on a slow link, and what is left of it must not run as commands.
  if (paste_) return 2000ms;
  // Half a character can wait for ever, as any other key shows it to be invalid.
  if (!pending_.starts_with(escape_byte)) return std::nullopt;
  return is_lone_escape(pending_) ? 25ms : 250ms;
}

std::vector<Event> Decoder::flush() {
  if (paste_) {
    events_.emplace_back(Pasted{plain_text(*paste_)});
  } else if (is_lone_escape(pending_)) {
    events_.emplace_back(Key::escape);
  }
  if (!paste_ && pending_.starts_with(escape_byte)) abandoned_ = pending_;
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
  if (string_starts.find(input[1]) != std::string_view::npos) return read_control_string(input);
  // The end of a string whose beginning was lost.
  if (input[1] == '\\') return 2;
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

  // Rxvt ends some keys with '$', which in a reply comes before the end.
  const bool is_reply = input.find_first_of("?>=") == 2;
  const std::size_t last = input.find_first_not_of(
      is_reply ? "0123456789:;<=>? !\"#$%&'()*+,-./" : "0123456789:;<=>? !\"#%&'()*+,-./", 2);
  if (last == std::string_view::npos) return 0;
  if (input[last] < ' ' || input[last] > '~') return last;

  const bool is_mouse = input[2] == '<';
  std::vector<int> numbers = parameters_of(input.substr(0, last).substr(is_mouse ? 3 : 2));
  numbers.resize(3);
  const std::optional<Key> key = is_reply ? std::nullopt : key_ending_in(input[last], numbers[0]);
  if (is_mouse) {
    add_mouse(numbers[0], {std::max(numbers[1], 1) - 1, std::max(numbers[2], 1) - 1},
              input[last] == 'M' ? Button::pressed : Button::released);
  } else if (input[last] == '~' && numbers[0] == paste_start_code) {
    paste_.emplace();
  } else if (key) {
    events_.emplace_back(*key);
  } else {
    replies_.emplace_back(input.substr(1, last));
  }
  return last + 1;
}

std::size_t Decoder::read_control_string(std::string_view input) {
  // Any control character ends it, so that a string with no end cannot swallow Enter.
  const std::size_t end =
      std::find_if(input.begin() + 2, input.end(),
                   [](char byte) { return static_cast<unsigned char>(byte) < ' '; }) -
      input.begin();
  const std::string_view rest = input.substr(end);
  if (rest.empty() || is_lone_escape(rest)) return 0;
  if (!rest.starts_with("\x1B\\") && !rest.starts_with('\a')) return end;
  replies_.emplace_back(input.substr(1, end - 1));
  return end + (rest.starts_with('\a') ? 1 : 2);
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
  constexpr int left_button_held = 32;
  constexpr int wheel_up = 64;
  constexpr int wheel_down = 65;
  const auto within = [](int unit, int cell) {
    return (static_cast<float>(unit % cell) + 0.5F) / static_cast<float>(cell);
  };
  if (code == left_button || code == left_button_held) {
    events_.emplace_back(
        Mouse{{at.x / mouse_cell_.width, at.y / mouse_cell_.height},
              code == left_button ? button : Button::held,
              {within(at.x, mouse_cell_.width), within(at.y, mouse_cell_.height)}});
  }
  if (code == wheel_up) events_.emplace_back(Wheel::up);
  if (code == wheel_down) events_.emplace_back(Wheel::down);
}

}  // namespace tavli::tui
