#include "gil.hpp"

#include <unistd.h>

#include <utility>

namespace snortlab::python {
namespace {

/// Set while this thread is inside an Unlocked.
thread_local PyThreadState* resting = nullptr;

[[noreturn]] void sleep_until_exit() {
  for (;;) pause();
}

/// `step` throws nothing, so only Python's unwinding can meet the trap. Inlined into a destructor,
/// the trap could give way to std::terminate.
template <class Step>
[[gnu::noinline]] auto unless_python_ends(Step step) {
  struct Trap {
    bool is_set = true;
    ~Trap() {
      if (is_set) sleep_until_exit();
    }
  } trap;
  const auto result = step();
  trap.is_set = false;
  return result;
}

void wake() {
  unless_python_ends([] {
    PyEval_RestoreThread(std::exchange(resting, nullptr));
    return true;
  });
}

}  // namespace

Unlocked::Unlocked() { resting = PyEval_SaveThread(); }

Unlocked::~Unlocked() { wake(); }

Locked::Locked() : was_unlocked_(resting != nullptr) {
  if (was_unlocked_)
    wake();
  else if (Py_IsInitialized() != 0)
    state_ = unless_python_ends(PyGILState_Ensure);
  else
    sleep_until_exit();
}

Locked::~Locked() {
  if (was_unlocked_)
    resting = PyEval_SaveThread();
  else
    PyGILState_Release(state_);
}

PyObject* call_object(PyObject* function, PyObject* arguments) {
  return unless_python_ends([&] { return PyObject_CallObject(function, arguments); });
}

}  // namespace snortlab::python
