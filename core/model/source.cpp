#include "model/source.hpp"

#include <array>

#include "base/format.hpp"

namespace clcaps {

std::string describe_code(std::int32_t code) {
  struct Named {
    std::int32_t code;
    std::string_view name;
  };
  // Those that queries, partitions, timers and the doctor's kernel can meet.
  static constexpr auto kNames = std::to_array<Named>({
      {-1, "CL_DEVICE_NOT_FOUND"},
      {-2, "CL_DEVICE_NOT_AVAILABLE"},
      {-3, "CL_COMPILER_NOT_AVAILABLE"},
      {-4, "CL_MEM_OBJECT_ALLOCATION_FAILURE"},
      {-5, "CL_OUT_OF_RESOURCES"},
      {-6, "CL_OUT_OF_HOST_MEMORY"},
      {-11, "CL_BUILD_PROGRAM_FAILURE"},
      {-18, "CL_DEVICE_PARTITION_FAILED"},
      {-30, "CL_INVALID_VALUE"},
      {-31, "CL_INVALID_DEVICE_TYPE"},
      {-32, "CL_INVALID_PLATFORM"},
      {-33, "CL_INVALID_DEVICE"},
      {-34, "CL_INVALID_CONTEXT"},
      {-44, "CL_INVALID_PROGRAM"},
      {-45, "CL_INVALID_PROGRAM_EXECUTABLE"},
      {-46, "CL_INVALID_KERNEL_NAME"},
      {-50, "CL_INVALID_ARG_VALUE"},
      {-59, "CL_INVALID_OPERATION"},
      {-64, "CL_INVALID_PROPERTY"},
      {-68, "CL_INVALID_DEVICE_PARTITION_COUNT"},
      {-1001, "CL_PLATFORM_NOT_FOUND_KHR"},
      {-1057, "CL_DEVICE_PARTITION_FAILED_EXT"},
      {-1058, "CL_INVALID_PARTITION_COUNT_EXT"},
      {-1059, "CL_INVALID_PARTITION_NAME_EXT"},
  });
  if (code == kAnswerTooLarge) return "an answer above the limit of 1 MiB";
  if (code == kAnswerMalformed) return "a malformed answer";
  if (code == kAnswerMissing) return "no answer, having crashed or hung";
  for (const Named& named : kNames) {
    if (named.code == code) return text_of("{} ({})", named.name, code);
  }
  return text_of("error {}", code);
}

}  // namespace clcaps
