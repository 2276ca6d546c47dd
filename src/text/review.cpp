#include "text/review.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/exchange.hpp"
#include "core/unicode.hpp"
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
constexpr Message<Words, Words> per_choice{"Level: {}, at {}% a choice",
                                           "Επίπεδο: {}, με {}% ανά επιλογή"};
constexpr Message<int> choices_counted{"The level counts the {} made while the result was in doubt",
                                       "Στο επίπεδο μετρούν όσες έγιναν ενώ παιζόταν η νίκη: {}"};
using Change = Message<Words, Words, Words>;
constexpr Change wins_change{"{}'s wins go from {} to {}.", "{}, νίκη: από {} σε {}."};
constexpr Change double_wins_change{"{}'s double wins go from {} to {}.",
                                    "{}, διπλή νίκη: από {} σε {}."};
constexpr Change double_losses_change{"{}'s double losses go from {} to {}.",
                                      "{}, διπλή ήττα: από {} σε {}."};
constexpr Message<Words> refutation{"Refutation: {}", "Απάντηση: {}"};
constexpr Message<Words, Words> best_defence{"{}'s best defence: {}",
                                             "Καλύτερη άμυνα για τα {}: {}"};
constexpr Message<Words> better_line{"Better line: {}", "Καλύτερη συνέχεια: {}"};
constexpr Message<long> luck{"Luck: {:+}% from the dice", "Τύχη: {:+}% από τα ζάρια"};
constexpr Message<int, Words> doubles_thrown{"Doubles: {} (expected {})",
                                             "Διπλές: {} (αναμενόμενες {})"};
constexpr Message<int, double> pips_rolled{"Pips rolled: {} (expected {:.0f})",
                                           "Άθροισμα ζαριών: {} (αναμενόμενο {:.0f})"};
constexpr Message<Words, long> luckier{"The dice favoured {} by {}%.",
                                       "Τα ζάρια ευνόησαν τα {} κατά {}%."};
constexpr Phrase even_luck{"The dice favoured neither side.", "Τα ζάρια δεν ευνόησαν κανέναν."};

/// Signs a comment as a review's. Its value is the mark that came with it.
constexpr std::string_view signature = "[%tavli_review ";

/// Where comment() wrote into a text, in either language, and for which mark.
struct OwnWords {
  std::size_t start = 0;
  std::size_t length = 0;
  Mark mark{};
};

std::optional<OwnWords> find_own_words(std::string_view text) {
  constexpr auto none = std::string_view::npos;
  for (const Language language : {Language::english, Language::greek}) {
    for (std::size_t index = 0; index < mark_names.size(); ++index) {
      const std::string sample = error_comment(language, mark_names.at(index)(language), 0, "@");
      const std::size_t cost = sample.find('0');
      const std::string between = sample.substr(cost + 1, sample.find('@') - cost - 1);
      const std::size_t start = text.find(sample.substr(0, cost));
      if (start == none) continue;
      const std::size_t after_cost = text.find_first_not_of("0123456789", start + cost);
      if (after_cost == none || !text.substr(after_cost).starts_with(between)) continue;
      const std::size_t stop =
          text.find_first_not_of("0123456789abcdefghopsx-/ ", after_cost + between.size());
      if (stop == none || text[stop] != '.') continue;
      return OwnWords{start, stop + 1 - start, static_cast<Mark>(index + 1)};
    }
  }
  return std::nullopt;
}

/// Enough of a line to show its point, from the move with that index. Empty if it does not go on.
std::string moves_from(const State& before, const RankedLine& line, std::size_t first) {
  constexpr std::size_t least_moves = 6;
  std::vector<std::string> moves = analysis::moves_of(before, line);
  if (moves.size() < 2) return {};
  moves.resize(
      1 + end_of_exchange(before.after(line.turn), line.continuation, first + least_moves - 1));
  return fmt::format("{}", fmt::join(std::span(moves).subspan(first), " "));
}

}  // namespace

