#pragma once

#include <cstddef>

namespace snortlab::outcome {

/// Zeroed memory straight from the system, in huge pages where it can be, and given back whole.
class Pages {
 public:
  Pages() = default;
  /// Holds nothing if the system refuses.
  explicit Pages(std::size_t bytes);
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages();

  [[nodiscard]] void* data() const { return data_; }
  void swap(Pages& other) noexcept;

 private:
  void* mapping_ = nullptr;
  std::size_t mapped_bytes_ = 0;
  void* data_ = nullptr;
};

}  // namespace snortlab::outcome
