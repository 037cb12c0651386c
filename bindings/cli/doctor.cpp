#include "output.hpp"
#include "source.hpp"

namespace cli {
namespace {

void print_drivers(const View& diagnosis) {
  const View loader = diagnosis["loader"];
  const std::string name =
      loader["name"] ? "  (" + loader["name"].text() + " " + loader["version"].text() + ")" : "";
  print(heading("Loader") + "\n  " + (loader ? loader["path"].text() + name : "none") + "\n\n" +
        heading("Drivers") + "\n");
  std::vector<Row> rows;
  for (const View& driver : diagnosis["drivers"].items()) {
    rows.push_back({driver["state"].text(),
                    driver["icd_file"] ? driver["icd_file"].text() : "(from a variable)",
                    driver["library"].text()});
    for (const View& device : driver["devices"].items()) {
      rows.back().back() += "\n  " + device.text();
    }
  }
  print(rows.empty() ? "  none\n" : table(rows, 2, true));
}

void print_finding(const View& finding) {
  const std::string label =
      finding["severity"].text() + (finding["guess"].number() != 0 ? " (a guess):" : ":");
  std::vector<Row> rows;
  for (const View& evidence : finding["evidence"].items()) {
    rows.push_back({"seen", evidence.text()});
  }
  rows.push_back({"fix", finding["fix"].text()});
  print("\n" + heading(label) + " " + finding["message"].text() + "\n" + table(rows, 2, true));
  // Never folded, so that it can be pasted.
  if (finding["command"]) print("        " + finding["command"].text() + "\n");
}

}  // namespace

int doctor(const Request& request) {
  const Owned<clcaps_value> owned =
      call<clcaps_value>(clcaps_doctor, options_of(request).get()).or_fail();
  const View diagnosis(owned);
  const bool healthy = diagnosis["healthy"].number() != 0;
  if (request.json) {
    print(diagnosis.json() + "\n");
  } else {
    print_drivers(diagnosis);
    for (const View& finding : diagnosis["findings"].items()) print_finding(finding);
    if (healthy) print("\nNo fault found.\n");
  }
  return healthy ? kDone : kNegative;
}

}  // namespace cli
