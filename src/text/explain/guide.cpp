// How to read the diagrams.
#include "explain/guide.hpp"

#include <algorithm>

namespace snortlab::explain {
namespace {

// Text between <x and > stands only if the proof uses the idea that `used` gives for the letter x.
// One space or new line follows the letter, and is no part of the text. @3a@ cites a lemma.

constexpr std::string_view guide = R"(
Each diagram is a position that she wins, with him to move. A white disc is an option of both players, a blue disc is
hers alone, and a red square is his alone. We draw her blue whichever player she is. A dot is an option of neither.<w  Stretches
are shaded, and his options in the frontier have a bold outline.> On a lattice, the numbers above give the column $i$, which runs the way that their ticks point, and those at the left give the row $j$.
A diagram shows only the part of the board that holds its options. It rests only on diagrams with fewer options<t , or on taxed ones>, so by induction she wins them all.

<r
#Replies.# A diagram with a table has a row for each move of his that need be considered, and the letter of the row stands in its
vertex. <d A vertex marked $≤$a is dominated by the move a, and so needs no row (@3c@). Nor does a spare move of his, if he has a move<w  in $W$>. ><y A vertex marked a′ is the image of a under a symmetry that is stated with the diagram, and needs no row. >The row gives her
answer<w . That is the copy of a move in the frontier, and otherwise it is next to every vertex listed as threatened>. The answer
“spare” uses one of her spare moves, which lowers her lead by one. A spare move of his raises it by one. The
position after the two moves covers the diagram whose number follows, and the last column is the count $d + |Y| − |X| ≥ d′$ of @3b@. “Empty” is the empty position, so that
all his options are extra.
>

<m
#Moved diagrams.# An entry such as “7 at $(i+2,j)$” is that diagram with each vertex $(i,j)$ moved to $(i+2,j)$.<v  A diagram that is also used turned or reflected is drawn again in that way, and an entry such as “7b” means that picture.> Each such map is a symmetry of the
endless lattice<w , and keeps the frontier and its copies>, so it gives the same game. A diagram may serve on a board other than the one on which it is drawn.
>

<p
#Pairings.# Two vertices with the same number answer each other. A vertex numbered 1 with no such twin is answered at the vertex
numbered $1′$.<w  A move in the frontier is copied.> This is the map $p$ of @1@. One has to check that if a move takes away the
answer to another, then its own answer takes away that other.
>

<s
#Stars.# The vertices of the first star are marked 1, its centre is marked (1), and so on. Each gain is given as his options in the star plus hers, for use in @3d@.
>

<t
#Taxed diagrams.# A diagram with a cost and a tax is no win by itself, but is good in the sense of @6@. In its table “covering” names a list, and the last row is her own move.
The count begins with the price, and compares the charge with $c + t$, or in that row with $c$. With stars, it is $M + D ≤ c$.<d  If $u$ dominates $v$, she treats $v$ as $u$: once she
gives up her options in $N[u]$, the two leave the same game.>
>

<u
#Sums.# The vertices of the two parts are marked 1 and 2. The parts are apart, as @3a@ asks, and each covers the diagram named.
>

<r
To play a diagram inside a position that covers it, she meets an extra move of his<w  in $W$> with a spare move. If she has none left, she takes
it for a spare move of his in the diagram.
>
)";

constexpr std::string_view summary = R"(
She is the winner, and he is to move.<w  She copies each move in a stretch; the diagrams are for the window between the stretches, and for the frontier, where they meet it.><c  Her lead is the number of her spare moves less his. A position covers a diagram if it is that diagram with some more spare moves for each player, and the count, lead + hers - his, reaches the diagram's lead.><t  A diagram with a cost c and a tax t is one part of a sum. After her reply it covers a list of such parts, and the count shows that their costs + his spare moves - hers, with a tax if she moves, stay within c, or within c + t after a move of his.><i  A claim says that she wins a position, however many vertices are put into each of its two lanes. Each move in it has an answer that leaves a sum of smaller claims.> The LaTeX form states the lemmas.
)";

bool used(char letter, const Uses& uses) {
  const auto ideas = std::to_array<std::pair<char, bool>>({{'w', uses.windows},
                                                           {'c', uses.covering},
                                                           {'r', uses.replies},
                                                           {'d', uses.domination},
                                                           {'y', uses.symmetry},
                                                           {'m', uses.moving},
                                                           {'v', uses.images},
                                                           {'p', uses.pairings},
                                                           {'s', uses.stars},
                                                           {'u', uses.sums},
                                                           {'i', uses.induction},
                                                           {'t', uses.taxes}});
  return std::ranges::count(ideas, std::pair(letter, true)) > 0;
}

std::string chosen_text(std::string_view text, const Uses& uses) {
  std::string result;
  std::vector<bool> stands{true};
  for (std::size_t k = 0; k < text.size(); ++k) {
    if (text[k] == '<') {
      stands.push_back(stands.back() && used(text[k + 1], uses));
      k += 2;
    } else if (text[k] == '>') {
      stands.pop_back();
    } else if (stands.back() && text[k] == '@') {
      const std::size_t end = text.find('@', k + 1);
      result += cite(text.substr(k + 1, end - k - 1));
      k = end;
    } else if (stands.back()) {
      result += text[k];
    }
  }
  return result;
}

}  // namespace

void add_uses(const Argument& argument, std::span<const Opening> openings, Uses& uses) {
  for (const Opening& one : openings) {
    uses.windows |= !one.win->stretches.empty() && !one.is_pairing();
    uses.induction |= one.win->induction != nullptr;
  }
  uses.covering |= uses.induction;
  const auto note = [&](const Reference& reference) {
    uses.covering |= !reference.is_exact && (reference.diagram || reference.count.his > 0);
    uses.images |= reference.image > 0;
    uses.moving |= reference.map || uses.images;
  };
  std::ranges::for_each(argument.starts, note);
  for (const Diagram& diagram : argument.diagrams) {
    for_each_reference(diagram, note);
    uses.covering |= !std::holds_alternative<check::Pairs>(diagram.reason) || diagram.lead != 0;
    uses.pairings |= std::holds_alternative<check::Pairs>(diagram.reason);
    uses.stars |= std::holds_alternative<Diagram::Stars>(diagram.reason);
    uses.sums |= std::holds_alternative<Diagram::Parts>(diagram.reason);
    uses.taxes |= std::holds_alternative<Bill>(diagram.reason);
    uses.stars |= uses.taxes;
    const auto* lines = std::get_if<Diagram::Lines>(&diagram.reason);
    if (lines == nullptr) continue;
    uses.replies = true;
    uses.domination |= diagram.lead < 0;
    for (const Line& line : *lines) {
      uses.domination |= !line.dominated.empty();
      uses.symmetry |= line.like.has_value();
    }
  }
}

void write_summary(Page& page, const Uses& uses) { page.paragraphs(chosen_text(summary, uses)); }

void write_guide(Page& page, const Uses& uses) { page.paragraphs(chosen_text(guide, uses)); }

}  // namespace snortlab::explain
