#include <algorithm>
#include <set>

#include <tavli/dama/dama.hpp>

#include "core/unicode.hpp"
#include "text/keys.hpp"
#include "text/play.hpp"
#include "tui/entry/policies.hpp"

namespace tavli::tui {

std::unique_ptr<MoveEntry> move_entry(const Variant& variant, const Situation& situation,
                                      BoardNumbers numbers) {
  if (variant.info().game == "dama")
    return std::make_unique<DamaEntry>(variant, situation, std::move(numbers));
  return std::make_unique<FevgaEntry>(variant, situation, std::move(numbers));
}

DamaEntry::DamaEntry(const Variant& variant, const Situation& situation, BoardNumbers numbers)
    : MoveEntry(variant, situation, std::move(numbers)) {
  start_again();
}

bool DamaEntry::has_rival_routes() const {
  const std::vector<Route>& routes = selection_.routes();
  return routes.size() > 1 &&
         std::ranges::any_of(routes, [](const Route& route) { return route.size() > 1; });
}

std::optional<MoveEntry::Progress> DamaEntry::intercept(const Event& event) {
  const auto* typed = std::get_if<Typed>(&event);
  const char32_t key = typed != nullptr ? letter_for(typed->character) : 0;
  if (key == U' ') return handle(Key::enter, Side::white);
  if ((key < U'0' || key > U'9') && (key < U'a' || key > U'h')) return std::nullopt;
  typed_ = to_utf8(key);
  return Progress::under_way;
}

char32_t DamaEntry::letter_for(char32_t typed) const { return on_latin_key(typed); }

/// One way to each result.
std::vector<Route> DamaEntry::routes_of(Place piece) const {
  std::vector<Route> distinct;
  std::set<std::pair<Place, std::string>> results;
  for (const Route& route : builder_.routes(piece)) {
    if (!builder_.is_completed_by(route)) continue;
    const std::string result = state().after(builder_.followed_by(route))->position_text();
    if (results.emplace(destination(route), result).second) distinct.push_back(route);
  }
  return distinct;
}

void DamaEntry::settle(std::optional<Place> moved) {
  const std::vector<Place> sources = builder_.sources();
  if (sources.size() == 1) return pick_up(sources.front());
  selection_.point_at(moved ? moved : selection_.most_central(builder_));
}

MoveEntry::Progress DamaEntry::go_to(Place target) {
  const Place piece = selection_.route().front().from;
  const std::vector<Route>& offered = selection_.routes();
  const auto ending = std::ranges::find(offered, target, destination);
  const std::vector<Route> ways = builder_.routes(piece);
  const auto passing = std::ranges::find_if(ways, [&](const Route& way) {
    return destination(way) == target && !builder_.is_completed_by(way);
  });
  // Someone who has begun to click landing by landing means the next landing.
  if (!builder_.turn().steps.empty() && std::ranges::count(ways, Route{{piece, target}}) > 0) {
    return advance({{piece, target}});
  }
  // So does someone whose first landing was also the end of a route, and was only offered.
  if (const Route two{{piece, touched_.value_or(piece)}, {touched_.value_or(piece), target}};
      std::ranges::count(ways, two) > 0) {
    return advance(two);
  }
  if (ending == offered.end()) {
    if (passing != ways.end()) return advance(*passing);
    notice_ = refusal_of(why_not(target));
    return Progress::under_way;
  }
  if (passing == ways.end() && std::ranges::count(offered, target, destination) == 1)
    return advance(*ending);
  if (touched_ == target && destination(selection_.route()) == target)
    return advance(selection_.route());
  selection_.choose(ending - offered.begin());
  notice_ = {about(text::play::click_again, builder_.followed_by(*ending)), Mood::notable};
  return Progress::under_way;
}

std::optional<Route> DamaEntry::shown_way_to(Place target) const {
  const Route hint = rest_of_hint();
  return !hint.empty() && destination(hint) == target ? std::optional(hint) : std::nullopt;
}

/// The only piece that can move is picked up unasked, so a click elsewhere may not be about it.
Reason DamaEntry::why_not(Place target) const {
  const Turn& so_far = builder_.turn();
  const Place piece = selection_.route().front().from;
  const auto clicked = dama::piece_at(state(), target);
  if (so_far.steps.empty() && clicked && clicked->side == state().to_move()) {
    return state().why_not(so_far, target, std::nullopt);
  }
  const auto duty = touched_ == piece ? std::nullopt : state().remark(so_far);
  return duty ? *duty : state().why_not(so_far, piece, target);
}

Footer DamaEntry::guidance() const {
  namespace words = text::play;
  if (!selection_.is_held()) {
    return {.shortcuts = {{"←→↑↓", text::keys::choose, Key::tab},
                          {"Enter", text::keys::pick_up, Key::enter}}};
  }
  const Turn turn = builder_.followed_by(selection_.route());
  // A remark names one capture, which would mislead once another can be in hand.
  const bool has_routes = selection_.routes().size() > 1;
  if (!state().remark(builder_.turn()) || (builder_.sources().size() == 1 && !has_routes)) {
    return {{about(words::enter_plays, turn)}};
  }
  return {{about(has_routes ? words::enter_captures_or_tab : words::enter_captures, turn),
           Mood::notable}};
}

}  // namespace tavli::tui
