#include "store/progress.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <thread>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "record/limits.hpp"
#include "store/people.hpp"

namespace tavli::store {
namespace {

constexpr std::string_view progress_heading = "tavli-progress";
constexpr int progress_format = 2;
constexpr std::size_t most_progress_megabytes = 8;

std::string variant_fields(const Variant& variant) {
  return fmt::format("{}\t{}", variant.info().rules, variant.info().size.value_or(0));
}

std::string lines_of(const Learner& learner) {
  std::string text = fmt::format("person\t{}\n", plain_text(learner.name));
  for (const std::string& lesson : learner.lessons) text += fmt::format("lesson\t{}\n", lesson);
  for (const auto& [variant, tenths, seen] : learner.puzzles) {
    text += fmt::format("puzzles\t{}\t{}\t{}\n", variant_fields(*variant), tenths,
                        fmt::join(seen, " "));
  }
  for (const auto& [variant, state, played, best, due, successes] : learner.mistakes) {
    text += fmt::format("mistake\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", variant_fields(*variant),
                        state->position_text(), played.roll ? to_text(*played.roll) : "-",
                        state->turn_text(played), state->turn_text(best),
                        due.time_since_epoch().count(), successes);
  }
  for (const auto& [game, key, choices, cost, place] : learner.reviews)
    text += fmt::format("review\t{}\t{}\t{}\t{}\t{}\n", game, key, choices, cost, place);
  for (const auto& [game, gentle] : learner.gentle)
    text += fmt::format("gentle\t{}\t{}\t{}\n", game, gentle.rung, gentle.last_game);
  return text;
}

/// The fields of one line, taken in order. A bad one makes the line unsound.
class ProgressLine {
 public:
  explicit ProgressLine(std::string_view line) : rest_(line) {}

  bool is_sound() const { return is_sound_ && rest_.empty(); }

  std::string word() {
    const std::string_view field = rest_.substr(0, rest_.find('\t'));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    require(plain_text(field) == field);
    return std::string(field);
  }

  int number(int most) {
    const int value = read_number<int>(word()).value_or(-1);
    return require(value >= 0 && value <= most) ? value : 0;
  }

  std::uint64_t key() {
    const auto value = read_number<std::uint64_t>(word());
    require(value.has_value());
    return value.value_or(0);
  }

  const Variant& variant(Variants variants) {
    const std::string rules = word();
    const int size = number(100);
    const auto found = read_rules(variants, rules, size > 0 ? std::optional(size) : std::nullopt);
    return require(static_cast<bool>(found)) ? **found : *variants.front();
  }

  Solving solving(Variants variants) {
    Solving solving{&variant(variants), number(100)};
    const std::string numbers = word();
    for (const std::string_view each : words_of(numbers)) {
      const auto seen = read_number<std::size_t>(each);
      if (require(seen.has_value())) solving.seen.insert(seen.value_or(0));
    }
    return solving;
  }

  Mistake mistake(Variants variants) {
    Mistake mistake{&variant(variants)};
    const auto state = mistake.variant->read_position(word());
    if (!require(static_cast<bool>(state))) return mistake;
    mistake.state = *state;
    const std::optional<Roll> roll = read_roll(word());
    if (!require(roll.has_value() == (mistake.variant->info().chance == Chance::dice)))
      return mistake;
    for (Turn* turn : {&mistake.played, &mistake.best}) {
      const auto read = read_turn(*mistake.state, word(), roll);
      if (require(static_cast<bool>(read))) *turn = *read;
    }
    mistake.due = Day(std::chrono::days(number(1'000'000)));
    mistake.successes = number(100);
    return mistake;
  }

  bool require(bool condition) {
    is_sound_ = is_sound_ && condition;
    return condition;
  }

