#pragma once

#include <string>
#include <string_view>

namespace tavli::store {

/// A name without its capitals, accents and spare spaces: "Ελένη" and "ELENI" differ, but "Ελένη"
/// and "ΕΛΕΝΗ" do not. It is empty for no name at all, such as "?".
std::string person_key(std::string_view name);

inline bool same_person(std::string_view one, std::string_view another) {
  return person_key(one) == person_key(another);
}

}  // namespace tavli::store
