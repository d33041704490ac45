// The fixed text of a proof. docs/mathematics/proofs.md has the same mathematics for the checker.
#include "explain/lemmas.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace snortlab::explain {
namespace {

// Text between <x and > stands only if the proof uses the idea that `used` gives for the letter x.
// One space or new line follows the letter, and is no part of the text.

constexpr std::string_view terms = R"(
Call the winner *she* and the loser *he*. Write $N[v]$ for the vertex $v$ with its neighbours. An *option* of a
player is a vertex that the player may still colour, and a *position* is the pair $(L,R)$ of her options and his. Her
move at $v$ removes $v$ from $L$ and $N[v]$ from $R$; his removes $v$ from $R$ and $N[v]$ from $L$. In every position
below *he is to move*. The game is finite, so she wins if she can always answer.

<w
#Windows.# Let $A$ and $B$ be disjoint sets of vertices with no edge between them, the *stretches*. Let $s$ be an
isomorphism from $A$ to $B$, and its inverse on $B$. The *window* $W$ is the set of all other vertices. She means to answer each $x$
in a stretch by its *copy* $s(x)$. Call $x$ *safe* if $x ∉ R$ or $s(x) ∈ L$.
 The *frontier* $F$ holds each $x$ of the
stretches such that $x$ or $s(x)$ has a neighbour in $W$. His option $u ∈ W$ *threatens* his option $f ∈ F$ if $s(f)$ is next
to $u$, so that playing $u$ would take away her answer to $f$.

The *finite game* starts at $(L ∩ W, R ∩ (W ∪ F))$. She wins it if he runs out of moves, and loses if she cannot
answer by the following two rules.

(F) If he plays $f ∈ F$, she copies it: $L$ loses $N[f]$, and $R$ loses $f$ and $N[s(f)]$.

(W) If he plays $u ∈ W$, she answers with an option $a ∈ L − N[u]$ that is next to every $f$ that $u$ threatens. Then
$L$ loses $N[u]$ and $a$, and $R$ loses $u$ and $N[a]$.

#Window lemma.# If every vertex of the stretches is safe, and she wins the finite game, then she wins Snort.

*Proof.* Beside the real position $(L,R)$ she keeps a position $(L′,R′)$ of the finite game that she wins. After each of
her moves, $L′ ⊆ L$, $R ∩ (W ∪ F) ⊆ R′$, and every vertex of the stretches is safe. If he plays $x$ in a stretch, she
answers $s(x)$, which is in $L$ because $x$ is safe, and not in $N[x]$ because no edge joins $A$ and $B$. An option $y$ that
he keeps in the stretches is not $x$ and not in $N[s(x)]$. So $s(y)$ is not $s(x)$ and not in $N[x]$, and $y$ stays safe. If
$x ∈ F$ she makes both moves in the finite game too; if not, neither touches $W$, and $(L′,R′)$ still serves. If he plays
$u ∈ W$, she plays her answer $a$ from the finite game. An option $y$ of his whose copy $u$ takes away is one that $u$
threatens, so $a$ removes $y$. All others stay safe.∎

From now on, positions are those of the finite game. Where he has no option in $F$, it is just Snort. That is so on any board
to which we give no stretches: there $W$ is the whole board.
>

<c
#Spare moves.# A *spare move* is a move that belongs to one player, can be made once, and changes nothing else<w ; it
counts as a move in $W$ that makes no threat and meets none>. So an option $y$ of hers with no option of his in $N[y]$ is
a spare move, and so is an option $u$ of his<w  in $W$> with no option of hers in $N[u]$<w , if it threatens nothing>. The position
$(L,R,d)$ is $(L,R)$ with $d$ more spare moves for her if $d$ is positive, and $−d$ for him if it is negative. We call $d$
her *lead*. A board starts with lead 0.

#Sum lemma.# (a) If she wins a position, she wins it with more options or spare moves of hers, or fewer of his.
(b) Let two positions have no option in common, let no option of his in either be next to one of hers in the
other<w , and let no option of his in either threaten one in the other>. If she wins both, she wins their union.
(c) One more spare move for each player does not change whether she wins. So in (b) the leads add up.

*Proof.* (a) She plays as if nothing had changed. (b) She answers in the part where he moves. His move leaves the
other part as it was, and her answer can only take options of his from it. (c) If she wins without the two moves, she wins
with them, by (b). If she wins with them, she imagines them: when her strategy calls for her imagined move, she imagines
that he replies with his, and plays her answer to that.∎

#Covering.# Let $L′ ⊆ L$ and $R′ ⊆ R$. Call the members of $R − R′$ his *extra* options. Suppose that no extra option is in $L′$ or
next to a member of $L′$<w , and that none threatens, or is threatened by, any option of his>. Let $x$ be the number of his extra
options<w  in $W$>, and $y$ the number of vertices $v ∈ L − L′$ with no member of $R$ in $N[v]$. Then $(L,R,d)$ *covers*
$(L′,R′,d′)$ if $d + y − x ≥ d′$. We call this inequality the *count*.

#Covering lemma.# She wins a position that covers one that she wins. In particular she wins if she covers the empty position, in
which he has no move.

*Proof.* She gives up all her options but $L′$ and those $y$ vertices. These, and his $x$ extra options, are then spare
moves.<w  His extra options in $F$ form a part in which she only copies.> The sum lemma does the rest.∎
>

<d
#Domination lemma.# Let $u$ and $v$ be options of his<w  in $W$>. Say that $u$ *dominates* $v$ if $N[v] ∩ L ⊆ N[u]$<w , and $u$
threatens all that $v$ threatens>. Then an answer that wins against $u$ also wins against $v$. It wins against a spare
move of his too.

*Proof.* Her answer $a$ to $u$ is not in $N[u]$, so it is allowed after $v$. She then gives up her options in $N[u]$. The
position differs from the one after $u$ and $a$ only in that he has $u$ in place of $v$. Each of the two is a spare move
there, since she has no option in $N[u]$ or $N[v]$<w , and $a$ has removed all that they threaten>. The same holds if $v$ is a spare move.∎
>

<p
#Pairing lemma.# <c Let $d ≥ 0$. >Let $p$ be a one-to-one map from $R<w  ∩ W>$ into $L$<w , and put $p(f) = s(f)$ for $f ∈ R ∩ F$>. Suppose that for
all $u$ and $v$ in $R$: (1)~$p(u) ∉ N[u]$; and (2)~if $p(v) ∈ N[u]$, then $p(u) ∈ N[v]$. Then she wins.

*Proof.* She answers $u$ with $p(u)$, which is legal by (1).<w  If $u$ threatens $f$, then $p(f) ∈ N[u]$, so that $p(u)$ is next to
$f$ by (2), as rule (W) demands.> An option $v$ that he keeps is not $u$ and not in $N[p(u)]$. So $p(v)$ is not $p(u)$, and by (2) not in
$N[u]$. Hence she keeps $p(v)$, and $p$ serves for the new position.∎
>

<s
#Star lemma.# <w Let him have no option in $F$. >Let $c₁, c₂, …$ be options of hers, the *centres*, such that the sets $Kᵢ = N[cᵢ] ∩ R$ are
disjoint and not empty. Let $Sᵢ$ hold each option $y$ of hers for which $N[y] ∩ R$ is not empty and lies in $Kᵢ$; it holds $cᵢ$. The
*star* $(Kᵢ,Sᵢ)$ has the *weight* $wᵢ = |Kᵢ| + |Sᵢ|$. Number the stars so that $w₁ ≥ w₂ ≥ …$. If $d + w₂ + w₄ + … ≥ |R|$, she wins.

*Proof.* A move of his can take something from $Sᵢ$ only if it lies in $Kᵢ$, so it spoils at most one star. As long as she can, she answers at
the centre of the heaviest star that is neither spoiled nor taken. Her first star then weighs at least $w₂$, her second at
least $w₄$, and so on. Each takes $|Kᵢ|$ options from him, and gives her $|Sᵢ|$ moves that he cannot take away, the centre among them.
When the stars are gone she uses up these moves and her spare ones. By the inequality she has at least as many moves in all as he has, and he moves first.∎
>

<t
#Taxed positions.# <w Here and in the next lemma he has no option in $F$. >Now she may be to move too. A *taxed* position has, in place of a lead, a *cost* $c$ and a *tax* $t ≥ 0$, which may be fractions:
think of $c$ as the spare moves that she needs if every move pays $t$. A *list* is some of them that meet the terms of the sum lemma. Let $C$ be their total cost, and $T$ their greatest tax, or 0. A position covers the list if it
covers their union with some lead, and its *price* is then $p = C + x − y$. When she is to move in a taxed position, she may *answer*, and leave a position that covers a new list, for the
*charge* $p + t$, or $p + T$ if that is more. Or she may leave the move *open*, if the position itself covers a new list, for the charge $p$.
A taxed position is *good* in two cases, where the new lists are of good positions with fewer options.

(R) Moving first, she has an answer with a charge of at most $c$, her *own move*; and after each move of his, she has a charge of at most $c + t$.<d  If $u$ dominates $v$, she treats $v$ as $u$: once she
gives up her options in $N[u]$, the two leave the same game.>

(S) It has stars, and $c ≥ M + D$. Here $M = |R| − (w₁ + w₂ + …)/2$ and $D = a₁ − a₂ + a₃ − …$, where $aᵢ$ is $wᵢ/2 − 1 − t$, or 0 if that is negative.

#Tax lemma.# Let a position with the lead $d$ cover a list of good positions. She wins it moving first if $d$ exceeds $p$, and moving second if $d$ exceeds $p + T$.

*Proof.* First replace each position of the kind (S) by one of the kind (R), by induction on its stars. She keeps only the stars, so that his other options are spare moves; with no star, the position is gone.
Lower $t$ to $w₁/2 − 1$ if it is more, which changes no $aᵢ$. Her move at the first centre leaves the other stars, for the charge $M − D$. His move in star $j$ raises $M$ by
$wⱼ/2 − 1 ≤ aⱼ + t$, and leaves the other stars, with an alternating sum $D′$. She takes the best of them if its $aᵢ$ is positive, and otherwise leaves the move
open, for a charge of at most $M + aⱼ + t − D′$. With $P$ the alternating sum of the terms before $aⱼ$, $D + D′$ is $2P + aⱼ$ for odd $j$, where $P ≥ 0$, and $2P − aⱼ$ for even $j$, where $P ≥ aⱼ$. So the charge is at most $c + t$.

Now use induction on the options in the list. At each turn she gives up her other options, and counts $x$ and $y$ into $d$. A new list lies within the position that it replaces, so the whole is a list again.
Moving first, she makes her own move in a position with the greatest tax. The new price and the
new greatest tax add up to at most $p$. If the list is empty, then $d ≥ 1$, and she plays spare moves. Let him move first. A spare move of his raises $d$, and she moves first. To a move in a
position of the list she replies as (R) says. If she answers, $p + T$ does not rise. If she leaves it open, $p$ rises by at most $t ≤ T$, and she moves first.∎
>

<i
#Lanes and claims.# A *lane* of *width* $w$ is a sequence of at least $2w$ untinted vertices, of which two are adjacent just if they are at most $w$ places
apart, and only the first $w$ and the last $w$ have other neighbours. To put more vertices into it gives the same graph wherever that is done between those ends.
A *claim* says that she wins a position. If it has two lanes, it says so for every *length* $t ≥ 0$, which is the number of vertices put into each.

A position is *made of* some claims if it has the components of their positions, apart from pairs of a game and its negative on either side, and
at least the sum of their leads. An edge counts here only if it joins an option of hers to one of his, and spare moves count in the lead.
She wins a game beside its negative by copying, so such pairs do not matter, and by the sum lemma she wins a position that is made of true claims.
One of these claims *grows with* two stretches of vertices if its two lanes share $2w$ consecutive vertices with one each.

#Induction lemma.# Some claims are all true if each meets these terms. Without lanes, she wins its position. With lanes, she wins it for each length less than some $T$; and at
length $T$ each lane has a *pivot*, and each move of his has an answer that leaves a position made of claims, those with lanes having fewer vertices than it had.
One of them grows with the two lanes, and if he moved in a lane, does so on the pivot's side of his move. If he moved at the pivot, one does so on each side.

*Proof.* Use induction on the number of vertices. At length $T + t$, any move of his is one at length $T$ with the $t$ new vertices of its lane put in on the
pivot's side of it; or it is the pivot, with some on each side. Put them in where the growing claims meet that lane, and as many where they meet the other. Her answer at length
$T$ then leaves a position made of the same claims, with the growing ones longer by $t$ in all. They still have fewer vertices than the position had, so she wins them.∎

Two claims *relay* the stretches $A$ and $B$ if one grows with $A$ and a lane in some game $H$, and the other with $B$ and that lane in $−H$. As the stretches gain vertices, so
do $H$ and $−H$. They still cancel, and both claims only grow longer.
>
)";

