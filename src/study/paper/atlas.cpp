// The cases of the atlas, and its page.

#include <fmt/core.h>

#include "base/text.hpp"
#include "snortlab/proof.hpp"

namespace snortlab {
namespace {

constexpr int most_rows_with_ends = 3;
constexpr int most_rows = 8;

constexpr std::string_view introduction = R"(# Atlas of strips

Who wins Snort on a triangular strip, for **every** n. The atlas has each strip of 2 or 3 rows with
each row lengthened by 0 or 1 at each end (never all rows at one end), up to a half-turn, and the
plain strips of 4 to 8 rows. A row with a class is a theorem: the checker accepted its certificate.
[proofs.md](proofs.md) explains windows and why one finite game proves all n.

```sh
snortlab atlas -o atlas.md                      # search afresh, and write this page
snortlab atlas --recipes atlas.md -o again.md   # prove each row again from its recipe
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

std::string row_start(const AtlasCase& subject) {
  return fmt::format("| `{}` | {} |", subject.family,
                     subject.parity == Parity::odd ? "odd" : "even");
}

/// The recipe is the row's second span of code.
std::string recipe_in(std::string_view page, const AtlasCase& subject) {
  const std::string start = row_start(subject);
  for (const std::string_view line : base::split(page, '\n'))
    if (const auto spans = base::split(line, '`'); line.starts_with(start) && spans.size() == 5)
      return std::string(spans[3]);
  return {};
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

}  // namespace

std::vector<AtlasCase> atlas_cases(std::string_view page) {
  std::vector<AtlasCase> cases;
  for (int rows = 2; rows <= most_rows; ++rows) {
    const int shapes = rows <= most_rows_with_ends ? (1 << rows) - 1 : 1;
    for (int left = 0; left < shapes; ++left)
      for (int right = 0; right < shapes; ++right) {
        const std::pair turned(upside_down(right, rows), upside_down(left, rows));
        if (turned < std::pair(left, right)) continue;
        for (const Parity parity : {Parity::odd, Parity::even}) {
          cases.push_back({family_name(rows, left, right), parity, rows});
          cases.back().recipe = recipe_in(page, cases.back());
        }
      }
  }
  return cases;
}

std::string to_text(const AtlasEntry& entry) {
  const FamilyCase& result = entry.result;
  if (!result.outcome)
    return fmt::format("{} open{} | | | | | |\n", row_start(entry.subject),
                       classes_text(entry.small));
  return fmt::format("{} {}{} | {} | {} | {}, {} | {} | `{}` |\n", row_start(entry.subject),
                     letter(*result.outcome), classes_text(entry.small),
                     result.first_move.empty() ? "none" : result.first_move, result.n0,
                     result.window, result.isometry,
                     result.positions == 0 ? "pairing" : base::with_commas(result.positions),
                     result.recipe);
}

std::string atlas_page(const std::vector<AtlasEntry>& entries) {
  std::string page(introduction);
  for (int rows = 2; rows <= most_rows_with_ends; ++rows) page += section(entries, rows, rows);
  return page + section(entries, most_rows_with_ends + 1, most_rows);
}

}  // namespace snortlab
