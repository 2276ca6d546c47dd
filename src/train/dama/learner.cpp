#include "train/dama/learner.hpp"

#include <algorithm>
#include <cmath>

#include "computer/dama/value.hpp"

namespace tavli::train::dama {
namespace {

/// A small factor makes a term slow to move, and so leaves most of the work to the shared ones.
constexpr float own_factor = 0.5F;
constexpr float first_gradients = 8;

/// A window as the other side sees it: turned round, with the colours exchanged.
int opposite_window(int state) {
  int opposite = 0;
  for (int square = 0; square < 8; ++square, state /= 3) {
    opposite = 3 * opposite + (3 - state % 3) % 3;
  }
  return opposite;
}

}  // namespace

Learner::Learner(const Board& board, const computer::Weights& start)
    : features_(board), terms_(features_.slot_count()), ties_(terms_.size()) {
  for (Slot slot = 0; slot < features_.slot_count(); ++slot) {
    const bool has_opposite = slot >= Features::window_slots && slot < features_.material_slots();
    const float factor = has_opposite ? own_factor : 1;
    ties_[slot][0] = {slot, factor};
    terms_[slot].opening = static_cast<float>(start.values.at(2 * slot)) / value_unit / factor;
    terms_[slot].ending = static_cast<float>(start.values.at(2 * slot + 1)) / value_unit / factor;
  }
  tie_windows();
  tie_pairs();
}

int Learner::add_terms(int count) {
  terms_.resize(terms_.size() + count);
  return static_cast<int>(terms_.size()) - count;
}

void Learner::tie_opposites(Slot slot, Slot opposite) {
  if (slot >= opposite) return;
  const int shared = add_terms(1);
  ties_[slot][1] = {shared, 1};
  ties_[opposite][1] = {shared, -1};
}

void Learner::tie_windows() {
  constexpr int half = Features::half_window_states;
  const int across = features_.windows_across();
  const int windows = across * across;
  const int halves = add_terms((windows + across) * half);
  const auto slot_of = [](int window, int state) {
    return Features::window_slots + window * Features::window_states + state;
  };
  for (int window = 0; window < windows; ++window) {
    for (int state = 0; state < Features::window_states; ++state) {
      const Slot slot = slot_of(window, state);
      tie_opposites(slot, slot_of(windows - 1 - window, opposite_window(state)));
      ties_[slot][2] = {halves + window * half + state / half, 1};
      ties_[slot][3] = {halves + (window + across) * half + state % half, 1};
    }
  }
}

void Learner::tie_pairs() {
  const Board& board = features_.board();
  const int places = board.places();
  const int span = 2 * board.size();
  const int distances = add_terms(Features::pair_kinds * span * span);
  for (int kind = 0; kind < Features::pair_kinds; ++kind) {
    for (int king = 0; king < places; ++king) {
      for (int piece = 0; piece < places; ++piece) {
        const Slot slot = features_.pair_slot(kind, king, piece);
        tie_opposites(slot, features_.pair_slot(kind ^ Features::both_owners, places - 1 - king,
                                                places - 1 - piece));
        const Cell from = board.cell(place(king + 1));
        const Cell to = board.cell(place(piece + 1));
        const int rows = to.row - from.row + board.size();
        const int columns = std::abs(to.column - from.column);
        ties_[slot][2] = {distances + (kind * span + rows) * span + columns, own_factor};
      }
    }
  }
}

float Learner::learn(const Lesson& lesson, float rate) {
  active_.clear();
  const auto [phase, slot] = features_.visit(lesson.position, [&](Slot each, int times) {
    for (const Tie& tie : ties_[each]) {
      if (tie.factor != 0) active_.push_back({tie.term, tie.factor * static_cast<float>(times)});
    }
  });
  const float early = static_cast<float>(phase) / static_cast<float>(features_.full_phase());
  float opening = 0;
  float ending = 0;
  for (const auto [term, factor] : active_) {
    opening += terms_[term].opening * factor;
    ending += terms_[term].ending * factor;
  }
  const float sum = std::lerp(ending, opening, early);
  Term& material = terms_[slot];
  const float scale = 1 + material.ending;
  const float error = 1 / (1 + std::exp(-sum * scale - material.opening)) - lesson.share;

  const auto descend = [rate](Term& term, float gradient, float to_opening, float to_ending) {
    term.gradients += gradient * gradient;
    const float step = rate * gradient / std::sqrt(term.gradients + first_gradients);
    term.opening -= step * to_opening;
    term.ending -= step * to_ending;
  };
  for (const auto [term, factor] : active_) {
    descend(terms_[term], error * scale * factor, early, 1 - early);
  }
  descend(material, error, 2, sum / 2);
  material.ending = std::clamp(material.ending, -0.9F, 1.0F);
  return error;
}

void Learner::loosen() {
  for (Term& term : terms_) term.gradients *= 0.9F;
}

computer::Weights Learner::weights() const {
  computer::Weights weights{features_.shape()};
  for (const auto& ties : ties_) {
    for (const auto phase : {&Term::opening, &Term::ending}) {
      float sum = 0;
      for (const auto [term, factor] : ties) sum += terms_[term].*phase * factor;
      weights.values.push_back(static_cast<std::int16_t>(std::lround(sum * value_unit)));
    }
  }
  return weights;
}

}  // namespace tavli::train::dama
