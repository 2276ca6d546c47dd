#pragma once

#include <array>
#include <string>
#include <vector>

#include "control/play.hpp"
#include "forms/lists.hpp"
#include "store/records.hpp"

// The records and the renaming of people, in the words that both front ends use.
namespace tavli::forms {

/// The records, with those who have only practised among their people.
Result<store::Records> records_of(control::Session& session);
/// The names used before. It reads every save, and gives none if they cannot be read.
std::vector<std::string> known_people(control::Session& session);

/// The two names, the games that each has won, and a note on today and this month.
Entry entry_of(Language language, const store::Rivalry& rivalry);

/// A label, and what it comes to in each period.
struct FigureRow {
  std::string label;
  std::array<std::string, store::all_periods.size()> figures;
};

/// The first row names a game and gives its wins. The others are those that have anything to show.
using FigureBlock = std::vector<FigureRow>;

/// A block for each game that they have played, and one for both.
std::vector<FigureBlock> figures_of(Language language, const store::Rivalry& rivalry);
/// The periods' names, over their figures.
FigureRow figure_heading(Language language);
/// Empty unless someone has won the last two games.
std::string streak_news(Language language, const store::Rivalry& rivalry);

/// That of a match's players, in their seats, if its games count. It reads every save.
std::optional<store::Rivalry> rivalry_in(const control::Session& session, const MatchSetup& setup);
/// How they stand today and of all time, to go with a result. Namesakes are told why they do not.
std::vector<std::string> standing(Language language, const MatchSetup& setup,
                                  const std::optional<store::Rivalry>& rivalry);

struct Renaming {
  enum class Kind : std::uint8_t { new_name, merger };

  std::string old_name;
  std::string name;
  Kind kind{};
};

/// What the typed names ask for, or why it cannot be done.
Result<Renaming, std::string> read_renaming(Language language, const store::Records& records,
                                            std::string_view old_name, std::string_view name);
/// Changes the name in the saves, the settings and any match in play, and tells how that went.
std::string rename_person(control::Session& session, const Renaming& renaming,
                          control::PlayController* in_play = nullptr);

}  // namespace tavli::forms
