#include "tui/play/roll_entry.hpp"

#include <utility>

#include "text/common.hpp"
#include "text/play.hpp"
#include "tui/input/line_editor.hpp"

namespace tavli::tui {

std::optional<Roll> RollEntry::handle(const Event& event) {
  constexpr int longest_roll = 3;
  notice_ = {};
  edit_line(typed_, event, longest_roll);
  if (is(event, Key::escape)) typed_.clear();
  if (!is(event, Key::enter)) return std::nullopt;

  const std::optional<Roll> roll = read_roll(std::exchange(typed_, {}));
  if (!roll) notice_ = {text::not_a_roll, Mood::refusal};
  return roll;
}

Footer RollEntry::footer() const {
  Footer footer{notice_, Prompt{text::play::roll_prompt, typed_}};
  for (char face = '1'; face <= '6'; ++face) {
    footer.shortcuts.push_back({std::string(1, face), {}, Typed{static_cast<char32_t>(face)}});
  }
  footer.shortcuts.push_back({"Enter", {}, Key::enter});
  footer.shortcuts.push_back({"Bksp", {}, Key::backspace});
  return footer;
}

}  // namespace tavli::tui
