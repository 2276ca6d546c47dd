#pragma once

#include <memory>
#include <span>

#include "computer/fevga/network.hpp"
#include "core/random.hpp"

namespace tavli::train::fevga {

using namespace computer::fevga;

/// A position, and the chances that the network should give the side about to roll.
struct Lesson {
  Features features;
  Chances target;
};

/// A network of small random weights.
std::unique_ptr<Network> untrained_network(Random random);

/// Improves a network by Adam, on the cross-entropy of the four ways that a game can end.
class Learner {
 public:
  explicit Learner(const Network& start);

  /// Takes one step. Returns the sum of the squared errors in points, from before it.
  double learn(std::span<const Lesson> batch, float rate);
  /// Rounds what has been learned to the player's whole numbers.
  void write_to(Network& network) const;

 private:
  using Floats = Layers<float>;

  TAVLI_FOR_AVX512 double learn_with_avx512(std::span<const Lesson> batch, float rate);
  TAVLI_FOR_AVX2 double learn_with_avx2(std::span<const Lesson> batch, float rate);
  double learn_portably(std::span<const Lesson> batch, float rate);
  float add_gradient(const Lesson& lesson);
  void step_rows(float rate, float batch_size);

  std::unique_ptr<Floats> weights_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> gradients_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> means_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> squares_ = std::make_unique<Floats>();
  /// The second layer by input, so that the forward pass needs no sums across a vector.
  std::array<Floats::Second, first_width> second_by_input_{};
  /// How often each row was used in this batch.
  std::array<float, row_count> uses_{};
  /// How much of the running average of squares is made of real steps.
  float squares_filled_ = 0;
};

}  // namespace tavli::train::fevga
