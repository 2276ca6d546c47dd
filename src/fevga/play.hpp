#pragma once

#include <array>
#include <cstdint>

#include <tavli/core/turn.hpp>

#include "fevga/position.hpp"

namespace tavli::fevga {

inline constexpr int most_steps = 4;

/// Where a die takes a checker.
constexpr int landing(int from, int die) { return from > die ? from - die : off; }

/// The steps of a turn, packed for the search. It is left unset unless made with `{}`, so that a
/// list of plays costs nothing to create.
class Play {
 public:
  constexpr int size() const { return size_; }
  constexpr int from(int index) const { return from_[index]; }
  constexpr int to(int index) const { return to_[index]; }

  constexpr void add(int from, int to) {
    from_[size_] = static_cast<std::uint8_t>(from);
    to_[size_++] = static_cast<std::uint8_t>(to);
  }

  constexpr void apply_to(Checkers& checkers) const {
    for (int i = 0; i < size(); ++i) checkers.move(from(i), to(i));
  }
  constexpr Checkers applied_to(Checkers checkers) const {
    apply_to(checkers);
    return checkers;
  }

  Turn as_turn(Roll roll) const {
    Turn turn{.roll = roll};
    for (int i = 0; i < size(); ++i) turn.steps.push_back({place(from(i)), place(to(i))});
    return turn;
  }

 private:
  std::array<std::uint8_t, most_steps> from_;
  std::array<std::uint8_t, most_steps> to_;
  std::uint8_t size_;
};

class PlayList {
 public:
  /// The ways to share four steps among fifteen checkers, so no roll has more results.
  static constexpr std::size_t capacity = 3060;

  std::size_t size() const { return size_; }
  const Play& operator[](std::size_t index) const { return plays_[index]; }
  const Play* begin() const { return plays_.data(); }
  const Play* end() const { return plays_.data() + size_; }

  void clear() { size_ = 0; }
  void push_back(const Play& play) { plays_[size_++] = play; }

 private:
  std::array<Play, capacity> plays_;
  std::size_t size_ = 0;
};

}  // namespace tavli::fevga
