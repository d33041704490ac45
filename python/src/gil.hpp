#pragma once

#include <Python.h>

// Python ends a daemon thread that asks for the GIL during shutdown by unwinding its stack, which
// aborts the process in a destructor or a `catch (...)`. With these, such a thread sleeps instead.
namespace snortlab::python {

/// Lets go of the GIL for as long as it lives.
class Unlocked {
 public:
  Unlocked();
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();
};

/// Holds the GIL for as long as it lives, on any thread.
class Locked {
 public:
  Locked();
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;
  ~Locked();

 private:
  bool was_unlocked_;
  PyGILState_STATE state_{};
};

/// As PyObject_CallObject. Python code lets go of the GIL at times, and asks for it again.
PyObject* call_object(PyObject* function, PyObject* arguments);

}  // namespace snortlab::python
