#include "text/reason.hpp"

#include <array>

#include "control/course.hpp"
#include "control/editor.hpp"
#include "core/unicode.hpp"
#include "store/disk.hpp"
#include "store/progress.hpp"
#include "text/common.hpp"
#include "text/learn.hpp"
#include "text/refusals.hpp"
#include "text/study.hpp"

namespace tavli::text {
namespace files {
namespace {

constexpr Message<Words, Words> cannot_read{"Cannot read {}: {}.", "Δεν διαβάζεται το {}: {}."};
constexpr Message<Words, Words> cannot_write{"Cannot write {}: {}.", "Δεν γράφεται το {}: {}."};
constexpr Message<Words, Words> cannot_delete{"Cannot delete {}: {}.",
                                              "Δεν διαγράφεται το {}: {}."};

struct SystemError {
  std::errc code;
  std::string_view greek;
};

/// The system's own words are English, unless a Greek locale happens to be installed.
constexpr std::array<SystemError, 8> system_errors{{
    {std::errc::no_such_file_or_directory, "Δεν υπάρχει τέτοιο αρχείο ή φάκελος"},
    {std::errc::permission_denied, "Δεν επιτρέπεται η πρόσβαση"},
    {std::errc::no_space_on_device, "Ο δίσκος είναι γεμάτος"},
    {std::errc::read_only_file_system, "Ο δίσκος είναι μόνο για ανάγνωση"},
    {std::errc::file_exists, "Το αρχείο υπάρχει ήδη"},
    {std::errc::is_a_directory, "Είναι φάκελος"},
    {std::errc::not_a_directory, "Ένα μέρος της διαδρομής δεν είναι φάκελος"},
    {std::errc::file_too_large, "Το αρχείο είναι πολύ μεγάλο"},
}};

std::string system_words(Language language, std::error_code error) {
  for (const SystemError& known : system_errors) {
    if (language == Language::greek && error == known.code) return std::string(known.greek);
  }
  return error.message();
}

std::string explain(Language language, const store::Failure& failure) {
  const std::string file = plain_text(failure.file.native());
  if (failure.because) return file + ": " + text::explain(language, *failure.because);
  const auto& wording = failure.cause == store::Failure::Cause::cannot_read    ? cannot_read
                        : failure.cause == store::Failure::Cause::cannot_write ? cannot_write
                                                                               : cannot_delete;
  return wording(language, file, system_words(language, failure.error));
}

}  // namespace
}  // namespace files

std::string explain(Language language, const Reason& reason) {
  if (const auto* why = reason.as<store::Failure>()) return files::explain(language, *why);
  if (const auto* why = reason.as<store::BadProgress>()) {
    return why->cause == store::BadProgress::Cause::damaged
               ? learn::damaged_progress(language, why->line)
               : learn::newer_progress(language);
  }
  if (const auto* why = reason.as<control::NoExercise>())
    return learn::no_exercise.at(static_cast<std::size_t>(*why))(language);
  if (const auto* why = reason.as<control::NoneToSpare>())
    return study::none_to_spare(language, side_name(language, why->side));
  if (reason.as<control::NotARoll>() != nullptr) return not_a_roll(language);
  return explain_refusal(language, reason);
}

}  // namespace tavli::text
