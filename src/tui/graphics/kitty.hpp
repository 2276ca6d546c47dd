#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tui/graphics/exhibit.hpp"

namespace tavli::tui {

/// Pictures by kitty's graphics protocol. A picture is sent once, and placed wherever nothing
/// covers it. What changes afterwards lies on top in small tiles, transparent but for the pixels
/// that differ, so a change that is undone costs only a deletion.
class KittySender final : public PictureSender {
 public:
  static constexpr std::string_view question = "\x1B_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1B\\";
  static constexpr std::string_view yes = "_Gi=31;OK";
  static constexpr std::string_view delete_all = "\x1B_Ga=d,d=A,q=2\x1B\\";

  std::string update(std::span<const Exhibit> exhibits) override;

 private:
  using ImageId = int;

  /// An exhibit as the terminal has it.
  struct Mount {
    Exhibit shown;
    PicturePtr base;
    ImageId base_id{};
    /// By the column and row of the tile's corner.
    std::map<std::pair<int, int>, ImageId> tiles;
  };

  Mount mount(const Exhibit& exhibit);
  /// Returns false, having sent nothing, if so much has changed that a new base is cheaper.
  bool retouch(Mount& mount, const Exhibit& exhibit);
  void renew_tile(Mount& mount, Rect tile);
  void place_base(const Mount& mount);
  ImageId transmit(std::string_view png);
  void discard(ImageId image);

  std::vector<Mount> mounts_;
  ImageId last_id_ = 0;
  std::string out_;
};

}  // namespace tavli::tui
