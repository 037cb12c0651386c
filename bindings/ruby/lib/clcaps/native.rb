# frozen_string_literal: true

module CLCaps
  # The functions of clcaps.h, without their prefix. An +:error+ is a <tt>clcaps_error **</tt>.
  module Native
    extend FFI::Library

    ABI_MAJOR = 1
    ABI_MINOR = 0
    FILE = File.join(__dir__, "native", "libclcaps.so.1")

    OK = 0
    ABSENT = 1

    @takes_error = {}

    class << self
      def takes_error?(name) = @takes_error[name]

      private

      def function(name, parameters, result = :int32, blocking: false)
        @takes_error[name] = parameters.last == :error
        attach_function(name, "clcaps_#{name}", parameters, result, blocking:)
      rescue FFI::NotFoundError
        raise LoadError, "#{FILE} lacks the function clcaps_#{name}; reinstall the clcaps gem"
      end

      # Other threads run meanwhile. Taking Ruby's lock back can cost a whole time slice, so this
      # is not for calls of microseconds.
      def slow(name, parameters) = function(name, parameters, blocking: true)

      def check_abi
        major, minor = abi_version.divmod(0x10000)
        return if major == ABI_MAJOR && minor >= ABI_MINOR

        raise LoadError, "#{FILE} has ABI version #{major}.#{minor}, but this gem needs " \
                         "#{ABI_MAJOR}.#{ABI_MINOR} or a later #{ABI_MAJOR}.x; reinstall the clcaps gem"
      end
    end

    ffi_lib FILE
    typedef :pointer, :error

    function :abi_version, [], :uint32
    check_abi

    function :status_name, %i[int32], :string
    function :string_free, %i[pointer], :void

    function :error_message, %i[pointer], :string
    function :error_driver_code, %i[pointer]
    function :error_rejections, %i[pointer pointer]
    function :error_release, %i[pointer], :void

    %i[kind type_name uint int string device platform count].each do |part|
      function :"value_#{part}", %i[pointer pointer]
    end
    function :value_bytes, %i[pointer pointer pointer]
    function :value_item, %i[pointer size_t pointer]
    function :value_field_name, %i[pointer size_t pointer]
    function :value_to_text, %i[pointer string pointer]
    function :value_release, %i[pointer], :void

    function :catalog_properties, %i[pointer]
    function :catalog_capabilities, %i[pointer]

    function :options_new, %i[pointer]
    function :options_set_discovery, %i[pointer uint32]
    function :options_set_timeout_ms, %i[pointer uint32]
    function :options_release, %i[pointer], :void

    %i[system platform device].each do |kind|
      function :"#{kind}_retain", %i[pointer], :pointer
      function :"#{kind}_release", %i[pointer], :void
    end

    slow :doctor, %i[pointer pointer error]
    slow :system_open, %i[pointer pointer error]
    slow :system_load_file, %i[string pointer error]
    slow :system_load_memory, %i[buffer_in size_t pointer error]
    slow :system_to_json, %i[pointer pointer pointer error]
    slow :system_save, %i[pointer string error]
    slow :system_diff, %i[pointer pointer pointer error]
    slow :system_select, %i[pointer string pointer error]
    slow :system_explain, %i[pointer string pointer error]
    slow :system_filter, %i[pointer string uint32 pointer error]
    function :system_platforms, %i[pointer pointer pointer]
    function :system_devices, %i[pointer pointer pointer]
    function :system_problems, %i[pointer pointer]

    %i[platform device].each do |kind|
      function :"#{kind}_get", %i[pointer string pointer error]
      function :"#{kind}_get_by_id", %i[pointer uint32 pointer error]
      function :"#{kind}_at_least", %i[pointer uint32 uint32 pointer]
      function :"#{kind}_has_extension", %i[pointer string pointer]
      function :"#{kind}_extension_version", %i[pointer string pointer]
      function :"#{kind}_to_native", %i[pointer pointer error]
      slow :"#{kind}_get_raw", %i[pointer uint32 pointer error]
      slow :"#{kind}_to_json", %i[pointer pointer]
    end

    function :platform_devices, %i[pointer pointer pointer]
    function :platform_extension_function, %i[pointer string pointer error]

    function :device_has_feature, %i[pointer string pointer]
    function :device_supports, %i[pointer string pointer error]
    function :device_explain, %i[pointer string pointer error]
    function :device_host_timer, %i[pointer pointer error]
    function :device_device_and_host_timer, %i[pointer pointer pointer error]
    slow :platform_from_native, %i[pointer pointer error]
    slow :device_from_native, %i[pointer pointer error]
    slow :device_partition, %i[pointer uint32 buffer_in size_t pointer error]
    slow :device_partition_raw, %i[pointer buffer_in size_t pointer error]
    slow :device_global_variable_pointer_intel, %i[pointer pointer string pointer pointer error]
  end
  private_constant :Native
end
