#include <algorithm>
#include <ostream>

#include <fmt/ranges.h>

#include "app/commands.hpp"
#include "app/files.hpp"
#include "core/unicode.hpp"
#include "record/numbering.hpp"
#include "store/disk.hpp"
#include "store/games.hpp"
#include "store/match_format.hpp"
#include "store/review_cache.hpp"
#include "text/cli.hpp"
#include "text/common.hpp"
#include "text/game_words.hpp"
#include "text/record.hpp"
#include "text/review.hpp"

namespace tavli::app {
namespace {

struct Subject {
  Match match;
  std::size_t round_index = 0;
  record::Replay replay;
};

/// A file's games. A saved match is taken whole, so that each turn is judged at its score.
class Subjects {
 public:
  explicit Subjects(const Invocation& call) : call_(call), games_(read_games(call, call.file)) {
    if (!store::is_saved_match(games_)) return;
    const auto match = store::read_match(games_);
    if (!match) throw call.bad_input(store::in_file(call.file, match.error()));
    match_ = *match;
  }

  std::size_t size() const { return match_ ? match_->rounds().size() : games_.size(); }

  Result<Subject> at(std::size_t index) const {
    if (match_) {
      return Subject{*match_, index,
                     store::replay_of(*match_, index, record::heading_of(games_, 0).date)};
    }
    const auto replay = games_.replay(index);
    if (!replay) return store::in_file(call_.file, replay.error());
    for (const std::string& warning : text::record::warnings(call_.language, *replay)) {
      call_.console.complain(plain_text(call_.file) + ": " + warning);
    }
    if (replay->assumed) {
      call_.console.complain(text::record::assumed_rules(call_.language, *replay->variant));
    }
    return Subject{store::match_from(*replay, replay->game.turns().size()), 0, *replay};
  }

