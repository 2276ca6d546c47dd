#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <ostream>

#include "fevga/state.hpp"
#include "train/fevga/learner.hpp"
#include "train/journal.hpp"

namespace tavli::train::fevga {
namespace {

/// The games that are played with one set of weights, and whose lessons are shuffled together.
constexpr std::uint32_t games_a_round = 50;

enum class Method : std::uint8_t { outcomes, choices };

/// Everything that decides the outcome of a run, apart from the network that it starts with.
struct Plan {
  const Rules& rules;
  Method method{};
  std::uint32_t seed = 0;
  std::uint32_t games = 0;
  std::uint32_t games_a_stage = 0;
  float rate = 0;
  float lambda = 0;
  std::uint32_t turns = 0;

  float share_left(std::uint32_t done) const {
    return 1 - static_cast<float>(done) / static_cast<float>(games);
  }
  float rate_after(std::uint32_t done) const { return rate * share_left(done); }
  float lambda_after(std::uint32_t done) const { return lambda * (1 + share_left(done)) / 2; }
  std::size_t batch_size() const { return method == Method::outcomes ? 512 : 128; }
};

/// The network at the end of a stage. Each stage starts its learner afresh from that alone, so a
/// run that is interrupted ends with the same weights as one that is not.
class Checkpoint {
 public:
  Checkpoint(const std::string& out, const Plan& plan)
      : file_(out + ".checkpoint"), shape_(network_shape()) {
    shape_.insert(shape_.end(), {static_cast<std::uint32_t>(plan.rules.head),
                                 static_cast<std::uint32_t>(plan.rules.primes),
                                 static_cast<std::uint32_t>(plan.method), plan.seed, plan.games,
                                 plan.games_a_stage, std::bit_cast<std::uint32_t>(plan.rate),
                                 std::bit_cast<std::uint32_t>(plan.lambda), plan.turns});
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

/// Choices are costly to make, so the latest are kept, and each is taught about three times.
class Revision {
 public:
  /// Takes in new lessons, and gives those to teach now.
  std::vector<Rivals> after(const std::vector<Rivals>& lessons, Random& random) {
    kept_.insert(kept_.end(), lessons.begin(), lessons.end());
    while (kept_.size() > most_kept) kept_.pop_front();
    // While few are kept, teaching them often would only have them learned by heart.
    std::vector<Rivals> drawn((lessons.size() * std::min(kept_.size(), 3 * few) + few - 1) / few);
    for (Rivals& each : drawn) each = kept_[random.below(kept_.size())];
    return drawn;
  }

 private:
  static constexpr std::size_t few = 10'000;
  static constexpr std::size_t most_kept = 100'000;

  std::deque<Rivals> kept_;
};

/// Teaches the lessons in a random order, and gives the root of their mean squared error.
double teach(Learner& learner, std::vector<Rivals> lessons, std::size_t batch_size, float rate,
             Random& random) {
  for (std::size_t left = lessons.size(); left > 1; --left) {
    std::swap(lessons[left - 1], lessons[random.below(left)]);
  }
  double errors = 0;
  const std::size_t batches = (lessons.size() + batch_size - 1) / batch_size;
  for (std::size_t batch = 0; batch < batches; ++batch) {
    const std::size_t first = lessons.size() * batch / batches;
    const std::size_t size = lessons.size() * (batch + 1) / batches - first;
    errors +=
        learner.learn(std::span(lessons).subspan(first, size), rate) / static_cast<double>(batches);
  }
  return std::sqrt(errors);
}

void train_stage(const Plan& plan, std::uint32_t stage, Network& network, Progress& progress) {
  Learner learner(network);
  Revision revision;
  const std::uint32_t end = std::min(plan.games, (stage + 1) * plan.games_a_stage);
  for (std::uint32_t done = stage * plan.games_a_stage; done < end;) {
    Random random = Random(plan.seed).branch(done);
    const float rate = plan.rate_after(done);
    Evaluator evaluator(plan.rules, network);
    std::vector<Rivals> lessons;
    for (const std::uint32_t last = std::min(end, done + games_a_round); done < last; ++done) {
      if (plan.method == Method::choices) {
        play_for_choices(evaluator, random.branch(done), plan.turns, lessons);
      } else {
        play_for_outcomes(evaluator, random.branch(done), plan.lambda_after(done), lessons);
      }
    }
    if (plan.method == Method::choices) lessons = revision.after(lessons, random);
    const Chances start = evaluator.chances(starting_position(Side::white));
    const double error = teach(learner, std::move(lessons), plan.batch_size(), rate, random);
    learner.write_to(network);
    if (!progress.is_due()) continue;
    progress.show(
        done, fmt::format("error {:.3f} points; the starter wins {:.1f}%; {:.1f}% are double",
                          error, 100 * start.win, 100 * (start.win_double + start.lose_double)));
  }
}

Method method_from(const Invocation& call) {
  if (call.text("method") == "outcomes") return Method::outcomes;
  if (call.text("method") == "choices") return Method::choices;
  throw BadCall("--method takes outcomes or choices.");
}

float fraction_from(const Invocation& call, std::string_view name) {
  const double value = call.real(name);
  if (value >= 0 && value <= 1) return static_cast<float>(value);
  throw BadCall(fmt::format("--{} takes a number from 0 to 1.", name));
}

std::uint32_t turns_from(const Invocation& call) {
  const auto turns = call.number<std::uint32_t>("turns", 1);
  if (turns <= Run{}.size()) return turns;
  throw BadCall(fmt::format("--turns takes a number from 1 to {}.", Run{}.size()));
}

void run_training(const Invocation& call) {
  const auto games = static_cast<std::uint32_t>(call.number("games", 1));
  const auto stages = std::min<std::uint32_t>(games, call.number<std::uint16_t>("stages", 1));
  const Plan plan{.rules = rules_of(call.variant(variants())),
                  .method = method_from(call),
                  .seed = call.number<std::uint32_t>("seed"),
                  .games = games,
                  .games_a_stage = (games + stages - 1) / stages,
                  .rate = fraction_from(call, "rate"),
                  .lambda = fraction_from(call, "lambda"),
                  .turns = turns_from(call)};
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
           {"method", "outcomes", "Learn from outcomes by TD(λ), or from choices by looking ahead"},
           {"games", "100000", "How many games to play"},
           {"rate", "0.002", "The learning rate at first; it falls to nothing"},
           {"lambda", "0.8", "The λ of TD(λ) at first; it falls to half"},
           {"turns", "1", "How far the choices are followed"},
           {"stages", "20", "How many checkpoints to save on the way"},
           {"seed", "1", "Decides the dice and the random weights"}},
          run_training,
          "Give the same command again to go on from the last checkpoint.\n"};
}

}  // namespace tavli::train::fevga
