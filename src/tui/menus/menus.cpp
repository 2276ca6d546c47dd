#include "tui/menus/menus.hpp"

#include <map>
#include <utility>

#include "forms/lists.hpp"
#include "text/common.hpp"
#include "text/learn.hpp"
#include "text/menus.hpp"
#include "text/people.hpp"
#include "text/reason.hpp"
#include "text/study.hpp"
#include "tui/learn/learn.hpp"
#include "tui/menus/records.hpp"
#include "tui/menus/study_menu.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/parts/set_up.hpp"

namespace tavli::tui {
namespace {

namespace words = text::menus;

std::optional<Illustration> picture_of(const Context& context, const store::Listing& listing) {
  const auto preview = context.session.services.saves.preview(listing);
  if (!preview) return std::nullopt;
  return Illustration{
      listing.summary->setup.variant,
      {.state = preview->state, .so_far = {preview->roll}, .start = preview->start}};
}

Sheet save_sheet(Context& context, const store::Listing& listing,
                 const std::function<void()>& erase) {
  const store::Saves& saves = context.session.services.saves;
  const store::Path file = listing.file;
  std::vector<Row> rows;
  if (listing.summary) {
    rows.push_back(
        closing_row(context, words::open, [&context, file] { open_file(context, file); }));
    rows.push_back(closing_row(context, words::export_file,
                               [&context, &saves, file, variant = listing.summary->setup.variant] {
                                 ask_file_name(context, *variant,
                                               [&saves, file](const store::Path& copy) {
                                                 return saves.export_file(file, copy);
                                               });
                               }));
  }
  rows.push_back(closing_row(context, words::back));
  rows.push_back(closing_row(context, words::erase, erase));
  const forms::Entry entry = forms::entry_of(context.language(), listing);
  return {entry.label, entry.note, rows};
}

void open_saved_games(Context& context) {
  const store::Saves& saves = context.session.services.saves;
  const auto listings =
      std::make_shared<Result<std::vector<store::Listing>>>(std::vector<store::Listing>{});
  const auto reread = [&saves, listings] { *listings = saves.all(); };
  const auto row_at = [&context, listings](std::size_t index) {
    const store::Listing& listing = (*listings)->at(index);
    const forms::Entry entry = forms::entry_of(context.language(), listing);
    const auto erase = [&context, listing] {
      const auto entry_now = [&context, listing](Language language) {
        return forms::entry_of(
            language, context.session.services.saves.listing_of({listing.file, listing.saved}));
      };
      ask_to_delete(context, words::erase_question, entry_now, listing.file);
    };
    Row row = row_of(entry, [&context, listing, erase] {
      open_page(context,
                [&context, listing, erase] { return save_sheet(context, listing, erase); });
    });
    row.erase = erase;
    row.file = listing.file;
    row.picture = [&context, listing] { return picture_of(context, listing); };
    return row;
  };
  const auto sheet = [&context, listings, row_at, reread] {
    const Language language = context.language();
    const std::string title = words::saved_games(language);
    if (*listings && !(*listings)->empty()) {
      return Sheet{.title = title,
                   .rows = {(*listings)->size(), row_at},
                   .picture = Illustration::of(*context.session.games().front()),
                   .reread = reread};
    }
    return Sheet{.title = title,
                 .words = *listings ? words::no_saved_games(language)
                                    : text::explain(language, listings->error()),
                 .rows = std::vector{closing_row(context, words::back)},
                 .reread = reread};
  };
  open_page(context, sheet, Frame::whole_screen);
}

/// What the main menu keeps while other pages cover it.
struct Lobby {
  store::Latest latest;
  /// Set by the pages that can change saves, since finding the latest may read them all.
  bool is_latest_stale = false;
  /// Set-ups that were left with Esc, by game, so that one Esc too many loses nothing.
  std::map<std::string_view, MatchSetup> drafts;
  std::optional<BySeat<Player>> players;  ///< Of the last of those.

  MatchSetup setup_for(const control::Session& session, std::string_view game) const {
    MatchSetup setup = drafts.contains(game) ? drafts.at(game) : session.usual_setup(game);
    setup.players = players.value_or(session.settings.players);
    return setup;
  }
  void reread(const store::Saves& saves) {
    if (std::exchange(is_latest_stale, false)) latest = saves.latest();
  }
  void keep(const MatchSetup& draft) {
    drafts.insert_or_assign(draft.variant->info().game, draft);
    players = draft.players;
  }
};

Sheet main_sheet(Context& context, Lobby& lobby) {
  const store::Latest& latest = lobby.latest;
  const Language language = context.language();
  std::vector<Row> rows;
  if (const auto& saved = latest.unfinished) {
    const forms::Entry entry = forms::entry_of(language, *saved);
    rows.push_back({.label = words::resume(language),
                    .value = text::words_for(*saved->summary->setup.variant).name(language),
                    .note = entry.label + " · " + entry.note,
                    .choose = [&context, file = saved->file] { open_file(context, file); },
                    .picture = [&context, saved] { return picture_of(context, *saved); }});
  }
  for (const Variant* game : context.session.games()) {
    const MatchSetup setup = lobby.setup_for(context.session, game->info().game);
    rows.push_back({.label = text::words_for(*game).name(language),
                    .note = text::words_for(*game).pitch(language),
                    .choose =
                        [&context, &lobby, setup] {
                          open_setup(context, setup,
                                     [&lobby](const MatchSetup& draft) { lobby.keep(draft); });
                        },
                    .picture = [setup] { return Illustration::of(*setup.variant); }});
  }
  const auto add = [&](const text::Phrase& label, std::function<void()> choose) {
    rows.push_back({.label = label(language), .choose = std::move(choose)});
  };
  add(text::learn::learn, [&context] { open_learn_menu(context); });
  rows.back().note = text::learn::learn_note(language);
  add(text::study::title, [&context] { open_study_menu(context); });
  rows.back().note = text::study::about(language);
  add(words::saved_games, [&context, &lobby] {
    lobby.is_latest_stale = true;
    open_saved_games(context);
  });
  add(text::people::records, [&context, &lobby] {
    lobby.is_latest_stale = true;
    lobby.players.reset();  // They may be renamed there.
    open_records(context);
  });
  rows.back().note = text::people::records_note(language);
  add(words::settings, [&context] { open_settings(context); });
  if (!latest.damaged.empty()) rows.front().note = text::explain(language, latest.damaged.front());
  if (latest.unreadable) rows.front().note = text::explain(language, *latest.unreadable);
  return {.title = words::program(language),
          .words = words::tagline(language),
          .rows = rows,
          .picture = Illustration::of(*context.session.games().front()),
          .reread = [&context, &lobby] { lobby.reread(context.session.services.saves); }};
}

}  // namespace

void open_main_menu(Context& context) {
  const auto lobby = std::make_shared<Lobby>(Lobby{context.session.services.saves.latest()});
  open_page(
      context, [&context, lobby] { return main_sheet(context, *lobby); }, Frame::front);
}

}  // namespace tavli::tui
