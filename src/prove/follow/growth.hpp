#pragma once
// Where each point of one member lies on the others, as Lemma 4 moves it. The checker has its own.

#include <optional>
#include <vector>

#include "follow/member.hpp"

namespace snortlab::prove {

/// Each vertex of an A in which she copies, with its copy. A short member lacks some of them.
check::Pairs copies_on(const Member& member, std::span<const check::Stretches> pairs);

/// A *tag* is the columns that something moves with each step of n, and of k.
class Growth {
 public:
  /// The pairs lie on `base`, which must outlive it.
  Growth(const Member& base, std::vector<check::Stretches> pairs);

  /// Of a point of the window, or of the head or the tail of a run.
  [[nodiscard]] Parameters tag(Site site) const;
  /// Of the left end of a pair's A, for the side 0, or of its B.
  [[nodiscard]] Parameters left_tag(std::size_t pair, int side) const;
  /// Of the shift of a pair's isometry.
  [[nodiscard]] Parameters shift_tag(std::size_t pair) const;

  /// The same pairing or strategy on another member. Empty if that lacks one of its vertices.
  [[nodiscard]] std::optional<check::Win> carried(check::Win win, const Member& to) const;

 private:
  struct Stretch {
    int part;
    int first_row;
    std::vector<check::Span> runs;
    Parameters growth;

    [[nodiscard]] const check::Span* run_in(int row) const;
  };

  [[nodiscard]] bool is_head(const Stretch& stretch, Point point) const;
  [[nodiscard]] int columns(Parameters moves, const Member& to) const;

  const Member& base_;
  std::vector<check::Stretches> pairs_;
  /// A and B of each pair.
  std::vector<Stretch> stretches_;
};

/// What a verified family's certificate gives for one member: its own board's certificate, or the
/// base's with longer stretches. Empty if no case holds the member. Callers run the checker on it.
/// Throws graph::Impossible if the marks do not fit, and InputError if it rests on an induction.
std::optional<check::BoardCertificate> member_certificate(const check::FamilyCertificate& verified,
                                                          Parameters member, base::Budget& budget);

/// Throws InputError if a win is by induction, which no pilot plays and no sketch shows.
void require_playable(const check::BoardCertificate& certificate);

}  // namespace snortlab::prove