 private:
  const Invocation& call_;
  record::Collection games_;
  std::optional<Match> match_;
};

/// Progress goes to standard error, and begins with `place`.
Review analyse(const Invocation& call, const Subject& subject, const std::string& place) {
  const Console& console = call.console;
  const std::size_t total = subject.match.rounds()[subject.round_index].game.turns().size();
  const auto show_progress = [&](std::size_t judged) {
    if (!console.errors_are_seen || call.arguments.has(Option::plain)) return;
    const std::string line = place + text::review::progress(call.language, judged, total);
    console.err << (judged < total ? line : std::string(to_utf32(line).size(), ' ')) << '\r';
  };
  const int effort = call.arguments.number(Option::effort).value_or(0);
  const store::KeptReview kept(store::real_disk(), store::cache_folder(), subject.match,
                               subject.round_index);
  if (auto turns = effort == 0 ? kept.read() : std::nullopt) {
    return review_of(subject.match, subject.round_index, *std::move(turns));
  }
  const auto make_opponent = game_of(*subject.match.setup().variant).make_opponent;
  Review review =
      review_round(subject.match, subject.round_index, make_opponent, {}, show_progress, effort)
          .value_or(Review{});
  if (effort == 0) kept.write(review.turns);
  return review;
}

constexpr std::string_view review_header =
    "game\tturn\tnumber\tside\troll\tmove\tmark\tchances\tcost\tbest\tluck\n";

void print_table(const Invocation& call, std::size_t game_number, const Subject& subject,
                 const Review& review) {
  const Game& game = subject.replay.game;
  for (std::size_t index = 0; index < review.turns.size(); ++index) {
    const ReviewedTurn& turn = review.turns[index];
    const State& before = *game.state_at(index);
    const Turn& played = game.turns()[index];
    call.console.out << fmt::format(
        "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.4f}\t{:.4f}\t{}\t{:.4f}\n", game_number, index + 1,
        record::number_of_turn(game, *subject.replay.variant, index).value,
        turn.mover == Side::white ? "white" : "black", played.roll ? to_text(*played.roll) : "",
        before.turn_text(played), symbol_of(turn.mark), turn.chance_of(Side::white),
        turn.judgement.cost, before.turn_text(turn.judgement.best), turn.judgement.luck);
  }
}

void print_turns(const Invocation& call, const Game& game, const Variant& variant,
                 const Review& review) {
  for (std::size_t index = 0; index < review.turns.size(); ++index) {
    const ReviewedTurn& turn = review.turns[index];
    const State& before = *game.state_at(index);
    const Turn& played = game.turns()[index];
    std::string line =
        fmt::format("{:3}. {} {:>4}  {}{}", record::number_of_turn(game, variant, index).value,
                    text::side_name(call.language, turn.mover),
                    text::review::percent(turn.chance_of(Side::white)),
                    played.roll ? to_text(*played.roll) + ": " : "", before.turn_text(played));
    if (turn.mark != Mark::none) {
      line += fmt::format(
          " {}  {}", symbol_of(turn.mark),
          text::review::comment(call.language, turn, before.turn_text(turn.judgement.best)));
    }
    call.console.out << line << '\n';
  }
}

/// After all that version 1.0 printed, which scripts read line by line.
void print_reasons(const Invocation& call, const Subject& subject, const Review& review) {
  const Game& game = subject.replay.game;
  for (std::size_t index = 0; index < review.turns.size(); ++index) {
    const ReviewedTurn& turn = review.turns[index];
    const State& before = *game.state_at(index);
    const std::vector<std::string> reasons = text::review::reasons(call.language, before, turn);
    if (reasons.empty()) continue;
    call.console.out << fmt::format(
        "\n{}\n  {}\n",
        text::review::why(call.language,
                          record::number_of_turn(game, *subject.replay.variant, index).value,
                          text::side_name(call.language, turn.mover),
                          text::words_for(*subject.replay.variant)
                              .brief(call.language, before, game.turns()[index])),
        fmt::join(reasons, "\n  "));
  }
}

void print_summaries(const Invocation& call, const Subject& subject, const Review& review) {
  std::ostream& out = call.console.out;
  const Round& round = subject.match.rounds()[subject.round_index];
  for (const Side side : both_sides) {
    out << fmt::format("\n{}: {}\n", text::side_name(call.language, side),
                       text::name_in(call.language, subject.match, round, round.seat_of(side)));
    for (const std::string& line : text::review::summary(call.language, review.players[side])) {
      out << "  " << line << '\n';
    }
  }
  const std::string luck = text::review::luck_verdict(call.language, review);
  if (!luck.empty()) out << '\n' << luck << '\n';
  out << '\n' << text::review::percent_legend(call.language) << '\n';
  if (const auto seed = store::seed_of(subject.replay.record))
    out << text::dice_seed(call.language, *seed) << '\n';
}

}  // namespace

Exit print_review(const Invocation& call) {
  const Subjects subjects(call);
  const bool takes_all = call.arguments.text(Option::game) == row_of(Option::game).other_word;
  const std::size_t first = takes_all ? 0 : call.game_index(subjects.size()).value_or(0);
  if (subjects.size() > 1 && !call.arguments.has(Option::game)) {
    call.console.complain(text::review::first_of_games(call.language, subjects.size()));
  }
  const auto export_file = call.arguments.text(Option::export_to);
  // A trial tells before the work is done whether the file can be made.
  if (export_file) {
    auto failure = store::real_disk().create(*export_file, "");
    if (!failure) failure = store::real_disk().remove(*export_file);
    if (failure) throw call.bad_input(*failure);
  }
  std::ostream& out = call.console.out;
  if (call.arguments.has(Option::tsv)) out << review_header;
  Exit status = Exit::success;
  std::string annotated;
  for (std::size_t index = first;
       index < (takes_all ? subjects.size() : first + 1) && (out.flush() || export_file); ++index) {
    const Result<Subject> subject = subjects.at(index);
    if (!subject && !takes_all) throw call.bad_input(subject.error());
    if (!subject) {
      call.console.complain(call.bad_input(subject.error()).what());
      status = Exit::bad_input;
      continue;
    }
    const std::string heading =
        text::review::game_heading(call.language, index + 1, subjects.size());
    const Review review = analyse(call, *subject, takes_all ? heading + ". " : "");
    if (call.arguments.has(Option::tsv)) {
      print_table(call, index + 1, *subject, review);
    } else {
      if (takes_all) out << (index > 0 ? "\n" : "") << heading << '\n';
      print_turns(call, subject->replay.game, *subject->replay.variant, review);
      print_summaries(call, *subject, review);
      print_reasons(call, *subject, review);
    }
    if (!export_file) continue;
    annotated += (annotated.empty() ? "" : "\n") +
                 text::review::exported(call.language, subject->replay, review);
  }
  if (export_file) {
    if (const auto failure = store::real_disk().create(*export_file, annotated))
      throw call.bad_input(*failure);
  }
  return status;
}

}  // namespace tavli::app
