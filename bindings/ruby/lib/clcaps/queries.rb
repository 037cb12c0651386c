# frozen_string_literal: true

module CLCaps
  # What may be asked of both platforms and devices.
  module Queries
    include Resource

    # A property by its name, an alias or its OpenCL symbol, in any letter case; nil where absent.
    def get(name) = call(:value, :get, Arguments.text(name, "name"))
    alias [] get

    # The bytes of any query, without regard to gates; nil where a recording lacks it.
    def get_raw(query) = call(:value, :get_raw, Arguments.integer(query, "query", Arguments::UINT32))

    # Whether its OpenCL version is major.minor or later.
    def at_least?(major, minor = 0)
      call(:truth, :at_least, Arguments.integer(major, "major", Arguments::UINT32),
           Arguments.integer(minor, "minor", Arguments::UINT32))
    end

    def has_extension?(name) = call(:truth, :has_extension, Arguments.text(name, "name"))

    # The Version of an extension; nil when it is not there or has none.
    def extension_version(name)
      packed = call(%i[read uint32], :extension_version, Arguments.text(name, "name"))
      packed && Version.from_int(packed)
    end

    # Its entry of a snapshot.
    def to_json(*) = call(:text, :to_json)

    # The cl_platform_id or cl_device_id, as an FFI::Pointer that stays valid until +close+.
    def to_ptr
      # The library is asked each time, since a forked child may not have its parent's handle.
      pointer = call(%i[read pointer], :to_native)
      # The pointer holds the reference too, or a sub-device could be collected from under it.
      @cache.fetch(:to_ptr) { pointer.tap { pointer.instance_variable_set(:@handle, @handle) } }
    end

    # Live objects are equal when they have or would get one handle. A closed one equals only itself,
    # since its address may have been used again.
    def ==(other) = equal?(other) || (other.is_a?(Queries) && !closed? && !other.closed? && identity == other.identity)
    alias eql? ==
    def hash = identity.hash

    # Its name, safe to print.
    def to_s = Call.printable(name.to_s)

    def inspect
      "#<#{self.class}: #{Call.printable(name.to_s.inspect[1..-2])} (#{@live ? "this machine" : "recorded"})>"
    rescue Error => e
      "#<#{self.class}: #{closed? ? "closed" : e.message}>"
    end

    def close
      super
      @cache.clear
      nil
    end

    # Once frozen, it could not lose its readers on +close+.
    def freeze
      @cache.clear
      super
    end

    protected

    # It is kept, since a hash must stay the same when the object is closed.
    def identity = @identity[0] ||= closed? ? object_id : call(%i[read uint64], :identity)

    private

    def hold(pointer)
      super
      @cache = Cache.new(self)
      @live = Native.public_send(:"#{kind}_is_live", pointer) != 0
      # An Array, so that a frozen object can fill it.
      @identity = []
    end

    def initialize_copy(original)
      @cache.strip(self)
      super
    end

    def kept(name, id) = @cache.fetch(name) { fresh(id) }
    def fresh(id) = call(:value, :get_by_id, id)
  end
  private_constant :Queries
end
