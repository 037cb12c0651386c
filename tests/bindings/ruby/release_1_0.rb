# frozen_string_literal: true

# A client of release 1.0. Never edit it: every later release must run it as it is.
# Its argument is tests/data/workstation.json, and the machine has PoCL.
require "clcaps"

def check(truth) = truth || raise("release 1.0's client has been broken")

def failure
  yield
  nil
rescue CLCaps::Error => e
  e
end

device = CLCaps.select("cpu")
check CLCaps.devices.include?(device) && CLCaps.platforms.include?(device.platform) && CLCaps.problems.empty?
check device.type.include?(CLCaps::Device::Type::CPU) && device.type.names.include?("CPU")
check device.type.to_i.anybits?(CLCaps::Device::TYPE_CPU) && device.category.is?(:cpu)
check device.version_number >= 1.2 && device.version_number >= "1.2" && device.at_least?(1, 2)
check device.max_compute_units == device.get("CL_DEVICE_MAX_COMPUTE_UNITS")
check device.get_raw(CLCaps::Device::MAX_COMPUTE_UNITS).unpack1("L") == device.max_compute_units
check device.available? && device.warp_size_nv.nil? && device.to_s == device.name
check device.has_extension?(device.extensions.first) && device.supports?(:int64) && !device.explain(:int64).empty?
check CLCaps::Device.new(device.to_ptr) == device && device.to_h["properties"]["name"] == device.name
check device.partition_by_counts(1).map(&:parent_device) == [device]
check CLCaps.open(isolated: true, each_driver: false, timeout: 60) { _1.devices.map(&:id) } == [device.id]
check CLCaps.properties.map(&:name).include?("name") && CLCaps.capabilities.map(&:name).include?("fp64")

system = CLCaps.load(ARGV.fetch(0))
check system.select("nvidia").pci_address.bus == 1
check system.filter("gpu", unique: true).size < system.filter("gpu").size
check system.explain("nvidia").all? { _1.device.is_a?(CLCaps::Device) && _1.message.is_a?(String) }
check system.diff(CLCaps.loads(system.to_json)).empty?
check failure { system.select("max_compute_units > 9999") }.rejections.size == system.devices.size
check failure { system.select("gpuu") }.status == :bad_selector
check failure { system.devices.first.to_ptr }.is_a?(CLCaps::NotLiveError)
system.close
check failure { system.devices }.is_a?(CLCaps::ClosedError)
puts "ok"
