// The cases of the atlas, their recipes, and its page.

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "graph/family.hpp"
#include "snortlab/proof.hpp"
#include "snortlab/solve.hpp"

namespace snortlab {
namespace {

constexpr int most_rows_with_ends = 3;
constexpr int most_rows = 8;

constexpr std::string_view introduction = R"(# Atlas of strips

Who wins Snort on a triangular strip, for **every** n. The atlas has each strip of 2 or 3 rows with
each row lengthened by 0 or 1 at each end (never all rows at one end), up to a half-turn, and the
plain strips of 4 to 8 rows. A row with a class is a theorem: the checker accepted its certificate.
[proofs.md](proofs.md) explains windows and why one finite game proves all n.
[atlas.jsonl](atlas.jsonl) holds the rows as data, one JSON object on each line, and this page is made from it.

```sh
snortlab atlas --json > atlas.jsonl                # search afresh
snortlab atlas --recipes atlas.jsonl -o atlas.md   # prove each row again from its recipe, and write this page
snortlab prove FAMILY --parity odd --recipe "RECIPE" -o case.json   # one row's certificate
```

| Column | Meaning |
|---|---|
| Class | For every n of that parity, but for the exceptions listed |
| n₀ | The window's finite game proves every n from here on. Each smaller n has its own certificate |
| Window | Its number of vertices, and the isometry between the two stretches |
| Positions | The nodes of the strategy in the window, or "pairing" if it is one |
| Recipe | Stretch A; the image of (i,j); the first move |
)";

/// Bit j - 1 of each mask lengthens row j.
std::string family_name(int rows, int left, int right) {
  std::string name = fmt::format("tri:n,{}", rows);
  for (const auto& [side, mask] : {std::pair('L', left), {'R', right}})
    for (int j = 1; j <= rows; ++j)
      if ((mask >> (j - 1) & 1) != 0) name += fmt::format("+{}{}", side, j);
  return name;
}

int upside_down(int mask, int rows) {
  int turned = 0;
  for (int j = 0; j < rows; ++j) turned |= (mask >> j & 1) << (rows - 1 - j);
  return turned;
}

std::string parity_of(const AtlasCase& subject) {
  return subject.parity == Parity::odd ? "odd" : "even";
}

/// By family and parity.
using Recipes = std::map<std::pair<std::string, std::string>, std::string>;

/// From lines of JSON, or from a page: that is how earlier releases kept an atlas.
Recipes recipes_in(std::string_view text) {
  Recipes recipes;
  for (int number = 1; const std::string_view line : base::split(text, '\n')) {
    if (line.find('{') != std::string_view::npos) try {
        const auto row = nlohmann::json::parse(line);
        if (row.value("format", 1) != 1) throw InputError("the atlas is from a newer snortlab");
        if (!row.at("recipe").is_null())
          recipes[{row.at("family"), row.at("parity")}] = row["recipe"];
      } catch (const nlohmann::json::exception&) {
        throw InputError(fmt::format("line {} is not a row that 'atlas --json' prints", number));
      }
    else if (const auto spans = base::split(line, '`'); spans.size() == 5)
      recipes[{std::string(spans[1]), spans[2].starts_with(" | odd") ? "odd" : "even"}] = spans[3];
    ++number;
  }
  return recipes;
}

std::string classes_text(const std::vector<MemberOutcome>& classes) {
  std::string text;
  for (const auto& [n, outcome, k] : classes)
    text += fmt::format("{}{} at n = {}", text.empty() ? "; " : ", ", letter(outcome), n);
  return text;
}

std::string section(const std::vector<AtlasEntry>& entries, int least_rows, int rows) {
  std::string table;
  int cases = 0;
  int proved = 0;
  for (const AtlasEntry& entry : entries) {
    if (entry.subject.rows < least_rows || entry.subject.rows > rows) continue;
    table += to_text(entry);
    ++cases;
    if (entry.result.outcome) ++proved;
  }
  if (cases == 0) return {};
  return fmt::format(
      "\n## {} rows\n\n{} of {} cases are proved.\n\n"
      "| Family | n | Class | First move | n₀ | Window | Positions | Recipe |\n"
      "|---|---|---|---|---|---|---|---|\n{}",
      least_rows == rows ? std::to_string(rows) : fmt::format("{} to {}", least_rows, rows), proved,
      cases, table);
}

/// What search finds on the boards of an open case of the atlas, as long as that is easy.
std::vector<MemberOutcome> small_classes(const AtlasCase& subject, const Limits& limits) {
  constexpr std::size_t most_vertices = 40;
  std::vector<MemberOutcome> classes;
  const graph::Family family = graph::Family::parse(subject.family);
  for (int n = subject.parity == Parity::odd ? 1 : 2;; n += 2) {
    const Board board = Board::parse(family.name_at({n}));
    if (board.vertex_count() > most_vertices) return classes;
    const Solution solution = solve(board, {.search_only = true}, limits);
    if (!solution.outcome) return classes;
    classes.push_back({n, *solution.outcome});
  }
}

}  // namespace

std::vector<AtlasCase> atlas_cases(std::string_view earlier) {
  Recipes recipes = recipes_in(earlier);
  std::vector<AtlasCase> cases;
  for (int rows = 2; rows <= most_rows; ++rows) {
    const int shapes = rows <= most_rows_with_ends ? (1 << rows) - 1 : 1;
    for (int left = 0; left < shapes; ++left)
      for (int right = 0; right < shapes; ++right) {
        const std::pair turned(upside_down(right, rows), upside_down(left, rows));
        if (turned < std::pair(left, right)) continue;
        for (const Parity parity : {Parity::odd, Parity::even}) {
          AtlasCase& subject =
              cases.emplace_back(AtlasCase{family_name(rows, left, right), parity, rows});
          subject.recipe = recipes[{subject.family, parity_of(subject)}];
        }
      }
  }
  return cases;
}

AtlasEntry prove_atlas_case(const AtlasCase& subject, const Limits& limits) {
  if (subject.parity == Parity::both) throw InputError("a case of the atlas has one parity");
  const Proof proof = prove_family(subject.family,
                                   {.write_certificate = false,
                                    .parity = subject.parity,
                                    .recipe = subject.recipe,
                                    .may_use_segments = false},
                                   limits);
  if (proof.proved) return {subject, proof.cases.front(), proof.exceptions};
  AtlasEntry entry{
      subject, {.from = proof.cases.front().from}, small_classes(subject, limits), proof.limit};
  if (limits.cancelled && limits.cancelled()) throw Cancelled();
  return entry;
}

std::string to_text(const AtlasEntry& entry) {
  const FamilyCase& result = entry.result;
  const std::string start =
      fmt::format("| `{}` | {} |", entry.subject.family, parity_of(entry.subject));
  if (!result.outcome)
    return fmt::format("{} open{} | | | | | |\n", start, classes_text(entry.small));
  return fmt::format(
      "{} {}{} | {} | {} | {}, {} | {} | `{}` |\n", start, letter(*result.outcome),
      classes_text(entry.small), result.first_move.empty() ? "none" : result.first_move, result.n0,
      result.window, result.isometry,
      result.positions == 0 ? "pairing" : base::with_commas(result.positions), result.recipe);
}

std::string atlas_page(const std::vector<AtlasEntry>& entries) {
  std::string page(introduction);
  for (int rows = 2; rows <= most_rows_with_ends; ++rows) page += section(entries, rows, rows);
  return page + section(entries, most_rows_with_ends + 1, most_rows);
}

}  // namespace snortlab
