#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <tavli/core/variant.hpp>

#include "core/opponent.hpp"
#include "train/child.hpp"

namespace tavli::train {

/// One side of a measured game: one of our players at some effort, or an outside program.
class Contestant {
 public:
  /// `description` is as contestant_help() gives it.
  Contestant(const Variant& variant, std::string_view description);

  /// Its turn, or nothing if an outside program's answer is not legal.
  std::optional<Turn> choose(const Situation& situation, std::uint64_t variety);
  /// These two throw BadCall for an outside program.
  Judgement judge(const Situation& situation, const Turn& played);
  /// The points that the roll is worth to the mover above an average one, without looking ahead.
  double luck(const StatePtr& state, Roll roll);

 private:
  Opponent& as_judge();
  std::optional<Turn> ask_outside(const Situation& situation);

  const Variant& variant_;
  Effort effort_;
  std::optional<int> gentle_rung_;
  std::unique_ptr<Opponent> opponent_;
  std::unique_ptr<Child> outside_;
};

std::string contestant_help();

}  // namespace tavli::train
