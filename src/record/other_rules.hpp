#pragma once

#include <optional>
#include <string_view>

#include "record/replay.hpp"

namespace tavli::record {

/// The name of rules that Tavli does not play, if a game that names none shows their signs.
/// `halt` is the furthest that any of the candidates got, and says which one that was.
std::optional<std::string_view> other_rules(const Record& record, const Halt& halt,
                                            Variants candidates);

/// A mix that allows every Czech move, if the variants can make one.
const Variant* czech_likeness(Variants variants);

}  // namespace tavli::record
