#include "tui/art/mosaic.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

namespace tavli::tui::art {
namespace {

constexpr int samples_across = 8;
constexpr std::uint64_t all_samples = ~std::uint64_t{0};

struct BlockGlyph {
  char32_t glyph;
  std::uint64_t inked;
};

constexpr std::uint64_t lower(int eighths) { return all_samples << (8 * (8 - eighths)); }
constexpr std::uint64_t leftmost(int eighths) {
  return std::uint64_t{0x0101010101010101} * ((1U << eighths) - 1);
}

// Swapping ink and paper gives the opposite of each. The first two are the halves.
constexpr std::array<BlockGlyph, 18> block_glyphs{{
    {U'▄', lower(4)},
    {U'▌', leftmost(4)},
    {U'▁', lower(1)},
    {U'▂', lower(2)},
    {U'▃', lower(3)},
    {U'▅', lower(5)},
    {U'▆', lower(6)},
    {U'▇', lower(7)},
    {U'▏', leftmost(1)},
    {U'▎', leftmost(2)},
    {U'▍', leftmost(3)},
    {U'▋', leftmost(5)},
    {U'▊', leftmost(6)},
    {U'▉', leftmost(7)},
    {U'▖', lower(4) & leftmost(4)},
    {U'▗', lower(4) & ~leftmost(4)},
    {U'▘', ~lower(4) & leftmost(4)},
    {U'▝', ~lower(4) & ~leftmost(4)},
}};

/// A shape's width as a fraction of its box, at a depth from 0 (top) to 1 (bottom).
float breadth(Shape shape, float depth) {
  const float from_middle = 2 * depth - 1;
  const float squared = from_middle * from_middle;
  switch (shape) {
    case Shape::block: return 1;
    case Shape::disc: return std::sqrt(1 - squared);
    case Shape::spike_up: return depth;
    case Shape::spike_down: return 1 - depth;
  }
  return 0;
}

/// The samples that a shape covers along one line, counted from the screen's left edge.
struct Stretch {
  long first = 0;
  long end = 0;
};

std::array<Stretch, samples_across> runs_in_row(Shape shape, Box box, int row) {
  std::array<Stretch, samples_across> runs{};
  for (int line = 0; line < samples_across; ++line) {
    const float y = static_cast<float>(row) + (static_cast<float>(line) + 0.5F) / samples_across;
    const float depth = (y - box.y) / box.height;
    if (depth < 0 || depth > 1) continue;
    const float margin = box.width * (1 - breadth(shape, depth)) / 2;
    runs[line] = {std::lround((box.x + margin) * samples_across),
                  std::lround((box.x + box.width - margin) * samples_across)};
  }
  return runs;
}

std::uint64_t samples_in_column(std::span<const Stretch> runs, int column) {
  const auto bits_before = [column](long sample) {
    return (1U << std::clamp<long>(sample - column * samples_across, 0, samples_across)) - 1;
  };
  std::uint64_t samples = 0;
  for (std::size_t line = 0; line < runs.size(); ++line) {
    const std::uint64_t bits = bits_before(runs[line].end) & ~bits_before(runs[line].first);
    samples |= bits << (samples_across * line);
  }
  return samples;
}

}  // namespace

Mosaic::Mosaic(Rect area, Blocks blocks, Colour ground)
    : area_(area),
      blocks_(blocks),
      cells_(static_cast<std::size_t>(area.width * area.height), Patches{{{all_samples, ground}}}) {
}

template <class Visit>
void Mosaic::trace(Shape shape, Box box, Visit visit) {
  const int left = std::max(area_.x, static_cast<int>(box.x));
  const int right = std::min(area_.right(), static_cast<int>(std::ceil(box.x + box.width)));
  const int top = std::max(area_.y, static_cast<int>(box.y));
  const int bottom = std::min(area_.bottom(), static_cast<int>(std::ceil(box.y + box.height)));
  for (int y = top; y < bottom; ++y) {
    const auto runs = runs_in_row(shape, box, y);
    for (int x = left; x < right; ++x) {
      const Samples samples = samples_in_column(runs, x);
      if (samples != 0) visit(cells_[index_of({x, y})], samples);
    }
  }
}

void Mosaic::paint(Shape shape, Box box, Colour colour) {
  trace(shape, box, [=](Patches& cell, Samples samples) { cover(cell, {samples, colour}); });
}

void Mosaic::stamp(Shape shape, Box box, Colour colour) {
  trace(shape, box, [=](Patches& cell, Samples samples) {
    for (const Patch& older : cell) {
      if (older.colour == colour) samples |= older.samples;
    }
    cell = {{{~samples, largest(cell, ~samples).colour}, {samples, colour}}};
  });
}

void Mosaic::flood(Rect area, Colour colour) {
  const Colour ground = largest(cells_[index_of(area.corner())], 1).colour;
  trace(Shape::block, Box::of(area), [=](Patches& cell, Samples) {
    for (Patch& patch : cell) {
      if (patch.colour == ground) patch.colour = colour;
    }
  });
}

Colour Mosaic::main_colour(Point cell) const {
  if (!area_.contains(cell)) return Colour::own;
  return largest(cells_[index_of(cell)], all_samples).colour;
}

void Mosaic::copy_to(Canvas& canvas) const {
  for (int y = area_.y; y < area_.bottom(); ++y) {
    for (int x = area_.x; x < area_.right(); ++x) {
      canvas.put({x, y}, best_match(cells_[index_of({x, y})]));
    }
  }
}

Mosaic::Patch Mosaic::largest(const Patches& patches, Samples within) {
  Patch best{0, patches[0].colour};
  for (const Patch& patch : patches) {
    const Samples inside = patch.samples & within;
    if (inside != 0 && std::popcount(inside) > std::popcount(best.samples)) {
      best = {inside, patch.colour};
    }
  }
  return best;
}

void Mosaic::cover(Patches& patches, Patch patch) {
  if (patch.samples == all_samples) {
    patches = {patch};
    return;
  }
  for (Patch& older : patches) {
    if (older.colour == patch.colour) patch.samples |= older.samples;
  }
  for (Patch& older : patches) older.samples &= ~patch.samples;
  *std::ranges::min_element(patches, {}, [](Patch older) { return std::popcount(older.samples); }) =
      patch;
}

std::size_t Mosaic::index_of(Point cell) const {
  return (cell.y - area_.y) * area_.width + cell.x - area_.x;
}

Cell Mosaic::best_match(const Patches& patches) const {
  // Plain areas are paper rather than a full block, which some fonts draw with gaps.
  const Patch main = patches[0].samples == all_samples ? patches[0] : largest(patches, all_samples);
  Cell best{U' ', {main.colour, main.colour}};
  if (main.samples == all_samples) return best;

  int most_matched = std::popcount(main.samples);
  const std::size_t usable = blocks_ == Blocks::halves ? 2 : block_glyphs.size();
  for (const BlockGlyph& block : std::span(block_glyphs).first(usable)) {
    const Patch ink = largest(patches, block.inked);
    const Patch paper = largest(patches, ~block.inked);
    const int matched = std::popcount(ink.samples | paper.samples);
    if (matched > most_matched) {
      most_matched = matched;
      best = {block.glyph, {ink.colour, paper.colour}};
    }
  }
  return best;
}

}  // namespace tavli::tui::art
