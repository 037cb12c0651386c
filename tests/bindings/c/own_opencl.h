/* A program's own OpenCL calls, which the tests hold clcaps against. */
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(modernize-*, *-avoid-c-arrays): C++ includes this too. */

/* Gives 42 if the device works. */
static inline cl_int run_kernel(cl_device_id device) {
  const char* source = "kernel void answer(global int* out) { *out = 6 * 7; }";
  const size_t one = 1;
  cl_int result = 0;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_mem out = clCreateBuffer(context, CL_MEM_WRITE_ONLY, sizeof result, NULL, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  clBuildProgram(program, 1, &device, "", NULL, NULL);
  cl_kernel kernel = clCreateKernel(program, "answer", NULL);
  clSetKernelArg(kernel, 0, sizeof(cl_mem), (const void*)&out);
  clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, NULL, 0, NULL, NULL);
  clEnqueueReadBuffer(queue, out, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL);
  return result;
}

static inline cl_uint count_platforms(void) {
  cl_uint count = 0;
  clGetPlatformIDs(0, NULL, &count);
  return count;
}

static inline cl_device_id first_device_of(cl_uint platform) {
  cl_platform_id platforms[8] = {0};
  cl_device_id device = NULL;
  clGetPlatformIDs(8, platforms, NULL);
  clGetDeviceIDs(platforms[platform], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  return device;
}

static inline int is_loaded(const char* library) {
  char line[4096];
  int found = 0;
  FILE* maps = fopen("/proc/self/maps", "r");
  if (!maps) return -1;
  while (!found && fgets(line, sizeof line, maps)) found = strstr(line, library) != NULL;
  fclose(maps);
  return found;
}

/* NOLINTEND(modernize-*, *-avoid-c-arrays) */
