# frozen_string_literal: true

# Ruby's side of test_languages.py, which tells what it prints.
require "clcaps"
require_relative "opencl"

def bit(truth) = truth ? 1 : 0

def go_live(device)
  native = device.to_ptr
  own = OpenCL.first_device(device.platform_index)
  result = OpenCL.run(device, "kernel void answer(global int* out) { *out = 6 * 7; }", "answer")
  puts "#{device.id} own=#{bit(native == own)} equal=#{bit(CLCaps::Device.new(own) == device)} kernel=#{result}"
rescue CLCaps::Error => e
  puts e.message
end

way, first, second, command = ARGV
signals = Queue.new
trap("USR1") { signals << 1 }
devices = [CLCaps.public_send(way, first), CLCaps.select(second)]
maps = File.read("/proc/self/maps")
puts "loaded=#{bit(maps.include?("libpocl"))},#{bit(maps.include?("libRusticl"))}"
devices.each { go_live(_1) }
Process.kill("USR1", Process.pid)
puts "platforms=#{OpenCL.platform_count} handler=#{signals.pop}"
$stdout.flush
system(command, exception: true)
