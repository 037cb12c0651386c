// What the posix/ folder needs and POSIX lacks. The folder of each system defines it.
#pragma once

#include <sys/stat.h>

#include <chrono>
#include <map>
#include <optional>
#include <string>

#include "os/posix/descriptor.hpp"

namespace clcaps::os {

// Closed on exec. Both are invalid, with errno set, when they could not be made.
struct Ends {
  Descriptor reader;
  Descriptor writer;
};
Ends make_pipe();
Ends make_socket_pair();

// If the path is itself the name of an open descriptor, as /dev/fd/1 is: a descriptor that adds to
// that stream, which is invalid, with errno set, when it cannot be had.
std::optional<Descriptor> open_stream(const std::string& path);
// By name. Access control lists and security labels are among them.
std::map<std::string, std::string> extended_attributes(const Descriptor& file);

// When the file or its attributes last changed.
std::chrono::nanoseconds change_time(const struct stat& status);
// The usual folder of caches, as a path from the user's home.
const char* caches_in_home();

// These four are defined in posix/. The user and the groups, for machine_state():
std::string user_state();
// The user's folder of caches, which need not exist.
std::optional<std::string> user_caches();
// With the folders above it. False if it cannot be made, or would lie in another user's folder.
bool make_own_folder(const std::string& path);
// Writing a file above the limit on their size would end the process with SIGXFSZ.
bool may_write_bytes(std::size_t size);

// The size of loaded_libraries(). It is for a child that has just been forked, so it takes no lock.
std::size_t count_loaded_libraries();

// Null when it is unset, and in a program that runs with more rights than its user.
const char* trusted_variable(const char* name);
// This process's variables, as NAME=VALUE.
char**& environment_entries();
// The system's own flags for posix_spawn.
int system_spawn_flags();

// All above the channel.
void close_inherited_descriptors();
// Has this process killed when its parent ends.
void die_with_parent();
// Makes this process the parent of those of its descendants that lose their own, where it can.
void adopt_orphans();
// The adopted ones too.
void kill_children();

}  // namespace clcaps::os
