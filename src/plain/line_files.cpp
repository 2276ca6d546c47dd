#include "plain/line_files.hpp"

#include <fmt/ranges.h>

#include "core/unicode.hpp"
#include "forms/study.hpp"
#include "plain/line_study.hpp"
#include "plain/menu.hpp"
#include "plain/saved.hpp"
#include "store/study_file.hpp"
#include "text/plain.hpp"
#include "text/reason.hpp"
#include "text/study.hpp"

namespace tavli::plain {
namespace {

class LineList {
 public:
  LineList(Dialogue& dialogue, const record::Collection& games)
      : dialogue_(dialogue), games_(games), list_(games, {}) {}

  std::optional<control::Sighting> choose() {
    const Dialogue::Nesting nesting(dialogue_, text::plain::back_in_list);
    show();
    while (const auto line = dialogue_.listen()) {
      if (const auto index = game_of_file(dialogue_, *line, games_.size()))
        return control::Sighting{*index};
      obey(*line);
    }
    return std::nullopt;
  }

 private:
  void obey(const Line& line) {
    const auto& orders = text::study::order_words;
    const auto* const order = std::ranges::find(orders, on_latin_keys(line.rest));
    if (line.is("all")) return show(games_.size());
    if (line.is("back")) return dialogue_.go_to(control::MainMenu{});
    if (asks_for_game(dialogue_, line)) return ask();
    if (line.word == "filter") {
      list_.set_filter(line.rest);
    } else if (line.word == "sort" && order != orders.end()) {
      list_.set_order(static_cast<control::Order>(order - orders.begin()));
    } else if (line.word == "sort" && !line.rest.empty()) {
      dialogue_.refuses_rest(line, fmt::format("{}", fmt::join(orders, ", ")));
      return;
    } else {
      return obey_anywhere(dialogue_, line, nullptr) ? void() : ask();
    }
    show();
  }

  void show() const {
    constexpr std::size_t games_at_a_time = 20;
    show(dialogue_.listener() == Listener::script ? games_.size() : games_at_a_time);
  }

  void show(std::size_t most) const {
    dialogue_.listed = {Shelf::games_of_file};
    const std::vector<std::size_t>& shown = list_.shown();
    for (const std::size_t index : std::span(shown).first(std::min(most, shown.size()))) {
      list_game(dialogue_, games_, index);
    }
    if (shown.empty()) dialogue_.say(text::study::none_fits);
    if (shown.size() > most) dialogue_.say(text::study::more_games, shown.size());
    ask();
  }

  void ask() const {
    dialogue_.say(text::study::how_to_list);
    dialogue_.say(text::study::which_record, games_.size());
  }

  Dialogue& dialogue_;
  const record::Collection& games_;
  control::GameList list_;
};

}  // namespace

Faults browse(Dialogue& dialogue, const control::OpenFile& file) {
  const Language language = dialogue.language();
  const bool is_alone = file.games.size() == 1;
  const bool is_study = store::is_study(dialogue.session().services.saves, file.path);
  LineList list(dialogue, file.games);
  Faults faults = Faults::none;
  auto next = is_alone || file.chosen ? control::Sighting{file.chosen.value_or(0)} : list.choose();
  while (next) {
    auto chosen = control::study_of(file, next->game);
    if (const auto fault = chosen ? chosen->fault : chosen.error()) {
      dialogue.warn(text::explain(language, store::in_file(file.path, *fault)));
      faults = Faults::met;
    }
    StudyEnd end{is_alone ? WayOut::away : WayOut::to_games};
    // A script for version 1.0, which had no --game, expects the list again after a bad game.
    if (chosen && (!chosen->fault || dialogue.is_for_person() || file.chosen == next->game)) {
      if (is_study) {
        dialogue.say(forms::study_title(language, chosen->replay));
        dialogue.say(text::title_of(language, *chosen->replay.variant));
      } else {
        list_game(dialogue, file.games, next->game);
      }
      for (const std::string& remark : forms::remarks_on(language, *chosen)) dialogue.say(remark);
      // An unfinished game opens where it stopped, ready to be played on.
      const bool is_unfinished =
          chosen->replay.verdict == record::Verdict::unknown && !chosen->fault;
      const bool at_end = is_unfinished && next->turn_count == 0;
      const StudyStart start{
          at_end ? chosen->replay.game.turns().size() : next->turn_count, {}, Source::file};
      end = study(dialogue, *std::move(chosen), start);
    }
    // A game that is alone in its file was never chosen from a list.
    if (is_alone && end.way == WayOut::back) dialogue.go_to(control::MainMenu{});
    if (end.way == WayOut::away || dialogue.is_leaving()) break;
    next = end.next ? end.next : list.choose();
  }
  if (dialogue.listed.shelf == Shelf::games_of_file) dialogue.listed = {};
  return faults;
}

}  // namespace tavli::plain
