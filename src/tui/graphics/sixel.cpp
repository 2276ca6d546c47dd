#include "tui/graphics/sixel.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <functional>
#include <iterator>
#include <numeric>
#include <utility>

// The format is described in chapter 14 of the VT330/VT340 Programmer Reference Manual, volume 2.
namespace tavli::tui {
namespace {

constexpr int band_height = 6;

int cells_in(Rect rect) { return rect.width * rect.height; }

std::vector<Rect> joined_where_close(const std::vector<Rect>& rects, int most_added) {
  std::vector<Rect> joined;
  for (Rect rect : rects) {
    const auto is_close = [&](Rect other) {
      return cells_in(rect.joined(other)) <= cells_in(rect) + cells_in(other) + most_added;
    };
    for (auto close = std::ranges::find_if(joined, is_close); close != joined.end();
         close = std::ranges::find_if(joined, is_close)) {
      rect = rect.joined(*close);
      joined.erase(close);
    }
    joined.push_back(rect);
  }
  return joined;
}

/// Each image pays for its own list of colours, about as much as for eight cells. So rectangles are
/// joined where that adds fewer, the closest first.
std::vector<Rect> coarsened(std::vector<Rect> rects) {
  for (const int most_added : {2, 4, 6, 8}) rects = joined_where_close(rects, most_added);
  return rects;
}

/// One colour's pass along a band, in characters of six pixels each.
class Pass {
 public:
  bool is_empty() const { return end_ == 0; }

  /// Columns come in order.
  void mark(int column, int pixels) {
    const auto sixel = static_cast<char>('?' + pixels);
    if (column != end_ || sixel != sixel_) {
      write(sixel_, run_);
      write('?', column - end_);
      sixel_ = sixel;
      run_ = 0;
    }
    ++run_;
    end_ = column + 1;
  }

  void move_to(std::string& out) {
    write(sixel_, run_);
    out.append(text_.data(), length_);
    length_ = 0;
    run_ = end_ = 0;
  }

 private:
  void write(char sixel, int count) {
    if (text_.size() < length_ + 8) text_.resize(2 * length_ + 64);
    char* next = &text_[length_];
    if (count <= 3) {
      std::fill_n(next, 3, sixel);
      length_ += count;
      return;
    }
    *next++ = '!';
    next = std::to_chars(next, next + 6, count).ptr;
    *next++ = sixel;
    length_ = next - text_.data();
  }

