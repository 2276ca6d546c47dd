#include "app/files.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <ostream>
#include <vector>

#include "core/unicode.hpp"
#include "record/limits.hpp"
#include "store/disk.hpp"
#include "store/match_format.hpp"
#include "text/reason.hpp"
#include "text/record.hpp"

namespace tavli::app {
namespace {

/// It stops once it is past the limit on a file's size.
std::string read_stream(std::istream& in) {
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (in && bytes.size() <= record::most_bytes) {
    in.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  return bytes;
}

std::string check_row(std::size_t index, const record::Replay& replay) {
  constexpr std::array<std::string_view, 4> verdicts{"*", "white", "black", "draw"};
  return fmt::format(
      "{}\t{}\t{}\t{}\t{}", index + 1, replay.variant->info().rules, replay.game.turns().size(),
      verdicts.at(static_cast<std::size_t>(replay.verdict)), replay.game.state()->position_text());
}

/// Whether the game was refused by its rules rather than its spelling, and those rules were not its
/// own.
bool misfits_rules(const Invocation& call, const Reason& reason) {
  const auto* const fault = reason.as<record::Fault>();
  if (fault == nullptr) return false;
  return call.file_rules().empty() ? fault->assumed_rules != nullptr : fault->because.has_value();
}

/// What becomes of the remaining games once nobody reads the output.
enum class Unread : std::uint8_t { skipped, checked };

/// Prints each good game, and reports each bad one, each warning and each rule set that had to be
/// assumed.
template <class Print>
Exit print_games(const Invocation& call, const std::string& file, Unread unread, Print print) {
  const record::Collection games = read_games(call, file);
  const auto say = [&](const std::string& words) {
    call.console.complain(plain_text(file) + ": " + words);
  };
  Exit status = Exit::success;
  const auto refuse = [&](const Reason& reason) {
    say(text::explain(call.language, reason));
    status = Exit::bad_input;
  };
  std::vector<const Variant*> assumed;
  std::size_t misfits = 0;
  for (std::size_t index = 0; index < games.size(); ++index) {
    if (!call.console.out && unread == Unread::skipped) break;
    const auto replay = games.replay(index);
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
    print(index, *replay);
  }
  if (misfits > 0 && !call.file_rules().empty()) {
    say(text::record::rules_overridden(call.language, std::string(call.file_rules())));
  } else if (misfits > 2 && misfits > games.size() / 5) {
    say(text::record::poor_fit(call.language, misfits, games.size()));
  }
  if (status == Exit::success && store::is_saved_match(games)) {
    if (const auto match = store::read_match(games); !match) refuse(match.error());
  }
  return status;
}

}  // namespace

record::Collection read_games(const Invocation& call, const std::string& file) {
  const std::string_view rules = call.file_rules();
  std::string bytes =
      file == "-" ? read_stream(call.console.in) : call.value_of(store::real_disk().read(file));
  auto games = record::Collection::read(std::move(bytes), all_variants(), rules,
                                        call.arguments.text(Option::encoding).value_or(""));
  if (games) return *std::move(games);
  const auto* const fault = games.error().as<record::Fault>();
  if (fault != nullptr && fault->cause == record::Fault::Cause::unknown_encoding &&
      call.arguments.has(Option::encoding)) {
    throw Failure(Exit::bad_call, text::explain(call.language, games.error()));
  }
  throw call.bad_input(store::in_file(file, games.error()));
}

Exit check_file(const Invocation& call) {
  Exit status = Exit::success;
  for (const std::string& file : call.files) {
    // The name comes last, so that the other columns are where they are for one file.
    const std::string row_end = call.files.size() > 1 ? '\t' + plain_text(file) + '\n' : "\n";
    const auto print = [&](std::size_t index, const record::Replay& replay) {
      call.console.out << check_row(index, replay) << row_end;
    };
    try {
      status = std::max(status, print_games(call, file, Unread::checked, print));
    } catch (const Failure& failure) {
      if (failure.status() != Exit::bad_input) throw;
      call.console.complain(failure.what());
      status = Exit::bad_input;
    }
  }
  return status;
}

Exit convert_file(const Invocation& call) {
  const auto print = [&call](std::size_t index, const record::Replay& replay) {
    call.console.out << (index == 0 ? "" : "\n") << to_text(written(replay));
  };
  return print_games(call, call.file, Unread::skipped, print);
}

}  // namespace tavli::app
