# frozen_string_literal: true

module CLCaps
  # An OpenCL platform, with a method for each of its properties.
  class Platform
    include Queries

    # The platform of this process that has the cl_platform_id +pointer+.
    def initialize(pointer)
      native = Arguments.pointer(pointer, "the platform's handle")
      Call.owned(:platform_release, :platform_from_native, native) { |platform| hold(platform) }
    end

    def devices = call([:objects, Device], :devices)

    # The address of an extension's function, as an FFI::Pointer; nil when there is none.
    def extension_function(name) = call(%i[read pointer], :extension_function, Arguments.text(name, "name"))

    private

    def kind = :platform
  end
end