  std::vector<char> text_;
  std::size_t length_ = 0;
  char sixel_ = '?';
  int run_ = 0;
  int end_ = 0;
};

/// Defines the registers for an image, commonest colour first so that those get the short numbers,
/// and returns each entry's register. If there are too few, the rarest share with their nearest.
std::vector<std::uint8_t> define_registers(std::string& out, const Palette& palette,
                                           std::span<const Palette::Entry> pixels, int registers) {
  std::vector<int> uses(palette.size());
  for (const Palette::Entry entry : pixels) ++uses[entry];
  std::vector<Palette::Entry> used(palette.size());
  std::iota(used.begin(), used.end(), 0);
  std::erase_if(used, [&](Palette::Entry entry) { return uses[entry] == 0; });
  std::ranges::stable_sort(used, std::greater{}, [&](Palette::Entry entry) { return uses[entry]; });

  std::vector<std::uint8_t> register_of(palette.size());
  for (int rank = 0; rank < std::ssize(used); ++rank) {
    const Palette::Shade shade = palette.shade(used[rank]);
    if (rank < registers) {
      register_of[used[rank]] = static_cast<std::uint8_t>(rank);
      fmt::format_to(std::back_inserter(out), "#{};2;{};{};{}", rank, shade[0], shade[1], shade[2]);
    } else {
      register_of[used[rank]] = register_of[*std::ranges::min_element(
          used.begin(), used.begin() + registers, {},
          [&](Palette::Entry kept) { return Palette::distance(palette.shade(kept), shade); })];
    }
  }
  return register_of;
}

void append_image(std::string& out, const Picture& picture, Rect pixels, const Palette& palette,
                  int registers) {
  std::vector<Palette::Entry> entries(cells_in(pixels));
  for (int y = 0; y < pixels.height; ++y) {
    std::ranges::transform(picture.row(pixels.y + y).subspan(pixels.x, pixels.width),
                           &entries[y * pixels.width],
                           [&](Rgb pixel) { return palette.entry_of(pixel); });
  }
  // Pixels are square, and those that are not set stay as they are: the last band may be short.
  fmt::format_to(std::back_inserter(out), "\x1BP0;1q\"1;1;{};{}", pixels.width, pixels.height);
  const auto register_of = define_registers(out, palette, entries, registers);

  std::vector<Pass> passes(registers);
  std::array<std::uint8_t, 256> column{};
  for (int top = 0; top < pixels.height; top += band_height) {
    const int rows = std::min(band_height, pixels.height - top);
    for (int x = 0; x < pixels.width; ++x) {
      std::array<std::uint8_t, band_height + 1> present{};
      int count = 0;
      for (int row = 0; row < rows; ++row) {
        const std::uint8_t colour = register_of[entries[(top + row) * pixels.width + x]];
        present[count] = colour;
        count += column[colour] == 0 ? 1 : 0;
        column[colour] |= static_cast<std::uint8_t>(1 << row);
      }
      for (const std::uint8_t colour : std::span(present).first(count)) {
        passes[colour].mark(x, std::exchange(column[colour], 0));
      }
    }
    for (int colour = 0; colour < registers; ++colour) {
      if (passes[colour].is_empty()) continue;
      out += '#';
      out += fmt::format_int(colour).c_str();
      passes[colour].move_to(out);
      out += '$';
    }
    out.back() = '-';
  }
  out.pop_back();
  out += "\x1B\\";
}

}  // namespace

std::string SixelSender::update(std::span<const Exhibit> exhibits) {
  std::vector<Patch> patches = patches_for(exhibits);
  int changed = 0;
  int visible = 0;
  for (const Patch& patch : patches) changed += cells_in(patch.cells);
  for (const Exhibit& exhibit : exhibits) visible += exhibit.visible.count();
  if (palette_.size() > 0 && (4 * changed > 3 * visible || palette_.is_crowded())) {
    palette_ = {};
    shown_.clear();
    patches = patches_for(exhibits);
  }
  shown_.assign(exhibits.begin(), exhibits.end());

  for (const auto& [exhibit, cells] : patches) {
    const Rect pixels = exhibit->pixels_of(cells);
    for (int y = pixels.y; y < pixels.bottom(); ++y) {
      palette_.study(exhibit->picture->row(y).subspan(pixels.x, pixels.width));
    }
  }
  const int registers = std::min(limits_.colours, 256);
  if (!patches.empty()) palette_.settle(palette_.size() == 0 ? registers : registers / 4);

  std::string out;
  for (const auto& [exhibit, cells] : patches) {
    out += cursor_to(cells.corner());
    append_image(out, *exhibit->picture, exhibit->pixels_of(cells), palette_, registers);
  }
  return out;
}

std::vector<SixelSender::Patch> SixelSender::patches_for(std::span<const Exhibit> exhibits) const {
  std::vector<Patch> patches;
  for (const Exhibit& exhibit : exhibits) {
    const Size cell = exhibit.pixels_of({0, 0, 1, 1}).size();
    const int columns = std::max(1, limits_.pixels.width / cell.width);
    const int rows = std::max(1, limits_.pixels.height / cell.height);
    const auto earlier = std::ranges::find(shown_, exhibit.area, &Exhibit::area);
    const Region changes =
        earlier == shown_.end() ? exhibit.visible : exhibit.changes_since(*earlier);
    for (const Rect box : coarsened(changes.rectangles())) {
      for (int y = box.y; y < box.bottom(); y += rows) {
        for (int x = box.x; x < box.right(); x += columns) {
          const Region part(Rect{x, y, columns, rows}.within(box),
                            [&](Point at) { return exhibit.visible.contains(at); });
          for (const Rect cells : part.rectangles()) patches.push_back({&exhibit, cells});
        }
      }
    }
  }
  return patches;
}

}  // namespace tavli::tui