 private:
  std::string_view rest_;
  bool is_sound_ = true;
};

bool take_line(Progress& progress, ProgressLine line, int format, Variants variants) {
  constexpr int most = 100'000'000;
  const std::string kind = line.word();
  if (kind == "chosen") {
    progress.chosen = line.word();
  } else if (kind == "tip") {
    progress.tips.insert(line.word());
  } else if (kind == "person") {
    progress.learners.push_back({line.word()});
  } else if (progress.learners.empty()) {
    return false;
  } else if (Learner& learner = progress.learners.back(); kind == "lesson") {
    learner.lessons.insert(line.word());
  } else if (kind == "puzzles") {
    learner.set_solving(line.solving(variants));
  } else if (kind == "mistake") {
    learner.mistakes.push_back(line.mistake(variants));
  } else if (kind == "review") {
    learner.reviews.push_back({line.word(), line.key(), line.number(most), line.number(most),
                               format > 1 ? line.key() : 0});
  } else if (line.require(kind == "gentle")) {
    GentleRung& gentle = learner.gentle[line.word()];
    gentle = {line.number(100), line.key()};
  }
  return line.is_sound();
}

}  // namespace

std::string to_text(const Progress& progress) {
  std::string text = fmt::format("{}\t{}\n", progress_heading, progress_format);
  if (progress.chosen) text += fmt::format("chosen\t{}\n", plain_text(*progress.chosen));
  for (const std::string& tip : progress.tips) text += fmt::format("tip\t{}\n", tip);
  for (const Learner& learner : progress.learners) text += lines_of(learner);
  return text + "end\n";
}

Result<Progress> read_progress(std::string_view text, Variants variants) {
  if (text.size() > most_progress_megabytes << 20)
    return Reason::of(record::past_limit(record::Fault::Cause::too_large, most_progress_megabytes));
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::size_t number = 0;
  const auto next_line = [&] {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    ++number;
    return line.substr(0, line.find_last_not_of(" \r") + 1);
  };
  const auto damage = [&number] {
    return Reason::of(BadProgress{BadProgress::Cause::damaged, number});
  };

  ProgressLine heading(next_line());
  const int format = heading.word() == progress_heading ? heading.number(1'000'000) : 0;
  if (format > progress_format) return Reason::of(BadProgress{BadProgress::Cause::newer_format});
  if (format == 0) return damage();
  Progress progress;
  for (std::string_view line = next_line(); line != "end"; line = next_line()) {
    if (!take_line(progress, ProgressLine(line), format, variants)) return damage();
  }
  if (text.find_first_not_of(" \r\n") != std::string_view::npos) return damage();
  return progress;
}

const Progress& ProgressFile::now() {
  if (!is_read_ && read()) apply_edits();
  return progress_;
}

void ProgressFile::choose(std::string name) {
  change([name](Progress& progress) { progress.chosen = name; });
  learner_ = std::move(name);
}

void ProgressFile::rename(const std::string& old_name, const std::string& name) {
  if (learner() && same_person(learner_.value(), old_name)) learner_ = name;
  if (progress_.learners.empty() && !progress_.chosen) return;
  change([old_name, name](Progress& progress) { progress.rename(old_name, name); });
}

bool ProgressFile::change(Edit edit) {
  unwritten_.push_back(std::move(edit));
  return write();
}

void ProgressFile::forget_last_change() {
  unwritten_.pop_back();
  apply_edits();
}

void ProgressFile::apply_edits() {
  progress_ = saved_;
  for (const Edit& edit : unwritten_) edit(progress_);
}

std::optional<Reason> ProgressFile::save_again() {
  return unwritten_.empty() || write() ? std::nullopt : trouble_;
}

bool ProgressFile::write() {
  constexpr int most_tries = 10;
  for (int tries = 0; tries < most_tries; ++tries) {
    // Another running copy holds the file while it syncs.
    std::this_thread::sleep_for(std::chrono::milliseconds(5 * tries));
    const std::optional<std::string> old_text = read();
    apply_edits();
    if (!old_text || !file_) return false;
    if (old_text->empty()) {
      trouble_ = disk_->write(*file_, to_text(progress_));
    } else if (const auto replaced = disk_->replace(*file_, *old_text, to_text(progress_), {});
               !replaced) {
      trouble_ = replaced.error();
    } else if (*replaced != Disk::Replaced::yes) {
      continue;
    }
    if (trouble_) return false;
    saved_ = progress_;
    unwritten_.clear();
    return true;
  }
  trouble_ = Reason::of(Failure{Failure::Cause::cannot_write, file_.value_or(Path()),
                                std::make_error_code(std::errc::device_or_resource_busy)});
  return false;
}

std::optional<std::string> ProgressFile::read() {
  const bool is_first = !std::exchange(is_read_, true);
  if (!file_) return std::nullopt;
  const auto text = disk_->read(*file_);
  if (!text) {
    if (is_missing(text.error())) return std::string();
    trouble_ = text.error();
    return std::nullopt;
  }
  auto found = read_progress(*text, variants_);
  if (!found) {
    trouble_ = in_file(*file_, found.error());
    return std::nullopt;
  }
  trouble_.reset();
  saved_ = *std::move(found);
  if (is_first) learner_ = saved_.chosen;
  return *text;
}

}  // namespace tavli::store
