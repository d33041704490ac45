#pragma once

#include <cstdint>
#include <type_traits>

#include "stars/vector_kernels.hpp"

// The kernels with one row in each lane of a register. This header is compiled once for each
// instruction set, so it must call no function that the linker could share with other files.
namespace snortlab::stars::x86 {

template <class Element, int Bytes>
struct Register {
  typedef Element Type __attribute__((vector_size(Bytes)));
};

template <class Mask, int Bytes>
class Lanes {
 public:
  static constexpr Kernels<Mask> kernels() { return {pick_stars, list_moves}; }

 private:
  using Number = std::make_signed_t<Mask>;
  using Masks = typename Register<Mask, Bytes>::Type;
  using Numbers = typename Register<Number, Bytes>::Type;
  static constexpr int width = Bytes / sizeof(Mask);
  static constexpr int most_blocks = most_rows / width;

  static int pick_stars(const Rows<Mask>& rows, Mask unwanted, Scored* stars) {
    const int blocks = (rows.count + width - 1) / width;
    Numbers priority[most_blocks];
    Number gain[most_rows];
    Numbers best{};
    for (int block = 0; block < blocks; ++block) {
      const Masks kills = load(rows, block);
      Numbers protects{};
      Numbers touched{};
      for (int j = 0; j < rows.count; ++j) {
        const Masks shared = kills & rows.kills[j];
        protects = shared == rows.kills[j] ? protects + 1 : protects;
        touched = shared != 0 ? touched + 1 : touched;
      }
      const Numbers size = count_bits(kills);
      const Numbers gains = size + protects;
      __builtin_memcpy(gain + block * width, &gains, Bytes);
      const Numbers score = star_priority(size, protects, touched, count_bits(kills & unwanted));
      priority[block] = kills != 0 ? score << vertex_bits | row_numbers(block) : 0;
      best = priority[block] > best ? priority[block] : best;
    }
    for (int count = 0;; ++count) {
      const auto chosen = static_cast<Scored>(greatest<Bytes>(best));
      if (chosen == 0) return count;
      const int row = vertex_of(chosen);
      best = Numbers{};
      for (int block = 0; block < blocks; ++block) {
        priority[block] = (load(rows, block) & rows.kills[row]) == 0 ? priority[block] : 0;
        best = priority[block] > best ? priority[block] : best;
      }
      insert_sorted(stars, count, scored(static_cast<int>(gain[row]), rows.vertex[row]));
    }
  }

  static int list_moves(const Rows<Mask>& rows, Scored* moves) {
    Number score[most_rows];
    for (int block = 0; block * width < rows.count; ++block) {
      const Masks kills = load(rows, block);
      Numbers protects{};
      Numbers nearly{};
      Numbers touched{};
      Masks dominated{};
      // Counts down, and is positive while row j comes before the lane's row.
      Numbers distance = row_numbers(block);
      for (int j = 0; j < rows.count; ++j, distance -= 1) {
        const Masks remaining = rows.kills[j] & ~kills;
        protects = remaining == 0 ? protects + 1 : protects;
        nearly = (remaining & (remaining - 1)) == 0 ? nearly + 1 : nearly;
        touched = (kills & rows.kills[j]) != 0 ? touched + 1 : touched;
        const Masks better =
            remaining | reinterpret_cast<Masks>(-distance) >> (8 * sizeof(Mask) - 1);
        dominated = (kills & ~rows.kills[j]) == 0 ? dominated | better : dominated;
      }
      const Numbers scores =
          dominated == 0 ? move_score(count_bits(kills), protects, nearly, touched) : 0;
      __builtin_memcpy(score + block * width, &scores, Bytes);
    }
    int count = 0;
    for (int i = 0; i < rows.count; ++i) {
      moves[count] = scored(static_cast<int>(score[i]), rows.vertex[i]);
      count += score[i] != 0;
    }
    return count;
  }

  SNORTLAB_INLINE static Masks load(const Rows<Mask>& rows, int block) {
    Masks kills;
    __builtin_memcpy(&kills, rows.kills + block * width, Bytes);
    return kills;
  }

  SNORTLAB_INLINE static Numbers row_numbers(int block) {
    static constexpr Number first[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Numbers numbers;
    __builtin_memcpy(&numbers, first, Bytes);
    return numbers + block * width;
  }

  /// By adding neighbouring bits, then pairs, nibbles and bytes.
  SNORTLAB_INLINE static Numbers count_bits(Masks bits) {
    constexpr Mask ones = ~Mask{0};
    bits -= bits >> 1 & ones / 3;
    bits = (bits & ones / 5) + (bits >> 2 & ones / 5);
    bits = (bits + (bits >> 4)) & ones / 17;
    bits += bits >> 8;
    bits += bits >> 16;
    if constexpr (sizeof(Mask) == 8) bits += bits >> 32;
    return reinterpret_cast<Numbers>(bits & 127);
  }

  template <int Size>
  SNORTLAB_INLINE static Number greatest(typename Register<Number, Size>::Type numbers) {
    if constexpr (Size == 2 * sizeof(Number)) {
      return numbers[0] > numbers[1] ? numbers[0] : numbers[1];
    } else {
      typename Register<Number, Size / 2>::Type halves[2];
      __builtin_memcpy(halves, &numbers, Size);
      return greatest<Size / 2>(halves[0] > halves[1] ? halves[0] : halves[1]);
    }
  }
};

template <int Bytes>
inline constexpr VectorKernels kernels{Lanes<std::uint32_t, Bytes>::kernels(),
                                       Lanes<std::uint64_t, Bytes>::kernels()};

}  // namespace snortlab::stars::x86
