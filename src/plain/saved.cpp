#include "plain/saved.hpp"

#include <algorithm>

#include "core/ascii.hpp"
#include "plain/menu.hpp"
#include "store/study_file.hpp"
#include "text/menus.hpp"
#include "text/study.hpp"

namespace tavli::plain {
namespace {

namespace words = text::plain;

constexpr std::size_t saves_at_a_time = 20;

struct Reference {
  Shelf shelf{};
  std::string number;  ///< As it was typed.
};

/// One with no moves to name it has its position, where the screen shows a picture.
forms::Entry study_entry(const Dialogue& dialogue, const store::DatedFile& study) {
  auto [entry, variant, at_end, turns] =
      forms::listed_study(dialogue.language(), dialogue.session(), study);
  if (variant == nullptr || turns > 0) return entry;
  const std::string roll = at_end.roll ? " " + to_text(*at_end.roll) : "";
  entry.note = fmt::format("{}{}, {}", at_end.state->position_text(), roll, entry.note);
  return entry;
}

/// Reads the file, so it is only for those that are shown.
forms::Entry entry_on(const Dialogue& dialogue, Shelf shelf, const store::DatedFile& dated) {
  if (shelf == Shelf::studies) return study_entry(dialogue, dated);
  return forms::entry_of(dialogue.language(), dialogue.session().services.saves.listing_of(dated));
}

/// Newest first.
Result<std::vector<store::DatedFile>> files_on(const Dialogue& dialogue, Shelf shelf) {
  const store::Saves& saves = dialogue.session().services.saves;
  return shelf == Shelf::studies ? store::saved_studies(saves)
                                 : store::game_files_in(saves.disk(), saves.folder());
}

void print_numbered(Dialogue& dialogue, Shelf shelf, const std::vector<store::DatedFile>& files,
                    std::size_t most) {
  dialogue.listed = {shelf};
  for (const store::DatedFile& dated : files) dialogue.listed.files.push_back(dated.file);
  for (std::size_t index = 0; index < std::min(most, files.size()); ++index) {
    forms::Entry entry = entry_on(dialogue, shelf, files[index]);
    entry.label = fmt::format("{}. {}", index + 1, entry.label);
    list_entry(dialogue, entry);
  }
}

void list_studies(Dialogue& dialogue) {
  const auto studies = files_on(dialogue, Shelf::studies);
  if (!studies) return dialogue.explain(studies.error());
  studies->empty() ? dialogue.say(text::study::no_studies)
                   : print_numbered(dialogue, Shelf::studies, *studies, studies->size());
  dialogue.say(text::study::how_to_study, game_names(dialogue));
  if (!studies->empty()) dialogue.say(text::study::how_to_delete);
}

/// If there is none, it says why. A shelf that was not the last to be listed counts as it is now.
std::optional<store::DatedFile> numbered(const Dialogue& dialogue, const Reference& reference) {
  const auto& [shelf, typed] = reference;
  if (shelf == Shelf::games_of_file) {
    dialogue.say(text::study::numbers_of_file);
    return std::nullopt;
  }
  const auto files = files_on(dialogue, shelf);
  if (!files) {
    dialogue.explain(files.error());
    return std::nullopt;
  }
  const auto& [listed_shelf, listed] = dialogue.listed;
  const bool is_listed = listed_shelf == shelf && !listed.empty();
  const auto index = read_index(typed, is_listed ? listed.size() : files->size());
  if (!index) {
    dialogue.say(shelf == Shelf::matches ? words::no_such_save : text::study::no_such_study);
    return std::nullopt;
  }
  if (!is_listed) return files->at(*index);
  const auto found = std::ranges::find(*files, listed[*index], &store::DatedFile::file);
  if (found != files->end()) return *found;
  dialogue.say(words::is_gone, shelf == Shelf::matches ? "saves" : "study");
  return std::nullopt;
}

/// "2" is of the last list, and "study 2" is a study.
Reference reference_in(const Dialogue& dialogue, std::string_view typed) {
  const Line line(typed);
  return line.word == "study" ? Reference{Shelf::studies, line.rest}
                              : Reference{dialogue.listed.shelf, line.text};
}

void open_numbered(Dialogue& dialogue, const Reference& reference) {
  if (const auto dated = numbered(dialogue, reference)) open_file(dialogue, dated->file);
}

}  // namespace

void list_saves(Dialogue& dialogue, const Line& line) {
  const bool wants_all = Line(line.rest).is("all");
  if (!wants_all && dialogue.refuses_rest(line, "all")) return;
  const auto saves = files_on(dialogue, Shelf::matches);
  if (!saves) return dialogue.explain(saves.error());
  if (saves->empty()) return dialogue.say(text::menus::no_saved_games);
  const std::size_t most = wants_all ? saves->size() : saves_at_a_time;
  print_numbered(dialogue, Shelf::matches, *saves, most);
  if (most < saves->size()) dialogue.say(words::more_saves, saves->size());
  dialogue.say(words::how_to_use_saves);
}

void open_file(Dialogue& dialogue, const store::Path& file) {
  // It may be the very file whose last save failed.
  dialogue.open_work().save_again();
  auto opened = dialogue.session().open(file);
  opened ? dialogue.go_to(*std::move(opened)) : dialogue.explain(opened.error());
}

void open_typed(Dialogue& dialogue, const Line& line) {
  const Reference reference = reference_in(dialogue, line.rest);
  std::ranges::all_of(reference.number, is_digit) && !Line(line.rest).is("study")
      ? open_numbered(dialogue, reference)
      : open_file(dialogue, forms::typed_path(line.rest));
}

bool asks_for_game(const Dialogue& dialogue, const Line& line) {
  const bool has_verb =
      line.word == "game" || (line.word == "open" && dialogue.listed.shelf == Shelf::games_of_file);
  return has_verb && std::ranges::all_of(line.rest, is_digit);
}

std::optional<std::size_t> game_of_file(const Dialogue& dialogue, const Line& line,
                                        std::size_t count) {
  return read_index(asks_for_game(dialogue, line) ? line.rest : line.text, count);
}

void open_saved_study(Dialogue& dialogue, std::string_view number) {
  number.empty() ? list_studies(dialogue)
                 : open_numbered(dialogue, {Shelf::studies, std::string(number)});
}

void delete_saved(Dialogue& dialogue, const Line& line) {
  const Reference reference = reference_in(dialogue, line.rest);
  const auto dated = numbered(dialogue, reference);
  if (!dated) return;
  const text::Phrase& question =
      reference.shelf == Shelf::matches ? text::menus::erase_question : text::study::erase_question;
  dialogue.open_work().save_again();
  const forms::Entry shown = entry_on(dialogue, reference.shelf, *dated);
  list_entry(dialogue, shown);
  if (!dialogue.is_confirmed(question(dialogue.language()))) return dialogue.say(words::kept);
  if (entry_on(dialogue, reference.shelf, *dated) != shown)
    return dialogue.say(text::menus::changed_since_asked);
  const auto failure = dialogue.session().services.saves.remove(dated->file);
  if (failure) return dialogue.explain(*failure);
  dialogue.open_work().accept_losses();
  dialogue.say(words::deleted);
  if (dialogue.in_play != nullptr &&
      dialogue.in_play->save_file().file().filename() == dated->file.filename())
    dialogue.say(words::deleted_in_play);
}

}  // namespace tavli::plain
