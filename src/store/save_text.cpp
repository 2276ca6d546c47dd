#include "store/save_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "store/match_format.hpp"

namespace tavli::store {
namespace {

using record::Record;
using record::Tag;

constexpr std::size_t nowhere = std::string_view::npos;

void skip_blanks(std::string_view& text) {
  while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
}

/// Takes `[Name "value"]` off the front of the text, if it is there.
std::optional<Tag> take_tag(std::string_view& text) {
  if (!text.starts_with('[')) return std::nullopt;
  const std::size_t open = text.find('"');
  if (open == nowhere) return std::nullopt;
  Tag tag{std::string(trimmed(text.substr(1, open - 1)))};
  if (!std::ranges::all_of(tag.name, is_letter)) return std::nullopt;

  std::string_view rest = text.substr(open + 1);
  for (bool escaped = true; escaped;) {
    const std::size_t quote = rest.find('"');
    if (quote == nowhere) return std::nullopt;
    escaped = quote > 0 && rest[quote - 1] == '\\';
    tag.value += rest.substr(0, quote);
    if (escaped) tag.value.back() = '"';
    rest.remove_prefix(quote + 1);
  }
  skip_blanks(rest);
  if (!rest.starts_with(']')) return std::nullopt;
  text = rest.substr(1);
  return tag;
}

void take_tags(std::string_view& text, Record& game) {
  constexpr std::size_t usual_tags = 16;
  game.tags.reserve(usual_tags);
  while (auto tag = take_tag(text)) {
    game.tags.push_back(*std::move(tag));
    skip_blanks(text);
  }
}

/// These follow from the match, so whatever they meant lives on in it.
bool is_derived(const Tag& tag) {
  constexpr std::array derived{tag::format,   tag::result,     tag::game_type, tag::rules,
                               tag::position, tag::turn_count, tag::games,     tag::state,
                               tag::undone,   tag::next_rolls, tag::draw_rules};
  return std::ranges::any_of(derived, [&tag](auto name) { return same_word(name, tag.name); });
}

/// Its comments, marks, variations and set-ups.
std::vector<std::string_view> notes_in(const Record& game) {
  std::vector<std::string_view> notes;
  for (const record::Item& item : game.items) {
    if (item.kind != record::Item::Kind::move) notes.emplace_back(item.text);
  }
  return notes;
}

}  // namespace

std::vector<SkimmedGame> skim(std::string_view text) {
  std::vector<SkimmedGame> games;
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  for (skip_blanks(text); !text.empty(); skip_blanks(text)) {
    SkimmedGame& game = games.emplace_back();
    take_tags(text, game.tags);
    const std::size_t star = text.find('*');
    if (star == nowhere || game.tags.tags.empty()) return {};
    game.moves = text.substr(0, star);
    text.remove_prefix(star + 1);
  }
  return games;
}

bool says_no_more(std::string_view text, const record::Collection& theirs,
                  const record::Collection& ours, Variants variants) {
  // A reader passes over titles, % lines and repeated tags, so only the text can show them.
  const std::vector<SkimmedGame> games = skim(text);
  if (games.size() != theirs.size() || games.size() != ours.size()) return false;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const auto their_game = theirs.record(index);
    const auto our_game = ours.record(index);
    if (!their_game || !our_game || games[index].tags.tags.size() != their_game->tags.size()) {
      return false;
    }
    const std::string_view moves = games[index].moves;
    for (std::size_t at = moves.find('%'); at != nowhere; at = moves.find('%', at + 1)) {
      if (at == 0 || moves[at - 1] != '[') return false;
    }
    const auto their_rules = record::declared_variant(*their_game, variants);
    const auto our_rules = record::declared_variant(*our_game, variants);
    const auto is_kept = [&our_game](const Tag& tag) {
      return is_derived(tag) ||
             (our_game->find(tag.name) && our_game->value(tag.name) == tag.value);
    };
    if (!their_rules || !our_rules || *their_rules != *our_rules ||
        !std::ranges::all_of(their_game->tags, is_kept) ||
        notes_in(*their_game) != notes_in(*our_game)) {
      return false;
    }
  }
  return true;
}

std::string retagged(std::string_view text, const Retag& retag) {
  std::string changed;
  for (std::size_t at = text.find('['); at != nowhere; at = text.find('[')) {
    changed += text.substr(0, at);
    text.remove_prefix(at);
    Record game;
    std::string_view ahead = text;
    take_tags(ahead, game);
    const auto copy_up_to = [&](std::string_view rest) {
      changed += text.substr(0, text.size() - rest.size());
      text = rest;
    };
    if (game.tags.empty()) copy_up_to(text.substr(1));
    for (const Tag& tag : game.tags) {
      copy_up_to(text.substr(text.find('[')));
      std::string_view rest = text;
      take_tag(rest);
      const auto value = retag(game, tag);
      if (value == tag.value) {
        copy_up_to(rest);
      } else if (value) {
        const std::string written = to_text(Record{.tags = {{tag.name, *value}}});
        changed += written.substr(0, written.find('\n'));
        text = rest;
      } else {
        text = rest.substr(rest.starts_with('\n') ? 1 : 0);
      }
    }
  }
  return changed.append(text);
}

}  // namespace tavli::store
