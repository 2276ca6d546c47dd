#include <tavli/record/collection.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "core/ascii.hpp"
#include "record/encoding.hpp"
#include "record/inference.hpp"
#include "record/lexer.hpp"
#include "record/limits.hpp"
#include "record/reader.hpp"
#include "record/results.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

Reason in_game(std::size_t index, Fault fault) {
  fault.game = index + 1;
  return Reason::of(std::move(fault));
}

/// Looks at the tags alone, since a newer format may write the rest in a way that we cannot read.
std::optional<Fault> check_format(const GameText& game) {
  Cursor cursor(game.text, game.line);
  for (Token token = next_token(cursor); token.kind != Token::Kind::end;
       token = next_token(cursor)) {
    if (token.is_tag() && same_word(token.name, tag::format)) {
      return check_version(
          normal_tag({std::string(tag::format), one_line(token.value), token.line}));
    }
    if (token.is_move()) break;
  }
  return std::nullopt;
}

/// Tavli ends each game with a star, and says beforehand how many turns it has.
bool is_cut_short(const Record& record) {
  if (record.find(tag::format) == nullptr || !record.ending.empty()) return false;
  const auto turns = read_number<std::size_t>(record.value(tag::turn_count));
  // From format 2 on, the last turn's clock may have been lost with the star.
  const std::size_t found = main_line(record).size();
  return !turns || found < *turns || (found == *turns && record.value(tag::format) != "1");
}

bool has_other_starter(const Replay& replay) {
  if (const Tag* const position = known_tag(replay.record, tag::position)) {
    const Side mover = replay.game.tree().node(NodeId::root).state->to_move();
    return lower_case(position->value).starts_with(mover == Side::white ? "b:" : "w:");
  }
  const auto declared = declared_starter(replay.record);
  return declared && replay.game.state_at(0)->to_move() != *declared;
}

std::size_t last_line(const GameText& game) {
  return game.line + static_cast<std::size_t>(std::ranges::count(game.text, '\n'));
}

/// Those rules on each board that has them.
Candidates variants_under(std::string_view rules, Variants variants) {
  Candidates found;
  for (const Variant* const& variant : variants) {
    if (variant->info().rules == rules) {
      found.push_back(variant);
    } else if (const auto mix = read_rules({&variant, 1}, rules)) {
      found.push_back(*mix);
    }
  }
  return found;
}

}  // namespace

struct Collection::Contents {
  std::string text;
  std::optional<Fault> doubt;  ///< About its encoding.
  std::vector<GameText> games;
  /// Those that the caller's rules name, or else all.
  Candidates variants;
  bool overridden = false;
  std::array<Likely, 3> likely;  ///< By notation.

  Result<Replay, Fault> replay(const GameText& game, Record record) const;
  Fault real_cause(std::size_t index, Fault fault) const;

  std::size_t game_at(std::size_t line) const {
    const auto next =
        std::ranges::upper_bound(games.begin() + 1, games.end(), line, {}, &GameText::line);
    return static_cast<std::size_t>(next - games.begin()) - 1;
  }
};

Result<Replay, Fault> Collection::Contents::replay(const GameText& game, Record record) const {
  if (is_cut_short(record)) return Fault{Fault::Cause::cut_short, last_line(game)};
  const auto declared = declared_variant(record, variants);
  // A mix in the tags is not the rule set that the caller named.
  if (declared && *declared && (!overridden || std::ranges::count(variants, *declared) > 0)) {
    return replay_under(std::move(record), std::array{*declared}, false);
  }
  if (!declared && !overridden) return declared.error();
  const auto& [candidates, other_rules] = likely.at(static_cast<std::size_t>(game.notation));
  if (!other_rules.empty() && !overridden) {
    return Fault{.cause = Fault::Cause::unsupported_rules,
                 .line = game.line,
                 .detail = std::string(other_rules)};
  }
  return replay_under(std::move(record), candidates.empty() ? variants : candidates, !overridden);
}

