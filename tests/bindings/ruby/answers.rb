# frozen_string_literal: true

# Holds a getter's value against the bytes of a direct query, laid out as the specification says.
module Answers
  def text(query) = OpenCL.info(device, query).unpack1("Z*").strip.force_encoding("UTF-8")
  def number(bytes) = bytes.ljust(8, "\0").unpack1("Q")

  def assert_answer(row, bytes, value)
    case value
    when true, false then assert_equal [number(bytes).odd?] * 2, [value, device.public_send("#{row.name}?")], row.name
    when String then assert_text(row, bytes, value)
    when Array then assert_list(row, bytes, value)
    when CLCaps::Record then assert_record(bytes, value)
    when CLCaps::Platform then assert_equal number(bytes), value.to_ptr.address
    else assert_equal number(bytes), value.to_i, row.name
    end
  end

  def assert_text(row, bytes, value)
    return assert_equal(bytes.unpack1("H*"), value.delete("-")) if row.name.match?(/[lu]uid/)

    assert_equal text(Integer(row.number)), value, row.name
  end

  def assert_record(bytes, value)
    return assert_equal(bytes.unpack("@21C3"), [value.bus, value.device, value.function]) if value.respond_to?(:bus)

    assert_equal bytes.unpack("Q*").take_while(&:positive?), [value.scheme, *value.arguments, value.domain].compact
  end

  def assert_list(row, bytes, value)
    case value.first
    when nil then assert_empty bytes.delete("\0 "), row.name
    when String then assert_equal text(Integer(row.number)).split(/[ ;]+/), value, row.name
    when CLCaps::NameVersion
      assert_equal(bytes.unpack("LZ64" * (bytes.size / 68)), value.flat_map { [_1.version.to_i, _1.name] }, row.name)
    else assert_equal bytes.unpack("Q*") - [0], value, row.name
    end
  end
end
