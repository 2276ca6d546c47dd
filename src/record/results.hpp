#pragma once

#include <optional>
#include <string>

#include <tavli/record/collection.hpp>

// Who won a game, as files write it.
namespace tavli::record {

Verdict verdict_of(const std::optional<Outcome>& outcome);
/// What the tags or the end of the moves say, for a game whose usual side starts.
Verdict written_verdict(const Record& record, const Variant& variant);
/// Whether both give a result, and not the same one.
bool results_differ(std::string_view first, std::string_view second);
/// Whether it begins like a score and is none, as with a letter O for a zero.
bool is_mistyped_result(std::string_view text);
/// A win on the board outranks the written result, which outranks a draw that nobody claimed.
Verdict final_verdict(const Record& record, const Variant& variant, const Game& game);
/// A warning if the board has outranked it.
std::optional<Fault> overruled_result(const Replay& replay);

/// In the standard's style for those rules, with the score of their starting side first.
std::string result_text(Verdict verdict, const Variant& variant, Stake stake = Stake::single);
/// Makes the Result tag give the replay's verdict. An unusual score that does so already stays.
void declare_result(Record& record, const Replay& replay);

}  // namespace tavli::record
