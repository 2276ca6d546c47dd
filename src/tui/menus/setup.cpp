#include <algorithm>
#include <array>
#include <memory>

#include "core/variant_list.hpp"
#include "text/common.hpp"
#include "text/menus.hpp"
#include "tui/input/line_editor.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"

namespace tavli::tui {
namespace {

/// It fits the narrowest panel.
constexpr int longest_name = 19;

/// The next rule set, on the same size of board if it has one.
const Variant* step_rules(Variants variants, const Variant& current, int change) {
  std::size_t index = std::ranges::find(variants, &current) - variants.begin();
  while (variants[index]->info().rules == current.info().rules)
    index = stepped(index, change, variants.size());
  const Variant* same_size =
      find_variant(variants, variants[index]->info().rules, current.info().size);
  return same_size != nullptr ? same_size : variants[index];
}

const Variant* other_size(Variants variants, const Variant& current) {
  for (const Variant* variant : variants) {
    if (variant != &current && variant->info().rules == current.info().rules) return variant;
  }
  return nullptr;
}

std::optional<int> step_length(std::optional<int> length, int change) {
  constexpr std::array<std::optional<int>, 10> lengths{std::nullopt, 1, 2, 3, 5, 7, 9, 11, 15, 21};
  const std::size_t index = std::ranges::find(lengths, length) - lengths.begin();
  return lengths.at(stepped(index, change, lengths.size()));
}

void start(Context& context, MatchSetup setup) {
  context.settings.last_setup = setup;
  context.remember_settings();
  setup.seed = context.services.fresh_seed();
  if (setup.variant->info().chance == Chance::none) setup.dice = DiceSource::seeded;
  start_match(context, Match(setup));
}

Sheet setup_sheet(Context& context, MatchSetup& setup) {
  namespace words = text::menus;
  const text::Language language = context.language;
  const GameKit& kit = context.kit_of(*setup.variant);
  const VariantInfo& info = setup.variant->info();
  const std::string rules_note = kit.describe_rules(language, info.rules);

  std::vector<Row> rows{{.label = words::start(language),
                         .note = rules_note,
                         .choose = [&] { start(context, setup); }},
                        {.label = words::rules(language),
                         .value = std::string(info.rules),
                         .note = rules_note,
                         .change = [&](int change) {
                           setup.variant = step_rules(kit.variants, *setup.variant, change);
                         }}};
  if (info.size) {
    rows.push_back({.label = words::board(language), .value = fmt::format("{0}x{0}", *info.size)});
    if (const Variant* resized = other_size(kit.variants, *setup.variant)) {
      rows.back().change = [&setup, resized](int) { setup.variant = resized; };
    }
  }
  for (const Chair& chair : {Chair{Side::white, Seat::first, setup.players[Seat::first]},
                             Chair{Side::black, Seat::second, setup.players[Seat::second]}}) {
    add_player_rows(rows, context, chair, [&setup, seat = chair.seat](const Player& player) {
      setup.players[seat] = player;
    });
  }
  rows.push_back(
      {.label = words::match(language),
       .value = setup.length ? words::points(language, *setup.length) : words::endless(language),
       .note = words::match_note(language),
       .change = [&setup](int change) { setup.length = step_length(setup.length, change); }});
  if (info.chance == Chance::dice) {
    rows.push_back(
        choice_row(context, words::dice, words::dice_sources, words::dice_note, setup.dice));
  }
  return {kit.view->game_name(language), {}, rows, setup.variant};
}

}  // namespace

ScreenPtr setup_page(Context& context, const Variant& variant) {
  auto setup = std::make_shared<MatchSetup>(context.settings.last_setup);
  setup->variant = &variant;
  return page(
      context, [&context, setup] { return setup_sheet(context, *setup); }, Frame::whole_screen);
}

void add_player_rows(std::vector<Row>& rows, Context& context, const Chair& chair,
                     const std::function<void(const Player&)>& seat_player) {
  namespace words = text::menus;
  const text::Language language = context.language;
  const Player& player = chair.player;
  const std::string name = text::player_name(language, player, chair.seat);
  const int level = player.computer ? number(*player.computer) : 0;

  rows.push_back({.label = text::side_name(language, chair.side),
                  .value = player.computer ? name : words::person(language),
                  .note = player.computer
                              ? words::level_note(language, level,
                                                  text::level_name(language, *player.computer))
                              : words::player_note(language),
                  .change = [=](int change) {
                    const std::size_t next = stepped(level, change, number(Level::master) + 1);
                    seat_player({player.name, next == 0 ? std::nullopt
                                                        : std::optional(static_cast<Level>(next))});
                  }});
  if (player.computer) return;
  const auto ask_name = [&context, seat_player](const std::string& so_far) {
    ask_text(context, {words::name, so_far, longest_name}, [seat_player](const std::string& typed) {
      seat_player({typed, std::nullopt});
    });
  };
  rows.push_back({.label = "  " + words::name(language),
                  .value = name,
                  .note = words::name_note(language),
                  .choose = [ask_name, player] { ask_name(player.name); },
                  .type =
                      [ask_name](const Event& event) {
                        std::string typed;
                        edit_line(typed, event, longest_name);
                        ask_name(typed);
                      }});
}

}  // namespace tavli::tui
