#pragma once

#include <span>

#include "outcome/plain_kernels.hpp"
#include "outcome/vector_kernels.hpp"

namespace snortlab::outcome {

/// Looks at one player's conflicts in one position, with the fastest kernels that can hold them.
template <int Words>
class Survey {
 public:
  using Set = game::BitSet<Words>;

  /// `closed` holds each vertex with its neighbours.
  Survey(std::span<const Set> closed, VectorUnit unit)
      : kernels_(vector_kernels(unit)), plain_{closed.data(), {}, {}} {}

  /// Reads the conflicts of `own`, and leaves in both sets only the options that have one.
  SNORTLAB_INLINE void read(Set& own, Set& other) {
    columns_ = other;
    const int columns = other.size();
    if (kernels_ == nullptr || columns > 64 || (Words > 1 && own.size() > most_rows)) {
      form_ = Form::plain;
      read_plain(own, other);
    } else if (columns <= 32) {
      form_ = Form::narrow;
      read_rows(narrow_, own, other);
    } else {
      form_ = Form::wide;
      read_rows(wide_, own, other);
    }
  }

  SNORTLAB_INLINE int pick_stars(const Set& unwanted, Scored* stars) const {
    if (form_ == Form::plain) return plain::pick_stars(plain_, unwanted, stars);
    const std::uint64_t mask = pack(unwanted, columns_);
    return form_ == Form::wide
               ? kernels_->wide.pick_stars(wide_, mask, stars)
               : kernels_->narrow.pick_stars(narrow_, static_cast<std::uint32_t>(mask), stars);
  }

  SNORTLAB_INLINE int list_moves(Scored* moves) const {
    if (form_ == Form::plain) return plain::list_moves(plain_, moves);
    return form_ == Form::wide ? kernels_->wide.list_moves(wide_, moves)
                               : kernels_->narrow.list_moves(narrow_, moves);
  }

 private:
  enum class Form : std::uint8_t { narrow, wide, plain };

  /// Renumbers the members of `columns` from 0.
  SNORTLAB_INLINE static std::uint64_t pack(const Set& set, const Set& columns) {
    std::uint64_t mask = 0;
    int filled = 0;
#pragma GCC unroll 4
    for (int k = 0; k < Words; ++k) {
      mask |= extract_bits(set.word(k), columns.word(k)) << (filled & 63);
      filled += __builtin_popcountll(columns.word(k));
    }
    return mask;
  }

  template <class Mask>
  SNORTLAB_INLINE void read_rows(Rows<Mask>& rows, Set& own, Set& other) const {
    const Set columns = other;
    const Set* const closed = plain_.closed;
    Set reached;
    int count = 0;
#pragma GCC unroll 2
    for (int k = 0; k < Words; ++k) {
      std::uint64_t live = own.word(k);
      for (std::uint64_t rest = live; rest != 0; rest &= rest - 1) {
        const int v = 64 * k + __builtin_ctzll(rest);
        const std::uint64_t kills = pack(closed[v], columns);
        reached |= closed[v];
        rows.kills[count] = static_cast<Mask>(kills);
        rows.vertex[count] = static_cast<std::uint16_t>(v);
        count += kills != 0;
        live ^= std::uint64_t{kills == 0} << (v & 63);
      }
      own.set_word(k, live);
    }
    other &= reached;
    rows.count = count;
    for (int k = 0; k < Rows<Mask>::padding; ++k) rows.kills[count + k] = 0;
  }

  SNORTLAB_INLINE void read_plain(Set& own, Set& other) {
    Set reached;
    for (const int v : own) {
      reached |= plain_.closed[v];
      if (!plain_.closed[v].meets(other)) own.erase(v);
    }
    plain_.own = own;
    plain_.other = other &= reached;
  }

  Rows<std::uint32_t> narrow_{};
  Rows<std::uint64_t> wide_{};
  const VectorKernels* kernels_;
  plain::Conflicts<Set> plain_;
  Set columns_;
  Form form_ = Form::plain;
};

}  // namespace snortlab::outcome
