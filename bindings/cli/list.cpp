#include "output.hpp"
#include "source.hpp"

namespace cli {

int list(const Request& request) {
  const Listing listing(request);
  if (request.json) {
    listing.print_snapshot();
    return listing.status;
  }
  std::vector<Row> rows;
  for (const clcaps_device* device : listing.devices) {
    const std::string id = text_of(device, "id");
    const std::string physical = text_of(device, "physical_id");
    const std::string version = text_of(device, "version_number");
    const std::string memory = text_of(device, "global_mem_size", "bytes");
    std::string name = text_of(device, "display_name");
    if (text_of(device, "available") == "false") name += "  (unavailable)";
    if (physical != id) name += "  (the same device as " + physical + ")";
    rows.push_back({position_of(device), id, text_of(device, "category"),
                    "OpenCL " + (version.empty() ? "?" : version), memory.empty() ? "?" : memory,
                    name});
  }
  print(table(rows));
  return listing.status;
}

}  // namespace cli
