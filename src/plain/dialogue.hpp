#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "control/play.hpp"
#include "control/session.hpp"
#include "plain/line.hpp"
#include "text/game_words.hpp"

namespace tavli::plain {

/// Who is at the other end. A script is asked for every turn, and gets no prompt.
enum class Listener : std::uint8_t { script, person };
enum class Letters : std::uint8_t {
  unicode,
  ascii_scores,  ///< The locale is not UTF-8. A script often has none, and reads the rest as it is.
  ascii,
};

struct Channel {
  std::istream& in;
  std::ostream& out;
  std::function<void(std::string_view)> warn;
  Listener listener{};
  Letters letters{};
  /// Waits for a line, for so long or else for ever. It calls `settle` before it lets the program
  /// end or be suspended. Without it, a clock is only read when a line has come.
  std::function<bool(std::optional<Duration>, const std::function<void()>& settle)>
      has_input_within;
};

enum class Shelf : std::uint8_t { matches, studies, games_of_file };

struct NumberedFiles {
  Shelf shelf{};
  std::vector<store::Path> files;
};

/// The lines that pass between the program and a player or a script.
class Dialogue {
 public:
  /// While it lasts, the dialogue does not leave without trying to save that work.
  class Holding {
   public:
    Holding(Dialogue& dialogue, control::Autosaved& work) : held_(dialogue.held_.layers) {
      held_.push_back(&work);
    }
    ~Holding() { held_.pop_back(); }
    Holding(const Holding&) = delete;
    Holding& operator=(const Holding&) = delete;

   private:
    std::vector<control::Autosaved*>& held_;
  };

  /// A prompt inside another, with the words for coming back to it. Each waits on the stack, so
  /// there is a limit to them.
  class Nesting {
   public:
    Nesting(Dialogue& dialogue, const text::Phrase& on_return) : dialogue_(dialogue) {
      dialogue_.returns_.push_back(on_return);
    }
    ~Nesting() { dialogue_.returns_.pop_back(); }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;

    /// If it is, this says why.
    bool is_refused() const;

   private:
    Dialogue& dialogue_;
  };

  Dialogue(Channel channel, control::Session& session)
      : channel_(std::move(channel)), session_(session) {}

  /// The match that is being played, even while something else is asked.
  control::PlayController* in_play = nullptr;
  /// The list that was printed last. Every change reorders the folders, but a number must mean
  /// what was read beside it.
  NumberedFiles listed;

  control::Session& session() const { return session_; }
  Language language() const { return session_.language; }
  Listener listener() const { return channel_.listener; }
  bool is_for_person() const { return listener() == Listener::person; }

  /// Nothing after `quit`, at the end of input, once nobody is listening, or when there is
  /// somewhere else to go. So every loop that listens comes to its end.
  std::optional<Line> listen();
  /// Asks, and takes any line but a yes for a no.
  bool is_confirmed(std::string_view question);
  /// Prompts, and waits no longer than that for an answer. It stops sooner to try a failed save.
  bool is_answered_within(std::optional<Duration> time);
  /// Whether a person has typed a line that has yet to be read.
  bool is_interrupted() { return channel_.has_input_within && has_input_within(Duration()); }
  bool is_heard() const;
  bool is_leaving() const { return has_ended_ || destination_; }
  /// Unless a person would rather stay with work that could not be saved.
  void go_to(control::Destination destination);
  /// Whether that work is saved or copied, or a person lets it go. A script is not asked.
  bool may_leave(control::Autosaved& work);
  const control::OpenWork& open_work() const { return held_; }
  std::optional<control::Destination> take_destination() { return std::exchange(destination_, {}); }

  /// Says nothing for an empty line.
  void say(std::string_view line) const;
  template <class... Args, class... Given>
  void say(const text::Message<Args...>& message, const Given&... values) const {
    say(message(language(), values...));
  }
  /// Names the inner prompt that has been come back to, if it is one. Returns whether it is.
  bool say_where() const;
  void explain(const Reason& reason) const;
  void warn(std::string_view message) const {
    if (!message.empty()) channel_.warn(message);
  }
  std::string not_saved(const Reason& failure) const;
  /// Saves that work again if need be, and gives the reason if it is still in no file.
  std::optional<std::string> why_unsaved(control::Autosaved& work) const;
  void warn_if_unsaved(const std::optional<Reason>& failure) const {
    if (failure) warn(not_saved(*failure));
  }
  /// Says what can be typed, in a column, and what it does.
  void list_command(std::string_view command, std::string_view meaning) const;

  /// The diagram and the position as text. Quiet leaves out the first, and for a person both.
  void show_position(const Variant& variant, const State& state) const;
  /// For one that no move has led to, and so must be told even when quiet.
  void show_new_position(const Variant& variant, const State& state) const;
  /// For a change that words have not told in full, to one who gets no diagram.
  void retell_pieces(const Variant& variant, const State& state) const;
  void show_diagram(const Variant& variant, const State& state) const;
  /// `before` is the state in which it was played.
  void show_turn(const Variant& variant, const State& before, const Turn& turn,
                 text::Numbering listener) const;
  void show_outcome(const Outcome& outcome) const;
  /// Answers a question about the position, if the line is one.
  bool answer_about(const Variant& variant, const Situation& situation, const Line& line) const;
  /// For a line whose rest means nothing: names any rest, and what would be `valid` in its place.
  /// Returns whether the command must not be carried out.
  bool refuses_rest(const Line& line, std::string_view valid = {}) const;
  /// The turn that the line means. If there is none, it says why.
  std::optional<Turn> read_turn(const Situation& situation, const Line& line) const;
  /// Has a file written under the name that follows the command, or that it asks for.
  void write_file(const Line& line,
                  const std::function<Result<store::Path>(const store::Path&)>& write);
  /// A script gets the notation itself, whatever the language.
  std::string turn_text(const Variant& variant, const State& before, const Turn& turn) const;
  std::string score_text(Score score) const;

 private:
  bool is_by_ear() const;
  /// Where one piece can go, or why it cannot move.
  void list_ways(const Variant& variant, const Situation& situation, Place from) const;

  /// Empty if it is called off.
  std::string ask_file_name();

  void prompt();
  /// False, too, when the program comes back from being suspended.
  bool has_input_within(std::optional<Duration> time);
  /// Nothing at the end of input, or once nobody is listening.
  std::optional<Line> read_line();
  bool may_leave_all();
  bool may_lose(const control::Autosaved& work);

  Channel channel_;
  control::Session& session_;
  control::OpenWork held_;
  std::optional<control::Destination> destination_;
  std::vector<text::Phrase> returns_;  ///< Of each Nesting, from the outermost.
  bool has_ended_ = false;
  bool is_saved_untold_ = false;
  mutable bool has_offered_quiet_ = false;
  mutable bool is_prompting_ = false;  ///< Whether the prompt is the last thing printed.
};

}  // namespace tavli::plain
