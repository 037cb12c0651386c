#include "os/process.hpp"
#include "os/windows/native.hpp"

namespace clcaps::os {

std::int64_t process_id() { return GetCurrentProcessId(); }

bool is_inherited(const std::string& /*library*/) { return false; }

// Handlers of exceptions form a chain here, so a driver's own takes nothing from the program.
void keeping_signal_handlers(const std::function<void()>& action) { action(); }

void sleep_a_millisecond() { Sleep(1); }

}  // namespace clcaps::os