constexpr std::string_view lengthening = R"(
#Lengthening.# In a family, each stretch is a run of consecutive points in each of some consecutive rows, and $s$ is an isometry that keeps
the edges of those rows. Imagine the rows to be endless. The *head* of a stretch holds its points that then have a neighbour to the left of the stretch,
its *tail* those that have one to the right, and its *body* the rest. To *lengthen* a stretch is to put the same number of new points
into the body of each run, pushing the rest of the row aside. Each point outside the bodies then moves by some number of columns, its *tag*.{}

#Lengthening lemma.# Let one board become another when each stretch is lengthened as much as its copy{}. Suppose that no point is in both a head
and a tail, and that on both boards: (1)~all neighbours of a body lie in its own stretch; and (2)~no two points with different tags are adjacent.
Then the longer stretches are stretches too. If her first move, if any, lies in the window and moves with its tag, the two boards have the same finite game, and
if all vertices of the stretches are safe on one, they are on the other.

*Proof.* The isometry takes the head and the tail of a stretch to those of its copy, in some order. Both stretches grow alike, so the same
isometry with a suitable shift matches the longer ones, and acts on the moved heads and tails as before. Two points with the same tag keep their
difference, so they are adjacent on both boards or on neither. With (2), moving therefore keeps all edges outside the bodies. By (1), no new edge joins
$A$ to $B$, and the window and the frontier lie outside the bodies. The finite game uses nothing else. The first move touches no body, so both players have all of each, and its vertices are safe.∎

