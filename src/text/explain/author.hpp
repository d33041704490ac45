#pragma once

#include <deque>
#include <functional>
#include <map>

#include "certificate_io/statement.hpp"
#include "explain/argument.hpp"
#include "explain/chart.hpp"
#include "explain/section.hpp"

namespace snortlab::explain {

inline constexpr const char* window_caption =
    "The stretches are shaded, and the frontier has a bold outline. A first move has a ring.";

/// The board in a heading. Marks that are too many for it are only mentioned.
std::string title_of(const check::Subject& subject);
/// The sentences that end the definition of a marked board. Empty for any other.
std::string marks_definition(const check::Subject& subject);

/// What the proofs for a board and for a family have in common: the order of the section, the
/// lemmas and the diagrams. All text is the markup of `Page`.
class Author {
 public:
  /// The openings of one certificate.
  struct Entry {
    Chart& chart;
    std::vector<std::size_t> openings;
    /// Its wins by segments are no openings.
    const check::BoardCertificate* certificate = nullptr;
  };

  /// The parts that differ. Each writes on `page`, and may be empty.
  struct Outline {
    std::string subject;
    std::string theorem;
    std::function<void()> boards;
    std::function<void()> further_lemmas;
    std::function<void()> proof;
    bool has_tables = false;
  };

  Author(const Request& request, base::Budget& budget)
      : page(request.medium, budget), request_(request), budget_(budget) {}

  /// The diagrams follow the order of these calls. `where` names the board, if there are several.
  /// The certificate must outlive the author.
  Entry add(const check::BoardCertificate& certificate, const std::string& where = {});
  Section write(const Outline& outline);

  // For the outline's use.
  [[nodiscard]] const Opening& opening(std::size_t index) const { return openings_[index]; }
  /// Who she is, if the entry has a win for each starter.
  [[nodiscard]] std::string roles(const Entry& entry, std::size_t index) const;
  /// Her first move, and what the position then covers.
  [[nodiscard]] std::string start(const Entry& entry, std::size_t index) const;
  /// A paragraph for each opening, with its window if it has one.
  void write_wins(const Entry& entry, std::string_view title);
  /// The claims of an opening's induction, if it has one.
  void write_claims(std::size_t index);
  /// Of the board, with the window of an opening if one is given.
  void figure(const Entry& entry, std::optional<std::size_t> index, std::string_view caption);

  Page page;

 private:
  /// A claim of an induction, with an opening for each of its strategies from `first` on.
  struct Claim {
    const check::Claim* stated;
    std::size_t first;
    /// At the length of its exchanges, or for its one position.
    Chart* chart;
    check::Lanes lanes;
  };

  void write_win_by_segments(const Entry& entry, Player starter, std::string_view title);
  void add_claims(std::size_t index);
  [[nodiscard]] std::string made_of(std::size_t index, std::span<const check::Use> uses) const;
  void write_claim(std::size_t index, std::size_t number);
  [[nodiscard]] std::string too_long(std::size_t wanted) const;
  void write_diagrams(const Section& section);

  const Request& request_;
  base::Budget& budget_;
  std::deque<Chart> charts_;
  std::vector<Opening> openings_;
  /// For each opening.
  std::vector<std::pair<Chart*, std::string>> homes_;
  std::vector<Claim> claims_;
  /// For each opening with an induction, the number of its first claim.
  std::map<std::size_t, std::size_t> first_claims_;
  /// What the claims' openings point to.
  std::deque<graph::MarkedGraph> boards_;
  std::deque<check::Win> wins_;
  bool has_one_start_ = false;
  bool has_tables_ = false;
  Argument argument_;
  int figures_ = 0;
};

}  // namespace snortlab::explain
