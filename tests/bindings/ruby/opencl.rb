# frozen_string_literal: true

require "ffi"

# OpenCL through plain FFI: the peer that tests and benchmarks hold clcaps against.
module OpenCL
  extend FFI::Library
  ffi_lib "libOpenCL.so.1"

  attach_function :clGetPlatformIDs, %i[uint32 pointer pointer], :int32
  attach_function :clGetDeviceIDs, %i[pointer uint64 uint32 pointer pointer], :int32
  attach_function :clGetDeviceInfo, %i[pointer uint32 size_t pointer pointer], :int32
  attach_function :clCreateSubDevices, %i[pointer pointer uint32 pointer pointer], :int32
  attach_function :clReleaseDevice, %i[pointer], :int32
  attach_function :clGetHostTimer, %i[pointer pointer], :int32
  attach_function :clCreateContext, %i[pointer uint32 pointer pointer pointer pointer], :pointer
  attach_function :clCreateProgramWithSource, %i[pointer uint32 pointer pointer pointer], :pointer
  attach_function :clBuildProgram, %i[pointer uint32 pointer string pointer pointer], :int32
  attach_function :clCreateCommandQueue, %i[pointer pointer uint64 pointer], :pointer
  attach_function :clCreateBuffer, %i[pointer uint64 size_t pointer pointer], :pointer
  attach_function :clCreateKernel, %i[pointer string pointer], :pointer
  attach_function :clSetKernelArg, %i[pointer uint32 size_t pointer], :int32
  attach_function :clEnqueueTask, %i[pointer pointer uint32 pointer pointer], :int32
  attach_function :clEnqueueReadBuffer, %i[pointer pointer uint32 size_t size_t pointer uint32 pointer pointer], :int32

  class << self
    def platform_count = output(:uint32) { |out| clGetPlatformIDs(0, nil, out) }
    def first_platform = output(:pointer) { |out| clGetPlatformIDs(1, out, nil) }
    def host_timer(device) = output(:uint64) { |out| clGetHostTimer(device, out) }

    def first_device(platform = 0)
      platforms = FFI::MemoryPointer.new(:pointer, platform + 1)
      check(clGetPlatformIDs(platform + 1, platforms, nil))
      output(:pointer) { |out| clGetDeviceIDs(platforms[platform].read_pointer, 0xFFFF_FFFF, 1, out, nil) }
    end

    # The answer's bytes, or OpenCL's error code.
    def info(device, query)
      buffer = FFI::MemoryPointer.new(0x10000)
      size = FFI::MemoryPointer.new(:size_t)
      clGetDeviceInfo(device, query, buffer.size, buffer, size).nonzero? || buffer.read_bytes(size.read(:size_t))
    end

    def compute_units(device) = info(device, 0x1002).unpack1("L")
    def references(device) = info(device, 0x1047).unpack1("L")

    # One sub-device of one compute unit.
    def sub_device(device)
      output(:pointer) { |out| clCreateSubDevices(device, [0x1087, 1, 0, 0].pack("j*"), 1, out, nil) }
    end

    def context_of(device) = clCreateContext(nil, 1, [device.to_ptr.address].pack("J"), nil, nil, nil)

    # The int that a kernel writes to its one argument.
    def run(device, source, name)
      context = context_of(device)
      queue = clCreateCommandQueue(context, device.to_ptr, 0, nil)
      buffer = clCreateBuffer(context, 1, 4, nil, nil)
      kernel = clCreateKernel(built_program(device, source, context:), name, nil)
      check(clSetKernelArg(kernel, 0, FFI::Pointer.size, [buffer.address].pack("J")))
      check(clEnqueueTask(queue, kernel, 0, nil, nil))
      output(:int32) { |out| clEnqueueReadBuffer(queue, buffer, 1, 0, 4, out, 0, nil, nil) }
    end

    def built_program(device, source, options = "", context: context_of(device))
      program = clCreateProgramWithSource(context, 1, [source].pack("p"), nil, nil)
      check(clBuildProgram(program, 0, nil, options, nil, nil))
      program
    end

    private

    def output(type)
      slot = FFI::MemoryPointer.new(type)
      check(yield(slot))
      slot.read(type)
    end

    def check(code) = code.zero? || raise("OpenCL gave error #{code}")
  end
end
