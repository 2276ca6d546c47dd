#include <tavli/record/collection.hpp>

#include <array>
#include <utility>

#include "core/number.hpp"
#include "record/encoding.hpp"
#include "record/inference.hpp"
#include "record/lexer.hpp"
#include "record/limits.hpp"
#include "record/reader.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

Reason in_game(std::size_t index, Fault fault) {
  fault.game = index + 1;
  return Reason::of(std::move(fault));
}

/// Looks at the tags alone, since a newer format may write the rest in a way that we cannot read.
std::optional<Fault> check_format(const Passage& passage) {
  Cursor cursor(passage.text, passage.line);
  for (Token token = next_token(cursor); token.kind != Token::Kind::end;
       token = next_token(cursor)) {
    if (token.kind == Token::Kind::tag && same_word(token.name, tag::format)) {
      return check_version({std::string(tag::format), one_line(token.value), token.line});
    }
    if (token.kind == Token::Kind::move || token.kind == Token::Kind::roll) break;
  }
  return std::nullopt;
}

/// Tavli ends each game with a star, and says beforehand how many turns it has.
bool is_cut_short(const Record& record) {
  if (record.find(tag::format) == nullptr || !record.ending.empty()) return false;
  const auto turns = read_number<std::size_t>(record.value(tag::turn_count));
  return !turns || main_line(record).size() < *turns;
}

}  // namespace

struct Collection::Contents {
  std::string text;
  std::vector<Passage> passages;
  /// Those that the caller's rules name, or else all.
  Candidates variants;
  bool overridden = false;
  std::array<Candidates, 3> likely;  ///< By notation.

  Result<Replay, Fault> replay(const Passage& passage) const;
};

Result<Replay, Fault> Collection::Contents::replay(const Passage& passage) const {
  if (auto fault = check_format(passage)) return *std::move(fault);
  auto record = read_record(passage);
  if (!record) return record.error();
  if (is_cut_short(*record)) {
    const auto lines = static_cast<std::size_t>(std::ranges::count(passage.text, '\n'));
    return Fault{Fault::Cause::cut_short, passage.line + lines};
  }

  const auto declared = declared_variant(*record, variants);
  if (declared && *declared) return replay_under(*std::move(record), std::array{*declared}, false);
  if (!declared && !overridden) return declared.error();
  const Candidates& candidates = likely.at(static_cast<std::size_t>(passage.notation));
  return replay_under(*std::move(record), candidates.empty() ? variants : candidates, !overridden);
}

Collection::Collection(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Result<Collection> Collection::read(std::string bytes, Variants variants, std::string_view rules) {
  if (bytes.size() > most_bytes) {
    return Reason::of(past_limit(Fault::Cause::too_large, most_megabytes));
  }
  auto text = decode(std::move(bytes));
  if (!text) return Reason::of(Fault{Fault::Cause::not_text});

  auto contents = std::make_shared<Contents>();
  contents->text = *std::move(text);
  contents->passages = split_games(contents->text);
  if (contents->passages.empty()) return Reason::of(Fault{Fault::Cause::no_games});
  const auto refusal = check_format(contents->passages.front());
  if (refusal && refusal->cause == Fault::Cause::newer_format) return Reason::of(*refusal);

  contents->overridden = !rules.empty();
  for (const Variant* variant : variants) {
    if (rules.empty() || variant->info().rules == rules) contents->variants.push_back(variant);
  }
  if (contents->variants.empty()) {
    return Reason::of(Fault{.cause = Fault::Cause::unsupported_rules, .detail = shortened(rules)});
  }
  for (const Notation notation : {Notation::numeric, Notation::algebraic, Notation::dice}) {
    contents->likely.at(static_cast<std::size_t>(notation)) =
        likely_variants(contents->passages, notation, contents->variants);
  }
  return Collection(std::move(contents));
}

std::size_t Collection::size() const { return contents_->passages.size(); }

Result<Record> Collection::record(std::size_t index) const {
  auto record = read_record(contents_->passages.at(index));
  if (!record) return in_game(index, record.error());
  return *std::move(record);
}

Result<Replay> Collection::replay(std::size_t index) const {
  auto replay = contents_->replay(contents_->passages.at(index));
  if (!replay) return in_game(index, replay.error());
  return *std::move(replay);
}

}  // namespace tavli::record
