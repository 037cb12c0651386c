# frozen_string_literal: true

module CLCaps
  # The methods of opencl_ruby_ffi's Device that are no property of the catalog.
  class Device
    # What OpenCL 1.2 adds.
    module OpenCL12
      alias create_sub_devices partition_raw
      alias partition_by_names_intel partition_by_names
    end

    # What OpenCL 2.1 adds.
    module OpenCL21
      alias get_host_timer host_timer
      alias get_device_and_host_timer device_and_host_timer

      def subgroup_independent_forward_progress = sub_group_independent_forward_progress
      def subgroup_independent_forward_progress? = sub_group_independent_forward_progress?

      # The Version of each intermediate language; there may be several, or none.
      def il_version_number = ils&.map(&:version).freeze
    end

    # What OpenCL 3.0 adds.
    module OpenCL30
      def device_enqueue_support = device_enqueue_capabilities&.include?(DeviceEnqueueCapabilities::SUPPORTED)
      def device_enqueue_support? = device_enqueue_support == true
    end

    # What cl_khr_spir adds.
    module KHRSPIR
      def spir_versions_number = spir_version_numbers
    end

    # What cl_ext_device_fission adds.
    module EXTDeviceFission
      def create_sub_devices_ext(properties) = partition_raw(properties)
      def partition_equally_ext(units = 1) = partition(PartitionEXT::EQUALLY, [units])
      def partition_by_counts_ext(*counts) = partition(PartitionEXT::BY_COUNTS, listed(counts, 1))
      def partition_by_names_ext(*indices) = partition(PartitionEXT::BY_NAMES, listed(indices, 0))

      def partition_by_affinity_domain_ext(domain = AffinityDomainEXT::NEXT_FISSIONABLE)
        partition(PartitionEXT::BY_AFFINITY_DOMAIN, [AffinityDomainEXT.new(domain)])
      end
    end

    # What cl_intel_unified_shared_memory adds, under either of its names.
    module UnifiedSharedMemoryPreviewINTEL
      def device_shared_mem_capabilities_intel = single_device_shared_mem_capabilities_intel
      def cross_device_mem_capabilities_intel = cross_device_shared_mem_capabilities_intel
      def get_global_variable_pointer_intel(program, name) = global_variable_pointer_intel(program, name)

      # The driver's entry point, as an FFI::Function; nil when there is none.
      def clGetDeviceGlobalVariablePointerINTEL
        address = platform.extension_function("clGetDeviceGlobalVariablePointerINTEL")
        address && FFI::Function.new(:int32, %i[pointer pointer string pointer pointer], address)
      end
    end
  end
end
