#include "store/failure.hpp"
#include "store/games.hpp"
#include "text/menus.hpp"
#include "text/record.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

Study study_of(const record::Replay& replay, std::size_t index) {
  Study study{.match = store::match_from(replay, replay.game.turns().size()),
              .record = tidied(replay),
              .notes = store::notes_of(replay),
              .games_before = index};
  if (replay.assumed) {
    study.preface = [variant = replay.variant](text::Language language) {
      return text::record::assumed_rules(language, *variant);
    };
  }
  return study;
}

/// Tells why a game is refused, and offers the board as it stood just before the fault.
void report_fault(Context& context, const store::Path& file, const Reason& reason) {
  Wording cause = refusal_for(store::in_file(file, reason)).words;
  const auto* const fault = reason.as<record::Fault>();
  if (fault == nullptr || !fault->legal_part) return tell(context, std::move(cause));
  ask(context, {std::move(cause), text::menus::show_legal_part, text::menus::back_to_list},
      [&context, fault = *fault] {
        // As a comment, the cause is shown at the last turn and goes with an export.
        record::Replay part = *fault.legal_part;
        part.record.items.push_back(
            {record::Item::Kind::comment, text::record::explain(context.language, fault)});
        context.screens.open(
            replay_screen(context, study_of(part, fault.game - 1), part.game.turns().size()));
      });
}

Row game_row(Context& context, const store::Path& file, const record::Collection& games,
             std::size_t index) {
  const store::Heading heading = store::heading_of(games, index);
  const auto name = [&heading](Side side) {
    return heading.players[side].empty() ? "?" : heading.players[side];
  };
  return {.label = fmt::format("{:>3}. {} - {}", index + 1, name(Side::white), name(Side::black)),
          .value = fmt::format("{} {:>7}", heading.date, heading.result),
          .note = heading.event,
          .choose = [&context, file, games, index] {
            const Result<record::Replay> replay = games.replay(index);
            if (!replay) return report_fault(context, file, replay.error());
            context.screens.open(replay_screen(context, study_of(*replay, index), 0));
          }};
}

}  // namespace

ScreenPtr collection_screen(Context& context, const store::Path& file,
                            const record::Collection& games) {
  if (games.size() == 1) {
    if (const Result<record::Replay> replay = games.replay(0))
      return replay_screen(context, study_of(*replay, 0), 0);
  }
  const auto sheet = [&context, file, games] {
    return Sheet{text::menus::games_in(context.language, static_cast<int>(games.size()),
                                       file.filename().string()),
                 {},
                 {games.size(), [&context, file, games](std::size_t i) {
                    return game_row(context, file, games, i);
                  }}};
  };
  return page(context, sheet, Frame::whole_screen);
}

}  // namespace tavli::tui
