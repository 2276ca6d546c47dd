#include "tui/context.hpp"

#include <algorithm>

namespace tavli::tui {

const GameKit& Context::kit_of(const Variant& variant) const {
  return *std::ranges::find_if(services.games, [&variant](const GameKit& kit) {
    return std::ranges::count(kit.variants, &variant) > 0;
  });
}

std::string Context::title_of(const Variant& variant) const {
  const VariantInfo& info = variant.info();
  return fmt::format("{}{} · {}", kit_of(variant).view->game_name(language),
                     info.size ? fmt::format(" {0}x{0}", *info.size) : "", info.rules);
}

void Context::switch_language() {
  if (display.charset == Charset::ascii) return;
  language = language == text::Language::greek ? text::Language::english : text::Language::greek;
  settings.language = language;
  remember_settings();
}

void Context::flip_board() {
  settings.flip = settings.flip == Flip::on ? Flip::off : Flip::on;
  remember_settings();
}

}  // namespace tavli::tui
