/* Stands for a libclcaps whose ABI version is the number in $OTHER_ABI, and has nothing else. */
#include <stdint.h>
#include <stdlib.h>

uint32_t clcaps_abi_version(void) {
  const char* version = getenv("OTHER_ABI");
  return version ? (uint32_t)strtoul(version, NULL, 0) : 0;
}
