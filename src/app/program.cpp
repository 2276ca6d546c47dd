#include "app/program.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <ostream>
#include <streambuf>
#include <utility>

#include "app/commands.hpp"
#include "app/help.hpp"
#include "app/play.hpp"
#include "core/language.hpp"
#include "text/cli.hpp"
#include "text/common.hpp"

namespace tavli::app {
namespace {

/// Stands between a stream and its buffer for as long as it lives, and keeps the cause of the
/// first write that fails: errno is long gone by the time that a command ends.
class WriteWatch final : public std::streambuf {
 public:
  explicit WriteWatch(std::ostream& out) : out_(out), inner_(out.rdbuf(this)) {}
  ~WriteWatch() override { out_.rdbuf(inner_); }

  int cause() const { return cause_; }

 private:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    return went(inner_ != nullptr && inner_->sputn(text, size) == size) ? size : 0;
  }
  int_type overflow(int_type letter) override {
    const char byte = traits_type::to_char_type(letter);
    return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
  }
  int sync() override { return went(inner_ != nullptr && inner_->pubsync() == 0) ? 0 : -1; }

  bool went(bool well) {
    if (!well && cause_ == 0) cause_ = errno;
    return well;
  }

  std::ostream& out_;
  std::streambuf* inner_;
  int cause_ = 0;
};

/// --lang, then the saved setting, then the environment. Greek has no ASCII form, so --ascii gives
/// English, and so does a locale that is not UTF-8 unless --lang insists.
text::Language choose_language(const Arguments& arguments) {
  if (arguments.has(Option::ascii)) return text::Language::english;
  const auto asked = language_of(arguments.text(Option::lang).value_or(""));
  if (asked) return *asked;
  if (!locale_is_utf8()) return text::Language::english;
  if (const auto saved = control::Session(real_services()).settings.language) return *saved;
  return wanted_language();
}

std::string dashed(Option option) { return fmt::format("--{}", row_of(option).name); }

const Command& choose_command(const Invocation& call) {
  const auto table = command_table();
  if (call.arguments.operands.empty()) return table.front();
  const std::string& name = call.arguments.operands.front();
  const auto named = table.subspan(1);
  const auto found = std::ranges::find(named, name, &Command::name);
  if (found != named.end()) return *found;
  // The word may be the value of an unknown option, and then that option is the error to report.
  if (call.arguments.unknown_option) return table.front();
  const std::string valid = names_in(named, &Command::name);
  throw Failure(Exit::bad_call, text::cli::unknown_command(call.language, excerpt(name), valid));
}

void check_value(const Invocation& call, const Command& command, const OptionRow& row) {
  const auto choices = row.choices();
  if (!choices.empty() && std::ranges::count(choices, call.arguments.text(row.option)) == 0) {
    throw call.bad_value(row.option, fmt::format("{}", fmt::join(choices, ", ")));
  }
  if (!row.range || (!row.other_word.empty() && call.arguments.text(row.option) == row.other_word))
    return;
  const auto [least, most] = *row.range;
  const auto number = call.arguments.number<std::uint64_t>(row.option);
  if (!number || *number < least || *number > most) {
    const std::string numbers = text::cli::whole_numbers(call.language, least, most);
    const std::string_view word = command.other_word(row);
    throw call.bad_value(row.option, word.empty() ? numbers : fmt::format("{}, {}", word, numbers));
  }
}

void check_options(const Invocation& call, const Command& command) {
  const std::vector<Option> allowed = command.options();
  const auto foreign = [&](std::string_view name) {
    const std::string valid = names_in(allowed, dashed);
    return Failure(Exit::bad_call,
                   text::cli::unknown_option(call.language, excerpt(name), command.title(), valid));
  };
  if (call.arguments.unknown_option) throw foreign(*call.arguments.unknown_option);
  if (const auto option = call.arguments.lacks_value) {
    throw Failure(Exit::bad_call,
                  text::cli::missing_value(call.language, row_of(*option).synopsis()));
  }
  for (const Arguments::Given& given : call.arguments.options) {
    if (std::ranges::count(allowed, given.option) == 0) throw foreign(dashed(given.option));
    check_value(call, command, row_of(given.option));
  }
}

void take_operand(Invocation& call, const Command& command) {
  const std::vector<std::string>& operands = call.arguments.operands;
  const std::size_t expected = command.operand == Operand::none ? 1 : 2;
  if (operands.size() > expected && command.operand != Operand::files) {
    throw Failure(Exit::bad_call, text::cli::extra_operand(
                                      call.language, excerpt(operands[expected]), command.title()));
  }
  call.game = find_game(command.own_game);
  if (command.operand == Operand::none) return;
  if (operands.size() < expected && command.operand == Operand::game_or_file) return;
  if (operands.size() < expected) throw call.missing(command.operand_synopsis());

  if (command.takes_files()) {
    call.files.assign(operands.begin() + 1, operands.end());
    call.file = call.files.front();
    return;
  }
  call.game = find_game(operands.back());
  if (call.game != nullptr) return;
  throw Failure(Exit::bad_call,
                text::cli::unknown_game(call.language, excerpt(operands.back()), game_names(", ")));
}

Exit dispatch(Invocation& call) {
  const Command& command = choose_command(call);
  check_options(call, command);
  if (call.arguments.has(Option::help)) {
    call.console.out << help_text(call.language, command);
    return Exit::success;
  }
  if (call.arguments.has(Option::version)) {
    call.console.out << "tavli " TAVLI_VERSION "\n";
    return Exit::success;
  }
  take_operand(call, command);
  for (const Option option : command.required) {
    if (!call.arguments.has(option)) throw call.missing(row_of(option).synopsis());
  }
  return command.run(call);
}

}  // namespace

Exit run_program(std::vector<std::string> words, const Console& console) {
  if (!words.empty() && words.front() == "help") words.front() = "--help";
  Invocation call{.console = console, .arguments = read_arguments(words)};
  if (const auto& operands = call.arguments.operands;
      !operands.empty() && operands.front() == "puzzles")
    call.arguments = read_arguments(std::move(words), Option::export_all);
  WriteWatch output(console.out);
  try {
    call.language = choose_language(call.arguments);
    const Exit status = dispatch(call);
    // A reader that has had enough, such as head, is no error.
    if (console.out.flush() || output.cause() == EPIPE) return status;
    console.complain(text::cli::cannot_write_output(call.language, std::strerror(output.cause())));
    return Exit::bad_input;
  } catch (const Failure& failure) {
    console.complain(failure.what());
    return failure.status();
  } catch (const std::bad_alloc&) {
    console.complain(text::cli::out_of_memory(call.language));
    return Exit::bad_input;
  } catch (const std::exception& error) {
    console.complain(excerpt(error.what()));
    return Exit::bad_input;
  }
}

}  // namespace tavli::app
