#include "tui/menus/study_menu.hpp"

#include <algorithm>
#include <map>

#include "core/unicode.hpp"
#include "core/variant_list.hpp"
#include "forms/lists.hpp"
#include "store/study_file.hpp"
#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/reason.hpp"
#include "text/study.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/set_up.hpp"
#include "tui/study/study.hpp"

namespace tavli::tui {
namespace {

/// Games open over the menu, so that Esc returns to it. A saved match is played on.
[[nodiscard]] Wording study_file(Context& context, const store::Path& file) {
  const auto opened = context.session.open(file);
  if (!opened) return refusal_for(opened.error()).words;
  const auto* games = std::get_if<control::OpenFile>(&*opened);
  games != nullptr ? open_collection(context, *games) : go_to(context, *opened);
  return {};
}

/// For one game's new boards.
struct ChosenRules {
  const Variant* variant = nullptr;
  const Variant* mix = nullptr;  ///< The latest, so that stepping past it does not lose it.

  /// Through the game's rule sets, on each of their boards.
  void step(int change, Variants known) {
    if (variant->info().is_mix()) mix = variant;
    std::vector<const Variant*> all = variants_like(*variant, known);
    if (mix != nullptr) all.push_back(mix);
    variant =
        all.at(forms::stepped(std::ranges::find(all, variant) - all.begin(), change, all.size()));
  }
};

Row rules_row(Context& context, ChosenRules& rules) {
  const Variant& chosen = *rules.variant;
  const Language language = context.language();
  return {.label = text::game_title(language, chosen),
          .value = text::words_for(chosen).rules_name(language, chosen),
          .note = text::study::rules_note(language),
          .choose = [&context, &rules] { open_house_rules(context, rules.variant); },
          .change = [&context,
                     &rules](int change) { rules.step(change, context.session.services.variants); },
          .picture = [&chosen] { return Illustration::of(chosen); }};
}

std::vector<Row> ways_to_study(Context& context, std::span<ChosenRules> rules) {
  const Language language = context.language();
  std::vector<Row> rows;
  const auto add = [&](const text::Message<text::Words>& label,
                       void (*open)(Context&, const Variant&)) {
    for (const ChosenRules& chosen : rules) {
      const Variant& variant = *chosen.variant;
      rows.push_back({.label = label(language, text::words_for(variant).name(language)),
                      .note = text::title_of(language, variant),
                      .choose = [&context, &variant, open] { open(context, variant); },
                      .picture = [&variant] { return Illustration::of(variant); }});
    }
  };
  add(text::study::new_board, [](Context& in, const Variant& variant) {
    open_study(in, control::study_of(variant, {variant.start({})}), 0);
  });
  add(text::study::new_position, [](Context& in, const Variant& variant) {
    open_editor(in, {in.session, variant, {variant.start({})}});
  });
  for (ChosenRules& chosen : rules) rows.push_back(rules_row(context, chosen));
  rows.push_back({.label = text::study::open_file(language), .choose = [&context] {
                    ask_text(context, {text::menus::file_name, {}, longest_path},
                             [&context](const std::string& typed) {
                               return typed.empty() ? Wording()
                                                    : study_file(context, forms::typed_path(typed));
                             });
                  }});
  return rows;
}

struct Shelf {
  std::vector<ChosenRules> rules;
  Result<std::vector<store::DatedFile>> saved = std::vector<store::DatedFile>{};
  std::vector<store::DatedFile> at_hand;  ///< In the current folder.
  /// Studies as they were last read, since a sheet is made for every frame.
  std::map<std::tuple<store::Path, store::Moment, Language>, forms::ListedStudy> studies;

  void reread(const store::Saves& saves) {
    saved = store::saved_studies(saves);
    auto found = store::game_files_in(saves.disk(), ".");
    at_hand = found ? *std::move(found) : std::vector<store::DatedFile>{};
  }

  const forms::ListedStudy& listed(const Context& context, const store::DatedFile& study) {
    const auto [known, is_new] =
        studies.try_emplace({study.file, study.written, context.language()});
    if (is_new) known->second = forms::listed_study(context.language(), context.session, study);
    return known->second;
  }
};

Row file_row(Context& context, const forms::Entry& entry, const store::Path& file) {
  Row row = row_of(entry, [&context, file] {
    if (const Wording refusal = study_file(context, file)) tell(context, refusal);
  });
  row.file = file;
  return row;
}

Row study_row(Context& context, Shelf& shelf, const store::DatedFile& dated) {
  const forms::ListedStudy& study = shelf.listed(context, dated);
  Row row = file_row(context, study.entry, dated.file);
  row.erase = [&context, dated] {
    ask_to_delete(
        context, text::study::erase_question,
        [&context, dated](Language language) {
          return forms::listed_study(language, context.session, dated).entry;
        },
        dated.file);
  };
  if (study.variant == nullptr) return row;
  row.picture = [study] {
    return Illustration{study.variant,
                        {.state = study.at_end.state, .so_far = {study.at_end.roll}}};
  };
  return row;
}

/// The ways to begin, then the saved studies, then the files that are at hand.
Sheet study_sheet(Context& context, Shelf& shelf) {
  const Language language = context.language();
  const auto& saved = shelf.saved;
  const std::vector<Row> ways = ways_to_study(context, shelf.rules);
  const auto studies = saved ? std::span(*saved) : std::span<const store::DatedFile>{};
  const auto row_at = [&context, &shelf, ways, studies](std::size_t index) {
    if (index < ways.size()) return ways[index];
    index -= ways.size();
    if (index < studies.size()) return study_row(context, shelf, studies[index]);
    const store::Path& file = shelf.at_hand.at(index - studies.size()).file;
    return file_row(
        context,
        {plain_text(file.filename().string()), text::study::in_this_folder(context.language())},
        file);
  };
  return {.title = text::study::title(language),
          .words = saved ? text::study::about(language) : text::explain(language, saved.error()),
          .rows = {ways.size() + studies.size() + shelf.at_hand.size(), row_at},
          .picture = Illustration::of(*context.session.games().front()),
          .reread = [&context, &shelf] { shelf.reread(context.session.services.saves); }};
}

}  // namespace

void open_study_menu(Context& context) {
  const auto shelf = std::make_shared<Shelf>();
  for (const Variant* game : context.session.games())
    shelf->rules.push_back({context.session.usual_setup(game->info().game).variant});
  open_page(
      context, [&context, shelf] { return study_sheet(context, *shelf); }, Frame::whole_screen);
}

}  // namespace tavli::tui
