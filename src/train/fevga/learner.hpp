#pragma once

#include <memory>
#include <span>

#include "train/fevga/lessons.hpp"

namespace tavli::train::fevga {

/// A network of small random weights.
std::unique_ptr<Network> untrained_network(Random random);

/// Improves a network by Adam, on the cross-entropy of the four ways that a game can end.
class Learner {
 public:
  explicit Learner(const Network& start);

  /// Takes one step. Returns the mean squared error in points, from before it.
  double learn(std::span<const Rivals> batch, float rate);
  /// Rounds what has been learned to the player's whole numbers.
  void write_to(Network& network) const;

 private:
  using Floats = Layers<float>;
  using Errors = std::array<float, output_count>;

  /// What the network made of one lesson.
  struct Pass {
    std::array<std::uint16_t, feature_count> rows;
    std::size_t used = 0;  ///< Of the rows.
    Floats::First first;
    Floats::Second second;
    Errors errors;
  };

  TAVLI_FOR_AVX2 double learn_with_avx2(std::span<const Rivals> batch, float rate);
  double learn_portably(std::span<const Rivals> batch, float rate);
  Pass forward(const Lesson& lesson) const;
  /// Gives the sum of the squared errors, in points.
  double add_gradients(const Rivals& rivals);
  void add_gradient(const Pass& pass);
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
  std::vector<Pass> passes_;
};

}  // namespace tavli::train::fevga
