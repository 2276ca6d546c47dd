#include "store/learner.hpp"

#include <algorithm>

#include "store/people.hpp"

namespace tavli::store {
namespace {

constexpr std::size_t most_mistakes = 200;
constexpr std::size_t most_reviews = 500;

template <class Item>
void add_latest(std::vector<Item>& items, const Item& item, std::size_t most) {
  items.push_back(item);
  if (items.size() > most) items.erase(items.begin(), items.end() - static_cast<long>(most));
}

auto find_learner(auto& learners, std::string_view name) {
  return std::ranges::find(learners, person_key(name),
                           [](const Learner& learner) { return person_key(learner.name); });
}

Learner newcomer(const std::vector<Learner>& learners, std::string_view name) {
  if (learners.size() != 1 || !learners.front().name.empty()) return {std::string(name)};
  const Learner& unnamed = learners.front();
  return {.name = std::string(name),
          .mistakes = unnamed.mistakes,
          .reviews = unnamed.reviews,
          .gentle = unnamed.gentle};
}

}  // namespace

Solving Learner::solving(const Variant& variant) const {
  const auto found = std::ranges::find(puzzles, &variant, &Solving::variant);
  return found != puzzles.end() ? *found : Solving{&variant};
}

void Learner::set_solving(Solving solving) {
  const auto found = std::ranges::find(puzzles, solving.variant, &Solving::variant);
  (found != puzzles.end() ? *found : puzzles.emplace_back()) = std::move(solving);
}

std::vector<Mistake>::iterator Learner::find(const Mistake& mistake) {
  return std::ranges::find_if(mistakes, [&mistake](const Mistake& each) {
    return each.variant == mistake.variant && each.played.roll == mistake.played.roll &&
           each.state->position_text() == mistake.state->position_text();
  });
}

bool Learner::has_reviewed(std::uint64_t key) const {
  return std::ranges::count(reviews, key, &ReviewedGame::key) > 0;
}

bool Learner::forget_review(std::uint64_t place) {
  const auto is_there = [place](const ReviewedGame& review) { return review.place == place; };
  return place != 0 && std::erase_if(reviews, is_there) > 0;
}

void Learner::add(const Mistake& mistake) {
  if (find(mistake) == mistakes.end()) add_latest(mistakes, mistake, most_mistakes);
}

void Learner::add(const ReviewedGame& review) {
  if (!has_reviewed(review.key)) add_latest(reviews, review, most_reviews);
}

void Learner::absorb(const Learner& other) {
  lessons.insert(other.lessons.begin(), other.lessons.end());
  for (const Solving& theirs : other.puzzles) {
    Solving both = solving(*theirs.variant);
    both.tenths = std::max(both.tenths, theirs.tenths);
    both.seen.insert(theirs.seen.begin(), theirs.seen.end());
    set_solving(std::move(both));
  }
  for (const Mistake& mistake : other.mistakes) {
    add(mistake);
    if (Mistake& kept = *find(mistake); mistake.due < kept.due) kept = mistake;
  }
  for (const ReviewedGame& review : other.reviews) add(review);
  for (const auto& [game, theirs] : other.gentle) {
    GentleRung& own = gentle.try_emplace(game, theirs).first->second;
    if (theirs.rung > own.rung) own = theirs;
  }
}

Learner Progress::of(std::string_view name) const {
  const auto found = find_learner(learners, name);
  Learner person = found != learners.end() ? *found : newcomer(learners, name);
  const auto unnamed = find_learner(learners, "");
  const auto has_taken_it = [](const Learner& each) {
    return !each.name.empty() && !(each.lessons.empty() && each.puzzles.empty());
  };
  if (unnamed != learners.end() && std::ranges::none_of(learners, has_taken_it)) {
    person.lessons = unnamed->lessons;
    person.puzzles = unnamed->puzzles;
  }
  return person;
}

Learner& Progress::edit(std::string_view name) {
  Learner person = of(name);
  return edit_games(name) = std::move(person);
}

Learner& Progress::edit_games(std::string_view name) {
  const auto found = find_learner(learners, name);
  return found != learners.end() ? *found : learners.emplace_back(newcomer(learners, name));
}

void Progress::rename(std::string_view old_name, std::string_view name) {
  if (chosen && same_person(*chosen, old_name)) chosen = name;
  const auto old = find_learner(learners, old_name);
  const auto taken = find_learner(learners, name);
  if (old == learners.end()) return;
  old->name = name;
  if (taken == learners.end() || taken == old) return;
  // A name that is given up is mostly the earlier one, so its games come first.
  old->absorb(*taken);
  learners.erase(taken);
}

}  // namespace tavli::store
