#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <exception>
#include <optional>
#include <string>

#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::python {

namespace py = pybind11;

void bind_boards(py::module_& module);
void bind_games(py::module_& module);
void bind_searches(py::module_& module);

/// The numbers of a `_limits.Limits`, without its callback.
Limits plain_limits(py::handle limits);

/// Lets a computation hear Python's signals and report to the callback of a `_limits.Limits`. The
/// first Python exception cancels it, and is raised once it has wound down.
class Call {
 public:
  explicit Call(py::handle limits);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() = default;

  [[nodiscard]] const Limits& limits() const { return limits_; }
  void raise_if_failed() const;

 private:
  /// Runs the step with the GIL, and says whether this or an earlier one has raised.
  bool poll(const std::function<void()>& step);

  Limits limits_;
  std::exception_ptr failure_;
};

/// Runs `work(limits)` without the GIL.
template <class Work>
auto run(py::handle limits, const Work& work) {
  Call call(limits);
  std::optional<decltype(work(call.limits()))> result;
  try {
    const py::gil_scoped_release unlocked;
    result.emplace(work(call.limits()));
  } catch (const LimitReached&) {
    call.raise_if_failed();
    throw;
  }
  call.raise_if_failed();
  return std::move(*result);
}

inline Player player_from(bool left) { return left ? Player::left : Player::right; }

inline std::optional<char> letter_of(std::optional<Outcome> outcome) {
  return outcome ? std::optional(letter(*outcome)) : std::nullopt;
}

}  // namespace snortlab::python
