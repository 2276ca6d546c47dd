#pragma once

#include <array>
#include <map>

#include "control/play.hpp"
#include "forms/form.hpp"

namespace tavli::forms {

/// What one set-up has held, so that a look at the other choices loses none of it.
struct EarlierChoices {
  /// Whether the first player's clock sets the second's too.
  enum class SecondClock : std::uint8_t { follows, apart };

  const Variant* mix = nullptr;  ///< The latest mix of house rules.
  std::optional<int> size;       ///< The latest that was chosen, and not just set by the rules.
  std::optional<int> length;     ///< The latest that is not among the usual ones.
  /// By a field's word, the latest value that is none of its choices.
  std::map<std::string, std::string> typed;
  SecondClock second_clock{};
  /// Who sat where when the terms were last set, so that these can follow a person across.
  std::optional<BySeat<Player>> owners;
  /// By key, the latest value of each house rule, as one rule can set another aside.
  std::map<std::string_view, std::string_view> house_rules;
};

/// What most matches need: the rules, the board, the players, the length and the dice. It adds to
/// `earlier` what the set-up holds now.
Form setup_form(control::Session& session, MatchSetup& setup, EarlierChoices& earlier);
Form house_rules_form(Language language, const Variant*& variant, EarlierChoices& earlier);
/// Clocks, and odds for an uneven pair. White and Black are those of the first game.
Form terms_form(Language language, MatchSetup& setup, EarlierChoices& earlier);
/// Why a player who was given the tutor will have none, or nothing.
std::string tutor_warning(Language language, const MatchSetup& setup);
/// Those of the terms that are not the usual ones.
std::string terms_summary(Language language, MatchSetup setup);
/// The same, once a colour may no longer stand for a player.
std::string terms_in_play(Language language, const Match& match);

/// The names to step through, which take time to find.
using People = std::function<std::vector<std::string>()>;

/// What a form of players can do to its match.
struct Seating {
  std::function<void(Seat, Player)> set_player;
  /// Typing the opponent's name asks for this. It is empty where that cannot be done.
  std::function<void()> change_sides;
  People people;
};

Seating seating_of(control::PlayController& play, People people);

/// Who holds each colour in a game where that seat has White.
Form players_form(Language language, const MatchSetup& setup, Seat white, const Seating& seating);

/// Whether two people have one name, so that the records cannot tell them apart.
bool has_name_of(const Player& player, const Player& opponent);

/// The name of the rules that were typed under either layout, or as Greek shows them. Anything else
/// stays as it is, for an error to quote.
std::string rules_meant_by(Variants variants, std::string_view typed);

/// Every level, as read_player takes it.
inline constexpr std::array computer_levels{"computer:gentle", "computer:1", "computer:2",
                                            "computer:3",      "computer:4", "computer:5"};
/// Reads a name, "computer" or "computer:3". Nothing for a level that does not exist.
std::optional<Player> read_player(std::string_view typed);
/// The computer as read_player takes it, or as the program shows it in either language.
std::optional<Level> read_computer(std::string_view typed);

}  // namespace tavli::forms
