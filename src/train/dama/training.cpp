#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <ostream>

#include "dama/state.hpp"
#include "train/dama/learner.hpp"
#include "train/journal.hpp"

namespace tavli::train::dama {
namespace {

using Round = std::vector<Lesson>;

/// Each lesson is taught in this many rounds running.
constexpr std::size_t rounds_remembered = 4;

Round play_round(const Rules& rules, const computer::Weights& weights, const Practice& practice,
                 int games, Random random) {
  const Evaluation evaluation(rules.board, weights);
  TranspositionTable table(16 * practice.nodes);
  const auto search = std::make_unique<Search>(rules, evaluation, table);
  Round lessons;
  for (int game = 0; game < games; ++game) {
    table.age();
    practise(rules, *search, practice, random.branch(game), lessons);
  }
  return lessons;
}

/// Teaches the lessons in a random order, and gives the root of their mean squared error.
double teach(Learner& learner, const std::deque<Round>& rounds, double rate, Random random) {
  Round lessons;
  for (const Round& round : rounds) lessons.insert(lessons.end(), round.begin(), round.end());
  for (std::size_t left = lessons.size(); left > 1; --left) {
    std::swap(lessons[left - 1], lessons[random.below(left)]);
  }
  double squares = 0;
  for (const Lesson& lesson : lessons) {
    squares += std::pow(learner.learn(lesson, static_cast<float>(rate)), 2);
  }
  learner.loosen();
  return std::sqrt(squares / static_cast<double>(std::max<std::size_t>(1, lessons.size())));
}

void run_training(const Invocation& call) {
  const Rules& rules = rules_of(call.variant(variants()));
  const Practice practice{call.number<std::uint32_t>("nodes", 1), call.real("lambda")};
  const auto total = call.number<std::size_t>("rounds", 1);
  const int games = call.number("games", 1);
  const double rate = call.real("rate");
  const Random random(call.number<std::uint64_t>("seed"));
  const std::string& out = call.text("out");
  Journal journal(call,
                  fmt::format("{} {}, {} rounds of {} games, {} nodes, seed {}", rules.name,
                              rules.board.size(), total, games, practice.nodes, call.text("seed")));

  std::size_t done = journal.earlier_lines().size();
  computer::Weights weights =
      done > 0           ? computer::load_weights(out, Features(rules.board).shape())
      : call.has("from") ? computer::load_weights(call.text("from"), Features(rules.board).shape())
                         : material_weights(rules);
  Learner learner(rules.board, weights);
  std::deque<Round> rounds;
  for (Progress progress(call.err(), total, done); done < total; ++done) {
    rounds.push_back(play_round(rules, weights, practice, games, random.branch(2 * done)));
    if (rounds.size() > rounds_remembered) rounds.pop_front();
    // The steps shrink through the second half, to let the noise settle.
    const double left = static_cast<double>(total - done) / static_cast<double>(total);
    const double error =
        teach(learner, rounds, rate * std::min(1.0, 2 * left), random.branch(2 * done + 1));
    weights = learner.weights();
    computer::save_weights(out, weights);
    const std::string news = fmt::format("{} lessons, error {:.4f}", rounds.back().size(), error);
    journal.add(news);
    if (progress.is_due()) progress.show(done + 1, news);
  }
  call.out() << fmt::format("{} games played; the weights are in {}\n", total * games, out);
}

}  // namespace

Command training_command() {
  return {
      "dama",
      "Learn a Dama evaluation by self-play",
      {{"rules", "greek", "The rule set"},
       {"size", "", "The size of the board"},
       {"out", "", "The file for the weights, written after every round"},
       {"from", "", "Weights to start from, instead of counting material"},
       {"rounds", "40", "How many times to play and then learn"},
       {"games", "2000", "The games in a round"},
       {"nodes", "100", "No deeper search of a move is begun after this many nodes"},
       {"lambda", "0.8", "How far ahead a position is judged: 0 by its search, 1 by the result"},
       {"rate", "0.03", "The size of the learning steps"},
       {"seed", "1", "Decides the games"},
       Journal::parameter},
      run_training};
}

}  // namespace tavli::train::dama
