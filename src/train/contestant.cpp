#include "train/contestant.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "computer/dama/evaluation.hpp"
#include "computer/dama/opponent.hpp"
#include "computer/fevga/chances.hpp"
#include "computer/fevga/opponent.hpp"
#include "core/ascii.hpp"
#include "core/gentle.hpp"
#include "core/random.hpp"
#include "core/unicode.hpp"
#include "dama/state.hpp"
#include "fevga/state.hpp"
#include "train/command.hpp"

namespace tavli::train {
namespace {

constexpr std::string_view outside_prefix = "run:";

/// A yardstick that learns nothing, searches nothing and has no opinion of its chances.
template <Turn (*pick)(const State&, const std::vector<Turn>&, Random)>
class Yardstick final : public Opponent {
 public:
  static std::unique_ptr<Opponent> make(const Variant&, const std::string&) {
    return std::make_unique<Yardstick>();
  }

  Analysis analyse(const Situation& situation, const AnalysisLimits& limits, const std::stop_token&,
                   const AnalysisProgress&) override {
    const State& state = *situation.state;
    return {
        {{.turn = pick(state, state.turns(situation.roll), Random(limits.variety.value_or(0)))}}};
  }
};

Turn any_turn(const State&, const std::vector<Turn>& turns, Random random) {
  return turns[random.below(turns.size())];
}

/// Fevga's usual advice: stand in the way, side by side; leave the head; come home; bear off.
Turn advised_play(const State& state, const std::vector<Turn>& turns, Random) {
  return std::ranges::max(turns, {}, [&](const Turn& turn) {
    using namespace tavli::fevga;
    const tavli::fevga::Position position = position_during(state, turn);
    const Checkers& own = position.mover;
    const Points in_the_way = opposite_points(own.held()) & up_to(position.waiter.rearmost());
    return 8 * std::popcount(in_the_way) + 8 * std::popcount(in_the_way & in_the_way >> 1) -
           12 * own.at(head) - own.pips_outside() + 12 * own.at(off);
  });
}

std::unique_ptr<Opponent> dama_computer(const Variant& variant, const std::string& weights) {
  if (weights.empty()) return computer::dama::make_opponent(variant);
  const computer::dama::Features features(tavli::dama::rules_of(variant).board);
  return computer::dama::make_opponent_with(variant,
                                            computer::load_weights(weights, features.shape()));
}

std::unique_ptr<Opponent> dama_counter(const Variant& variant, const std::string&) {
  return computer::dama::make_opponent_with(
      variant, computer::dama::material_weights(tavli::dama::rules_of(variant)));
}

std::unique_ptr<Opponent> fevga_computer(const Variant& variant, const std::string& weights) {
  return weights.empty() ? computer::fevga::make_opponent(variant)
                         : computer::fevga::load_opponent(variant, weights);
}

struct PlayerKind {
  std::string_view game;
  std::string_view name;
  std::string_view summary;
  /// `weights` is the file that the player's description names, or empty.
  std::unique_ptr<Opponent> (*make)(const Variant&, const std::string& weights);
};

constexpr auto player_kinds = std::to_array<PlayerKind>({
    {"dama", "computer", "The computer player", dama_computer},
    {"dama", "material", "The same search, counting material alone", dama_counter},
    {"dama", "random", "Any legal move", Yardstick<any_turn>::make},
    {"fevga", "computer", "The program's own player", fevga_computer},
    {"fevga", "heuristic", "Blocks, leaves the head and comes home", Yardstick<advised_play>::make},
    {"fevga", "random", "Any legal play", Yardstick<any_turn>::make},
});

const PlayerKind& find_kind(std::string_view game, std::string_view name) {
  std::string known;
  for (const PlayerKind& kind : player_kinds) {
    if (kind.game != game) continue;
    if (kind.name == name) return kind;
    known += fmt::format("{}, ", kind.name);
  }
  throw BadCall(fmt::format("{} has no player '{}'. It has: {}run:COMMAND.", game, name, known));
}

void apply_setting(Effort& effort, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  const std::string_view name = setting.substr(0, equals);
  const int value = read_number<int>(setting.substr(equals + 1)).value_or(0);
  if (name == "level" && value >= 1 && value <= number(Level::master)) {
    effort.level = static_cast<Level>(value);
  } else if (name == "time" && value >= 1) {
    effort.time = std::chrono::milliseconds(value);
  } else if (name == "nodes" && value >= 1) {
    effort.nodes = value;
  } else if (name == "threads" && value >= 1) {
    effort.threads = value;
  } else {
    throw BadCall(fmt::format(
        "'{}' is none of level=1..5, time=MS, nodes=N, threads=N and weights=FILE.", setting));
  }
}

}  // namespace

Contestant::Contestant(const Variant& variant, std::string_view description) : variant_(variant) {
  if (description.starts_with(outside_prefix)) {
    outside_ = std::make_unique<Child>(std::string(description.substr(outside_prefix.size())));
    return;
  }
  constexpr std::string_view weights_prefix = "weights=";
  constexpr std::string_view gentle_prefix = "gentle=";
  std::istringstream parts{std::string(description)};
  std::string name;
  std::string weights;
  std::getline(parts, name, ',');
  for (std::string setting; std::getline(parts, setting, ',');) {
    if (setting.starts_with(weights_prefix)) {
      weights = setting.substr(weights_prefix.size());
    } else if (setting.starts_with(gentle_prefix)) {
      gentle_rung_ = read_number<int>(setting.substr(gentle_prefix.size())).value_or(-1);
      if (gentle_rung_ < 0 || gentle_rung_ > top_gentle_rung)
        throw BadCall(fmt::format("'{}' is not gentle=0..{}.", setting, top_gentle_rung));
    } else {
      apply_setting(effort_, setting);
    }
  }
  opponent_ = find_kind(variant.info().game, name).make(variant, weights);
}

std::optional<Turn> Contestant::choose(const Situation& situation, std::uint64_t variety) {
  if (outside_) return ask_outside(situation);
  effort_.variety = variety;
  if (gentle_rung_) return gentle_turn(*opponent_, situation, *gentle_rung_, effort_, {});
  return opponent_->choose(situation, effort_, {});
}

Judgement Contestant::judge(const Situation& situation, const Turn& played) {
  return as_judge().judge(situation, played, {});
}

double Contestant::luck(const StatePtr& state, Roll roll) {
  double luck = 0;
  for (const Roll each : all_rolls) {
    const double worth = as_judge().analyse({state, each}, {.depth = 0}, {}, {}).best().score;
    luck += ((each == roll.high_first() ? 1.0 : 0.0) - computer::fevga::share_of(each)) * worth;
  }
  return luck;
}

Opponent& Contestant::as_judge() {
  if (outside_) throw BadCall("An outside program cannot judge positions.");
  return *opponent_;
}

std::optional<Turn> Contestant::ask_outside(const Situation& situation) {
  const State& state = *situation.state;
  const std::string roll = situation.roll ? ' ' + to_text(*situation.roll) : "";
  outside_->write_line(state.position_text() + roll);
  const std::string answer = outside_->read_line();
  for (std::string line = answer; !trimmed(line).empty();) line = outside_->read_line();

  const std::size_t tab = answer.find('\t');
  if (tab == std::string::npos) {
    const auto turn = read_turn(state, answer, situation.roll);
    return turn ? std::optional(*turn) : std::nullopt;
  }
  // The position decides, so that a program need not order its steps as our rules would.
  const auto reached = variant_.read_position(trimmed(answer.substr(tab)));
  if (!reached) return std::nullopt;
  const std::string wanted = (*reached)->position_text();
  for (const Turn& turn : state.turns(situation.roll)) {
    if (state.after(turn)->position_text() == wanted) return turn;
  }
  return std::nullopt;
}

std::string contestant_help() {
  std::string help =
      "A player is NAME[,level=1..5][,time=MS][,nodes=N][,threads=N][,weights=FILE].\n"
      "gentle=0..11 is a rung of the gentle opponent, in place of a level.\n"
      "The defaults are level 5 and one thread. The names are:\n";
  for (const PlayerKind& kind : player_kinds) {
    help += fmt::format("  {:6} {:10} {}\n", kind.game, kind.name, kind.summary);
  }
  return help +
         "run:COMMAND is a program that answers as 'tavli best --position -' does, with\n"
         "the move alone or with the position. An illegal answer is counted, and the\n"
         "other player then chooses that turn for it.\n";
}

}  // namespace tavli::train