For instance, let $A$ and then $B$ cross all the rows of a strip, and let each gain $t$ columns. The tags are $0$ before the body of $A$,
$t$ between the two bodies, and $2t$ after the body of $B$. These three zones only move apart as $t$ grows, so the terms hold for
every $t$ if they hold for $t = 0$, where the figure shows them.
)";

constexpr std::string_view pictures = R"(
Each diagram is a position that she wins, with him to move. A white disc is an option of both players, a blue disc is
hers alone, and a red square is his alone; we draw her blue whichever player she is. A dot is an option of neither.<w  Stretches
are shaded, and his options in the frontier have a bold outline.> On a lattice, the numbers above give the column $i$, which runs the way that their ticks point, and those at the left the row $j$.
A diagram shows only the part of the board that holds its options.
)";

constexpr std::string_view guide = R"(
<r
#Replies.# A diagram with a table has a row for each move of his that need be considered, and the move's letter stands in its
vertex. <d A vertex marked $≤$a is dominated by the move a; any move<w  in $W$> dominates a spare move of his. >The row gives her
answer<w , which is the copy of a move in the frontier, and otherwise is next to every vertex listed as threatened>. The answer
“spare” uses one of her spare moves, which lowers her lead by one; a spare move of his raises it by one. The
position after the two moves covers the diagram whose number follows, and the last column is the count $d + y − x ≥ d′$. “Empty” is the empty position:
all his options are then extra.<y  A vertex marked a′ is the image of a under a symmetry that is stated with the diagram, and needs no row.>
>

