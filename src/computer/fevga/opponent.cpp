#include "computer/fevga/opponent.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "computer/fevga/evaluator.hpp"
#include "computer/fevga/ranking.hpp"
#include "computer/fevga/rollout.hpp"
#include "computer/fevga/search.hpp"
#include "fevga/state.hpp"

namespace tavli::computer::fevga {
namespace {

/// The plays that are looked at one turn ahead, two turns ahead, and so on.
constexpr std::array filters{Filter{16, 0.16}, Filter{5, 0.05}, Filter{4, 0.025}, Filter{2, 0.01}};

/// The plays that get that round of sampled dice. The margin shrinks as the luck evens out.
Filter filter_for_round(int round) {
  return round == 0 ? Filter{8, 0.1} : Filter{4, 0.05 / std::sqrt(round)};
}

constexpr int most_rounds = 100;

struct Skill {
  int depth = 0;
  double blur = 0;
};

constexpr std::array skills{Skill{0, 0.25}, Skill{0, 0.12}, Skill{0, 0.06}, Skill{1, 0.025},
                            Skill{filters.size(), 0}};

constexpr int review_depth = 2;
constexpr std::size_t games_a_batch = 50;
/// The part of its time that a search may use. The rest is for giving the answer.
constexpr double usable_time = 0.95;

/// Sums of floats can stray just past the ends.
double as_chance(float chance) { return std::clamp(chance, 0.0F, 1.0F); }

/// The plays of one roll that are still in the running, the best first.
class Shortlist {
 public:
  Shortlist(const Situation& situation, const AnalysisLimits& limits, Evaluator& evaluator,
            Stakes stakes, Blur blur)
      : state_(*situation.state),
        limits_(limits),
        position_(position_of(state_)),
        roll_(situation.roll.value_or(Roll{})),
        stakes_(stakes),
        ranking_(position_, stakes, blur),
        candidates_(evaluator.candidates(position_, roll_)) {
    if (limits.also) also_ = position_during(state_, *limits.also).mover;
    std::vector<Checkers> allowed;
    allowed.reserve(limits.only.size());
    for (const Turn& turn : limits.only) allowed.push_back(position_during(state_, turn).mover);
    std::erase_if(candidates_, [&](const Candidate& each) {
      return !allowed.empty() && !is_also(each) &&
             std::ranges::count(allowed, result_of(each)) == 0;
    });
    ranking_.sort(candidates_);
  }

  std::size_t size() const { return candidates_.size(); }

  /// Drops the plays that are not worth a closer look.
  void narrow() {
    const auto also =
        std::ranges::find_if(candidates_, [&](const auto& each) { return is_also(each); });
    const auto kept = also != candidates_.end() ? std::optional(*also) : std::nullopt;
    Filter filter = filters.at(depth_);
    // The network's error does not cancel there, since the tables judge some of the plays.
    if (is_late_race(position_) && !is_plain_bear_off(position_)) filter.margin *= 3;
    ranking_.narrow(candidates_, filter, wanted());
    if (!kept) return;
    // It goes first, so that it is judged even if time runs out, and wins a tie.
    std::erase_if(candidates_, [&](const Candidate& each) { return is_also(each); });
    candidates_.insert(candidates_.begin(), *kept);
  }

  /// Looks one turn further. Returns false, and changes no chances, if too few plays were done.
  bool deepen(const Search& search) {
    std::vector<Candidate> deeper = candidates_;
    deeper.resize(search.deepen(position_, deeper, depth_ + 1));
    const bool enough = deeper.size() >= std::min(wanted() + (also_ ? 1 : 0), size());
    if (enough) {
      candidates_ = std::move(deeper);
      ++depth_;
    }
    ranking_.sort(candidates_);
    return enough;
  }

