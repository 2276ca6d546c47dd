#include "forms/lists.hpp"

#include <fmt/ranges.h>

#include "control/notebook.hpp"
#include "core/unicode.hpp"
#include "record/numbering.hpp"
#include "record/results.hpp"
#include "record/tags.hpp"
#include "store/games.hpp"
#include "store/match_format.hpp"
#include "text/common.hpp"
#include "text/game_words.hpp"
#include "text/menus.hpp"
#include "text/play.hpp"
#include "text/reason.hpp"
#include "text/study.hpp"

namespace tavli::forms {
namespace {

std::string date_of(store::Moment moment) { return store::local_time(moment, "%Y-%m-%d %H:%M"); }

const text::Phrase& trouble_with(const store::Listing& save) {
  const auto* failure = save.summary.error().as<store::Failure>();
  const auto* fault =
      failure != nullptr && failure->because ? failure->because->as<record::Fault>() : nullptr;
  const bool is_newer = fault != nullptr && fault->cause == record::Fault::Cause::newer_format;
  return is_newer ? text::menus::too_new : text::menus::damaged;
}

/// Such as " (2. b6-a5)", which tells the studies of one game apart.
std::string first_variation(Language language, const record::Replay& replay) {
  const Game& game = replay.game;
  for (std::size_t index = 0; index < game.turns().size(); ++index) {
    for (const NodeId first : control::alternatives_to(game, index)) {
      const GameTree::Node& node = game.tree().node(first);
      if (node.kind != GameTree::Node::Kind::turn) continue;
      const record::Item move{
          .text =
              text::words_for(*replay.variant).brief(language, *game.state_at(index), node.turn)};
      return " (" + record::move_text(move, record::number_on_show(game, *replay.variant, index)) +
             ")";
    }
  }
  return {};
}

}  // namespace

Entry entry_of(Language language, const store::Listing& save) {
  if (!save.summary) {
    return {trouble_with(save)(language) + ": " + plain_text(save.file.filename().string()), "",
            text::explain(language, save.summary.error()), date_of(save.saved)};
  }
  const store::Summary& summary = *save.summary;
  const auto name = [&](Seat seat) {
    return text::player_name(language, summary.setup.players[seat], seat);
  };
  return {
      fmt::format("{} {}-{} {}", name(Seat::first), text::score_text(summary.score[Seat::first]),
                  text::score_text(summary.score[Seat::second]), name(Seat::second)),
      (summary.finished ? text::menus::finished : text::menus::in_play)(language),
      fmt::format("{} · {}, {}{}", text::title_of(language, *summary.setup.variant),
                  text::play::game_number(language, summary.games),
                  text::menus::turns(language, static_cast<int>(summary.turns)),
                  summary.copy_of.empty() ? "" : " · " + text::menus::copy(language)),
      date_of(save.saved)};
}

Entry entry_of(Language language, const Match& match, std::size_t round_index) {
  const Round& round = match.rounds().at(round_index);
  const Outcome outcome = round.game.outcome().value_or(Outcome{});
  Entry entry{text::play::game_number(language, round_index + 1), text::verdict(language, outcome),
              text::ending_reason(language, outcome)};
  if (outcome.winner) {
    const Seat seat = round.seat_of(*outcome.winner);
    entry.result = text::play::won_by(language, text::name_in(language, match, round, seat));
  }
  return entry;
}

Entry entry_of(Language language, const record::Collection& games, std::size_t index,
               Fields fields) {
  const auto [players, event, date, result] = record::heading_of(games, index);
  const auto name = [](const std::string& known) { return known.empty() ? "?" : known; };
  Entry entry{name(players[Side::white]) + " - " + name(players[Side::black]), result, event, date};
  if (entry.label == "? - ?" && !event.empty() && fields == Fields::for_people)
    entry.label = std::exchange(entry.note, {});
  entry.label = fmt::format("{}. {}", index + 1, entry.label);
  if (const auto replay = games.replay(index); !replay) {
    if (fields == Fields::for_people) entry.result = text::study::bad_game(language);
  } else if (record::overruled_result(*replay)) {
    entry.result = tidied(*replay).value(record::tag::result);
  }
  return entry;
}

std::string study_title(Language language, const record::Replay& replay) {
  const auto [players, event, date, result] = record::heading_of(replay.record);
  if (!players[Side::white].empty() && !players[Side::black].empty()) {
    return players[Side::white] + " - " + players[Side::black];
  }
  if (!event.empty() && event != store::spelled::own_event) return event;
  const text::GameWords& words = text::words_for(*replay.variant);
  const Game& game = replay.game;
  std::string title = words.name(language) + ":";
  if (game.turns().empty()) title += " " + text::study::set_position(language);
  for (std::size_t index = 0; index < std::min<std::size_t>(game.turns().size(), 3); ++index) {
    title += " " + words.brief(language, *game.state_at(index), game.turns()[index]);
  }
  return title;
}

ListedStudy listed_study(Language language, const control::Session& session,
                         const store::DatedFile& study) {
  Entry entry{plain_text(study.file.filename().string()),
              text::study::saved_study(language),
              {},
              date_of(study.written)};
  const auto bytes = session.services.saves.disk().read(study.file);
  const auto games =
      bytes ? record::Collection::read(*bytes, session.services.variants) : bytes.error();
  const auto replay = games ? games->replay(0) : games.error();
  if (!replay) {
    entry.result = text::menus::damaged(language);
    entry.note = text::explain(language, replay.error());
    return {entry};
  }
  const std::size_t turns = replay->game.turns().size();
  entry.note =
      fmt::format("{}, {}", text::menus::turns(language, static_cast<int>(turns)), entry.label);
  entry.label = study_title(language, *replay) + first_variation(language, *replay);
  return {entry, replay->variant, store::match_from(*replay, turns).situation(), turns};
}

std::string settings_trouble(control::Session& session) {
  const Language language = session.language;
  if (const auto failure = session.take_settings_failure()) {
    return text::menus::settings_not_saved(language, text::explain(language, *failure));
  }
  std::vector<std::string> lines;
  for (const control::StrangeLine& line : session.take_strange_settings()) {
    std::string& named =
        lines.emplace_back(fmt::format("{} \"{}\"", line.number, text::excerpt(line.text)));
    if (line.part == control::StrangeLine::Part::sign)
      named += text::menus::setting_needs_sign(language);
    if (line.part == control::StrangeLine::Part::name)
      named += text::menus::no_such_setting(language);
    if (!line.valid.empty()) named += text::menus::setting_takes(language, line.valid);
  }
  if (lines.empty()) return {};
  return text::menus::strange_settings(language, static_cast<int>(lines.size()),
                                       fmt::format("{}", fmt::join(lines, ", ")),
                                       plain_text(session.services.settings_file.string()));
}

}  // namespace tavli::forms
