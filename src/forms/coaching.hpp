#pragma once

#include <string>
#include <vector>

#include "control/exercise.hpp"
#include "control/tips.hpp"
#include "forms/form.hpp"

// What is said to someone who is learning: in an exercise, by the tutor, and as a tip.
namespace tavli::forms {

struct Remark {
  enum class Kind : std::uint8_t {
    task,  ///< It stands for as long as the position does.
    plain,
    right,
    wrong,
    clue,
  };

  Kind kind{};
  std::string words;
};

/// All that there is to say of an exercise as it stands, the newest last.
std::vector<Remark> remarks_on(Language language, const control::ExerciseController& solving);
/// Which exercises of a file could not be made just now, and why. Empty if none.
std::string gap_news(Language language, const control::ExerciseController& solving);

/// What comes of a turn that was played in that state, and what it costs.
std::string consequences(Language language, const Variant& variant, const State& before,
                         const control::Weighing& weighing);
std::string objection(Language language, const Variant& variant, const State& before,
                      const Turn& turn, text::Numbering numbering = {});

std::string tip_words(Language language, const Variant& variant, control::Tip tip,
                      FrontEnd front_end);

}  // namespace tavli::forms
