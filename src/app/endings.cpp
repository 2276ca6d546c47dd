#include <algorithm>
#include <mutex>
#include <ostream>

#include "app/commands.hpp"
#include "computer/dama/endings/tablebase.hpp"
#include "core/parallel.hpp"
#include "core/unicode.hpp"
#include "dama/state.hpp"
#include "text/cli.hpp"
#include "text/common.hpp"

namespace tavli::app {
namespace {

using computer::dama::Material;
using computer::dama::Tablebase;

/// Each may need 200 MB while it solves a table.
constexpr int most_solvers = 3;

void prepare_tables(const Invocation& call, Tablebase& tablebase,
                    const std::vector<Material>& materials) {
  const Console& console = call.console;
  const bool in_place = console.is_terminal && !call.arguments.has(Option::plain);
  const auto work_for = [&](const Material& material) {
    return computer::dama::Numbering(tablebase.rules().board, material).size();
  };
  std::uint64_t all_work = 0;
  for (const Material& material : materials) all_work += work_for(material);

  std::mutex reporting;
  std::size_t done = 0;
  std::uint64_t work_done = 0;
  std::stop_source failed;
  share_out(materials.size(), std::min(cores(), most_solvers), [&](std::size_t index, std::size_t) {
    tablebase.prepare(materials[index], failed.get_token());
    if (tablebase.write_failure()) failed.request_stop();
    if (failed.stop_requested()) return;
    const std::scoped_lock lock(reporting);
    work_done += work_for(materials[index]);
    console.err << text::cli::endings_progress(call.language, ++done, materials.size(),
                                               100 * work_done / all_work)
                << (in_place ? '\r' : '\n');
  });
  if (in_place && done > 0) console.err << '\n';
}

}  // namespace

Exit build_endings(const Invocation& call) {
  const dama::Rules& rules = dama::rules_of(call.variant());
  const int pieces = call.arguments.number(Option::pieces).value_or(0);
  if (const int most = computer::dama::most_ending_pieces(rules.board); pieces > most) {
    throw call.bad_value(Option::pieces, text::cli::whole_numbers(call.language, 2, most));
  }

  Tablebase tablebase(rules, Tablebase::folder_for(rules, store::cache_folder()));
  const std::vector<Material> materials = computer::dama::ending_materials(pieces);
  prepare_tables(call, tablebase, materials);
  if (const auto failure = tablebase.write_failure()) throw call.bad_input(Reason::of(*failure));

  double megabytes = 0;
  for (const Material& material : materials) {
    // Another program may be writing the same table again at this moment.
    std::error_code missing;
    const auto bytes = std::filesystem::file_size(tablebase.file_of(material), missing);
    if (!missing) megabytes += static_cast<double>(bytes) / 1e6;
  }
  megabytes = std::max(megabytes, 0.1);  // "0.0 MB" would say that nothing was written.
  call.console.out << text::cli::endings_ready(call.language, materials.size(),
                                               text::in_tenths(call.language, megabytes),
                                               plain_text(tablebase.folder().string()))
                   << '\n';
  return Exit::success;
}

}  // namespace tavli::app
