#include "text/review.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/common.hpp"

namespace tavli::text::review {
namespace {

constexpr std::array<Phrase, 3> mark_names{
    {{"Inaccuracy", "Ανακρίβεια"}, {"Mistake", "Λάθος"}, {"Blunder", "Γκάφα"}}};
constexpr Message<Words, double, Words> error_comment{"{}: it costs {:.0f}%. Better was {}.",
                                                      "{}: κοστίζει {:.0f}%. Καλύτερο ήταν το {}."};
constexpr Counted<> blunders{{"{} blunder", "{} γκάφα"}, {"{} blunders", "{} γκάφες"}};
constexpr Counted<> mistakes{{"{} mistake", "{} λάθος"}, {"{} mistakes", "{} λάθη"}};
constexpr Counted<> inaccuracies{{"{} inaccuracy", "{} ανακρίβεια"},
                                 {"{} inaccuracies", "{} ανακρίβειες"}};
constexpr Counted<double> skill{
    {"Skill: {0} choice cost {1:.0f}%", "Τεχνική: {0} επιλογή κόστισε {1:.0f}%"},
    {"Skill: {0} choices cost {1:.0f}% in all",
     "Τεχνική: {0} επιλογές κόστισαν συνολικά {1:.0f}%"}};
constexpr Message<long> luck{"Luck: {:+}% from the dice", "Τύχη: {:+}% από τα ζάρια"};
/// The expected number comes as a whole part and tenths, since Greek puts a comma between them.
constexpr Message<int, long, long> doubles_thrown{"Doubles: {} (expected {}.{})",
                                                  "Διπλές: {} (αναμενόμενες {},{})"};
constexpr Message<int, double> pips_rolled{"Pips rolled: {} (expected {:.0f})",
                                           "Σύνολο ζαριών: {} (αναμενόμενο {:.0f})"};
constexpr Message<Words, long> luckier{"The dice favoured {} by {}%.",
                                       "Τα ζάρια ευνόησαν τα {} κατά {}%."};
constexpr Phrase even_luck{"The dice favoured neither side.", "Τα ζάρια δεν ευνόησαν κανέναν."};

}  // namespace

std::string_view symbol(Mark mark) {
  constexpr std::array<std::string_view, 4> symbols{"", "?!", "?", "??"};
  return symbols.at(static_cast<std::size_t>(mark));
}

std::string percent(double chance) {
  constexpr double rounding_error = 1e-12;
  const bool is_open = std::min(chance, 1 - chance) > rounding_error;
  const long rounded = std::lround(100 * chance);
  return fmt::format("{}%", is_open ? std::clamp(rounded, 1L, 99L) : rounded);
}

std::string comment(Language language, const State& before, const ReviewedTurn& turn) {
  if (turn.mark == Mark::none) return {};
  const std::string name = mark_names.at(static_cast<std::size_t>(turn.mark) - 1)(language);
  return error_comment(language, name, 100 * turn.judgement.cost,
                       before.turn_text(turn.judgement.best));
}

bool is_comment(std::string_view words) {
  // Anything past its two sentences is someone's own, and must be kept.
  if (!words.ends_with('.') || std::ranges::count(words, '.') != 2) return false;
  for (const Language language : {Language::english, Language::greek}) {
    for (const Phrase& name : mark_names) {
      const std::string sample = error_comment(language, name(language), 0, "");
      if (words.starts_with(sample.substr(0, sample.find('0')))) return true;
    }
  }
  return false;
}

std::vector<std::string> summary(Language language, const PlayerSummary& player) {
  std::vector<std::string> lines{
      fmt::format("{}, {}, {}", blunders(language, player.blunders),
                  mistakes(language, player.mistakes), inaccuracies(language, player.inaccuracies)),
      skill(language, player.choices, 100 * player.cost)};
  if (const auto& dice = player.dice) {
    lines.push_back(luck(language, std::lround(100 * dice->luck)));
    const long tenths = std::lround(10 * dice->expected_doubles);
    lines.push_back(doubles_thrown(language, dice->doubles, tenths / 10, tenths % 10));
    lines.push_back(pips_rolled(language, dice->pips, dice->expected_pips));
  }
  return lines;
}

std::string luck_verdict(Language language, const Review& review) {
  const auto& white = review.players[Side::white].dice;
  const auto& black = review.players[Side::black].dice;
  if (!white && !black) return {};
  // From the rounded figures, so that it agrees with the summaries.
  const auto rounded = [](const auto& dice) { return dice ? std::lround(100 * dice->luck) : 0; };
  const long lead = rounded(white) - rounded(black);
  if (lead == 0) return even_luck(language);
  return luckier(language, side_name(language, lead > 0 ? Side::white : Side::black),
                 std::abs(lead));
}

std::vector<store::Note> notes(Language language, const Game& game, const Review& review) {
  std::vector<store::Note> all(1);
  for (const ReviewedTurn& turn : review.turns) {
    const State& before = *game.state_at(all.size() - 1);
    all.push_back({std::string(symbol(turn.mark)), comment(language, before, turn)});
  }
  return all;
}

}  // namespace tavli::text::review
