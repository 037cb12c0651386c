// C results as plain Python data. _values.py gives them their classes.
#pragma once

#include <pybind11/pybind11.h>

#include <cstring>

#include "handles.hpp"

namespace shim {

namespace py = pybind11;

// Reads a part that the value's kind is known to have.
template <typename Out>
Out part(clcaps_status (*get)(const clcaps_value*, Out*), const clcaps_value* value) {
  Out out{};
  get(value, &out);
  return out;
}

inline py::object plain(const char* text) {
  PyObject* made = PyUnicode_DecodeUTF8(text, py::ssize_t_cast(std::strlen(text)), "replace");
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(made);
}

inline py::object plain(clcaps_device* borrowed) {
  return py::cast(Device(clcaps_device_retain(borrowed)));
}

inline py::object plain(clcaps_platform* borrowed) {
  return py::cast(Platform(clcaps_platform_retain(borrowed)));
}

inline py::object plain(const clcaps_value* value);

inline py::object plain_item(const clcaps_value* value, size_t index) {
  const clcaps_value* item = nullptr;
  clcaps_value_item(value, index, &item);
  return plain(item);
}

inline py::object plain_list(const clcaps_value* value) {
  const size_t count = part(clcaps_value_count, value);
  py::list items;
  for (size_t index = 0; index < count; ++index) items.append(plain_item(value, index));
  return items;
}

inline py::object plain_record(const clcaps_value* value) {
  const size_t count = part(clcaps_value_count, value);
  py::dict fields;
  for (size_t index = 0; index < count; ++index) {
    const char* name = "";
    clcaps_value_field_name(value, index, &name);
    fields[plain(name)] = plain_item(value, index);
  }
  return fields;
}

inline py::object plain_bytes(const clcaps_value* value) {
  const uint8_t* bytes = nullptr;
  size_t size = 0;
  clcaps_value_bytes(value, &bytes, &size);
  return py::bytes(reinterpret_cast<const char*>(bytes), size);
}

inline py::object plain_version(uint32_t packed) { return py::make_tuple("Version", packed); }

inline py::object untagged(const clcaps_value* value) {
  const uint64_t number = part(clcaps_value_uint, value);
  switch (part(clcaps_value_kind, value)) {
    case CLCAPS_KIND_BOOL: return py::bool_(number != 0);
    case CLCAPS_KIND_UINT:
    case CLCAPS_KIND_FLAGS:
    case CLCAPS_KIND_ENUM: return py::int_(number);
    case CLCAPS_KIND_VERSION: return plain_version(static_cast<uint32_t>(number));
    case CLCAPS_KIND_INT: return py::int_(part(clcaps_value_int, value));
    case CLCAPS_KIND_STRING: return plain(part(clcaps_value_string, value));
    case CLCAPS_KIND_BYTES: return plain_bytes(value);
    case CLCAPS_KIND_LIST: return plain_list(value);
    case CLCAPS_KIND_RECORD: return plain_record(value);
    case CLCAPS_KIND_DEVICE: return plain(part(clcaps_value_device, value));
    case CLCAPS_KIND_PLATFORM: return plain(part(clcaps_value_platform, value));
    default: return py::none();
  }
}

// A value whose type has a name becomes the tuple (name, content).
inline py::object plain(const clcaps_value* value) {
  const char* name = part(clcaps_value_type_name, value);
  if (name == nullptr) return untagged(value);
  return py::make_tuple(name, untagged(value));
}

}  // namespace shim
