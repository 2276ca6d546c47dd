#include "tui/study/study_pages.hpp"

#include <fmt/ranges.h>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "forms/lists.hpp"
#include "forms/records.hpp"
#include "forms/setup.hpp"
#include "forms/study.hpp"
#include "text/actions.hpp"
#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/study.hpp"
#include "tui/draw/columns.hpp"
#include "tui/learn/learn.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/keys.hpp"
#include "tui/parts/set_up.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {

void open_action_menu(Context& context, const control::Actions& actions,
                      const std::function<void(const Event&)>& obey) {
  const auto sheet = [&context, actions, obey] {
    std::vector<Row> rows;
    for (const Action action : actions) {
      // The arrows are quicker than any menu.
      if (action == Action::step_back || action == Action::step_on) continue;
      rows.push_back(closing_row(context, text::words_for(action).description,
                                 [obey, action] { obey(action); }));
      rows.back().value = key_name(action);
    }
    rows.push_back(closing_row(context, text::menus::main_menu,
                               [&context] { go_to(context, control::MainMenu{}); }));
    rows.push_back(closing_row(context, text::study::leave, [obey] { obey(Key::escape); }));
    rows.back().value = "Esc";
    return Sheet{text::menus::menu(context.language()), {}, rows};
  };
  open_page(context, sheet, Frame::menu);
}

void offer_to_play_on(Context& context, const control::StudyController& study) {
  const auto match = std::make_shared<Match>(study.likeliest_branch());
  const forms::Seating seating{
      [match](Seat seat, Player player) { match->set_player(seat, std::move(player)); },
      [match] { match->change_sides(); },
      [&context] { return forms::known_people(context.session); }};
  open_page(context, [&context, match, seating, first_turn = forms::first_turn_of_branch(study)] {
    const Language language = context.language();
    std::vector<Row> rows{{.label = text::menus::start(language), .choose = [&context, match] {
                             go_to(context, context.session.new_match(*match));
                           }}};
    add_seating_rows(rows, context, *match, seating);
    const std::string to_play = text::to_play(language, match->game().state()->to_move());
    return Sheet{
        text::study::play_on_title(language),
        text::sentences({first_turn(language), text::study::play_on_note(language, to_play)}),
        rows};
  });
}

void show_summary(Context& context, const control::StudyController& study) {
  open_page(context, [&context, &study] {
    Row row = closing_row(context, text::study::to_the_moves);
    if (study.has_marks({})) row.note = text::study::legend(context.language());
    std::vector<Row> rows = quiz_rows(context, study);
    rows.insert(rows.begin(), row);
    return Sheet{text::study::summary_title(context.language()),
                 forms::review_summary(context.language(), study), rows};
  });
}

void show_sightings(Context& context, const control::StudyController& study) {
  const auto words = [&study](Language language) {
    constexpr std::size_t most_lines = 7;
    std::vector<std::string> lines = forms::sightings_summary(language, study);
    lines.resize(std::min(lines.size(), most_lines));
    return fmt::format("{}", fmt::join(lines, "\n"));
  };
  const std::vector<control::Sighting>& found = study.sightings().games;
  const auto& source = study.study().source;
  if (!source || found.empty()) return tell(context, words);
  const auto row_at = [&context, &found, &file = *source](std::size_t index) {
    return row_of(forms::entry_of(context.language(), file.games, found[index].game),
                  [&context, &file, place = found[index]] { open_game(context, file, place); });
  };
  open_page(
      context,
      [&context, &found, words, row_at] {
        return Sheet{text::words_for(Action::find_position).description(context.language()),
                     words(context.language()),
                     {found.size(), row_at}};
      },
      Frame::whole_screen);
}

void ask_for_comment(Context& context, control::StudyController& study, const EventsHandler& show) {
  constexpr int longest_comment = 900;
  std::string kept = study.game().notes_at(study.in_hand()).words();
  TextField field{text::study::to_add_to_comment, {}, longest_comment};
  // One that is too long for the box can only be added to.
  if (columns_of(kept) < longest_comment) {
    field = {text::words_for(Action::comment).description, std::exchange(kept, {}),
             longest_comment};
  }
  ask_text(context, field, [&study, show, kept](const std::string& typed) {
    show(study.set_comment(trimmed(kept + " " + typed)));
    return Wording();
  });
}

void ask_for_move(Context& context, control::StudyController& study, const EventsHandler& show) {
  constexpr int most_digits = 6;
  ask_text(context, {text::words_for(Action::go_to_move).description, {}, most_digits},
           [&study, show](const std::string& typed) {
             const auto number = read_number<int>(typed);
             for (std::size_t index = 0; index < study.length(); ++index) {
               if (forms::move_number(study, index + 1) != number) continue;
               show(study.go_to_turn(index));
               return Wording();
             }
             if (number != 0) {
               return wording(text::study::valid_moves, forms::move_number(study, 1),
                              forms::move_number(study, study.length()));
             }
             show(study.go_to(0));
             return Wording();
           });
}

Notice copy_position(Context& context, const State& state) {
  context.to_copy = state.position_text();
  return {wording(text::study::copied, state.position_text()), Mood::notable};
}

}  // namespace tavli::tui
