#include "probe/doctor.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "os/library.hpp"
#include "probe/findings.hpp"

namespace clcaps::probe {
namespace {

Value loader_record(const LoaderFacts& loader) {
  Value record = Value::of_record(records::LoaderInfo);
  record.add("path", loader.path);
  if (!loader.name.empty()) record.add("name", loader.is_ocl_icd() ? "ocl-icd" : loader.name);
  if (!loader.version.empty()) record.add("version", loader.version);
  return record;
}

Value driver_record(const Examined& driver) {
  std::vector<std::string> names;
  for (const Device* device : driver.system->devices()) {
    names.emplace_back(device->text(dev::display_name));
  }
  Value record = Value::of_record(records::DriverInfo);
  if (!driver.registration.icd_file.empty()) record.add("icd_file", driver.registration.icd_file);
  record.add("library", driver.registration.library)
      .add("state", driver.state)
      .add("devices", Value::of_strings(names));
  return record;
}

Value finding_record(const Finding& finding) {
  Value record = Value::of_record(records::Finding);
  record.add("severity", finding.fault ? "fault" : "warning")
      .add("kind", finding.kind)
      .add("message", finding.message)
      .add("evidence", Value::of_strings(finding.evidence))
      .add("fix", finding.fix);
  if (!finding.command.empty()) record.add("command", finding.command);
  record.add("guess", Value::of_bool(finding.guess));
  return record;
}

Value diagnosis_record(const Examination& seen, Findings findings) {
  std::ranges::stable_partition(findings, &Finding::fault);
  Value diagnosis = Value::of_record(records::Diagnosis);
  diagnosis.add("healthy", Value::of_bool(std::ranges::none_of(findings, &Finding::fault)));
  if (!seen.registry.loader.path.empty()) {
    diagnosis.add("loader", loader_record(seen.registry.loader));
  }
  Value drivers = Value::of_list();
  for (const Examined& driver : seen.drivers) drivers.items.push_back(driver_record(driver));
  Value list = Value::of_list();
  for (const Finding& finding : findings) list.items.push_back(finding_record(finding));
  diagnosis.add("drivers", std::move(drivers)).add("findings", std::move(list));
  return diagnosis;
}

}  // namespace

std::string Examined::label() const {
  return printable(registration.icd_file.empty() ? registration.library : registration.icd_file);
}

bool Examined::is(std::string_view implementation) const {
  return std::ranges::any_of(system->platforms(), [&](const Platform* platform) {
    return platform->text(plat::implementation) == implementation;
  });
}

bool Examination::has_device() const {
  return !together_system->devices().empty() ||
         std::ranges::any_of(
             drivers, [](const Examined& driver) { return !driver.system->devices().empty(); });
}

// Both loaders take a folder, and only that.
std::string Examination::hiding(const std::vector<const Examined*>& unwanted) const {
  std::string command = "d=$(mktemp -d)";
  std::size_t count = 0;
  for (const Examined& driver : drivers) {
    if (driver.system->devices().empty() ||
        std::ranges::find(unwanted, &driver) != unwanted.end() || driver.state == "crashed" ||
        driver.state == "timed_out") {
      continue;
    }
    command += text_of(R"( && printf '%s\n' {} >"$d/{}.icd")",
                       shell_word(driver.registration.library), ++count);
  }
  return command + R"( && export OCL_ICD_VENDORS="$d/")" +
         (os::variable("OCL_ICD_FILENAMES") ? " && unset OCL_ICD_FILENAMES" : "");
}

std::string registering(std::string_view library, std::string_view folder, std::string_view name) {
  return text_of(R"(sudo mkdir -p {0} && printf '%s\n' {1} | sudo tee {0}/{2}.icd)",
                 shell_word(folder), shell_word(library), name);
}

Value diagnose(os::Supervisor& supervisor, std::uint32_t timeout_ms) {
  Examination seen;
  seen.timeout_ms = timeout_ms;
  seen.registry = read_registry(identify_loader(supervisor, os::deadline_in(timeout_ms)));
  const Plan plan{.deadline = os::deadline_in(timeout_ms), .thorough = true};
  Probe together;
  start_probe(supervisor, together, plan);
  const std::deque<Probe> probes = probe_drivers(supervisor, seen.registry, plan);

  seen.together = &together;
  seen.together_system = play(together.report.recording);
  for (std::size_t at = 0; at < probes.size(); ++at) {
    seen.drivers.push_back(
        {seen.registry.drivers[at], &probes[at], play(probes[at].report.recording)});
  }
  Findings findings;
  check_loader(seen, findings);
  check_drivers(seen, findings);
  check_conflicts(seen, findings);
  check_machine(seen, "", findings);
  if (!seen.has_device() && std::ranges::none_of(findings, &Finding::fault)) {
    findings.push_back(
        {.kind = "no_device",
         .message = "no driver offers a device",
         .evidence = {text_of("{} registered, none with a device", seen.drivers.size())},
         .fix = "follow the warnings, or install a driver for your hardware, or PoCL for the CPU"});
  }
  return diagnosis_record(seen, std::move(findings));
}

}  // namespace clcaps::probe
