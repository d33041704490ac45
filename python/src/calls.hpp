#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <chrono>
#include <exception>
#include <optional>

#include "gil.hpp"
#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"

namespace snortlab::python {

namespace py = pybind11;

inline py::object call(py::handle function, const py::tuple& arguments = py::tuple()) {
  PyObject* const result = call_object(function.ptr(), arguments.ptr());
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

/// Runs work without the GIL, under a `_limits.Limits`. The work hears Python's signals and reports
/// to the callback. The first Python exception cancels it, and is raised once it has wound down.
class Caller {
 public:
  explicit Caller(py::handle limits)
      : limits_{.threads = limits.attr("threads").cast<int>(),
                .seconds = limits.attr("seconds").cast<double>(),
                .memory_bytes = limits.attr("memory_bytes").cast<std::size_t>()} {
    if (!limits.attr("began").is_none()) {
      const std::chrono::duration<double> spent(call(limits.attr("spent")).cast<double>());
      limits_.start = std::chrono::steady_clock::now() -
                      std::chrono::duration_cast<std::chrono::nanoseconds>(spent);
    }
    limits_.cancelled = [this] {
      return poll([] {
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      });
    };
    if (limits.attr("progress").is_none()) return;
    report_ = limits.attr("report");
    limits_.progress = [this](const Progress& now) {
      poll([&] {
        // A stage may name a file, in any bytes.
        call(report_,
             py::make_tuple(now.seconds, now.nodes, now.memory_bytes, py::bytes(now.stage)));
      });
    };
  }
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller() = default;

  void run(const std::function<void(const Limits&)>& work) const {
    try {
      const Unlocked unlocked;
      work(limits_);
    } catch (const LimitReached&) {
      if (!failure_) throw;
    }
    if (failure_) std::rethrow_exception(failure_);
  }

  /// Runs the step with the GIL, and says whether this or an earlier one has raised.
  bool poll(const std::function<void()>& step) {
    const Locked locked;
    try {
      if (!failure_) step();
    } catch (const py::error_already_set&) {
      failure_ = std::current_exception();
    }
    return failure_ != nullptr;
  }

 private:
  Limits limits_;
  py::object report_;
  std::exception_ptr failure_;
};

/// The result of `work(limits)`, through a Caller.
template <class Work>
auto run(py::handle limits, const Work& work) {
  std::optional<decltype(work(Limits()))> result;
  Caller(limits).run([&](const Limits& given) { result.emplace(work(given)); });
  return std::move(*result);
}

/// An object that keeps its limits, with the Caller through which all of its calls must go.
template <class Object>
struct Called {
  template <class... Arguments>
  explicit Called(py::handle limits, const Arguments&... arguments) : caller(limits) {
    caller.run([&](const Limits& given) { object.emplace(arguments..., given); });
  }

  Caller caller;
  std::optional<Object> object;
};

}  // namespace snortlab::python
