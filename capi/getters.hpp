// The bodies of the flat getters: one overload of store() for each shape of output.
#pragma once

#include <concepts>

#include "boundary.hpp"

namespace clcaps::capi {

template <std::integral Number>
void store(const Reading& reading, Number* out) {
  *out = static_cast<Number>(reading.value.known_number());
}
inline void store(const Reading& reading, const char** out) { *out = reading.value.c_text(); }
inline void store(const Reading& reading, const uint8_t** out) {
  *out = reinterpret_cast<const uint8_t*>(reading.value.text().data());
}
inline void store(const Reading& reading, const clcaps_value** out) {
  *out = handle(&reading.value);
}
inline void store(const Reading& reading, clcaps_value** out) { *out = owned(reading.value); }
inline void store(const Reading& reading, clcaps_device** out) {
  *out = handle(static_cast<const Device*>(reading.value.object()));
}
inline void store(const Reading& reading, clcaps_platform** out) {
  *out = handle(static_cast<const Platform*>(reading.value.object()));
}

inline void store(const Reading& reading, const char* const** out, size_t* count) {
  *count = reading.value.items().size();
  *out = *count == 0 ? nullptr : reading.details->strings.data();
}

template <std::integral Number>
void store(const Reading& reading, const Number** out, size_t* count) {
  *count = reading.value.items().size();
  *out = *count == 0 ? nullptr : reinterpret_cast<const Number*>(reading.details->numbers.data());
}

template <typename... Out>
clcaps_status deliver(const Reading& reading, Out*... out) {
  if (reading.status == Status::ok) [[likely]]
    store(reading, out...);
  return static_cast<clcaps_status>(reading.status);
}

// A first read, or any read of a volatile property.
template <typename Handle, typename... Out>
[[gnu::noinline]] clcaps_status read_now(const Handle* object, Key key, Out*... out) noexcept {
  return guard(nullptr, "", {object, out...},
               [&] { return deliver(*core(object).now(key), out...); });
}

template <typename Handle, typename... Out>
[[gnu::always_inline]] inline clcaps_status read_kept(const Handle* object, Key key,
                                                      Out*... out) noexcept {
  const Reading* kept = (object && ... && out) ? core(object).peek(key) : nullptr;
  if (kept) [[likely]]
    return deliver(*kept, out...);
  return read_now(object, key, out...);
}

}  // namespace clcaps::capi
