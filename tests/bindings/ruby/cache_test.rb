# frozen_string_literal: true

require_relative "helper"

# What is kept, and what is not. The scripted device's reference count rises with each query.
class CacheTest < Suite
  def test_a_frozen_device_reads_and_closes
    often { device.max_compute_units }
    device.freeze
    assert_equal([8], often { device.max_compute_units })
    device.close
    assert_raises(CLCaps::ClosedError) { device.max_compute_units }
  end

  def test_only_volatile_properties_are_asked_again
    assert_equal 200, often { device.reference_count }.size
    assert_equal 1, often { device.name.object_id }.size
    assert_equal([nil], often { device.warp_size_nv })
  end

  def test_each_device_keeps_its_own_values
    devices = [3, 5].map { |units| recorded(max_compute_units: units) }
    assert_equal([[3, 5]], often { devices.map(&:max_compute_units) })
  end

  def test_a_subclass_keeps_its_overrides_and_variables
    type = Class.new(Device) do
      def max_compute_units = super * 2
      def label = @name
    end
    custom = type.new(device)
    custom.instance_variable_set(:@name, "mine")
    assert_equal([["mine", 16, "New"]], often { [custom.label, custom.max_compute_units, custom.name] })
  end
end
