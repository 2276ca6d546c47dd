#include "record/inference.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "record/ascii.hpp"
#include "record/reader.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

constexpr std::size_t sample_size = 64;

struct Ballot {
  const Variant* variant = nullptr;
  bool own_notation = false;
  int replayed = 0;  ///< Games that name no rules.
  int declared = 0;

  /// Files from elsewhere are seldom of rules that the standard does not number.
  auto rank() const {
    const VariantInfo& info = variant->info();
    return std::tuple(-replayed, -declared, !own_notation, !info.pdn_game_type, info.size,
                      info.pdn_game_type);
  }
};

bool fits(const Result<Played, Halt>& attempt) {
  return attempt || attempt.error().fault.cause == Fault::Cause::ambiguous_move;
}

void vote(std::vector<Ballot>& ballots, const Passage& passage, Variants variants) {
  const auto record = read_record(passage);
  if (!record) return;
  const auto declared = declared_variant(*record, variants);
  if (!declared) return;
  for (Ballot& ballot : ballots) {
    if (*declared == ballot.variant) ++ballot.declared;
    if (*declared == nullptr && fits(play_record(*record, *ballot.variant))) ++ballot.replayed;
  }
}

/// Frisian files often name no rules, but show them by a jump along a row or a column of the 10x10
/// board, over an opposing piece.
bool is_frisian_jump(const Halt& halt) {
  if (halt.move == nullptr) return false;
  const auto squares = words_of(halt.move->text, "x");
  if (squares.size() < 2) return false;
  const int from = read_number<int>(squares[0]).value_or(0);
  const int to = read_number<int>(squares[1]).value_or(0);
  const bool in_row = std::abs(from - to) == 2 && (from - 1) / 5 == (to - 1) / 5;
  if (!in_row && std::abs(from - to) != 20) return false;

  const std::string position = halt.state->position_text();
  const auto holds = [&position](Side side, int square) {
    const auto pieces = words_of(words_of(position, ":").at(side == Side::white ? 1 : 2), "WBK,");
    return std::ranges::count(pieces, std::to_string(square)) > 0;
  };
  const Side mover = halt.state->to_move();
  return holds(mover, from) && holds(other(mover), (from + to) / 2) && !holds(mover, to) &&
         !holds(other(mover), to);
}

Verdict final_verdict(const Record& record, const Variant& variant, const Game& game) {
  const Verdict on_board = verdict_of(game.outcome());
  if (on_board == Verdict::white || on_board == Verdict::black) return on_board;
  // A draw that nobody claimed gives way to the written result.
  const Verdict written = written_verdict(record, variant);
  return written == Verdict::unknown ? on_board : written;
}

}  // namespace

Candidates likely_variants(std::span<const Passage> passages, Notation notation,
                           Variants variants) {
  std::vector<Ballot> ballots;
  for (const Variant* variant : variants) {
    if ((variant->info().chance == Chance::dice) != (notation == Notation::dice)) continue;
    const Notation own = notation_of_position(variant->start({})->position_text());
    ballots.push_back({variant, own == notation});
  }
  const auto count =
      static_cast<std::size_t>(std::ranges::count(passages, notation, &Passage::notation));
  const std::size_t stride = count / sample_size + 1;
  std::size_t seen = 0;
  for (const Passage& passage : passages) {
    if (passage.notation == notation && seen++ % stride == 0) vote(ballots, passage, variants);
  }

  std::ranges::stable_sort(ballots, {}, &Ballot::rank);
  Candidates candidates;
  for (const Ballot& ballot : ballots) {
    const auto beats = [&ballot](const Ballot& rival) {
      return rival.variant->info().size == ballot.variant->info().size &&
             rival.replayed > ballot.replayed;
    };
    if (std::ranges::none_of(ballots, beats)) candidates.push_back(ballot.variant);
  }
  return candidates;
}

Result<Replay, Fault> replay_under(Record record, Variants candidates, bool assumed) {
  const auto progress = [](const Halt& halt) { return halt.state ? halt.turns + 1 : 0; };
  std::optional<Halt> furthest;
  for (const Variant* variant : candidates) {
    auto attempt = play_record(record, *variant);
    if (attempt) {
      const Verdict verdict = final_verdict(record, *variant, attempt->game);
      return Replay{std::move(record),        variant, assumed,
                    std::move(attempt->game), verdict, std::move(attempt->doubts)};
    }
    Halt halt = attempt.error();
    if (assumed && variant->info().size == 10 && !fits(attempt) && is_frisian_jump(halt)) {
      halt.fault.cause = Fault::Cause::unsupported_rules;
      halt.fault.detail = "Frisian draughts";
    } else if (assumed) {
      halt.fault.assumed = variant;
    }
    if (fits(attempt)) return halt.fault;
    if (!furthest || progress(halt) > progress(*furthest)) furthest = std::move(halt);
  }
  return furthest.value().fault;
}

}  // namespace tavli::record
