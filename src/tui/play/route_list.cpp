#include "tui/play/route_list.hpp"

#include <algorithm>

#include "text/play.hpp"

namespace tavli::tui {

bool has_rival_routes(const MoveEntry& entry) {
  const std::vector<Route>& routes = entry.selection().routes();
  return !entry.played().turn.roll && routes.size() > 1 &&
         std::ranges::any_of(routes, [](const Route& route) { return route.size() > 1; });
}

void draw_routes(Canvas& canvas, Rect area, const Showing& showing, const MoveEntry& entry) {
  const text::Language language = showing.context.language;
  const TextStyles styles = showing.context.theme().text;
  const Selection& selection = entry.selection();
  const std::size_t count = selection.routes().size();
  canvas.write(area.row(0), text::play::route_of(language, selection.choice() + 1, count),
               styles.strong);
  area = area.below(1);

  const std::size_t per_page = std::max(1, area.height / 2);
  for (std::size_t i = selection.choice() / per_page * per_page; i < count && area.height >= 2;
       ++i) {
    const auto [before, turn] = entry.played_with(selection.routes()[i]);
    const bool chosen = i == selection.choice();
    canvas.write(area.row(0), (chosen ? "► " : "  ") + before->turn_text(turn),
                 chosen ? styles.accent : styles.plain);
    canvas.write(area.row(1), "    " + showing.view().detail(language, *before, turn),
                 styles.faint);
    canvas.on_click({area.x, area.y, area.width, 2}, Chosen{i});
    area = area.below(2);
  }
}

}  // namespace tavli::tui
