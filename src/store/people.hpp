#pragma once

#include <string>
#include <string_view>

#include "store/saves.hpp"

// Who a name stands for.
namespace tavli::store {

/// What tells people apart: the folded name. It is empty for no name at all, such as "?".
std::string person_key(std::string_view name);

inline bool same_person(std::string_view one, std::string_view another) {
  return person_key(one) == person_key(another);
}

/// Changes a person's name in every save, and nothing else, not even the file's date. Gives how
/// many changed. It stops at a failure, and doing it again does the rest.
Result<int> rename_person(const Saves& saves, std::string_view old_name, const std::string& name);

}  // namespace tavli::store
