#include "train/survey.hpp"

#include <fmt/format.h>

#include <sstream>

#include "train/journal.hpp"
#include "train/progress.hpp"

namespace tavli::train {

std::vector<Parameter> Survey::parameters() {
  std::vector<Parameter> parameters = Arena::parameters();
  parameters.insert(parameters.end(), {{"player", "computer,level=4", "Plays both sides"},
                                       {"games", "400", "How many games"},
                                       {"every", "7", "Judge one turn in this many"},
                                       Journal::parameter});
  return parameters;
}

Survey::Survey(const Call& call, std::string_view verb)
    : call_(call),
      games_(call.number<std::size_t>("games", 1)),
      stride_(call.number<std::size_t>("every", 1)),
      arena_(call),
      player_(arena_.variant(), call.text("player")),
      heading_(fmt::format("{} against itself, {} every {} turns: {}", call.text("player"), verb,
                           stride_, arena_.conditions())) {}

void Survey::run(Inquiry& inquiry) {
  Journal journal(call_, heading_);
  const auto take = [&](const std::string& line) {
    std::istringstream in(line);
    double share = 0;
    const bool has_result = in >> share && share >= 0 && share <= 1;
    if (!has_result || !inquiry.take(share, in) || !in.eof()) journal.refuse(line);
  };
  std::size_t done = 0;
  for (; done < std::min(games_, journal.earlier_lines().size()); ++done) {
    take(journal.earlier_lines()[done]);
  }
  for (Progress progress(call_.err(), games_, done); done < games_; ++done) {
    const std::string line = play(done, inquiry);
    journal.add(line);
    take(line);
    if (progress.is_due()) progress.show(done + 1, "games");
  }
}

std::string Survey::play(std::size_t number, Inquiry& inquiry) {
  const Match match = play_game(arena_.set_up(number), player_, player_).match;
  const Game& game = match.game();
  std::string line = fmt::format("{}", share_of(game.outcome().value_or(Outcome{}), Side::white));
  // The first turn moves on from game to game, so that all are as likely to be picked.
  for (std::size_t turn = number % stride_; turn < game.turns().size(); turn += stride_) {
    line += ' ' + inquiry.examine(match.situation_at(0, turn), game.turns()[turn]);
  }
  return line;
}

}  // namespace tavli::train
