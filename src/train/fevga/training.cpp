#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <ostream>

#include "computer/fevga/evaluator.hpp"
#include "core/both.hpp"
#include "fevga/state.hpp"
#include "train/fevga/learner.hpp"
#include "train/journal.hpp"

namespace tavli::train::fevga {
namespace {

/// People reach positions that good play never would, so in some games a side plays at random
/// now and then: up to this often.
constexpr double most_carelessness = 0.3;
constexpr double careless_share = 0.15;

struct Visit {
  Position position;
  Chances best;
  bool played_best = true;
};

/// Plays one game against itself, and adds a lesson for each position, by TD(λ): the chances
/// after the best play, mixed by `lambda` with the lesson of the position that followed.
void play_for_lessons(Evaluator& evaluator, Random random, float lambda,
                      std::vector<Lesson>& lessons) {
  BySide<double> carelessness;
  for (double& each : carelessness.values) {
    if (random.fraction() < careless_share) each = most_carelessness * random.fraction();
  }
  const auto die = [&random] { return 1 + static_cast<int>(random.below(die_faces)); };

  std::vector<Visit> visits;
  for (Position position = starting_position(Side::white); !position.is_over();) {
    const Roll roll{die(), die()};
    Candidate chosen = evaluator.best_play(position, roll, {});
    const bool is_careful = random.fraction() >= carelessness[position.to_move];
    visits.push_back({position, chosen.chances, is_careful});
    if (!is_careful) {
      const std::vector<Candidate> all = evaluator.candidates(position, roll);
      chosen = all[random.below(all.size())];
    }
    position = after(position, chosen.play);
  }

  std::optional<Chances> next;
  for (; !visits.empty(); visits.pop_back()) {
    const auto& visit = visits.back();
    const Position& position = visit.position;
    // The bear-off tables answer for these, so the network need not.
    if (position.mover.all_home() && position.waiter.all_home()) continue;
    const float ahead = visit.played_best && next ? lambda : 0;
    Chances target;
    target.add(visit.best, 1 - ahead);
    target.add(next.value_or(Chances{}).reversed(), ahead);
    lessons.push_back({features_of(position), target});
    next = target;
  }
}

/// The games that are played with one set of weights, and whose lessons are shuffled together.
constexpr std::uint32_t games_a_round = 50;
constexpr std::size_t lessons_a_batch = 512;

/// Everything that decides the outcome of a run, apart from the network that it starts with.
struct Plan {
  const Rules& rules;
  std::uint32_t seed = 0;
  std::uint32_t games = 0;
  std::uint32_t games_a_stage = 0;
  float rate = 0;
  float lambda = 0;

  float share_left(std::uint32_t done) const {
    return 1 - static_cast<float>(done) / static_cast<float>(games);
  }
  float rate_after(std::uint32_t done) const { return rate * share_left(done); }
  float lambda_after(std::uint32_t done) const { return lambda * (1 + share_left(done)) / 2; }
};

/// The network at the end of a stage. Each stage starts its learner afresh from that alone, so a
/// run that is interrupted ends with the same weights as one that is not.
class Checkpoint {
 public:
  Checkpoint(const std::string& out, const Plan& plan)
      : file_(out + ".checkpoint"), shape_(network_shape()) {
    shape_.insert(
        shape_.end(),
        {static_cast<std::uint32_t>(plan.rules.head), static_cast<std::uint32_t>(plan.rules.primes),
         plan.seed, plan.games, plan.games_a_stage, std::bit_cast<std::uint32_t>(plan.rate),
         std::bit_cast<std::uint32_t>(plan.lambda)});
  }

  /// Returns the stages done, and leaves the network alone if there are none.
  std::uint32_t load(Network& network) const {
    if (!std::filesystem::exists(file_)) return 0;
    try {
      const computer::Weights weights = computer::load_weights(file_, shape_);
      network = *to_network(weights);
      return static_cast<std::uint16_t>(weights.values.back());
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(
          fmt::format("The checkpoint is not of this run. Give the same options, or delete it. {}",
                      error.what()));
    }
  }

