#include "forms/lists.hpp"
#include "store/study_file.hpp"
#include "text/study.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/study/study.hpp"

// The games of a file, filtered as one types.
namespace tavli::tui {
namespace {

bool narrow(control::GameList& list, const Event& event) {
  constexpr int longest_filter = 40;
  if (is(event, Key::tab, Key::back_tab)) {
    list.set_order(
        control::orders.at(forms::stepped(static_cast<std::size_t>(list.order()),
                                          is(event, Key::tab) ? 1 : -1, control::orders.size())));
    return true;
  }
  std::string words = is(event, Key::escape) ? "" : list.filter();
  edit_line(words, event, longest_filter);
  // Backspace that is held down must not leave the list.
  if (words == list.filter()) return is(event, Key::backspace);
  list.set_filter(std::move(words));
  return true;
}

Sheet list_sheet(Context& context, const control::OpenFile& file, control::GameList& list) {
  namespace words = text::study;
  const Language language = context.language();
  const auto row_at = [&context, &file, &list](std::size_t row) {
    if (list.shown().empty()) return Row{words::none_fits(context.language())};
    const std::size_t index = list.shown().at(row);
    return row_of(forms::entry_of(context.language(), file.games, index),
                  [&context, &file, index] { open_game(context, file, {index}); });
  };
  std::string title =
      words::games_in(language, static_cast<int>(file.games.size()), file.path.filename().string());
  if (!list.filter().empty()) title += " · " + words::fitting(language, list.shown().size());
  title += " · " + words::by_order.at(static_cast<std::size_t>(list.order()))(language);
  return {
      .title = title,
      .words = words::how_to_filter(language),
      .rows = {std::max<std::size_t>(list.shown().size(), 1), row_at},
      .filter = Filter{list.filter(), [&list](const Event& event) { return narrow(list, event); }}};
}

}  // namespace

void open_game(Context& context, const control::OpenFile& file, control::Sighting place) {
  const auto study = control::study_of(file, place.game);
  const auto fault = study ? study->fault : study.error();
  if (!fault) return open_study(context, *study, place.turn_count);
  Wording cause = refusal_for(store::in_file(file.path, *fault)).words;
  if (!study) return tell(context, std::move(cause));
  const std::size_t turn_count =
      place.turn_count > 0 ? place.turn_count : study->replay.game.turns().size();
  ask(context, {std::move(cause), text::study::show_legal_part, text::study::back_to_list},
      [&context, part = *study, turn_count] { open_study(context, part, turn_count); });
}

void open_collection(Context& context, const control::OpenFile& file) {
  if (file.games.size() == 1) {
    if (const auto replay = file.games.replay(0)) {
      // A study opens as its picture shows it. Any other game may be a problem, with its answer.
      const bool is_study = store::is_study(context.session.services.saves, file.path);
      return open_game(context, file, {0, is_study ? replay->game.turns().size() : 0});
    }
  }
  const auto list = std::make_shared<control::GameList>(file.games, context.session.services.wake);
  const auto kept = std::make_shared<control::OpenFile>(file);
  open_page(
      context, [&context, kept, list] { return list_sheet(context, *kept, *list); },
      Frame::whole_screen, file.chosen.value_or(0));
  if (file.chosen) open_game(context, file, {*file.chosen});
}

}  // namespace tavli::tui
