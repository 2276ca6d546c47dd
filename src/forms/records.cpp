#include "forms/records.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "forms/progress.hpp"
#include "store/people.hpp"
#include "text/common.hpp"
#include "text/game_words.hpp"
#include "text/people.hpp"
#include "text/reason.hpp"

namespace tavli::forms {
namespace {

namespace people = text::people;
using store::Period;
using store::Tally;

std::string pair_text(const BySeat<int>& counts) {
  return fmt::format("{}-{}", counts[Seat::first], counts[Seat::second]);
}

std::string rival_name(Language language, const store::Rivalry& rivalry, Seat seat) {
  return text::player_name(language, rivalry.players[seat], seat);
}

std::string period_name(Language language, Period period) {
  return people::periods.at(static_cast<std::size_t>(period))(language);
}

template <class Figure>
FigureRow figure_row(std::string label, const store::Tallies& tallies, Figure figure) {
  FigureRow row{std::move(label)};
  std::ranges::transform(tallies.by_period, row.figures.begin(), figure);
  return row;
}

FigureRow pair_row(std::string label, const store::Tallies& tallies, BySeat<int> Tally::*counts) {
  return figure_row(std::move(label), tallies,
                    [counts](const Tally& tally) { return pair_text(tally.*counts); });
}

FigureBlock game_block(Language language, const store::Rivalry::InGame& played) {
  const store::Tallies& tallies = played.tallies;
  const Tally& all = tallies[Period::all_time];
  FigureBlock block{
      pair_row(text::words_for(*played.variant).name(language), tallies, &Tally::wins)};
  if (all.draws > 0) {
    block.push_back(figure_row(people::draws(language), tallies,
                               [](const Tally& tally) { return std::to_string(tally.draws); }));
  }
  const auto add = [&](const text::Phrase& label, BySeat<int> Tally::*counts) {
    if (all.*counts != BySeat<int>()) block.push_back(pair_row(label(language), tallies, counts));
  };
  add(people::doubles, &Tally::doubles);
  add(people::matches, &Tally::matches);
  add(people::longest_streak, &Tally::longest_streak);
  return block;
}

}  // namespace

Result<store::Records> records_of(control::Session& session) {
  auto records = store::read_records(session.services.saves);
  if (!records) return records;
  store::Records with_learners = *std::move(records);
  for (const store::Learner& learner : session.progress.now().learners) {
    if (!store::person_key(learner.name).empty() && !with_learners.spelling_of(learner.name))
      with_learners.people.push_back(learner.name);
  }
  std::ranges::sort(with_learners.people, {}, store::person_key);
  return with_learners;
}

std::vector<std::string> known_people(control::Session& session) {
  const auto records = records_of(session);
  return records ? records->people : std::vector<std::string>();
}

Entry entry_of(Language language, const store::Rivalry& rivalry) {
  const auto wins_in = [&](Period period) {
    return period_name(language, period) + " " + pair_text(rivalry.overall[period].wins);
  };
  return {rival_name(language, rivalry, Seat::first) + " - " +
              rival_name(language, rivalry, Seat::second),
          pair_text(rivalry.overall[Period::all_time].wins),
          wins_in(Period::today) + ". " + wins_in(Period::month) + "."};
}

std::vector<FigureBlock> figures_of(Language language, const store::Rivalry& rivalry) {
  std::vector<FigureBlock> blocks;
  blocks.reserve(rivalry.by_game.size() + 1);
  for (const auto& [game, played] : rivalry.by_game) blocks.push_back(game_block(language, played));
  if (blocks.size() > 1) {
    blocks.push_back({pair_row(people::both_games(language), rivalry.overall, &Tally::wins)});
  }
  return blocks;
}

FigureRow figure_heading(Language language) {
  FigureRow heading;
  std::ranges::transform(store::all_periods, heading.figures.begin(),
                         [language](Period period) { return period_name(language, period); });
  return heading;
}

std::string streak_news(Language language, const store::Rivalry& rivalry) {
  for (const Seat seat : both_seats) {
    const int wins = rivalry.overall[Period::all_time].streak[seat];
    if (wins > 1) return people::on_a_streak(language, rival_name(language, rivalry, seat), wins);
  }
  return {};
}

std::optional<store::Rivalry> rivalry_in(const control::Session& session, const MatchSetup& setup) {
  if (setup.origin == Origin::branch || !store::are_rivals(setup.players)) return std::nullopt;
  const auto records = store::read_records(session.services.saves);
  auto rivalry = records ? records->between(setup.players) : std::nullopt;
  if (rivalry) rivalry->players = setup.players;
  return rivalry;
}

std::vector<std::string> standing(Language language, const MatchSetup& setup,
                                  const std::optional<store::Rivalry>& rivalry) {
  const auto& [first, second] = setup.players.values;
  if (!first.computer && !second.computer && !store::person_key(first.name).empty() &&
      store::same_person(first.name, second.name))
    return {people::namesakes(language)};
  if (!rivalry) return {};
  const auto line = [&](const auto& message, Period period) {
    const BySeat<int>& wins = rivalry->overall[period].wins;
    return message(language, rival_name(language, *rivalry, Seat::first), wins[Seat::first],
                   rival_name(language, *rivalry, Seat::second), wins[Seat::second]);
  };
  return {line(people::won_today, Period::today), line(people::won_in_all, Period::all_time)};
}

Result<Renaming, std::string> read_renaming(Language language, const store::Records& records,
                                            std::string_view old_name, std::string_view name) {
  const auto person = records.spelling_of(old_name);
  if (!person) return people::nobody_called(language, text::excerpt(trimmed(old_name)));
  const std::string typed(trimmed(plain_text(name)));
  if (store::person_key(typed).empty()) return people::not_a_name(language, text::excerpt(typed));
  const auto namesake = records.spelling_of(typed);
  if (!namesake || namesake == person) return Renaming{*person, typed};
  if (records.between({{Player{*person}, Player{*namesake}}}))
    return people::are_opponents(language, *person, *namesake);
  return Renaming{*person, *namesake, Renaming::Kind::merger};
}

std::string rename_person(control::Session& session, const Renaming& renaming,
                          control::PlayController* in_play) {
  const auto is_renamed = [&renaming](const Player& player) {
    return player.name != renaming.name && store::same_person(player.name, renaming.old_name);
  };
  // The match in play saves itself, or it would take the change for a stranger's and split off.
  const int in_play_count =
      in_play != nullptr && in_play->rename(is_renamed, renaming.name) ? 1 : 0;
  for (const Seat seat : both_seats) {
    if (Player& usual = session.settings.players[seat]; is_renamed(usual)) {
      usual.name = renaming.name;
      session.remember_settings();
    }
  }
  session.progress.rename(renaming.old_name, renaming.name);
  const auto count = store::rename_person(session.services.saves, renaming.old_name, renaming.name);
  const Language language = session.language;
  if (!count) return people::partly_renamed(language, text::explain(language, count.error()));
  const int matches = *count + in_play_count;
  return text::sentences(
      {matches > 0 ? people::renamed(language, matches) : people::learner_renamed(language),
       progress_trouble(session)});
}

}  // namespace tavli::forms
