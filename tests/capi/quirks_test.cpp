// What real drivers do wrong, seen through the real loader.
#include "support.hpp"

namespace clcaps::test {
BOOST_FIXTURE_TEST_SUITE(quirks, Scripted)

BOOST_AUTO_TEST_CASE(empty_platforms_say_why_and_hide_nothing) {
  clcaps_platform* const* platforms = nullptr;
  size_t count = 0;
  clcaps_system_platforms(system, &platforms, &count);
  BOOST_CHECK_EQUAL(count, 7U);
  const clcaps_value* problems = nullptr;
  clcaps_system_problems(system, &problems);
  std::string kinds;
  const clcaps_value* field = nullptr;
  for (size_t at = 0; clcaps_value_item(problems, at, &field) == CLCAPS_OK; ++at) {
    const char* kind = "";
    clcaps_value_field(field, "kind", &field);
    clcaps_value_string(field, &kind);
    kinds += std::string(kind) + " ";
  }
  BOOST_CHECK_EQUAL(kinds, "empty_platform empty_platform empty_platform platform_failed ");
  BOOST_CHECK_EQUAL(get(named("Custom"), "type"), "custom");
}

BOOST_AUTO_TEST_CASE(gates_follow_the_device_and_a_raw_query_bypasses_them) {
  const clcaps_device* older = named("Older than its platform");
  BOOST_CHECK_EQUAL(get(older, "max_pipe_args"), "16");
  for (const char* name : {"opencl_c_all_versions", "numeric_version", "il_version"}) {
    BOOST_CHECK_EQUAL(get(older, name), "absent 0");
  }
  BOOST_CHECK_EQUAL(logged("query 0x105e"), 0U);
  const clcaps_device* first = named("One point zero");
  BOOST_CHECK_EQUAL(call(clcaps_device_get, first, "host_unified_memory").text,
                    "absent 0: host_unified_memory is absent: it needs OpenCL 1.1");
  BOOST_CHECK_EQUAL(call(clcaps_device_get_raw, first, 0x1035U).text, "01000000");
  BOOST_CHECK_EQUAL(call(clcaps_device_get_raw, first, 0xBEEFU).status(), "failed -30");
}

BOOST_AUTO_TEST_CASE(with_an_unknown_version_later_queries_are_tried_but_not_owed) {
  const clcaps_device* device = named("Unknown version");
  BOOST_CHECK_EQUAL(get(device, "version_number"), "absent 0");
  BOOST_CHECK_EQUAL(get(device, "host_unified_memory"), "true");
  BOOST_CHECK_EQUAL(get(device, "linker_available"), "absent 0");
  BOOST_CHECK_EQUAL(get(device, "global_mem_size"), "failed -30");
}

BOOST_AUTO_TEST_CASE(advertised_but_failed_is_not_absent_and_hides_nothing) {
  const clcaps_device* device = named("Advertises and fails");
  BOOST_CHECK_EQUAL(get(device, "pci_bus_info_khr"), "failed -30");
  BOOST_CHECK_EQUAL(get(device, "spir_versions"), "failed -30");
  BOOST_CHECK_EQUAL(get(device, "vendor"), "failed -5");
  BOOST_CHECK_EQUAL(get(device, "pci_domain_id_nv"), "absent 0");
  BOOST_CHECK_EQUAL(get(device, "pci_address"), "01:01.0");
  BOOST_CHECK_EQUAL(get(named("No extension string"), "half_fp_config"), "fma");
}

BOOST_AUTO_TEST_CASE(a_query_may_need_a_version_of_its_extension_or_a_gpu) {
  const char* name = "integer_dot_product_acceleration_properties_8bit";
  BOOST_CHECK_EQUAL(get(named("First dot product"), name), "absent 0");
  BOOST_CHECK_EQUAL(get(named("Second dot product"), name), "failed -30");
  BOOST_CHECK_EQUAL(get(named("AMD CPU"), "simd_width_amd"), "absent 0");
  BOOST_CHECK_EQUAL(get(named("AMD GPU"), "simd_width_amd"), "failed -30");
  BOOST_CHECK_EQUAL(get(named("AMD GPU"), "max_work_group_size_amd"), "absent 0");
}

BOOST_AUTO_TEST_CASE(answers_without_a_usable_size_probe) {
  BOOST_CHECK_EQUAL(get(named("AMD GPU"), "global_free_memory_amd"), "2048 1024");
  BOOST_CHECK(call(clcaps_device_get, named("AMD GPU"), "p2p_devices_amd").device(0) ==
              named("AMD CPU"));
  BOOST_CHECK_EQUAL(get(named("Three point one"), "ils_with_version"), "");
}

BOOST_AUTO_TEST_CASE(sizes_that_are_short_wide_zero_or_absurd) {
  const clcaps_device* device = named("Odd sizes");
  BOOST_CHECK_EQUAL(get(device, "device_enqueue_capabilities"), "supported");
  BOOST_CHECK_EQUAL(get(device, "max_compute_units"), "6");
  BOOST_CHECK_EQUAL(get(device, "address_bits"), "64");
  BOOST_CHECK_EQUAL(get(device, "profile"), "A");
  BOOST_CHECK_EQUAL(get(device, "driver_version"), "1." + std::string(300, '9'));
  BOOST_CHECK_EQUAL(get(device, "vendor"), "failed " + std::to_string(CLCAPS_ANSWER_TOO_LARGE));
}

BOOST_AUTO_TEST_CASE(undefined_answers_are_absent_and_pointers_are_followed) {
  BOOST_CHECK_EQUAL(get(named("Invalid LUID"), "luid"), "absent 0");
  BOOST_CHECK_EQUAL(get(named("Invalid LUID"), "node_mask"), "absent 0");
  BOOST_CHECK_EQUAL(get(named("Three point one"), "spirv_extensions"), "SPV_KHR_a SPV_KHR_b");
  BOOST_CHECK_EQUAL(get(named("Three point one"), "spirv_extended_instruction_sets"), "");
}

BOOST_AUTO_TEST_CASE(only_volatile_properties_are_asked_again) {
  const clcaps_device* device = named("Counting");
  BOOST_CHECK_EQUAL(logged("query 0x100c"), 0U);
  const std::string clock = get(device, "max_clock_frequency");
  BOOST_CHECK_EQUAL(get(device, "max_clock_frequency"), clock);
  BOOST_CHECK_EQUAL(logged("query 0x100c"), 1U);
  uint32_t first = 0;
  uint32_t second = 0;
  clcaps_device_reference_count(device, &first);
  clcaps_device_reference_count(device, &second);
  BOOST_CHECK_EQUAL(second, first + 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace clcaps::test
