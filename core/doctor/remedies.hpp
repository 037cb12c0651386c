// What the portable checks ask of the folder of each way of registering: its entries and its shell.
#pragma once

#include "doctor/examination.hpp"
#include "os/library_file.hpp"

namespace clcaps::probe {

// For a registration that gives no library's name.
Finding unreadable_registration(const Examined& driver);
// Adds what this system knows to the finding of a library that does not load.
void add_particulars(const Examined& driver, os::LoadObstacle obstacle, Finding& finding);

// These add to a finding's fix how programs can be shown the drivers and no others, with the
// command, or that they cannot. `effect` is such as "hides the driver from".
void add_way_to_show_only(const Examination& seen, std::span<const Examined* const> drivers,
                          const Examined* culprit, std::string_view effect, Finding& finding);
void add_way_to_drop_layers(const Registry& registry, std::span<const Registration> blamed,
                            Finding& finding);
// Why the loader may not have been tried with some of its drivers.
std::string_view why_untried();

// Commands for the user's shell.
std::string command_to_set(std::string_view variable, std::string_view value);
std::string command_to_unset(std::string_view variable);
std::string command_to_name_new_folder(std::string_view variable);

}  // namespace clcaps::probe
