#pragma once

#include <string_view>
#include <vector>

namespace snortlab::query {

/// The numbers that an option lists, as in "1..9", "1..21:2" or "3,5,8..10", one after another.
class Ranges {
 public:
  /// Throws InputError on a range that is empty, or not within `least` and `most`.
  Ranges(std::string_view text, std::string_view option, int least, int most);

  [[nodiscard]] int now() const { return now_; }
  /// After the last it starts again, and returns false.
  bool advance();

 private:
  struct Range {
    int first = 0;
    int last = 0;
    int step = 1;
  };

  std::vector<Range> ranges_;
  std::size_t at_ = 0;
  int now_ = 0;
};

}  // namespace snortlab::query
