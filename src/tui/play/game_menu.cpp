#include "tui/play/game_menu.hpp"

#include <utility>

#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/play.hpp"
#include "tui/input/keys.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

void offer_draw(Sitting& sitting, Side side) {
  const auto agree = [&sitting] { sitting.change(&Match::agree_draw); };
  if (!sitting.match().player(other(side)).computer) {
    const auto offer = [&sitting, side](text::Language language) {
      const std::string answerer =
          sitting.showing().name_of(sitting.match().round().seat_of(other(side)));
      return text::offers_draw(language, text::side_name(language, side)) + " " +
             text::play::do_you_accept(language, answerer);
    };
    return ask(sitting.context(), {offer, text::menus::accept, text::menus::play_on}, agree);
  }
  if (sitting.computer_accepts_draw(other(side))) return agree();
  sitting.announce({text::draw_declined, Mood::notable});
}

void resign(Sitting& sitting, Side side) {
  const auto question = [&sitting, side](text::Language language) {
    return text::resign_question(language, *sitting.match().game().state(), side);
  };
  ask(sitting.context(), {question, text::menus::resign, text::menus::play_on},
      [&sitting, side] { sitting.change([side](Match& match) { match.resign(side); }); });
}

void correct_roll(Sitting& sitting) {
  ask_text(sitting.context(), {text::menus::correct_roll, "", 3},
           [&sitting](const std::string& typed) {
             const auto roll = read_roll(typed);
             if (!roll) return sitting.announce({text::not_a_roll, Mood::refusal});
             sitting.change([roll](Match& match) { match.give_roll(*roll); });
           });
}

void change_players(Sitting& sitting) {
  Context& context = sitting.context();
  context.screens.open(page(context, [&sitting, &context] {
    std::vector<Row> rows{{.label = text::menus::back(context.language),
                           .choose = [&context] { context.screens.close(); }}};
    for (const Side side : both_sides) {
      const Seat seat = sitting.match().round().seat_of(side);
      add_player_rows(rows, context, {side, seat, sitting.match().player(side)},
                      [&sitting, seat](const Player& player) {
                        sitting.change([&](Match& match) { match.set_player(seat, player); });
                      });
    }
    return Sheet{text::menus::players(context.language), {}, rows};
  }));
}

void list_earlier_games(Sitting& sitting) {
  Context& context = sitting.context();
  const auto game_row = [&context, &sitting](std::size_t index) {
    const Showing showing{context, sitting.match(), index};
    Row row{.label = text::play::game_number(context.language, static_cast<int>(index) + 1),
            .choose = [&context, &sitting, index] {
              context.screens.open(replay_screen(context, sitting.study(index), 0));
            }};
    if (const auto outcome = showing.round().game.outcome()) {
      row.value = outcome->winner ? text::play::won_by(
                                        context.language,
                                        showing.name_of(showing.round().seat_of(*outcome->winner)))
                                  : text::verdict(context.language, *outcome);
      row.note = text::ending_reason(context.language, *outcome);
    }
    return row;
  };
  context.screens.open(
      page(context, [&context, game_row, count = sitting.match().rounds().size() - 1] {
        return Sheet{text::menus::earlier_games(context.language), {}, {count, game_row}};
      }));
}

void save_copy(Sitting& sitting) {
  ask_file_name(
      sitting.context(), *sitting.match().setup().variant,
      [&sitting](const store::Path& file) { return store::write_new(file, sitting.saved_text()); });
}

Sheet game_sheet(Sitting& sitting, const std::function<void(Command)>& obey) {
  namespace words = text::menus;
  Context& context = sitting.context();
  const Match& match = sitting.match();
  std::vector<Row> rows;
  const auto add = [&](const text::Phrase& label, std::function<void()> action,
                       std::string key = {}) {
    rows.push_back({.label = label(context.language),
                    .value = std::move(key),
                    .choose = [&context, action = std::move(action)] {
                      context.screens.close();
                      action();
                    }});
  };
  const auto add_command = [&](Command command) {
    const Binding& binding = binding_of(command);
    add(
        binding.description, [obey, command] { obey(command); }, std::string(1, binding.key));
  };

  add(words::back_to_game, [] {});
  if (const auto side = match.speaker(); side && !match.game().outcome()) {
    if (match.setup().variant->info().draws == Draws::possible) {
      add(words::offer_draw, [&sitting, side] { offer_draw(sitting, *side); });
    }
    add(words::resign, [&sitting, side] { resign(sitting, *side); });
  }
  if (match.setup().dice == DiceSource::manual && match.roll_in_hand()) {
    add(words::correct_roll, [&sitting] { correct_roll(sitting); });
  }
  add_command(match.game().outcome() ? Command::review : Command::hint);
  if (match.game().can_undo()) add_command(Command::undo);
  if (match.game().can_redo()) add_command(Command::redo);
  if (!match.game().turns().empty()) add_command(Command::earlier);
  if (match.rounds().size() > 1)
    add(words::earlier_games, [&sitting] { list_earlier_games(sitting); });
  add(words::players, [&sitting] { change_players(sitting); });
  add(words::save_copy, [&sitting] { save_copy(sitting); });
  if (!sitting.save_failure()) rows.back().note = words::saved_note(context.language);
  add(words::new_game, [&context, variant = match.setup().variant] {
    context.screens.open(setup_page(context, *variant));
  });
  add(words::settings, [&context] { context.screens.open(settings_page(context)); });
  add(words::main_menu,
      [&context] { leave_play(context, [&context] { context.screens.close_all(); }); });
  add(
      words::quit, [&context] { quit(context); }, std::string(1, binding_of(Command::quit).key));
  return {words::menu(context.language), {}, rows};
}

}  // namespace

ScreenPtr game_menu(Sitting& sitting, std::function<void(Command)> obey) {
  return page(sitting.context(),
              [&sitting, obey = std::move(obey)] { return game_sheet(sitting, obey); });
}

}  // namespace tavli::tui
