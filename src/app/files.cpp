#include "app/files.hpp"

#include <algorithm>
#include <array>
#include <ostream>
#include <vector>

#include "core/unicode.hpp"
#include "store/match_format.hpp"
#include "store/saves.hpp"
#include "text/reason.hpp"
#include "text/record.hpp"

namespace tavli::app {
namespace {

std::string check_line(std::size_t index, const record::Replay& replay) {
  constexpr std::array<std::string_view, 4> verdicts{"*", "white", "black", "draw"};
  return fmt::format(
      "{}\t{}\t{}\t{}\t{}\n", index + 1, replay.variant->info().rules, replay.game.turns().size(),
      verdicts.at(static_cast<std::size_t>(replay.verdict)), replay.game.state()->position_text());
}

std::string clean_form(std::size_t index, const record::Replay& replay) {
  return (index == 0 ? "" : "\n") + to_text(written(replay));
}

/// Whether the game was refused by its rules rather than its spelling, and those rules were not its
/// own.
bool misfits_rules(const Call& call, const Reason& reason) {
  const auto* const fault = reason.as<record::Fault>();
  if (fault == nullptr) return false;
  return call.file_rules().empty() ? fault->assumed_rules != nullptr : fault->because.has_value();
}

/// Prints each good game, and reports each bad one and each rule set that had to be assumed.
Exit print_games(const Call& call, std::string (*text_of)(std::size_t, const record::Replay&)) {
  const auto games = store::read_games(call.file, all_variants(), call.file_rules());
  if (!games) throw Failure(Exit::bad_input, text::explain(call.language, games.error()));

  const auto say = [&call](const std::string& words) {
    call.console.complain(plain_text(call.file) + ": " + words);
  };
  Exit status = Exit::success;
  const auto refuse = [&](const Reason& reason) {
    say(text::explain(call.language, reason));
    status = Exit::bad_input;
  };
  std::vector<const Variant*> assumed;
  std::size_t misfits = 0;
  for (std::size_t index = 0; index < games->size() && call.console.out; ++index) {
    const auto replay = games->replay(index);
    if (!replay) {
      refuse(replay.error());
      misfits += misfits_rules(call, replay.error());
      continue;
    }
    if (replay->assumed && std::ranges::count(assumed, replay->variant) == 0) {
      assumed.push_back(replay->variant);
      say(text::record::assumed_rules(call.language, *replay->variant));
    }
    for (const std::string& line : text::record::warnings(call.language, *replay)) say(line);
    call.console.out << text_of(index, *replay);
  }
  if (misfits > 0 && !call.file_rules().empty()) {
    say(text::record::rules_overridden(call.language, std::string(call.file_rules())));
  } else if (misfits > 2 && misfits > games->size() / 5) {
    say(text::record::poor_fit(call.language, misfits, games->size()));
  }
  if (status == Exit::success && store::is_saved_match(*games)) {
    if (const auto match = store::read_match(*games); !match) refuse(match.error());
  }
  return status;
}

}  // namespace

Exit check_file(const Call& call) { return print_games(call, check_line); }
Exit convert_file(const Call& call) { return print_games(call, clean_form); }

}  // namespace tavli::app
