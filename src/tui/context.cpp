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

Side Context::near_side(const Round& round, const MatchSetup& setup, Side to_move) const {
  const auto is_person = [&](Side side) { return !setup.players[round.seat_of(side)].computer; };
  const bool two_people = is_person(Side::white) && is_person(Side::black);
  if (two_people && settings.flip == Flip::each_turn) return to_move;
  const Side usual = !two_people && is_person(Side::black) ? Side::black : Side::white;
  return settings.flip == Flip::on ? other(usual) : usual;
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
