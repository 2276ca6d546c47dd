#include "record/inference.hpp"

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

#include "core/ascii.hpp"
#include "record/other_rules.hpp"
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
  bool replayed_alone = false;  ///< One of those games fits no other.

  /// Files from elsewhere are seldom of rules that the standard does not number.
  auto rank() const {
    const VariantInfo& info = variant->info();
    return std::tuple(-replayed, -declared, !own_notation, !info.pdn_game_type, info.size,
                      info.pdn_game_type);
  }
};

bool fits(const Result<Game, Halt>& attempt) {
  return attempt || attempt.error().fault.cause == Fault::Cause::ambiguous_move;
}

void vote(std::vector<Ballot>& ballots, const GameText& game, Variants variants) {
  const auto reading = read_record(game);
  if (!reading) return;
  const Record& record = reading->record;
  const auto declared = declared_variant(record, variants);
  if (!declared) return;
  std::vector<Ballot*> fitting;
  for (Ballot& ballot : ballots) {
    if (*declared == ballot.variant) ++ballot.declared;
    if (*declared != nullptr || !fits(play_record(record, *ballot.variant))) continue;
    ++ballot.replayed;
    fitting.push_back(&ballot);
  }
  if (fitting.size() == 1) fitting.front()->replayed_alone = true;
}

/// The record as it stood before one of its own moves, when it had no result.
Record cut_before(const Record& record, const Item& move) {
  Record part{.tags = record.tags, .items = {record.items.data(), &move}};
  std::erase_if(part.tags, [](const Tag& old) {
    return same_word(old.name, tag::result) || same_word(old.name, tag::turn_count);
  });
  return part;
}

}  // namespace

Likely likely_variants(std::span<const GameText> games, Notation notation, Variants variants) {
  std::vector<Ballot> ballots;
  for (const Variant* variant : variants) {
    if ((variant->info().chance == Chance::dice) != (notation == Notation::dice)) continue;
    const Notation own = notation_of_position(variant->start({})->position_text());
    ballots.push_back({variant, own == notation});
  }
  const Variant* const czech = notation == Notation::algebraic ? czech_likeness(variants) : nullptr;
  if (czech != nullptr) ballots.push_back({czech});
  const auto count =
      static_cast<std::size_t>(std::ranges::count(games, notation, &GameText::notation));
  const std::size_t stride = count / sample_size + 1;
  std::size_t seen = 0;
  for (const GameText& game : games) {
    if (game.notation == notation && seen++ % stride == 0) vote(ballots, game, variants);
  }

  std::ranges::stable_sort(ballots, {}, &Ballot::rank);
  // It comes first only by replaying more than any other, since it wins no tie.
  const bool is_czech =
      czech != nullptr && ballots.front().variant == czech && ballots.front().replayed_alone;
  std::erase_if(ballots, [czech](const Ballot& ballot) { return ballot.variant == czech; });
  Candidates candidates;
  for (const Ballot& ballot : ballots) {
    const auto beats = [&ballot](const Ballot& rival) {
      return rival.variant->info().size == ballot.variant->info().size &&
             rival.replayed > ballot.replayed;
    };
    if (std::ranges::none_of(ballots, beats)) candidates.push_back(ballot.variant);
  }
  return {std::move(candidates), is_czech ? "czech" : ""};
}

Result<Replay, Fault> replay_under(Record record, Variants candidates, bool assumed) {
  const auto progress = [](const Halt& halt) { return halt.so_far ? halt.turns() + 1 : 0; };
  std::optional<Halt> furthest;
  for (const Variant* variant : candidates) {
    auto attempt = play_record(record, *variant);
    if (attempt) {
      const Verdict verdict = final_verdict(record, *variant, *attempt);
      return Replay{std::move(record), variant, assumed, *std::move(attempt), verdict};
    }
    Halt halt = attempt.error();
    if (assumed) halt.fault.assumed_rules = variant;
    if (halt.so_far && halt.move != nullptr && halt.turns() > 0) {
      halt.fault.legal_part = std::make_shared<const Replay>(
          Replay{cut_before(record, *halt.move), variant, assumed, *halt.so_far});
    }
    if (fits(attempt)) return halt.fault;
    if (!furthest || progress(halt) > progress(*furthest)) furthest = std::move(halt);
  }
  Fault fault = furthest.value().fault;
  if (const auto name = assumed ? other_rules(record, *furthest, candidates) : std::nullopt) {
    return Fault{Fault::Cause::unsupported_rules, fault.line, 0, fault.move, std::string(*name)};
  }
  return fault;
}

}  // namespace tavli::record