<m
#Moved diagrams.# An entry such as “7 at $(i+2,j)$” is Diagram~7 with each vertex $(i,j)$ moved to $(i+2,j)$. Each such map is a symmetry of the
endless lattice, so it keeps the diagram's edges<w ; and it keeps its frontier and its copies>. So it gives the same game. A diagram may serve on a board other than the one on which it is drawn.
>

<p
#Pairings.# Two vertices with the same number answer each other, and a vertex numbered 1 with no such twin is answered at the vertex
numbered $1′$.<w  A move in the frontier is copied.> This is the map $p$ of the pairing lemma. Condition (2) says: if a move takes away the
answer to another, its own answer takes away that other.
>

<s
#Stars.# The vertices of the star number 1 are marked 1, and its centre $1∗$. His options among them are $K₁$, and hers are $S₁$, so a white disc counts twice.
>

<t
#Taxed diagrams.# A diagram with a cost and a tax is no win by itself, but a good taxed position. In its table “covering” names a list, and the last row is her own move.
The count begins with the price $C + x − y$, and compares the charge with $c + t$, or in that row with $c$. With stars, it is that of (S).
>

<u
#Sums.# The vertices of the two parts are marked 1 and 2. The parts meet the terms of the sum lemma, and each covers the diagram named.
>

