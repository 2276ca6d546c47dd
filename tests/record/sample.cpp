#include "record/sample.hpp"

#include "core/unicode.hpp"
#include "text/reason.hpp"

namespace tavli::test {
namespace {

template <class T>
record::Fault fault_of(const Result<T>& result) {
  if (result) throw std::runtime_error("it was not refused");
  return *result.error().template as<record::Fault>();
}

}  // namespace

const Variant& variant_called(std::string_view rules) {
  for (const Variant* variant : both_games()) {
    if (variant->info().rules == rules) return *variant;
  }
  throw std::invalid_argument(std::string(rules));
}

Sample::Sample(std::string_view bytes, std::string_view rules)
    : games_(value_of(record::Collection::read(std::string(bytes), both_games(), rules))) {}

record::Replay Sample::replay(std::size_t index) const { return value_of(games_.replay(index)); }

record::Fault Sample::fault(std::size_t index) const { return fault_of(games_.replay(index)); }

std::string Sample::rules(std::size_t index) const {
  return std::string(replay(index).variant->info().rules);
}

std::string Sample::tag(std::string_view name, std::size_t index) const {
  return std::string(value_of(games_.record(index)).value(name));
}

std::string Sample::moves(std::size_t index) const {
  const Game game = replay(index).game;
  std::string text;
  for (std::size_t turn = 0; turn < game.turns().size(); ++turn) {
    text.append(turn == 0 ? "" : " ").append(game.state_at(turn)->turn_text(game.turns()[turn]));
  }
  return text;
}

std::string Sample::converted() const {
  std::string text;
  for (std::size_t index = 0; index < size(); ++index) {
    text.append(index == 0 ? "" : "\n").append(to_text(tidied(replay(index))));
  }
  return text;
}

record::Fault file_fault(std::string bytes) {
  return fault_of(record::Collection::read(std::move(bytes), both_games()));
}

std::string in_english(const Reason& reason) {
  return text::explain(text::Language::english, reason);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos) throw std::invalid_argument(std::string(from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

std::string as_utf16(std::string_view utf8, bool big_endian) {
  std::string bytes;
  const auto add = [&](char32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  };
  for (const char32_t character : to_utf32(utf8)) {
    if (character > 0xFFFF) add(0xD800 + ((character - 0x10000) >> 10));
    add(character > 0xFFFF ? 0xDC00 + (character & 0x3FF) : character);
  }
  return bytes;
}

}  // namespace tavli::test
