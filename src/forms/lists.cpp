#include "forms/lists.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include <ctime>

#include "core/unicode.hpp"
#include "record/tags.hpp"
#include "store/games.hpp"
#include "text/common.hpp"
#include "text/game_words.hpp"
#include "text/menus.hpp"
#include "text/play.hpp"
#include "text/reason.hpp"
#include "text/record.hpp"
#include "text/review.hpp"

namespace tavli::forms {
namespace {

std::string date_of(const store::Listing& save) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(save.saved);
  std::tm local{};
  localtime_r(&seconds, &local);
  return fmt::format("{:%Y-%m-%d %H:%M}", local);
}

const text::Phrase& trouble_with(const store::Listing& save) {
  const auto* failure = save.summary.error().as<store::Failure>();
  const auto* fault =
      failure != nullptr && failure->because ? failure->because->as<record::Fault>() : nullptr;
  const bool is_newer = fault != nullptr && fault->cause == record::Fault::Cause::newer_format;
  return is_newer ? text::menus::too_new : text::menus::damaged;
}

}  // namespace

Entry entry_of(Language language, const store::Listing& save) {
  if (!save.summary) {
    return {trouble_with(save)(language) + ": " + plain_text(save.file.filename().string()), "",
            text::explain(language, save.summary.error()), date_of(save)};
  }
  const store::Summary& summary = *save.summary;
  const auto name = [&](Seat seat) {
    return text::player_name(language, summary.setup.players[seat], seat);
  };
  return {
      fmt::format("{} {}-{} {}", name(Seat::first), text::score_text(summary.score[Seat::first]),
                  text::score_text(summary.score[Seat::second]), name(Seat::second)),
      (summary.finished ? text::menus::finished : text::menus::in_play)(language),
      fmt::format("{} · {}, {}", text::title_of(language, *summary.setup.variant),
                  text::play::game_number(language, summary.games),
                  text::menus::turns(language, static_cast<int>(summary.turns))),
      date_of(save)};
}

Entry entry_of(Language language, const Match& match, std::size_t round_index) {
  const Round& round = match.rounds().at(round_index);
  const Outcome outcome = round.game.outcome().value_or(Outcome{});
  Entry entry{text::play::game_number(language, round_index + 1), text::verdict(language, outcome),
              text::ending_reason(language, outcome)};
  if (outcome.winner) {
    const Seat seat = round.seat_of(*outcome.winner);
    entry.result = text::play::won_by(
        language, text::player_name(language, match.setup().players[seat], seat));
  }
  return entry;
}

Entry entry_of(const record::Collection& games, std::size_t index) {
  const record::Heading heading = record::heading_of(games, index);
  const auto name = [&heading](Side side) {
    return heading.players[side].empty() ? "?" : heading.players[side];
  };
  return {fmt::format("{}. {} - {}", index + 1, name(Side::white), name(Side::black)),
          heading.result, heading.event, heading.date};
}

std::vector<std::string> remarks_on(Language language, const control::Study& study) {
  std::vector<std::string> remarks = text::record::warnings(language, study.replay);
  if (study.replay.assumed)
    remarks.push_back(text::record::assumed_rules(language, *study.replay.variant));
  return remarks;
}

std::string review_summary(Language language, const control::StudyController& study) {
  const Review review = study.review().value_or(Review{});
  const Match& match = study.study().match;
  std::vector<std::string> blocks;
  for (const Side side : both_sides) {
    const Seat seat = match.rounds()[study.study().round_index].seat_of(side);
    blocks.push_back(
        fmt::format("{} · {}\n  {}", text::side_name(language, side),
                    text::player_name(language, match.setup().players[seat], seat),
                    fmt::join(text::review::summary(language, review.players[side]), "\n  ")));
  }
  std::string words = fmt::format("{}", fmt::join(blocks, "\n\n"));
  const std::string luck = text::review::luck_verdict(language, review);
  if (!luck.empty()) words += "\n\n" + luck;
  if (const auto seed = store::seed_of(study.study().replay.record))
    words += "\n" + text::dice_seed(language, *seed);
  return words;
}

std::string retry_task(Language language, const control::StudyController& study) {
  const std::size_t index = study.shown() - 1;
  const std::string played =
      text::words_for(*study.study().replay.variant)
          .brief(language, *study.game().state_at(index), study.game().turns()[index]);
  return (study.finding()->judgement.cost > 0 ? text::play::find_better : text::play::none_better)(
      language, played);
}

std::optional<Reason> export_review(const control::Session& session,
                                    const control::StudyController& study,
                                    const store::Path& file) {
  return session.services.saves.disk().create(
      file, text::review::exported(session.language, study.study().replay,
                                   study.review().value_or(Review{})));
}

std::string settings_trouble(control::Session& session) {
  const Language language = session.language;
  if (const auto failure = session.take_settings_failure()) {
    return text::menus::settings_not_saved(language, text::explain(language, *failure));
  }
  std::vector<std::string> lines;
  for (const control::StrangeLine& line : session.take_strange_settings()) {
    lines.push_back(fmt::format("{} \"{}\"", line.number, text::excerpt(line.text)));
  }
  if (lines.empty()) return {};
  return text::menus::strange_settings(language, static_cast<int>(lines.size()),
                                       fmt::format("{}", fmt::join(lines, ", ")),
                                       plain_text(session.services.settings_file.string()));
}

}  // namespace tavli::forms
