#pragma once

#include "plain/dialogue.hpp"

namespace tavli::plain {

/// Lists the pairs who have played or, given the number of one, says all its figures.
void tell_records(const Dialogue& dialogue, const Line& line);
/// Obeys "rename OLD = NEW".
void rename_person(Dialogue& dialogue, const Line& line);
/// Says nothing if there are none.
void tell_known_people(const Dialogue& dialogue);

}  // namespace tavli::plain
