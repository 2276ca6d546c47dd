#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "train/arena.hpp"

namespace tavli::train {

/// What a command wants to know about the turns that a survey picks.
class Inquiry {
 public:
  virtual ~Inquiry() = default;

  /// Its findings on one turn, as words for the log.
  virtual std::string examine(const Situation& situation, const Turn& played) = 0;
  /// Takes the findings on one game. Returns false if they are not such as examine() gives.
  virtual bool take(double white_share, std::istream& findings) = 0;
};

/// Games of one player against itself, of which every so many turns are looked at. The log has a
/// line for each game: White's share of it, then the findings.
class Survey {
 public:
  static std::vector<Parameter> parameters();
  /// `verb` says in the heading what is done with a turn, which keeps two commands' logs apart.
  Survey(const Invocation& call, std::string_view verb);

  Contestant& player() { return player_; }
  const std::string& heading() const { return heading_; }

  void run(Inquiry& inquiry);

 private:
  std::string play(std::size_t number, Inquiry& inquiry);

  const Invocation& call_;
  std::size_t games_;
  std::size_t stride_;
  Arena arena_;
  Contestant player_;
  std::string heading_;
};

}  // namespace tavli::train
