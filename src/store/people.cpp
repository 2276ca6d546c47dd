#include "store/people.hpp"

#include <algorithm>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "record/encoding.hpp"
#include "store/match_format.hpp"
#include "store/save_text.hpp"

namespace tavli::store {
namespace {

/// The text, with a new name wherever that person has a side.
std::string with_name(std::string_view text, std::string_view old_name, const std::string& name) {
  return retagged(text, [&](const record::Record& game, const record::Tag& tag) {
    const auto is_theirs = [&](tag::Occupant tags) {
      return same_word(tag.name, tags.name) && game.value(tags.level).empty() &&
             same_person(tag.value, old_name);
    };
    for (const Side side : both_sides) {
      if (is_theirs(tag::player_of(side)) || is_theirs(tag::successor_of(side))) return name;
    }
    return tag.value;
  });
}

}  // namespace

std::string person_key(std::string_view name) {
  std::string key = folded(name);
  return record::is_unknown(key) ? std::string() : key;
}

Result<int> rename_person(const Saves& saves, std::string_view old_name, const std::string& name) {
  const auto listings = saves.all();
  if (!listings) return listings.error();
  const auto is_them = [old_name](std::string_view each) { return same_person(each, old_name); };
  int count = 0;
  for (const auto& [file, saved, summary] : *listings) {
    if (!summary || std::ranges::none_of(summary->names(), is_them)) continue;
    const auto bytes = saves.disk().read(file);
    if (!bytes) return bytes.error();
    const std::string old_text = record::decode(*bytes).value_or("");
    const std::string text = with_name(old_text, old_name, name);
    if (text == old_text) continue;
    const auto replaced = saves.disk().replace(file, *bytes, text, saved);
    if (!replaced) return replaced.error();
    if (*replaced == Disk::Replaced::changed_by_another) {
      const auto busy = std::make_error_code(std::errc::device_or_resource_busy);
      return Reason::of(Failure{Failure::Cause::cannot_write, file, busy});
    }
    ++count;
  }
  return count;
}

}  // namespace tavli::store