/// Version 1.0 signed nothing, so its notes are known by their exact words beside their mark.
void remove_earlier_review(Notes& notes) {
  for (std::string& text : notes.comments) {
    const auto own = find_own_words(text);
    const std::size_t start = text.find(signature);
    const std::size_t end = text.find(']', start);
    if (end == std::string::npos) {
      if (!own || own->length != text.size() || notes.mark != symbol_of(own->mark)) continue;
      notes.mark.clear();
      text.clear();
      continue;
    }
    if (text.substr(start, end - start) == std::string(signature) + notes.mark) notes.mark.clear();
    text.erase(start, end + 1 - start);
    if (const auto words = find_own_words(text)) text.erase(words->start, words->length);
    text = std::string(trimmed(text));
  }
  std::erase(notes.comments, "");
}

std::string comment(Language language, const ReviewedTurn& turn, std::string_view better) {
  if (turn.mark == Mark::none) return {};
  const std::string name = mark_names.at(static_cast<std::size_t>(turn.mark) - 1)(language);
  return error_comment(language, name, 100 * turn.judgement.cost, better);
}

std::vector<std::string> reasons(Language language, const State& before, const ReviewedTurn& turn) {
  if (turn.mark == Mark::none) return {};
  const RankedLine& best = turn.judgement.best_line;
  const RankedLine& played = turn.judgement.played_line;
  std::vector<std::string> sentences;
  const auto add_change = [&](const Change& message, double from, double to) {
    if (percent(from) != percent(to))
      sentences.push_back(
          message(language, side_name(language, before.to_move()), percent(from), percent(to)));
  };
  if (best.doubles && played.doubles) {
    add_change(wins_change, best.chance, played.chance);
    // Where the rules or the score make nothing of a double, the cost is all in the wins.
    if (std::abs(turn.judgement.cost - (best.chance - played.chance)) < 0.001) return sentences;
    if (std::abs(best.doubles->win - played.doubles->win) >= 0.01)
      add_change(double_wins_change, best.doubles->win, played.doubles->win);
    if (std::abs(best.doubles->loss - played.doubles->loss) >= 0.01)
      add_change(double_losses_change, best.doubles->loss, played.doubles->loss);
  }
  // A move that has only let a win slip is not refuted.
  constexpr double still_even = 0.45;
  if (const std::string reply = moves_from(before, played, 1); !reply.empty()) {
    sentences.push_back(
        played.chance < still_even
            ? refutation(language, reply)
            : best_defence(language, side_name(language, other(before.to_move())), reply));
  }
  if (const std::string line = moves_from(before, best, 0); !line.empty())
    sentences.push_back(better_line(language, line));
  return sentences;
}

std::vector<std::string> summary(Language language, const PlayerSummary& player) {
  std::vector<std::string> lines{
      fmt::format("{}, {}, {}", blunders(language, player.blunders),
                  mistakes(language, player.mistakes), inaccuracies(language, player.inaccuracies)),
      skill(language, player.choices, 100 * player.cost)};
  if (const auto level = level_of(player)) {
    lines.push_back(per_choice(language, level_name(language, *level),
                               in_tenths(language, 100 * player.skill.cost_per_choice())));
    if (player.skill.choices < player.choices)
      lines.push_back(choices_counted(language, player.skill.choices));
  }
  if (const auto& dice = player.dice) {
    lines.push_back(luck(language, std::lround(100 * dice->luck)));
    lines.push_back(
        doubles_thrown(language, dice->doubles, in_tenths(language, dice->expected_doubles)));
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

std::string exported(Language language, tavli::record::Replay replay, const Review& review) {
  Game& game = replay.game;
  for (std::size_t index = 0; index < review.turns.size(); ++index) {
    const ReviewedTurn& turn = review.turns[index];
    Notes& notes = game.edit_notes_at(index + 1);
    remove_earlier_review(notes);
    if (turn.mark == Mark::none) continue;
    const bool is_unmarked = notes.shown_mark().empty();
    if (is_unmarked) notes.mark = symbol_of(turn.mark);
    notes.comments.insert(
        notes.comments.begin(),
        fmt::format("{} {}{}]",
                    comment(language, turn, game.state_at(index)->turn_text(turn.judgement.best)),
                    signature, is_unmarked ? notes.mark : "unmarked"));
  }
  return to_text(written(replay));
}

}  // namespace tavli::text::review
