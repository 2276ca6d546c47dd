#include "train/dama.hpp"

#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <ostream>

#include "computer/dama/opponent.hpp"
#include "dama/state.hpp"
#include "train/dama_learner.hpp"
#include "train/journal.hpp"
#include "train/progress.hpp"

namespace tavli::train {
namespace {

using DamaRound = std::vector<DamaLesson>;

/// Each lesson is taught in this many rounds running.
constexpr std::size_t rounds_remembered = 4;

computer::Weights dama_weights_in(const std::string& file, const dama::Rules& rules) {
  return computer::load_weights(file, computer::dama::Features(rules.board).shape());
}

DamaRound play_dama_round(const dama::Rules& rules, const computer::Weights& weights,
                          const DamaPractice& practice, int games, Random random) {
  const computer::dama::Evaluation evaluation(rules.board, weights);
  computer::dama::Table table(16 * practice.nodes);
  const auto search = std::make_unique<computer::dama::Search>(rules, evaluation, table);
  DamaRound lessons;
  for (int game = 0; game < games; ++game) {
    table.age();
    play_dama_game(rules, *search, practice, random.branch(game), lessons);
  }
  return lessons;
}

/// Teaches the lessons in a random order, and gives the root of their mean squared error.
double teach(DamaLearner& learner, const std::deque<DamaRound>& rounds, double rate,
             Random random) {
  DamaRound lessons;
  for (const DamaRound& round : rounds) lessons.insert(lessons.end(), round.begin(), round.end());
  for (std::size_t left = lessons.size(); left > 1; --left) {
    std::swap(lessons[left - 1], lessons[random.below(left)]);
  }
  double squares = 0;
  for (const DamaLesson& lesson : lessons) {
    squares += std::pow(learner.learn(lesson, static_cast<float>(rate)), 2);
  }
  learner.loosen();
  return std::sqrt(squares / static_cast<double>(std::max<std::size_t>(1, lessons.size())));
}

void train_dama(const Call& call) {
  const dama::Rules& rules = dama::rules_of(call.variant(dama::variants()));
  const DamaPractice practice{call.number<std::uint32_t>("nodes", 1), call.real("lambda")};
  const auto total = call.number<std::size_t>("rounds", 1);
  const int games = call.number("games", 1);
  const double rate = call.real("rate");
  const Random random(call.number<std::uint64_t>("seed"));
  const std::string& out = call.text("out");
  Journal journal(call, fmt::format("{} {}, {} rounds of {} games, {} nodes, seed {}", rules.name,
                                    rules.board.size(), total, games, practice.nodes,
                                    call.text("seed")));

  std::size_t done = journal.earlier_lines().size();
  computer::Weights weights = done > 0           ? dama_weights_in(out, rules)
                              : call.has("from") ? dama_weights_in(call.text("from"), rules)
                                                 : computer::dama::material_weights(rules);
  DamaLearner learner(rules.board, weights);
  std::deque<DamaRound> rounds;
  for (Progress progress(call.err(), total, done); done < total; ++done) {
    rounds.push_back(play_dama_round(rules, weights, practice, games, random.branch(2 * done)));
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

Command dama_command() {
  return {"dama",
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
          train_dama};
}

std::unique_ptr<Opponent> make_dama_computer(const Variant& variant, const std::string& weights) {
  if (weights.empty()) return computer::dama::make_opponent(variant);
  return computer::dama::make_opponent_with(variant,
                                            dama_weights_in(weights, dama::rules_of(variant)));
}

std::unique_ptr<Opponent> make_dama_counter(const Variant& variant, const std::string& /*weights*/) {
  return computer::dama::make_opponent_with(
      variant, computer::dama::material_weights(dama::rules_of(variant)));
}

}  // namespace tavli::train