<r
To play a diagram inside a position that covers it, she meets an extra move of his<w  in $W$> with a spare move. If she has none left, she takes
it for a spare move of his in the diagram.

A diagram rests only on diagrams with fewer options<t , or by the tax lemma on taxed ones>, so by induction she wins them all.
>
)";

constexpr std::string_view summary = R"(
She is the winner, and in each diagram he is to move.<w  She copies each move in a stretch; the diagrams are for the window between the stretches, and for the frontier, where they meet it.><c  Her lead is the number of her spare moves less his. A position covers a diagram if it is that diagram with y more spare moves for her and x for him, and the count, lead + y - x, reaches the diagram's lead.><t  A diagram with a cost c and a tax t is one part of a sum. After her reply it covers a list of such parts, and the count shows that their costs + x - y, with a tax if she moves, stay within c, or within c + t after a move of his.><i  A claim says that she wins a position, however many vertices are put into each of its two lanes. Each move in it has an answer that leaves a sum of smaller claims.> The LaTeX form states the lemmas.
)";

bool used(char letter, const Uses& uses) {
  const auto ideas = std::to_array<std::pair<char, bool>>({{'w', uses.windows},
                                                           {'c', uses.covering},
                                                           {'r', uses.replies},
                                                           {'d', uses.domination},
                                                           {'y', uses.symmetry},
                                                           {'m', uses.moving},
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
    } else if (stands.back()) {
      result += text[k];
    }
  }
  return result;
}

}  // namespace

Uses uses_of(const Argument& argument, std::span<const Opening> openings) {
  Uses uses;
  uses.windows =
      std::ranges::any_of(openings, [](const Opening& one) { return !one.win->stretches.empty(); });
  uses.induction = std::ranges::any_of(
      openings, [](const Opening& one) { return one.win->induction != nullptr; });
  uses.covering = uses.induction;
  const auto note = [&](const Reference& reference) {
    uses.covering |= !reference.is_exact && (reference.diagram || reference.count.his > 0);
    uses.moving |= reference.map.has_value();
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
  return uses;
}

void write_lemmas(Page& page, const Uses& uses) { page.paragraphs(chosen_text(terms, uses)); }

void write_lengthening(Page& page, bool has_ring, bool has_marks) {
  page.paragraphs(fmt::format(
      lengthening,
      has_ring ? " A ring is unrolled for this: each point returns after one turn, with its tag "
                 "raised by the growth of the ring."
               : "",
      has_marks ? ", with the marks lying in the window and moving with their vertices" : ""));
}

void write_summary(Page& page, const Uses& uses) { page.paragraphs(chosen_text(summary, uses)); }

void write_guide(Page& page, const Uses& uses) {
  page.paragraphs(chosen_text(pictures, uses));
  page.paragraphs(chosen_text(guide, uses));
}

}  // namespace snortlab::explain
