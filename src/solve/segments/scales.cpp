#include "segments/scales.hpp"

#include <algorithm>
#include <map>

namespace snortlab::segments {
namespace {

/// The sample is of the pieces of a plain strip of this length, whose runs keep at least that one.
constexpr int sampled_strip = 11;
constexpr int sampled_run = 5;

Fixed rounded_up(Fixed tax, Fixed unit) { return (tax + unit - 1) & -unit; }

/// The half move that about four in five of the temperatures reach.
Fixed usual_temperature(std::span<const Fixed> sample) {
  if (sample.empty()) return 0;
  return rounded_up(sample[sample.size() / 5] - one_move / 4, one_move / 2);
}

/// The lowest multiples of the unit above the floor near which some temperatures lie, and if there
/// is room, finer ones. A switch cancels the heat of a segment only if it is about as hot.
std::vector<Fixed> switches_above(Fixed floor, std::span<const Fixed> sample, Rung rung) {
  std::vector<Fixed> switches;
  for (const Fixed unit : {rung.unit, rung.unit / 4}) {
    std::map<Fixed, std::size_t> counts;
    for (const Fixed temperature : sample) ++counts[rounded_up(temperature, unit)];
    for (const auto& [tax, count] : counts)
      if (tax > floor && 100 * count >= sample.size() && switches.size() < rung.switches &&
          std::ranges::count(switches, tax) == 0)
        switches.push_back(tax);
  }
  std::ranges::sort(switches);
  return switches;
}

}  // namespace

Samples sample_temperatures(Table& table, std::span<const columns::Pattern> boards) {
  for (const columns::Pattern& board : boards)
    for (const columns::Run run : columns::runs_of(board)) {
      columns::Pattern plain = board.each_row([&](std::uint64_t row) {
        return row >> run.first & columns::first_columns(columns::shortest_run);
      });
      plain.ring = 0;
      const std::uint32_t number = table.sites().number_of(columns::as_part(plain, {})->pattern);
      table.entry(columns::Key::of(number, {sampled_strip}));
    }
  Samples samples;
  for (const columns::Key key : table.keys())
    if (const Wall& wall = table.find(key)->second; key.length(0) >= sampled_run && wall.is_known())
      samples[table.heights(key)[0]].push_back(wall.corners().front().tax);
  for (std::vector<Fixed>& sample : samples) std::ranges::sort(sample);
  return samples;
}

Scale scale_for(const Samples& samples, int height, Rung rung) {
  Scale scale;
  for (int lower = 0; lower < height; ++lower)
    scale.floors[lower] = usual_temperature(samples[lower]);
  Fixed& floor = scale.floors[height - 1];
  floor = std::max(0, floor - rung.depth);
  for (int lower = 0; lower < height; ++lower)
    scale.floors[lower] = std::min(scale.floors[lower], floor);
  if (rung.switches > 0) scale.switches = switches_above(floor, samples[height - 1], rung);
  return scale;
}

}  // namespace snortlab::segments
