#include "computer/dama/transposition.hpp"

#include <sys/mman.h>

#include <bit>

namespace tavli::computer::dama {

TranspositionTable::TranspositionTable(std::size_t positions)
    : mask_(std::bit_ceil(positions / ways + 1) - 1) {
  // Lookups land all over the table, and huge pages spare most of them a page walk.
  constexpr std::size_t huge_page = 2 << 20;
  const std::size_t bytes = (mask_ + 1) * sizeof(Bucket);
  const std::align_val_t alignment{bytes >= huge_page ? huge_page : alignof(Bucket)};
  buckets_ = {static_cast<Bucket*>(operator new(bytes, alignment)), Release{alignment}};
#ifdef MADV_HUGEPAGE
  if (bytes >= huge_page) madvise(buckets_.get(), bytes, MADV_HUGEPAGE);
#endif
  std::uninitialized_value_construct_n(buckets_.get(), mask_ + 1);
}

}  // namespace tavli::computer::dama