  void save(const Network& network, std::uint32_t stages) const {
    computer::Weights weights{shape_, to_weights(network).values};
    weights.values.push_back(static_cast<std::int16_t>(stages));
    computer::save_weights(file_, weights);
  }

  void remove() const { std::filesystem::remove(file_); }

 private:
  std::filesystem::path file_;
  computer::Shape shape_;
};

void train_stage(const Plan& plan, std::uint32_t stage, Network& network, Progress& progress) {
  Learner learner(network);
  std::vector<Lesson> lessons;
  const std::uint32_t end = std::min(plan.games, (stage + 1) * plan.games_a_stage);
  for (std::uint32_t done = stage * plan.games_a_stage; done < end;) {
    Random random = Random(plan.seed).branch(done);
    const float rate = plan.rate_after(done);
    Evaluator evaluator(plan.rules, network);
    lessons.clear();
    for (const std::uint32_t last = std::min(end, done + games_a_round); done < last; ++done) {
      play_for_lessons(evaluator, random.branch(done), plan.lambda_after(done), lessons);
    }
    for (std::size_t left = lessons.size(); left > 1; --left) {
      std::swap(lessons[left - 1], lessons[random.below(left)]);
    }
    const Chances start = evaluator.chances(starting_position(Side::white));

    double errors = 0;
    const std::size_t batches = lessons.size() / lessons_a_batch + 1;
    for (std::size_t batch = 0; batch < batches; ++batch) {
      const std::size_t first = lessons.size() * batch / batches;
      const std::size_t size = lessons.size() * (batch + 1) / batches - first;
      errors += learner.learn(std::span(lessons).subspan(first, size), rate);
    }
    learner.write_to(network);
    if (!progress.is_due()) continue;
    progress.show(
        done, fmt::format("error {:.3f} points; the starter wins {:.1f}%; {:.1f}% are double",
                          std::sqrt(errors / static_cast<double>(lessons.size())), 100 * start.win,
                          100 * (start.win_double + start.lose_double)));
  }
}

float fraction_from(const Invocation& call, std::string_view name) {
  const double value = call.real(name);
  if (value >= 0 && value <= 1) return static_cast<float>(value);
  throw BadCall(fmt::format("--{} takes a number from 0 to 1.", name));
}

void run_training(const Invocation& call) {
  const auto games = static_cast<std::uint32_t>(call.number("games", 1));
  const auto stages = std::min<std::uint32_t>(games, call.number<std::uint16_t>("stages", 1));
  const Plan plan{.rules = rules_of(call.variant(variants())),
                  .seed = call.number<std::uint32_t>("seed"),
                  .games = games,
                  .games_a_stage = (games + stages - 1) / stages,
                  .rate = fraction_from(call, "rate"),
                  .lambda = fraction_from(call, "lambda")};
  const std::string& out = call.text("out");
  const std::unique_ptr<Network> network =
      call.has("from") ? to_network(computer::load_weights(call.text("from"), network_shape()))
                       : untrained_network(Random(plan.seed));

  const Checkpoint checkpoint(out, plan);
  std::uint32_t stage = checkpoint.load(*network);
  Progress progress(call.err(), games, std::min(games, stage * plan.games_a_stage));
  for (; stage * plan.games_a_stage < games; ++stage) {
    checkpoint.save(*network, stage);
    train_stage(plan, stage, *network, progress);
  }
  computer::save_weights(out, to_weights(*network));
  checkpoint.remove();
  call.out() << fmt::format("{}: {} games of {}\n", out, games, plan.rules.name);
}

}  // namespace

Command training_command() {
  return {"fevga",
          "Train a Fevga network by self-play",
          {{"rules", "head", "The rule set"},
           {"out", "", "The file of weights to write"},
           {"from", "", "Weights to start with, instead of random ones"},
           {"games", "100000", "How many games to play"},
           {"rate", "0.002", "The learning rate at first; it falls to nothing"},
           {"lambda", "0.8", "The λ of TD(λ) at first; it falls to half"},
           {"stages", "20", "How many checkpoints to save on the way"},
           {"seed", "1", "Decides the dice and the random weights"}},
          run_training,
          "Give the same command again to go on from the last checkpoint.\n"};
}

}  // namespace tavli::train::fevga
