# frozen_string_literal: true

require_relative "answers"
require_relative "helper"

# Every name of opencl_ruby_ffi's Device, held against direct OpenCL calls.
class NamesTest < Suite
  include Answers

  Row = Struct.new(:kind, :owner, :name, :number)
  ROWS = File.readlines("#{__dir__}/names.tsv", chomp: true).drop(1).map { Row.new(*_1.split("\t")) }.group_by(&:kind)
  SCRIPTED = DRIVER == "every-property"
  KERNEL = "global int counter[3] = {7, 8, 9}; kernel void add(void) { counter[0]++; }"

  def owner(row) = row.owner == "Device" ? Device : Device.const_get(row.owner, false)

  def test_constants_have_their_numbers
    assert_equal(186, ROWS["constant"].count { |row| row.owner == "Device" })
    ROWS["constant"].each { |row| assert_same Integer(row.number), owner(row).const_get(row.name, false), row.name }
  end

  def test_classes_name_their_members
    ROWS["class"].reject { |row| row.name == "Device" }.each do |row|
      type = Device.const_get(row.name, false)
      members = ROWS["constant"].select { |member| member.owner == row.name && member.name != "ALL" }
      members.group_by { Integer(_1.number) }.each do |number, names|
        value = type.new(number)
        assert_equal [number, [names.last.name], true], [value.to_i, value.names, value.include?(number)]
      end
    end
  end

  def test_each_method_is_in_its_module
    ROWS["module"].each { |row| assert_kind_of Device.const_get(row.name, false), device }
    ROWS.values_at("query", "derived", "operation").flatten.reject { _1.name == "initialize" }.each do |row|
      assert owner(row).public_method_defined?(row.name), "#{row.owner} lacks #{row.name}"
    end
  end

  def test_queries_give_what_the_driver_gives
    absent = ROWS["query"].reject { |row| answers_as_the_driver?(row) }
    parents = %w[parent_device_ext parent_device]
    assert_equal parents, absent.map(&:name) if SCRIPTED
    required = absent.select { |row| row.owner.match?(/Device\z|OpenCL/) }.map(&:name)
    assert_empty required - %w[parent_device partition_type terminate_capability_khr]
  end

  def test_versions_are_those_in_the_drivers_text
    assert_equal text(Device::VERSION)[/\d+\.\d+/].to_f, device.version_number
    assert_equal text(Device::OPENCL_C_VERSION)[/\d+\.\d+/].to_f, device.opencl_c_version_number
    assert_empty text(Device::IL_VERSION).scan(/\d+\.\d+/) - device.il_version_number.map(&:to_s)
    spir = text(Device::SPIR_VERSIONS).split.map(&:to_f) if device.extensions.include?("cl_khr_spir")
    assert_equal [spir], [device.spir_versions_number]
  end

  def test_to_s_and_inspect_name_the_device
    assert_equal text(Device::NAME), device.to_s
    assert_equal "#<CLCaps::Device: #{text(Device::NAME)} (this machine)>", device.inspect
  end

  def test_initialize_takes_a_handle_and_the_old_second_argument
    [[], [true], [false]].each { |rest| assert_equal device, Device.new(OpenCL.first_device, *rest) }
  end

  def test_each_partition_gives_sub_devices_or_says_what_is_lacking
    names = ROWS["operation"].map(&:name).grep(/partition|sub_devices/)
    lists = { "create_sub_devices" => [[0x1086, 1]], "create_sub_devices_ext" => [[0x4050, 1]] }
    made = names.select do |name|
      device.public_send(name, *lists[name]).each { |part| assert_equal 1, OpenCL.compute_units(part) }
    rescue CLCaps::UnsupportedError, CLCaps::DriverError => e
      refute_nil e.message[/cannot be (partitioned|split)|partitioning the device/], e.message
      false
    end
    assert_equal 10, names.size
    assert_includes made, SCRIPTED ? "partition_by_names_intel" : "partition_equally"
  end

  def test_timers_lie_between_two_direct_readings
    return assert_no_timers unless DRIVER == "intel"

    times = [OpenCL.host_timer(device), device.get_host_timer, device.get_device_and_host_timer.last, device.host_timer,
             device.device_and_host_timer.last, OpenCL.host_timer(device)]
    assert_equal times.sort, times
    assert_predicate device.get_device_and_host_timer.first, :positive?
  end

  def test_a_global_variable_is_found_where_the_driver_has_the_function
    return assert_no_global_variables unless DRIVER == "intel"

    program = OpenCL.built_program(device, KERNEL, "-cl-std=CL2.0")
    pointer = device.get_global_variable_pointer_intel(program, "counter")
    assert_equal [12, [7, 8, 9]], [pointer.size, pointer.read_array_of_int32(3)]
    size, address = Array.new(2) { FFI::MemoryPointer.new(:pointer) }
    assert_equal 0, device.clGetDeviceGlobalVariablePointerINTEL.call(device, program, "counter", size, address)
    assert_equal pointer, address.read_pointer
    assert_error(CLCaps::DriverError, "nothing") { device.global_variable_pointer_intel(program, "nothing") }
  end

  private

  def assert_no_timers
    %i[get_host_timer get_device_and_host_timer].each do |name|
      assert_match(/no timers|HostTimer/, assert_raises(CLCaps::Error) { device.public_send(name) }.message)
    end
  end

  def assert_no_global_variables
    assert_nil device.clGetDeviceGlobalVariablePointerINTEL
    assert_error(CLCaps::UnsupportedError, "has no function") { device.get_global_variable_pointer_intel(8, "x") }
  end

  def answers_as_the_driver?(row)
    bytes = OpenCL.info(device, Integer(row.number))
    value = device.public_send(row.name)
    return false if value.nil?

    # A real clock may move between two queries.
    row.name == "max_clock_frequency" && !SCRIPTED ? assert_kind_of(Integer, value) : assert_answer(row, bytes, value)
  rescue CLCaps::DriverError => e
    assert_equal bytes, e.driver_code, row.name
  end
end
