# frozen_string_literal: true

require_relative "helper"

# Handles pass both ways between clcaps and direct calls, on real drivers.
class HandlesTest < Suite
  def test_a_handle_comes_in_as_a_pointer_an_address_or_an_object
    handle = OpenCL.first_device
    [handle, handle.address, Struct.new(:to_ptr).new(handle), device].each do |given|
      assert_equal device, Device.new(given)
    end
    assert_equal 1, [device, Device.new(handle), CLCaps.open.devices.first].uniq.size
    assert_equal device.platform, CLCaps::Platform.new(OpenCL.first_platform)
  end

  def test_a_device_goes_out_wherever_ffi_takes_a_pointer
    assert_equal [OpenCL.first_device, OpenCL.first_platform], [device.to_ptr, device.platform.to_ptr]
    assert_equal OpenCL.compute_units(device), device.max_compute_units
    refute_predicate OpenCL.built_program(device, "kernel void nothing(void) {}"), :null?
  end

  def test_a_wrapped_sub_device_outlives_the_callers_reference
    handle = OpenCL.sub_device(device)
    part = Device.new(handle)
    assert_equal 2, OpenCL.references(handle)
    OpenCL.clReleaseDevice(handle)
    assert_equal [1, 1, device], [part.reference_count, part.max_compute_units, part.parent_device]
  end

  def test_real_sub_devices_know_how_they_were_made
    parts = device.partition_equally(1)
    assert_equal OpenCL.compute_units(device), parts.uniq.size
    assert_equal [[Device::PARTITION_EQUALLY, [1], nil]], parts.map { _1.partition_type.to_a }.uniq
    assert_equal parts.first, Device.new(parts.first.to_ptr)
    assert_equal [nil, nil], [device.parent_device, device.partition_type]
  end

  def test_an_impossible_partition_is_an_argument_error
    assert_error(ArgumentError, "more compute units") { device.partition_equally(100_000) }
    assert_error(ArgumentError, "at least one compute unit") { device.partition_by_counts(0) }
  end

  def test_what_is_no_handle_is_refused
    assert_error(ArgumentError, "NULL") { Device.new(FFI::Pointer::NULL) }
    assert_error(ArgumentError, "no cl_device_id") { Device.new(12_345) }
    assert_error(ArgumentError, "no cl_device_id") { Device.new(FFI::MemoryPointer.new(256)) }
    assert_error(ArgumentError, "no cl_platform_id") { CLCaps::Platform.new(device) }
    [-8, 1 << 64].each { |address| assert_error(ArgumentError, address.to_s) { Device.new(address) } }
    [nil, "0x10", 16.0].each { |wrong| assert_raises(TypeError) { Device.new(wrong) } }
  end

  def test_an_isolated_discovery_has_the_same_values_and_no_handles
    found = CLCaps.open(isolated: true) { |system| system.devices.first }
    assert_equal [device.id, OpenCL.compute_units(device)], [found.id, found.max_compute_units]
    refute_equal device, found
    %i[to_ptr partition_equally host_timer].each { |name| assert_raises(CLCaps::NotLiveError) { found.send(name) } }
  end
end
