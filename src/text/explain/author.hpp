#pragma once

#include <deque>
#include <functional>
#include <map>

#include "explain/argument.hpp"
#include "explain/chart.hpp"
#include "explain/diagrams.hpp"
#include "explain/guide.hpp"
#include "explain/section.hpp"

namespace snortlab::explain {

/// What the proofs for a board and for a family have in common: the wins on single boards, their
/// figures and their diagrams. All text is the markup of `Page`.
class Author {
 public:
  /// The openings of one certificate.
  struct Entry {
    Chart& chart;
    std::vector<std::size_t> openings;
    /// Its wins by segments are no openings.
    const check::BoardCertificate* certificate = nullptr;
  };

  /// `before` is the author of the theorem before, if there is one, and has argued it.
  Author(Page& on, const Request& request, const Author* before, base::Budget& budget);

  /// The diagrams follow the order of these calls. `where` names the board, if there are several.
  /// The certificate must outlive the author.
  Entry add(const check::BoardCertificate& certificate, const std::string& where = {});
  void add_tables() { has_tables_ = true; }
  /// Chooses the diagrams of all that was added, and adds to the counts and the uses.
  void argue(Section& section, Uses& uses);

  [[nodiscard]] bool has_tables() const { return has_tables_; }
  [[nodiscard]] bool has_diagrams() const { return !argument_.diagrams.empty(); }
  /// Otherwise its wins are splits, which users state.
  [[nodiscard]] bool is_from_search() const;
  void begin_proof();
  /// One row of a diagram in full sentences.
  [[nodiscard]] std::string example() const;
  /// With the diagrams.
  void end_proof();

  // For an outline's use.
  [[nodiscard]] const Opening& opening(std::size_t index) const { return openings_[index]; }
  [[nodiscard]] const check::Game& game(std::size_t index) const { return argument_.games[index]; }
  /// Who she is, if the entry has a win for each starter.
  [[nodiscard]] std::string roles(const Entry& entry, std::size_t index) const;
  /// Her first move, and why she wins the position after it.
  [[nodiscard]] std::string start(const Entry& entry, std::size_t index);
  /// The opening in a few sentences, with its figure. `first_move` names that move, if there is
  /// one.
  [[nodiscard]] std::string idea(const Entry& entry, std::size_t index, std::string_view first_move,
                                 bool grows);
  /// For an entry whose wins are all by segments.
  void write_idea_of_segments(const Entry& entry);
  /// A paragraph for each opening, with its window if it has one.
  void write_wins(const Entry& entry, std::string_view title);
  /// The claims of an opening's induction, if it has one.
  void write_claims(std::size_t index);
  /// Draws the board with the opening, unless it has been drawn. Returns "Figure 3", or nothing if
  /// there is no such figure.
  std::string figure(const Entry& entry, std::size_t index);

  Page& page;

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
  [[nodiscard]] std::string pairing_predicate(const Entry& entry, std::size_t index);
  [[nodiscard]] std::string caption(std::size_t index, const draw::Overlay& overlay) const;
  [[nodiscard]] std::string claim_name(std::size_t number) const;
  void add_claims(std::size_t index);
  [[nodiscard]] std::string made_of(std::size_t index, std::span<const check::Use> uses) const;
  void write_claim(std::size_t index, std::size_t number);
  [[nodiscard]] std::string too_long(std::size_t wanted) const;

  const Request& request_;
  base::Budget& budget_;
  std::size_t earlier_diagrams_ = 0;
  std::size_t earlier_claims_ = 0;
  std::deque<Chart> charts_;
  std::vector<Opening> openings_;
  /// For each opening.
  std::vector<Home> homes_;
  std::map<std::size_t, std::string> figures_;
  std::vector<Claim> claims_;
  /// For each opening with an induction, the number of its first claim.
  std::map<std::size_t, std::size_t> first_claims_;
  /// What the claims' openings point to.
  std::deque<graph::MarkedGraph> boards_;
  std::deque<check::Win> wins_;
  bool has_one_start_ = false;
  bool has_tables_ = false;
  Argument argument_;
};

/// The parts of one theorem's text. The functions write on the author's page, once it has argued.
struct Outline {
  /// Follows "Snort on".
  std::string title;
  std::string definition;
  std::string claim;
  std::function<void()> idea;
  std::function<void()> proof;
};

// Each adds the certificate's boards to the author.
Outline outline_of(const check::BoardCertificate& certificate, const Theorem& theorem,
                   Author& author);
Outline outline_of(const check::FamilyCertificate& certificate, const Theorem& theorem,
                   Author& author, base::Budget& budget);

}  // namespace snortlab::explain
