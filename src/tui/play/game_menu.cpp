#include "tui/play/game_menu.hpp"

#include "forms/lists.hpp"
#include "forms/records.hpp"
#include "forms/setup.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/play.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/keys.hpp"
#include "tui/parts/roll_entry.hpp"
#include "tui/parts/set_up.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

namespace menus = text::menus;

const text::Phrase& label_of(Action action) { return text::words_for(action).description; }

void ask_about_draw(const PlayLink& link) {
  const Match& match = link.play.match();
  const Side offerer = link.play.speaker();
  const auto question = [&match, offerer](Language language) {
    const Seat answerer = match.round().seat_of(other(offerer));
    return text::offers_draw(language, match.player(offerer), offerer) + " " +
           text::play::do_you_accept(
               language, text::player_name(language, match.setup().players[answerer], answerer));
  };
  ask(
      link.context, {question, label_of(Action::accept_draw), label_of(Action::decline_draw)},
      [link] { link.obey(Action::accept_draw); }, [link] { link.obey(Action::decline_draw); });
}

void confirm_resignation(const PlayLink& link) {
  const auto question = [link](Language language) {
    // The board may show a checker borne off, which the question denies.
    return text::sentences({text::resign_question(language, link.play.match(), link.play.speaker()),
                            link.is_mid_turn() ? text::play::turn_not_ended(language) : ""});
  };
  ask(link.context, {question, label_of(Action::resign), label_of(Action::decline_draw)},
      [link] { link.show(link.play.act(Action::resign)); });
}

void correct_roll(const PlayLink& link) {
  const auto correct = [link](Roll roll) { link.show(link.play.correct_roll(roll)); };
  // Undo keeps rolls, so the one that is corrected need not be the last that was typed.
  ask_for_roll(link.context, label_of(Action::correct_roll), correct,
               {text::last_throw(link.context.language(), link.play.match()),
                [link] { link.show(link.play.withdraw_roll()); }});
}

void change_players(const PlayLink& link) {
  // A change of name changes the records, so they are read before any.
  const auto seating = forms::seating_of(
      link.play, [people = forms::known_people(link.context.session)] { return people; });
  open_page(link.context, [link, seating] {
    const Match& match = link.play.match();
    const Language language = link.context.language();
    std::vector<Row> rows{closing_row(link.context, menus::back)};
    add_seating_rows(rows, link.context, match, seating);
    return Sheet{label_of(Action::players)(language),
                 match.has_finished_game() ? menus::renames_whole_match(language) : "", rows};
  });
}

void list_earlier_games(const PlayLink& link) {
  const auto game_row = [link](std::size_t index) {
    const forms::Entry entry = forms::entry_of(link.context.language(), link.play.match(), index);
    return Row{
        .label = entry.label, .value = entry.result, .note = entry.note, .choose = [link, index] {
          open_study(link.context, link.play.study(index), 0);
        }};
  };
  open_page(link.context, [link, game_row] {
    return Sheet{label_of(Action::earlier_games)(link.context.language()),
                 {},
                 {link.play.match().rounds().size() - 1, game_row}};
  });
}

Sheet game_sheet(const PlayLink& link) {
  Context& context = link.context;
  std::vector<Row> rows{closing_row(context, menus::back_to_game)};
  rows.back().note = forms::terms_in_play(context.language(), link.play.match());
  for (const Action action : link.play.actions()) {
    // It is under Players, which keeps this menu short.
    if (action == Action::change_sides) continue;
    Row& row = rows.emplace_back(
        closing_row(context, label_of(action), [link, action] { link.obey(action); }));
    if (const Binding* binding = binding_of(action)) row.value = binding->key;
    if (action == Action::save_copy && !link.play.save_failure()) {
      row.note = text::where_saved(context.language(), link.play.save_file().file());
    }
  }
  const std::string_view game = link.play.match().setup().variant->info().game;
  rows.push_back(closing_row(context, menus::new_game, [link, game] {
    open_setup(link.context, link.play.usual_setup(game));
  }));
  rows.push_back(closing_row(context, menus::settings, [&context] { open_settings(context); }));
  rows.push_back(
      closing_row(context, menus::main_menu, [&context] { go_to(context, control::MainMenu{}); }));
  rows.push_back(closing_row(context, menus::quit, [&context] { quit(context); }));
  rows.back().value = binding_of(Command::quit).key;
  return {menus::menu(context.language()), {}, rows};
}

}  // namespace

void open_game_menu(const PlayLink& link) {
  open_page(
      link.context, [link] { return game_sheet(link); }, Frame::menu);
}

void carry_out(const PlayLink& link, Action action) {
  control::PlayController& play = link.play;
  Context& context = link.context;
  if (const auto refusal = play.refusal_of(action)) return link.show({*refusal});
  const std::size_t last_round = play.match().rounds().size() - 1;
  switch (action) {
    case Action::resign: return confirm_resignation(link);
    case Action::correct_roll: return correct_roll(link);
    case Action::rematch:
    case Action::other_game: return go_to(context, play.sequel(action));
    case Action::history:
      return open_study(context, play.study(last_round), play.match().game().turns().size() - 1);
    case Action::review: return open_study(context, play.study(last_round), 0, action);
    case Action::earlier_games: return list_earlier_games(link);
    case Action::players: return change_players(link);
    case Action::save_copy:
      return ask_file_name(context, *play.match().setup().variant,
                           [&play](const store::Path& file) { return play.save_copy(file); });
    default: link.show(play.act(action));
  }
  if (action == Action::offer_draw && play.is_draw_offered()) ask_about_draw(link);
}

}  // namespace tavli::tui
