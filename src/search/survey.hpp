#pragma once

#include <span>

#include "search/plain_kernels.hpp"
#include "search/vector_kernels.hpp"

namespace snortlab::search {

/// Looks at one player's conflicts in one position, in the narrowest rows that hold them.
template <int Words>
class Survey {
 public:
  using Set = game::BitSet<Words>;

  /// `closed` holds each vertex with its neighbours.
  Survey(std::span<const Set> closed, VectorUnit unit)
      : closed_(closed.data()), kernels_(vector_kernels(unit)) {}

  /// Reads the rows of `own`, and leaves in both sets only the options that have a conflict.
  SNORTLAB_INLINE void read(Set& own, Set& other) {
    columns_ = other;
    const int columns = other.size();
    if (kernels_ == nullptr || columns > 64 || (Words > 1 && own.size() > packed_capacity)) {
      form_ = Form::plain;
      fill(plain_, own, other);
    } else if (columns <= 32) {
      form_ = Form::narrow;
      fill(narrow_, own, other);
    } else {
      form_ = Form::wide;
      fill(wide_, own, other);
    }
  }

  SNORTLAB_INLINE int pick_stars(const Set& unwanted, Scored* stars) const {
    if (form_ == Form::narrow)
      return kernels_->narrow.pick_stars(narrow_, pack<std::uint32_t>(unwanted, columns_), stars);
    if (form_ == Form::wide)
      return kernels_->wide.pick_stars(wide_, pack<std::uint64_t>(unwanted, columns_), stars);
    return plain::pick_stars(plain_, unwanted, stars);
  }

  SNORTLAB_INLINE int list_moves(Scored* moves) const {
    if (form_ == Form::narrow) return kernels_->narrow.list_moves(narrow_, moves);
    if (form_ == Form::wide) return kernels_->wide.list_moves(wide_, moves);
    return plain::list_moves(plain_, moves);
  }

 private:
  enum class Form : std::uint8_t { narrow, wide, plain };

  /// Renumbers the members of `columns` from 0, unless the mask is a whole set.
  template <class Mask>
  SNORTLAB_INLINE static Mask pack(const Set& set, const Set& columns) {
    if constexpr (std::is_same_v<Mask, Set>) {
      return set & columns;
    } else {
      std::uint64_t mask = 0;
      int filled = 0;
#pragma GCC unroll 4
      for (int k = 0; k < Words; ++k) {
        mask |= extract_bits(set.word(k), columns.word(k)) << (filled & 63);
        filled += __builtin_popcountll(columns.word(k));
      }
      return static_cast<Mask>(mask);
    }
  }

  template <class Mask, int Capacity>
  SNORTLAB_INLINE void fill(Rows<Mask, Capacity>& rows, Set& own, Set& other) const {
    const Set columns = other;
    const Set* const closed = closed_;
    Set reached;
    int count = 0;
#pragma GCC unroll 2
    for (int k = 0; k < Words; ++k) {
      std::uint64_t live = own.word(k);
      for (std::uint64_t rest = live; rest != 0; rest &= rest - 1) {
        const int v = 64 * k + __builtin_ctzll(rest);
        const Mask kills = pack<Mask>(closed[v], columns);
        const bool spare = kills == Mask{};
        reached |= closed[v];
        rows.kills[count] = kills;
        rows.vertex[count] = static_cast<std::uint16_t>(v);
        count += !spare;
        live ^= std::uint64_t{spare} << (v & 63);
      }
      own.set_word(k, live);
    }
    other &= reached;
    rows.count = count;
    for (int k = 0; k < rows.padding; ++k) rows.kills[count + k] = Mask{};
  }

  const Set* closed_;
  const VectorKernels* kernels_;
  Form form_ = Form::plain;
  Set columns_;
  PackedRows<std::uint32_t> narrow_{};
  PackedRows<std::uint64_t> wide_{};
  plain::WideRows<Set> plain_{};
};

}  // namespace snortlab::search
