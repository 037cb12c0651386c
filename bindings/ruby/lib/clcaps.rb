# frozen_string_literal: true

require "ffi"

require_relative "clcaps/release"
require_relative "clcaps/errors"
require_relative "clcaps/header"
require_relative "clcaps/native"
require_relative "clcaps/call"
require_relative "clcaps/arguments"
require_relative "clcaps/options"
require_relative "clcaps/version"
require_relative "clcaps/flags"
require_relative "clcaps/record"
require_relative "clcaps/types"
require_relative "clcaps/values"
require_relative "clcaps/exclusive"
require_relative "clcaps/handle"
require_relative "clcaps/cache"
require_relative "clcaps/resource"
require_relative "clcaps/queries"
require_relative "clcaps/properties"
require_relative "clcaps/system"
require_relative "clcaps/platform"
require_relative "clcaps/device"
require_relative "clcaps/device/legacy_constants"
require_relative "clcaps/device/legacy_methods"

# Which OpenCL devices a machine has, what each can do, and which to use.
module CLCaps
  class << self
    # These five ask this process's own system, which is opened at first use.
    def platforms = own_system.platforms
    def devices = own_system.devices
    def problems = own_system.problems
    def select(selector = "") = own_system.select(selector)
    def filter(selector = "", unique: false) = own_system.filter(selector, unique:)

    # Discovers this machine afresh. Drivers are read in a worker process, which may take +timeout+
    # seconds, and a device goes live when its driver is needed. With +in_process+ they are loaded
    # here at once, unguarded. With +isolated+ no device ever goes live; +each_driver+ implies it, and
    # gives each driver its own worker. +cached+ reuses an earlier discovery while nothing has
    # changed. +trials+ gives Device#working, and +measure+ gives the measured speeds. Ctrl-C,
    # Timeout, Thread#raise and Thread#kill end the workers.
    #
    # Like load and loads, it gives a System, or lends it to a block and then closes it.
    def open(in_process: false, isolated: false, each_driver: false, timeout: Options::TIMEOUT, **switches, &block)
      ways = { in_process:, isolated:, each_driver: }
      lend(Options.with(timeout, ways, switches) { system_from(:system_open, _1) }, &block)
    end

    # Chooses a device, starts this process's loaders with its driver alone, and gives it live. Call
    # it before any other use of OpenCL.
    def use(selector = "", each_driver: false, timeout: Options::TIMEOUT, **switches)
      wanted = Arguments.text(selector, "selector")
      Options.with(timeout, { each_driver: }, switches) do |options|
        Call.owned(:device_release, :use, options, wanted) { |device| Resource.wrap(Device, device) }
      end
    end

    # Reads a snapshot or clinfo's output from a file; "-" is standard input.
    def load(path, &) = lend(system_from(:system_load_file, Arguments.path(path)), &)

    # Reads a snapshot or clinfo's output from a string.
    def loads(data, &)
      bytes = Arguments.bytes(data, "data")
      lend(system_from(:system_load_memory, bytes, bytes.bytesize), &)
    end

    # A FleetMatch: which machines have a device that satisfies the selector. The folder holds a
    # snapshot or clinfo's output for each machine, named for it.
    def fleet_match(folder, selector = "")
      Call.value(:fleet_match, Arguments.path(folder), Arguments.text(selector, "selector"))
    end

    # A FleetBaseline: one device with what all the folder's matching devices share. loads reads
    # its snapshot.
    def fleet_baseline(folder, selector = "")
      Call.value(:fleet_baseline, Arguments.path(folder), Arguments.text(selector, "selector"))
    end

    # A FleetDrift: which of the folder's machines differ from others with like hardware, and how.
    def fleet_drift(folder) = Call.value(:fleet_drift, Arguments.path(folder))

    # Builds OpenCL C in workers, and gives a Build for each device that satisfies the selector.
    # +options+ is for the compiler. One that fails, crashes or hangs is the outcome of its Build.
    def build(source, selector = "", options: "", timeout: Options::TIMEOUT)
      bytes = Arguments.bytes(source, "source")
      arguments = [Arguments.text(selector, "selector"), bytes, bytes.bytesize, Arguments.text(options, "options")]
      Options.with(timeout) { |chosen| Call.value(:build, chosen, *arguments) }
    end

    # As build, for the source in a file, which finds the headers beside it.
    def build_file(path, selector = "", options: "", timeout: Options::TIMEOUT)
      arguments = [Arguments.text(selector, "selector"), Arguments.path(path), Arguments.text(options, "options")]
      Options.with(timeout) { |chosen| Call.value(:build_file, chosen, *arguments) }
    end

    # Examines this machine's OpenCL in workers, and gives a Diagnosis. With +trials+ it also tries
    # each feature that a device advertises.
    def doctor(trials: false, timeout: Options::TIMEOUT)
      Options.with(timeout, {}, { trials: }) { |options| Call.value(:doctor, options) }
    end

    # A PropertyInfo for each property of platforms and devices.
    def properties = @properties ||= Call.borrowed_value(:catalog_properties)

    # A CapabilityInfo for each name that Device#supports? takes.
    def capabilities = @capabilities ||= Call.borrowed_value(:catalog_capabilities)

    private

    # Threads that race here all get the same system from the library.
    def own_system = @own_system ||= Options.with(Options::TIMEOUT) { system_from(:system_default, _1) }

    def system_from(function, *arguments)
      Call.owned(:system_release, function, *arguments) { |pointer| Resource.wrap(System, pointer) }
    end

    def lend(system)
      block_given? ? yield(system) : system
    ensure
      system.close if block_given?
    end
  end
end