/// Half a move or half a comment, where a file of Tavli's stops with no star and no line end, is
/// no slip of someone's hand.
Fault Collection::Contents::real_cause(std::size_t index, Fault fault) const {
  using enum Fault::Cause;
  constexpr std::array halves{unexpected_text, unclosed_comment, illegal_move};
  const GameText& game = games.at(index);
  const bool stops_there = index + 1 == games.size() && fault.line == last_line(game) &&
                           !text.ends_with('\n') && !game.text.ends_with('*');
  const bool is_cut = stops_there && std::ranges::count(halves, fault.cause) > 0 &&
                      read_tags(game).find(tag::format) != nullptr;
  return is_cut ? Fault{cut_short, fault.line} : std::move(fault);
}

Collection::Collection(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Result<Collection> Collection::read(std::string bytes, Variants variants, std::string_view rules) {
  return read(std::move(bytes), variants, rules, {});
}

Result<Collection> Collection::read(std::string bytes, Variants variants, std::string_view rules,
                                    std::string_view encoding) {
  if (bytes.size() > most_bytes) {
    return Reason::of(past_limit(Fault::Cause::too_large, most_megabytes));
  }
  auto text = decode(std::move(bytes), encoding);
  if (!text) return Reason::of(text.error());

  auto contents = std::make_shared<Contents>();
  contents->text = std::move(text->utf8);
  contents->doubt = text->doubt;
  contents->games = split_games(contents->text);
  if (contents->games.empty()) return Reason::of(Fault{Fault::Cause::no_games});
  const auto refusal = check_format(contents->games.front());
  if (refusal && refusal->cause == Fault::Cause::newer_format) return Reason::of(*refusal);

  contents->overridden = !rules.empty();
  contents->variants = rules.empty() ? Candidates(variants.begin(), variants.end())
                                     : variants_under(rules, variants);
  if (contents->variants.empty()) {
    return Reason::of(Fault{.cause = Fault::Cause::unsupported_rules, .detail = shortened(rules)});
  }
  for (const Notation notation : {Notation::numeric, Notation::algebraic, Notation::dice}) {
    contents->likely.at(static_cast<std::size_t>(notation)) =
        likely_variants(contents->games, notation, contents->variants);
  }
  return Collection(std::move(contents));
}

std::size_t Collection::size() const { return contents_->games.size(); }

Result<Record> Collection::record(std::size_t index) const {
  auto reading = read_record(contents_->games.at(index));
  if (!reading) return in_game(index, contents_->real_cause(index, reading.error()));
  return std::move(reading->record);
}

Record Collection::readable_part(std::size_t index) const {
  auto whole = record(index);
  return whole ? *std::move(whole) : read_tags(contents_->games.at(index));
}

Result<Replay> Collection::replay(std::size_t index) const {
  const GameText& game = contents_->games.at(index);
  if (auto fault = check_format(game)) return in_game(index, *std::move(fault));
  auto reading = read_record(game);
  if (!reading) return in_game(index, contents_->real_cause(index, reading.error()));
  const bool has_ending = !reading->record.ending.empty();
  auto replay = contents_->replay(game, std::move(reading->record));
  if (!replay) {
    // Moves that were meant for another position fail for that reason.
    const auto skipped =
        std::ranges::find(reading->warnings, Fault::Cause::misspelt_position, &Fault::cause);
    if (skipped != reading->warnings.end()) {
      skipped->legal_part = replay.error().legal_part;
      return in_game(index, *skipped);
    }
    return in_game(index,
                   has_ending ? replay.error() : contents_->real_cause(index, replay.error()));
  }
  replay->warnings = std::move(reading->warnings);
  if (auto warning = overruled_result(*replay)) {
    // That one says that the tag is followed.
    std::erase_if(replay->warnings,
                  [](const Fault& old) { return old.cause == Fault::Cause::other_result; });
    replay->warnings.push_back(*std::move(warning));
  }
  if (has_other_starter(*replay))
    replay->warnings.push_back({Fault::Cause::other_starter, game.line});
  if (replay->verdict == Verdict::draw && replay->variant->info().draws != Draws::possible)
    replay->warnings.push_back({Fault::Cause::impossible_draw, game.line});
  if (const auto& doubt = contents_->doubt; doubt && contents_->game_at(doubt->line) == index)
    replay->warnings.push_back(*doubt);
  for (Fault& warning : replay->warnings) warning.game = index + 1;
  return *std::move(replay);
}

}  // namespace tavli::record
