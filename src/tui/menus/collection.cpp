#include "store/failure.hpp"
#include "store/games.hpp"
#include "text/menus.hpp"
#include "text/record.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

ScreenPtr recorded_game(Context& context, const record::Replay& replay) {
  Study study{store::match_from(replay, replay.game.turns().size()), 0, store::notes_of(replay)};
  study.source = tidied(replay);
  if (replay.assumed) {
    study.preface = [variant = replay.variant](text::Language language) {
      return text::record::assumed_rules(language, *variant);
    };
  }
  return replay_screen(context, std::move(study), 0);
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
            if (!replay)
              return tell(context, refusal_for(store::in_file(file, replay.error())).words);
            context.screens.open(recorded_game(context, *replay));
          }};
}

}  // namespace

ScreenPtr collection_screen(Context& context, const store::Path& file,
                            const record::Collection& games) {
  if (games.size() == 1) {
    if (const Result<record::Replay> replay = games.replay(0))
      return recorded_game(context, *replay);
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