  /// Follows the plays further with sampled dice, until one is left, the game is as good as
  /// decided, or the budget runs out.
  void choose_by_sampling(const Search& search) {
    // The tables leave nothing to find out about bearing off.
    if (is_plain_bear_off(position_)) return;
    for (int round = 0; round < most_rounds; ++round) {
      ranking_.narrow(candidates_, filter_for_round(round), 1);
      if (size() == 1 || candidates_.front().chances.settled()) return;
      candidates_.resize(std::max<std::size_t>(search.sample(position_, candidates_, round), 1));
      ranking_.sort(candidates_);
    }
  }

  /// Keeps only the plays that have a line, and gives the positions after them.
  std::vector<Position> settle() {
    const auto rest = candidates_.begin() + static_cast<std::ptrdiff_t>(std::min(wanted(), size()));
    candidates_.erase(std::remove_if(rest, candidates_.end(),
                                     [&](const Candidate& each) { return !is_also(each); }),
                      candidates_.end());
    std::vector<Position> positions;
    positions.reserve(size());
    for (const Candidate& each : candidates_) positions.push_back(after(position_, each.play));
    return positions;
  }

  /// The settled plays, ranked by their rollout.
  std::vector<RankedLine> lines(const Rollout& rollout) const {
    std::vector<Candidate> rolled = candidates_;
    for (std::size_t i = 0; i < size(); ++i) rolled[i].chances = rollout.chances(i);
    const auto worth = [&](const Candidate& each) { return stakes_.worth(each.chances); };
    const auto best = std::ranges::max_element(rolled, {}, worth);
    std::vector<RankedLine> lines;
    for (const Candidate& each : rolled) {
      const Margins margins = rollout.margins(lines.size(), best - rolled.begin());
      lines.emplace_back(line_of(each, *best)).margins = margins;
    }
    std::ranges::stable_sort(lines, {}, &RankedLine::cost);
    return lines;
  }

  std::vector<RankedLine> lines() const {
    std::vector<RankedLine> lines;
    for (const Candidate& each : candidates_) {
      if (lines.size() >= wanted() && !is_also(each)) continue;
      RankedLine line = line_of(each, candidates_.front());
      // The ranking also prefers haste, which must not make a list of costs run backwards.
      if (!lines.empty() && !is_also(each)) line.cost = std::max(line.cost, lines.back().cost);
      lines.push_back(std::move(line));
    }
    return lines;
  }

 private:
  RankedLine line_of(const Candidate& each, const Candidate& best) const {
    const auto [win, win_double, lose_double] = each.chances;
    const float worth = stakes_.worth(each.chances);
    RankedLine line{
        .turn = is_also(each) && limits_.also ? *limits_.also : each.play.as_turn(roll_),
        .depth = depth_,
        .chance = as_chance(win),
        .cost = std::max(0.0F, (stakes_.worth(best.chances) - worth) / 2),
        .score = worth};
    if (rules_of(state_).double_wins == DoubleWins::count)
      line.doubles = {as_chance(win_double), as_chance(lose_double)};
    if (result_of(each).all_off()) line.forced = {state_.to_move(), 1};
    return line;
  }

  std::size_t wanted() const { return std::max<std::size_t>(limits_.lines, 1); }
  Checkers result_of(const Candidate& each) const { return each.play.applied_to(position_.mover); }
  bool is_also(const Candidate& each) const { return also_ && result_of(each) == *also_; }

  const State& state_;
  const AnalysisLimits& limits_;
  const Position& position_;
  Roll roll_;
  Stakes stakes_;
  Ranking ranking_;
  std::vector<Candidate> candidates_;
  std::optional<Checkers> also_;
  int depth_ = 0;
};

class NetworkPlayer final : public Opponent {
 public:
  NetworkPlayer(const Rules& rules, std::shared_ptr<const Network> network)
      : network_(std::move(network)), evaluator_(rules, *network_) {}

