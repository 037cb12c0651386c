# frozen_string_literal: true

module CLCaps
  # The functions of clcaps.h, without their prefix. An +:error+ is a <tt>clcaps_error **</tt>.
  module Native
    extend FFI::Library

    NAMES = { "windows" => "clcaps.dll", "darwin" => "libclcaps.#{ABI_MAJOR}.dylib" }.freeze
    FILE = File.join(__dir__, "native", NAMES.fetch(FFI::Platform::OS, "libclcaps.so.#{ABI_MAJOR}"))

    # Other threads run during these. Taking Ruby's lock back can cost a whole time slice, so this is
    # not for calls of microseconds.
    SLOW = %i[
      build doctor use system_open system_load_file system_load_memory system_to_json system_save system_diff
      system_select system_explain system_filter platform_get_raw platform_to_json platform_from_native
      device_get_raw device_to_json device_from_native device_partition device_partition_raw
      device_global_variable_pointer_intel fleet_match fleet_baseline fleet_drift system_default
      platform_to_native device_to_native build_file
    ].freeze

    class << self
      def takes_error?(name) = FUNCTIONS.fetch(name).first.last == :error

      private

      def load_library
        ffi_lib FILE
      rescue LoadError => e
        raise LoadError, "this clcaps gem has no library that runs on #{FFI::Platform::NAME}; " \
                         "install the gem for that platform, or the source gem (#{e.message})"
      end

      def attach(name)
        attach_function(name, "clcaps_#{name}", *FUNCTIONS.fetch(name), blocking: SLOW.include?(name))
      rescue FFI::NotFoundError
        raise LoadError, "#{FILE} lacks the function clcaps_#{name}; reinstall the clcaps gem"
      end

      def check_abi
        major, minor = abi_version.divmod(0x10000)
        return if major == ABI_MAJOR && minor >= ABI_MINOR

        raise LoadError, "#{FILE} has ABI version #{major}.#{minor}, but this gem needs " \
                         "#{ABI_MAJOR}.#{ABI_MINOR} or a later #{ABI_MAJOR}.x; reinstall the clcaps gem"
      end
    end

    load_library
    typedef :pointer, :error

    attach :abi_version
    check_abi
    (FUNCTIONS.keys - [:abi_version]).each { |name| attach(name) }
  end
  private_constant :Native
end
