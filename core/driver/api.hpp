// OpenCL's entry points, from the loader or straight from one driver.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>

#include <functional>
#include <memory>

namespace clcaps::driver {

// Entry points of a later OpenCL version than the platform's may be null, or lie past the table's
// end.
using Api = std::shared_ptr<const cl_icd_dispatch>;

// A table of the entry points that clcaps calls, looked up by name.
Api api_from(const std::function<void*(const char*)>& look_up);
// The table that an ICD's object begins with. Other handles need not even be pointers.
Api api_of(const void* object);
// With the tag of cl_khr_icd 2.0 in a driver's table, a new loader skips the table and follows data
// that only a loader that has started the driver sets. False if the table cannot be changed.
bool erase_icd2_tag(const cl_icd_dispatch& table);

}  // namespace clcaps::driver
