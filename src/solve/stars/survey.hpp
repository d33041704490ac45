#pragma once

#include "stars/plain_kernels.hpp"
#include "stars/vector_kernels.hpp"

namespace snortlab::stars {

/// Looks at one player's conflicts in one position, with the fastest kernels that can hold them.
/// A search keeps one for each thread, reads a position, and then asks for its stars or its moves.
template <int Words>
class Survey {
 public:
  using Set = game::BitSet<Words>;
  using Options = game::Options<Set>;

  explicit Survey(const game::Neighbourhoods<Set>& closed, VectorUnit unit = VectorUnit::avx512)
      : kernels_(vector_kernels(unit)), plain_{{}, closed} {}

  /// Reads the conflicts of `options.mine`, and returns the options that have one. Inlined, it
  /// would be a third of the time that a search takes to compile.
  SNORTLAB_HOT Options read(const Options& options) {
    columns_ = options.theirs;
    const int columns = columns_.size();
    if (kernels_ == nullptr || columns > 64 || (Words > 1 && options.mine.size() > most_rows)) {
      form_ = Form::plain;
      return static_cast<Options&>(plain_) = options.contested(plain_.closed);
    }
    form_ = columns <= 32 ? Form::narrow : Form::wide;
    return columns <= 32 ? read_rows(narrow_, options) : read_rows(wide_, options);
  }

  // These two are described in plain_kernels.hpp. Each writes at most one entry for each option.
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

  /// Without `dominance`, or if none has a conflict, the rest of the `options` follow.
  SNORTLAB_INLINE int list_moves(Scored* moves, Set options, bool dominance) const {
    int count = list_moves(moves);
    if (dominance && count > 0) return count;
    for (int k = 0; k < count; ++k) options.erase(vertex_of(moves[k]));
    for (const int v : options) moves[count++] = scored(1, v);
    return count;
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
      filled += game::count_bits(columns.word(k));
    }
    return mask;
  }

  template <class Mask>
  SNORTLAB_INLINE Options read_rows(Rows<Mask>& rows, Options options) const {
    const Set* const closed = &plain_.closed[0];
    Set reached;
    int count = 0;
#pragma GCC unroll 2
    for (int k = 0; k < Words; ++k) {
      std::uint64_t live = options.mine.word(k);
      for (std::uint64_t rest = live; rest != 0; rest &= rest - 1) {
        const int v = 64 * k + __builtin_ctzll(rest);
        const std::uint64_t kills = pack(closed[v], options.theirs);
        reached |= closed[v];
        rows.kills[count] = static_cast<Mask>(kills);
        rows.vertex[count] = static_cast<std::uint16_t>(v);
        count += kills != 0;
        live ^= std::uint64_t{kills == 0} << (v & 63);
      }
      options.mine.set_word(k, live);
    }
    rows.count = count;
    for (int k = 0; k < Rows<Mask>::padding; ++k) rows.kills[count + k] = 0;
    return {options.mine, options.theirs & reached};
  }

  Rows<std::uint32_t> narrow_{};
  Rows<std::uint64_t> wide_{};
  const VectorKernels* kernels_;
  plain::Conflicts<Set> plain_;
  Set columns_;
  Form form_ = Form::plain;
};

}  // namespace snortlab::stars
