#include "worker/cached_discovery.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "os/library_file.hpp"
#include "os/paths.hpp"
#include "registry/staging.hpp"
#include "worker/cache.hpp"
#include "worker/isolated.hpp"

namespace clcaps::probe {
namespace {

// Nobody knows all the variables that drivers read, so every variable is part of the key, but for
// these. Shells, terminals and launchers change them at each start, and no driver reads them.
// A name that ends in "_" stands for all that begin so.
constexpr std::string_view kIdleVariables =
    "_ COLUMNS LINES OLDPWD PWD SHLVL PROMPT STY TMUX TMUX_PANE TERM_SESSION_ID WINDOWID SSH_ "
    "GNOME_TERMINAL_ KONSOLE_ WT_SESSION DESKTOP_STARTUP_ID XDG_ACTIVATION_TOKEN XDG_SESSION_ID "
    "GIO_LAUNCHED_ INVOCATION_ID JOURNAL_STREAM SYSTEMD_EXEC_PID SLURM_ HYPERFINE_ "
    "PYTEST_CURRENT_TEST CLCAPS_DEVICE CLCAPS_CHANNEL CLCAPS_WORKER CLCAPS_WORKER_LIBRARY";

std::vector<std::string> variables_that_count() {
  const std::vector<std::string_view> idle = split(kIdleVariables);
  std::vector<std::string> variables = os::all_variables();
  std::erase_if(variables, [&](std::string_view variable) {
    const std::string_view name = variable.substr(0, variable.find('='));
    return std::ranges::any_of(idle, [&](std::string_view word) {
      return word.size() > 1 && word.ends_with('_') ? name.starts_with(word) : name == word;
    });
  });
  std::ranges::sort(variables);
  return variables;
}

// Everything that the loader would read now, to be compared with what it read then.
std::vector<std::string> lines_of(const Registry& registry) {
  std::vector<std::string> lines{registry.place};
  for (const auto* registrations : {&registry.drivers, &registry.layers}) {
    for (const Registration& each : *registrations) {
      lines.push_back(text_of("{}\n{}\n{}", each.origin(), each.library, each.turn));
    }
  }
  return lines;
}

bool offers_platform(const Recording& recording, const std::string& library) {
  return std::ranges::count(recording.platforms, library, &RecordedPlatform::registered) != 0;
}

// Besides what was loaded: what would have been, and the folders where a library could turn up.
std::vector<std::string> files_behind(const Report& report, const Registry& registry) {
  std::vector<std::string> files = report.files;
  const std::vector<std::string> folders = os::library_path();
  files.insert(files.end(), folders.begin(), folders.end());
  files.push_back(registry.loader.path);
  files.push_back(os::variable("CLCAPS_REPLAY").value_or(""));
  for (const auto* registrations : {&registry.drivers, &registry.layers}) {
    for (const Registration& each : *registrations) {
      if (os::name_of(each.library) == each.library) {
        for (const std::string& folder : folders) {
          files.push_back(os::path_in(folder, each.library));
        }
        continue;
      }
      files.push_back(each.library);
      // A library that it lacks may be installed beside it.
      if (!offers_platform(report.recording, each.library) &&
          os::obstacle_to_loading(each.library) == os::LoadObstacle::missing_dependency) {
        files.push_back(os::folder_of(each.library));
      }
    }
  }
  std::ranges::sort(files);
  files.erase(std::ranges::unique(files).begin(), files.end());
  return files;
}

void forget_volatile(Recording& recording) {
  for (const Property& property : all_properties()) {
    if (!property.is_volatile) continue;
    for (RecordedPlatform& platform : recording.platforms) {
      for (Answers& device : platform.devices) device.forget(property.key);
    }
  }
}

// A busy machine or a busy GPU can cause these, and the next discovery may go better.
bool may_pass(const Problem& problem) {
  return problem.timeout_ms || problem.kind == ProblemKind::few_resources ||
         problem.kind == ProblemKind::platform_failed || problem.signal == "SIGKILL";
}

std::string payload_of(const Report& report, const Registry& registry) {
  FrameWriter payload;
  payload.add(Part::loader, registry.loader).add(Part::files, lines_of(registry));
  payload.add(Part::can_hide, report.can_hide);
  add_recording(payload, report.recording);
  return payload.add(Part::end).take();
}

std::optional<Report> recall(const std::string& key) {
  ReportReader reader;
  reader.feed(cache::find(key).value_or(""));
  Report& report = reader.report();
  if (!report.complete || !report.loader) return std::nullopt;
  const Registry registry = read_registry(*report.loader);
  const auto is_registered = [&](const RecordedPlatform& platform) {
    return platform.registered.empty() ||
           std::ranges::count(registry.drivers, platform.registered, &Registration::library) != 0;
  };
  const bool holds = report.files == lines_of(registry) &&
                     std::ranges::all_of(report.recording.platforms, is_registered);
  return holds ? std::optional(std::move(report)) : std::nullopt;
}

}  // namespace

Report discover_or_recall(Supervisor& supervisor, const WorkRequest& request) {
  const bool each_driver = request.task == WorkRequest::Task::each_driver;
  const os::Moment began = std::chrono::system_clock::now();
  const auto state = request.cached ? os::machine_state() : std::nullopt;
  std::string key;
  if (state) {
    key = text_of("devices {} {} {}", each_driver, *state,
                  join(variables_that_count(), std::string_view("\0", 1)));
    if (auto recalled = recall(key)) return std::move(*recalled);
  }
  Report report = discover_isolated(
      supervisor, each_driver,
      request.trace || request.cached || request.trials || request.measure || request.source);
  if (request.cached) forget_volatile(report.recording);
  if (!report.loader) return report;
  const Registry registry = read_registry(*report.loader);
  report.can_hide = can_hide_drivers(registry);
  if (state && std::ranges::none_of(report.recording.problems, may_pass)) {
    std::vector<std::string> files = files_behind(report, registry);
    // The registrations were read just now, and must be as they were when the loader read them.
    for (const Registration& driver : registry.drivers) files.push_back(driver.icd_file);
    files.push_back(registry.place);
    cache::keep(key, files, payload_of(report, registry), began);
  }
  return report;
}

}  // namespace clcaps::probe
