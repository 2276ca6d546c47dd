#include "train/fevga/learner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tavli::train::fevga {
namespace {

constexpr float one = 1 << binary_places;
constexpr float mean_memory = 0.9F;
constexpr float square_memory = 0.998F;
/// Weights shrink by this much of the rate each step, which keeps the sums well within 16 bits.
constexpr float decay = 0.03F;
/// A play is chosen by how it differs from its rivals, so an error that they share matters less.
constexpr float stress_on_differences = 10;

template <std::size_t size>
void add_scaled(std::array<float, size>& sum, const std::array<float, size>& part, float scale) {
  for (std::size_t i = 0; i < size; ++i) sum[i] += scale * part[i];
}

template <std::size_t size>
void rectify(std::array<float, size>& values) {
  for (float& value : values) value = std::max(value, 0.0F);
}

/// A feature with many values takes smaller steps, since the steps of its values add up.
float step_scale(std::size_t feature) {
  return std::min(1.0F, 7.0F / static_cast<float>(feature_limits[feature]));
}

/// Moves a weight's running averages on by its gradient, clears that, and gives the change to make.
float adam(float& gradient, float& mean, float& square, float rate) {
  // Keeps the rows of rare features from leaping, and unused averages out of the slow subnormals.
  constexpr float damping = 1e-3F;
  constexpr float trace = 1e-15F;
  mean += (1 - mean_memory) * (gradient + trace - mean);
  square += (1 - square_memory) * (gradient * gradient + trace - square);
  gradient = 0;
  return -rate * mean / (std::sqrt(square) + damping);
}

}  // namespace

std::unique_ptr<Network> untrained_network(Random random) {
  auto network = std::make_unique<Network>();
  const auto draw = [&random](double most) {
    return static_cast<std::int16_t>((2 * random.fraction() - 1) * most * one);
  };
  for (std::size_t feature = 0; feature < feature_count; ++feature) {
    for (std::size_t row = first_rows[feature] + 1; row < first_rows[feature + 1]; ++row) {
      for (std::size_t i = 0; i < first_width; ++i) {
        network->rows[row][i] =
            static_cast<std::int16_t>(network->rows[row - 1][i] + draw(0.05 * step_scale(feature)));
      }
    }
  }
  network->first_bias.fill(static_cast<std::int16_t>(one / 4));
  network->second_bias.fill(static_cast<std::int16_t>(one / 4));
  for (auto& row : network->second) std::ranges::generate(row, [&] { return draw(0.15); });
  for (auto& row : network->output) std::ranges::generate(row, [&] { return draw(0.2); });
  return network;
}

Learner::Learner(const Network& start) {
  const auto convert = [](auto& floats, const auto& whole) {
    for (std::size_t i = 0; i < floats.size(); ++i) floats[i] = static_cast<float>(whole[i]) / one;
  };
  each_array(convert, *weights_, start);
}

void Learner::write_to(Network& network) const {
  const auto convert = [](auto& whole, const auto& floats) {
    for (std::size_t i = 0; i < floats.size(); ++i) {
      const float scaled = std::clamp(floats[i] * one, -32767.0F, 32767.0F);
      whole[i] = static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled));
    }
  };
  each_array(convert, network, *weights_);
}

double Learner::learn(std::span<const Rivals> batch, float rate) {
  const Instructions best = best_instructions();
  const bool has_avx2 = best == Instructions::avx2 || best == Instructions::avx512;
  return has_avx2 ? learn_with_avx2(batch, rate) : learn_portably(batch, rate);
}

TAVLI_FOR_AVX2 double Learner::learn_with_avx2(std::span<const Rivals> batch, float rate) {
  return learn_portably(batch, rate);
}

double Learner::learn_portably(std::span<const Rivals> batch, float rate) {
  for (std::size_t i = 0; i < first_width; ++i) {
    for (std::size_t j = 0; j < second_width; ++j) second_by_input_[i][j] = weights_->second[j][i];
  }
  double errors = 0;
  std::size_t lessons = 0;
  for (const Rivals& rivals : batch) {
    errors += add_gradients(rivals);
    lessons += rivals.size();
  }

  squares_filled_ += (1 - square_memory) * (1 - squares_filled_);
  rate *= std::sqrt(squares_filled_);
  step_rows(rate, static_cast<float>(lessons));
  const float kept = 1 - decay * rate;
  const auto step = [rate, kept](auto& weights, auto& gradients, auto& means, auto& squares) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
      weights[i] = kept * weights[i] + adam(gradients[i], means[i], squares[i], rate);
    }
  };
  each_dense_array(step, *weights_, *gradients_, *means_, *squares_);
  return errors / static_cast<double>(std::max<std::size_t>(lessons, 1));
}

