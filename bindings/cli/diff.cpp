#include "output.hpp"
#include "source.hpp"

namespace cli {

int diff(const Request& request) {
  if (request.files[0] == "-" && request.files[1] == "-") {
    throw Failure("only one of the two files can be standard input");
  }
  const Owned<clcaps_system> before = load(request.files[0]);
  const Owned<clcaps_system> after = load(request.files[1]);
  tell_problems(before.get(), "A: ");
  tell_problems(after.get(), "B: ");
  const Owned<clcaps_value> owned =
      call<clcaps_value>(clcaps_system_diff, before.get(), after.get()).or_fail();
  const std::vector<View> differences = View(owned).items();
  if (request.json) {
    print(json_object({{"differences", View(owned).json()}}) + "\n");
  } else {
    std::optional<std::string> subject;
    for (const View& difference : differences) {
      if (subject != difference["subject"].text()) {
        print(heading(subject.emplace(difference["subject"].text())) + "\n");
      }
      print("  " + difference["message"].text() + "\n");
    }
  }
  return differences.empty() ? kDone : kNegative;
}

}  // namespace cli
