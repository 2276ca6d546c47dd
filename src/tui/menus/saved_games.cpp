#include <array>
#include <ctime>
#include <memory>

#include "core/unicode.hpp"
#include "store/failure.hpp"
#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/reason.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"

namespace tavli::tui {
namespace {

std::string date_of(const store::Listing& listing) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(listing.saved);
  std::tm local{};
  localtime_r(&seconds, &local);
  std::array<char, 32> written{};
  std::strftime(written.data(), written.size(), "%Y-%m-%d %H:%M", &local);
  return written.data();
}

std::string standing(text::Language language, const store::Summary& summary) {
  return text::standing(language, summary.setup.players, summary.score);
}

std::string trouble_with(text::Language language, const store::Listing& listing) {
  const auto* failure = listing.summary.error().as<store::Failure>();
  const auto* fault =
      failure != nullptr && failure->because ? failure->because->as<record::Fault>() : nullptr;
  const bool is_newer = fault != nullptr && fault->cause == record::Fault::Cause::newer_format;
  return (is_newer ? text::menus::too_new : text::menus::damaged)(language);
}

std::string details_of(const Context& context, const store::Listing& listing) {
  if (!listing.summary) return text::explain(context.language, listing.summary.error());
  const store::Summary& summary = *listing.summary;
  return fmt::format("{} · {}", context.title_of(*summary.setup.variant),
                     summary.finished
                         ? text::menus::finished(context.language)
                         : text::menus::turns(context.language, static_cast<int>(summary.turns)));
}

void erase_save(Context& context, const store::Path& file) {
  ask(context, {text::menus::erase_question, text::menus::erase, text::menus::cancel},
      [&context, file] {
        const auto failure = store::delete_file(file);
        context.screens.replace_all(saved_games_page(context));
        if (failure) tell(context, refusal_for(*failure).words);
      });
}

Sheet actions_sheet(Context& context, const store::Listing& listing) {
  namespace words = text::menus;
  const text::Language language = context.language;
  const store::Path file = listing.file;
  std::vector<Row> rows{
      {.label = words::back(language), .choose = [&context] { context.screens.close(); }}};
  if (listing.summary) {
    const auto export_it = [&context, file, variant = listing.summary->setup.variant] {
      ask_file_name(context, *variant,
                    [file](const store::Path& copy) { return store::export_file(file, copy); });
    };
    rows.insert(rows.begin(), {{.label = words::open(language),
                                .choose = [&context, file] { open_file(context, file); }},
                               {.label = words::export_file(language), .choose = export_it}});
  }
  rows.push_back(
      {.label = words::erase(language), .choose = [&context, file] { erase_save(context, file); }});
  return {listing.summary ? standing(language, *listing.summary) : trouble_with(language, listing),
          details_of(context, listing), rows};
}

Row listing_row(Context& context, const store::Listing& listing) {
  const text::Language language = context.language;
  Row row{.value = date_of(listing), .note = details_of(context, listing)};
  if (const auto& summary = listing.summary) {
    row.label =
        fmt::format("{:<6} {}", context.kit_of(*summary->setup.variant).view->game_name(language),
                    standing(language, *summary));
  } else {
    row.label =
        trouble_with(language, listing) + ": " + plain_text(listing.file.filename().string());
  }
  row.choose = [&context, listing] {
    context.screens.open(
        page(context, [&context, listing] { return actions_sheet(context, listing); }));
  };
  return row;
}

}  // namespace

ScreenPtr saved_games_page(Context& context) {
  const auto listings =
      std::make_shared<std::vector<store::Listing>>(context.services.saves.list());
  const auto sheet = [&context, listings] {
    const std::string title = text::menus::saved_games(context.language);
    if (listings->empty()) {
      const Row back{.label = text::menus::back(context.language),
                     .choose = [&context] { context.screens.close(); }};
      return Sheet{title, text::menus::no_saved_games(context.language), std::vector{back}};
    }
    return Sheet{title, {}, {listings->size(), [&context, listings](std::size_t i) {
                               return listing_row(context, listings->at(i));
                             }}};
  };
  return page(context, sheet, Frame::whole_screen);
}

}  // namespace tavli::tui
