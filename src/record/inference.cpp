#include "record/inference.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <tuple>
#include <utility>

#include "core/ascii.hpp"
#include "record/reader.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

constexpr std::size_t telling_turns = 4;

/// A jump over an opposing piece along a row or a column of the 10x10 board.
bool is_frisian_jump(const Halt& halt) {
  if (!halt.so_far || halt.move == nullptr) return false;
  if (halt.fault.assumed_rules->info().size != 10) return false;
  const auto squares = words_of(halt.move->text, "x");
  if (squares.size() < 2) return false;
  const int from = read_number<int>(squares[0]).value_or(0);
  const int to = read_number<int>(squares[1]).value_or(0);
  const bool in_row = std::abs(from - to) == 2 && (from - 1) / 5 == (to - 1) / 5;
  if (!in_row && std::abs(from - to) != 20) return false;

  const State& state = *halt.so_far->state();
  const std::string position = state.position_text();
  const auto holds = [&position](Side side, int square) {
    const auto pieces = words_of(words_of(position, ":").at(side == Side::white ? 1 : 2), "WBK,");
    return std::ranges::count(pieces, std::to_string(square)) > 0;
  };
  const Side mover = state.to_move();
  return holds(mover, from) && holds(other(mover), (from + to) / 2) && !holds(mover, to) &&
         !holds(other(mover), to);
}

/// The same move on an 8x8 board that is numbered from the other side.
std::string mirrored(std::string_view move) {
  std::string text;
  for (const std::string_view word : words_of(move, "-x")) {
    const int index = read_number<int>(word).value_or(0) - 1;
    text += (text.empty() ? "" : "-") + std::to_string(index / 4 * 4 + 4 - index % 4);
  }
  return text;
}

bool opens_in_mirror(const Record& record, const Variant& variant) {
  const std::vector<const Item*> moves = main_line(record);
  if (variant.info().size != 8 || moves.size() < telling_turns) return false;
  StatePtr state = variant.start({});
  for (const Item* move : std::span(moves).first(telling_turns)) {
    const auto turn = read_turn(*state, mirrored(move->text));
    if (!turn) return false;
    state = state->after(*turn);
  }
  return true;
}

/// The name of rules that Tavli does not play, if a game that names none shows their signs.
/// `halt` is the furthest that any of the candidates got, and says which one that was.
std::optional<std::string_view> other_rules(const Record& record, const Halt& halt,
                                            Variants candidates) {
  if (is_frisian_jump(halt)) return "frisian";
  if (halt.turns() >= telling_turns || record.find(tag::position) != nullptr) return std::nullopt;
  for (const Variant* variant : candidates) {
    if (!opens_in_mirror(record, *variant)) continue;
    return starting_side(*variant) == Side::white ? "italian" : "spanish";
  }
  return std::nullopt;
}

/// A mix that allows every Czech move, if the variants can make one.
const Variant* czech_likeness(Variants variants) {
  const auto mix = read_rules(variants, "russian,men=forward,crown=stop");
  return mix ? *mix : nullptr;
}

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
