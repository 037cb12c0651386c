// Calls into the C ABI: without the GIL, and with a bad status raised as _native.Failure.
#pragma once

#include <type_traits>

#include "resume.h"
#include "values.hpp"

namespace shim {

// Made on first use and never freed, since Python may be gone by the time of static destructors.
inline py::handle failure_type() {
  static PyObject* const type = PyErr_NewException("clcaps._native.Failure", nullptr, nullptr);
  return type;
}

[[noreturn]] inline void fail(clcaps_status status, const Owned<clcaps_error>& error) {
  const clcaps_value* rejections = nullptr;
  clcaps_error_rejections(error.get(), &rejections);
  const py::tuple details =
      py::make_tuple(clcaps_status_name(status), plain(clcaps_error_message(error.get())),
                     clcaps_error_driver_code(error.get()),
                     rejections != nullptr ? plain(rejections) : py::list());
  PyErr_SetObject(failure_type().ptr(), details.ptr());
  throw py::error_already_set();
}

// Any call may reach a driver, and a driver may be slow.
template <typename Function, typename... Arguments>
void call(Function function, Arguments... arguments) {
  clcaps_error* error = nullptr;
  clcaps_status status = CLCAPS_OK;
  PyThreadState* const thread = PyEval_SaveThread();
  if constexpr (std::is_invocable_v<Function, Arguments..., clcaps_error**>) {
    status = function(arguments..., &error);
  } else {
    status = function(arguments...);
  }
  resume_python(thread);
  if (status != CLCAPS_OK) fail(status, Owned<clcaps_error>(error));
}

// For a function with one output, after its other arguments.
template <typename Out, typename Function, typename... Arguments>
Out result(Function function, Arguments... arguments) {
  Out out{};
  call(function, arguments..., &out);
  return out;
}

template <typename Function, typename... Arguments>
bool truth(Function function, Arguments... arguments) {
  return result<clcaps_bool>(function, arguments...) != 0;
}

template <typename Function, typename... Arguments>
uintptr_t address(Function function, Arguments... arguments) {
  return reinterpret_cast<uintptr_t>(result<void*>(function, arguments...));
}

template <typename Function, typename... Arguments>
py::object owned_value(Function function, Arguments... arguments) {
  return plain(Owned<clcaps_value>(result<clcaps_value*>(function, arguments...)).get());
}

template <typename Function, typename... Arguments>
py::object borrowed_value(Function function, Arguments... arguments) {
  return plain(result<const clcaps_value*>(function, arguments...));
}

template <typename Function, typename... Arguments>
py::object owned_text(Function function, Arguments... arguments) {
  return plain(Owned<char>(result<char*>(function, arguments...)).get());
}

template <typename Owner, typename Item>
py::list borrowed_handles(clcaps_status (*function)(const Owner*, Item* const**, size_t*),
                          const Owner* owner) {
  Item* const* items = nullptr;
  size_t count = 0;
  call(function, owner, &items, &count);
  py::list handles;
  for (size_t index = 0; index < count; ++index) handles.append(plain(items[index]));
  return handles;
}

}  // namespace shim
