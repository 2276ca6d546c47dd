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

Verdict final_verdict(const Record& record, const Variant& variant, const Game& game) {
  const Verdict on_board = verdict_of(game.outcome());
  if (on_board == Verdict::white || on_board == Verdict::black) return on_board;
  // A draw that nobody claimed gives way to the written result.
  const Verdict written = written_verdict(record, variant);
  return written == Verdict::unknown ? on_board : written;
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