  Analysis analyse(const Situation& situation, const AnalysisLimits& limits,
                   const std::stop_token& stop, const AnalysisProgress& progress) override {
    Budget budget(stop, limits.time ? std::optional(usable_time * *limits.time) : std::nullopt,
                  limits.nodes);
    const Stakes stakes = stakes_in(situation);
    const Skill skill = skills.at(number(limits.level) - 1);
    const bool usual_review = limits.purpose == Purpose::review && !limits.time && !limits.nodes;
    const bool only_chooses = limits.purpose == Purpose::play;
    const bool samples = only_chooses && limits.level == Level::master && !limits.depth;
    const int full_depth = samples ? 1 : skill.depth;
    const int usual_depth = usual_review ? review_depth + limits.effort : full_depth;
    const int most_depth = std::min(skill.depth, limits.depth.value_or(usual_depth));
    const Search search(evaluator_, stakes, budget, limits.threads);

    Shortlist plays(situation, limits, evaluator_, stakes,
                    only_chooses ? Blur{skill.blur, limits.variety.value_or(0)} : Blur{});
    const auto analysis = [&, first = plays.size()] {
      return Analysis{plays.lines(), first + budget.spent()};
    };
    if (progress) progress(analysis());
    for (int depth = 1; depth <= most_depth; ++depth) {
      plays.narrow();
      if ((only_chooses && plays.size() == 1) || !plays.deepen(search)) break;
      if (progress) progress(analysis());
    }
    if (samples) plays.choose_by_sampling(search);
    Analysis found = analysis();
    if (limits.rollout == 0) return found;

    Rollout rollout(evaluator_, plays.settle(), stakes, Random(limits.variety.value_or(0)),
                    limits.threads);
    while (found.games < limits.rollout &&
           rollout.play(std::min(games_a_batch, limits.rollout - found.games), stop)) {
      found = {plays.lines(rollout), found.nodes, rollout.games()};
      if (progress) progress(found);
    }
    return found;
  }

  /// Every roll is valued in the same way, so that luck averages zero.
  double luck(const Situation& situation, const std::stop_token& stop) override {
    const Position& position = position_of(*situation.state);
    const Stakes stakes = stakes_in(situation);
    std::array<Candidate, all_rolls.size()> plays;
    for (std::size_t i = 0; i < plays.size(); ++i) {
      plays[i] = evaluator_.best_play(position, all_rolls[i], stakes);
    }
    Budget budget(stop);
    Search(evaluator_, stakes, budget).deepen(position, plays, 1);
    const Roll thrown = situation.roll.value_or(Roll{}).high_first();
    const double got =
        as_chance(plays[std::ranges::find(all_rolls, thrown) - all_rolls.begin()].chances.win);
    double gain = 0;
    for (std::size_t i = 0; i < plays.size(); ++i) {
      gain += all_rolls[i].ways() * (got - as_chance(plays[i].chances.win));
    }
    return gain / (die_faces * die_faces);
  }

 private:
  Stakes stakes_in(const Situation& situation) {
    if (rules_of(*situation.state).double_wins == DoubleWins::do_not_count) return {0, 0};
    if (!situation.points_needed) return {};
    const Side mover = situation.state->to_move();
    const Chances fresh = evaluator_.chances(starting_position(mover));
    return match_stakes((*situation.points_needed)[mover], (*situation.points_needed)[other(mover)],
                        fresh.win_double + fresh.lose_double);
  }

  std::shared_ptr<const Network> network_;
  Evaluator evaluator_;
};

}  // namespace

std::unique_ptr<Opponent> make_opponent(const Variant& variant) {
  return std::make_unique<NetworkPlayer>(rules_of(variant), trained_network(rules_of(variant)));
}

std::unique_ptr<Opponent> load_opponent(const Variant& variant, const std::filesystem::path& file) {
  return std::make_unique<NetworkPlayer>(rules_of(variant),
                                         to_network(load_weights(file, network_shape())));
}

}  // namespace tavli::computer::fevga