double Learner::add_gradients(const Rivals& rivals) {
  passes_.clear();
  Errors shared{};
  for (const Lesson& lesson : rivals) {
    add_scaled(shared, passes_.emplace_back(forward(lesson)).errors,
               1 / static_cast<float>(rivals.size()));
  }
  double squared_errors = 0;
  for (Pass& pass : passes_) {
    squared_errors += std::pow(2 * pass.errors[0] + pass.errors[1] - pass.errors[2], 2);
    for (std::size_t k = 0; k < output_count; ++k) {
      pass.errors[k] += stress_on_differences * (pass.errors[k] - shared[k]);
    }
    add_gradient(pass);
  }
  return squared_errors;
}

Learner::Pass Learner::forward(const Lesson& lesson) const {
  const Floats& weights = *weights_;
  Pass pass;
  for (std::size_t i = 0; i < feature_count; ++i) {
    pass.rows[pass.used] = static_cast<std::uint16_t>(first_rows[i] + lesson.features[i]);
    pass.used += lesson.features[i] > 0 ? 1 : 0;
  }
  const std::span rows(pass.rows.data(), pass.used);

  Floats::First& first = pass.first = weights.first_bias;
  for (const std::size_t row : rows) add_scaled(first, weights.rows[row], 1);
  rectify(first);
  Floats::Second& second = pass.second = weights.second_bias;
  for (std::size_t i = 0; i < first_width; ++i) add_scaled(second, second_by_input_[i], first[i]);
  rectify(second);
  std::array<float, output_count> said{};
  for (std::size_t k = 0; k < output_count; ++k) {
    float log_odds = weights.output_bias[k];
    for (std::size_t j = 0; j < second_width; ++j) log_odds += weights.output[k][j] * second[j];
    said[k] = 1 / (1 + std::exp(-log_odds));
  }

  // A double that can no longer happen is not asked of the network.
  const auto fields = std::bit_cast<FeatureFields>(lesson.features);
  if (fields.waiter.checkers[off] > 0) said[1] = 0;
  if (fields.mover.checkers[off] > 0) said[2] = 0;
  const Chances& target = lesson.target;
  pass.errors = {said[0] - target.win, target.win * said[1] - target.win_double,
                 (1 - target.win) * said[2] - target.lose_double};
  return pass;
}

void Learner::add_gradient(const Pass& pass) {
  const Floats& weights = *weights_;
  Floats& gradients = *gradients_;
  const auto& [rows, used, first, second, errors] = pass;
  Floats::Second second_errors{};
  add_scaled(gradients.output_bias, errors, 1);
  for (std::size_t k = 0; k < output_count; ++k) {
    add_scaled(gradients.output[k], second, errors[k]);
    add_scaled(second_errors, weights.output[k], errors[k]);
  }
  Floats::First first_errors{};
  for (std::size_t j = 0; j < second_width; ++j) {
    if (second[j] == 0) continue;
    gradients.second_bias[j] += second_errors[j];
    add_scaled(gradients.second[j], first, second_errors[j]);
    add_scaled(first_errors, weights.second[j], second_errors[j]);
  }
  for (std::size_t i = 0; i < first_width; ++i)
    first_errors[i] = first[i] > 0 ? first_errors[i] : 0;
  add_scaled(gradients.first_bias, first_errors, 1);
  for (const std::size_t row : std::span(rows.data(), used)) {
    add_scaled(gradients.rows[row], first_errors, 1);
    uses_[row] += 1;
  }
}

// What is learned is not a row but its difference from the row before, so that a lesson about
// three checkers also teaches about four. Each such input is centred on its mean in the batch,
// with the bias making up for it; without that, the common ones would all push the same way.
void Learner::step_rows(float rate, float batch_size) {
  const Floats::First total = gradients_->first_bias;
  const float kept = 1 - decay * rate;
  for (std::size_t feature = 0; feature < feature_count; ++feature) {
    const std::size_t zero = first_rows[feature];
    const std::size_t last = first_rows[feature + 1] - 1;
    for (std::size_t row = last - 1; row > zero; --row) {
      add_scaled(gradients_->rows[row], gradients_->rows[row + 1], 1);
      uses_[row] += uses_[row + 1];
    }
    const float feature_rate = rate * step_scale(feature);
    Floats::First shift{};
    for (std::size_t row = zero + 1; row <= last; ++row) {
      const float share = std::exchange(uses_[row], 0) / batch_size;
      Floats::First& gradients = gradients_->rows[row];
      add_scaled(gradients, total, -share);
      Floats::First change;
      for (std::size_t i = 0; i < first_width; ++i) {
        change[i] = adam(gradients[i], means_->rows[row][i], squares_->rows[row][i], feature_rate);
      }
      add_scaled(shift, change, 1);
      Floats::First& weights = weights_->rows[row];
      for (std::size_t i = 0; i < first_width; ++i) weights[i] = kept * weights[i] + shift[i];
      add_scaled(weights_->first_bias, change, -share);
    }
  }
}

}  // namespace tavli::train::fevga
