#pragma once

#include <string_view>
#include <vector>

#include "control/course.hpp"
#include "text/message.hpp"

namespace tavli::text {

/// One idea and a move to make, under a game's default rules. The learner has White.
struct Lesson {
  enum class Topic : std::uint8_t { rules, skill };

  std::string_view id;  ///< As the progress file has it.
  Topic topic{};
  Phrase title;
  std::string_view position;
  /// The turns of both sides. With dice each begins with its roll, as in "65 24/13".
  std::vector<std::string_view> solution;
  control::OtherTurns others{};
  Phrase task;
  Phrase follow_up{"", ""};
  Phrase advice{"", ""};
  Phrase closing;
};

// The rules come first.
const std::vector<Lesson>& dama_lessons();
const std::vector<Lesson>& fevga_lessons();

}  // namespace tavli::text
