#include <utility>

#include "support.hpp"

namespace clcaps::test {
namespace {

Result split(const clcaps_device* device, uint32_t scheme, const std::vector<uint64_t>& arguments) {
  return call(clcaps_device_partition, device, scheme, arguments.data(), arguments.size());
}

Result split_raw(const clcaps_device* device, const std::vector<int64_t>& list) {
  return call(clcaps_device_partition_raw, device, list.data(), list.size());
}

std::string shares(const Result& made) {
  std::string text;
  for (size_t at = 0; made.device(at); ++at) {
    text += get(made.device(at), "max_compute_units") + " ";
  }
  return made.value ? text : made.text;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(partitions, Scripted)

BOOST_AUTO_TEST_CASE(every_scheme_works_through_the_core_and_the_extension) {
  for (const std::string way : {"core", "ext"}) {
    const clcaps_device* device = named(way == "core" ? "Core fission" : "Extension fission");
    BOOST_CHECK_EQUAL(shares(split(device, CLCAPS_PARTITION_SCHEME_EQUALLY, {3})), "3 3 ");
    BOOST_CHECK_EQUAL(shares(split(device, CLCAPS_PARTITION_SCHEME_BY_COUNTS, {1, 7})), "1 7 ");
    BOOST_CHECK_EQUAL(shares(split(device, CLCAPS_PARTITION_SCHEME_BY_NAMES, {0, 2, 7})), "3 ");
    BOOST_CHECK_EQUAL(shares(split(device, CLCAPS_PARTITION_SCHEME_BY_AFFINITY_DOMAIN,
                                   {CLCAPS_AFFINITY_DOMAIN_NUMA})),
                      "4 4 ");
    BOOST_CHECK_EQUAL(shares(split_raw(device, {way == "core" ? 0x1087 : 0x4051, 2, 0, 0})), "2 ");
    BOOST_CHECK_EQUAL(shares(split_raw(device, {0x4052, 0, 1})), "2 ");
    BOOST_CHECK_EQUAL(logged("create " + way), 9U);
    BOOST_CHECK_EQUAL(logged("release " + way), 9U);
    BOOST_CHECK_EQUAL(logged("release " + way + " wrongly"), 0U);
  }
}

BOOST_AUTO_TEST_CASE(a_sub_device_knows_its_origin) {
  clcaps_device* root = named("Extension fission");
  const Result made = split(root, CLCAPS_PARTITION_SCHEME_EXT_BY_AFFINITY_DOMAIN,
                            {CLCAPS_AFFINITY_DOMAIN_EXT_NUMA});
  clcaps_device* parent = nullptr;
  BOOST_CHECK_EQUAL(clcaps_device_parent_device_ext(root, &parent), CLCAPS_ABSENT);
  BOOST_CHECK_EQUAL(clcaps_device_parent_device_ext(made.device(1), &parent), CLCAPS_OK);
  BOOST_CHECK(parent == root);
  BOOST_CHECK_EQUAL(get(made.device(1), "partition_style_ext"),
                    "scheme=by_affinity_domain arguments=[] domain=numa");
  BOOST_CHECK_EQUAL(get(made.device(1), "id"), get(root, "id") + "/sub");
  BOOST_CHECK_EQUAL(get(made.device(1), "index"), "absent 0");
}

BOOST_AUTO_TEST_CASE(a_child_keeps_its_parents_and_the_system_alive) {
  clcaps_device* grandchild = nullptr;
  {
    const Result children = split(named("Core fission"), CLCAPS_PARTITION_SCHEME_EQUALLY, {4});
    grandchild = clcaps_device_retain(
        split(children.device(0), CLCAPS_PARTITION_SCHEME_BY_COUNTS, {1}).device(0));
  }
  clcaps_system_release(std::exchange(system, nullptr));
  BOOST_CHECK_EQUAL(logged("release core"), 1U);
  clcaps_device* parent = nullptr;
  clcaps_device_parent_device(grandchild, &parent);
  BOOST_CHECK_EQUAL(get(parent, "max_compute_units"), "4");
  BOOST_CHECK_EQUAL(get(grandchild, "platform.name"), "Quirks");
  clcaps_device_release(grandchild);
  BOOST_CHECK_EQUAL(logged("release core"), 3U);
}

BOOST_AUTO_TEST_CASE(a_wrapped_sub_device_is_retained) {
  for (const std::string way : {"core", "ext"}) {
    Result made = split(named(way == "core" ? "Core fission" : "Extension fission"),
                        CLCAPS_PARTITION_SCHEME_BY_COUNTS, {5});
    void* native = nullptr;
    clcaps_device* wrapped = nullptr;
    clcaps_device_to_native(made.device(0), &native, nullptr);
    BOOST_REQUIRE_EQUAL(clcaps_device_from_native(native, &wrapped, nullptr), CLCAPS_OK);
    made.value.reset();
    BOOST_CHECK_EQUAL(get(wrapped, way == "core" ? "reference_count" : "reference_count_ext"), "1");
    BOOST_CHECK_EQUAL(get(wrapped, "max_compute_units"), "5");
    clcaps_device_release(wrapped);
    BOOST_CHECK_EQUAL(logged("retain " + way), 1U);
    BOOST_CHECK_EQUAL(logged("release " + way), 2U);
  }
}

BOOST_AUTO_TEST_CASE(impossible_requests_never_reach_the_driver) {
  const clcaps_device* device = named("Core fission");
  for (const auto& [scheme, arguments] : std::vector<std::pair<uint32_t, std::vector<uint64_t>>>{
           {CLCAPS_PARTITION_SCHEME_EQUALLY, {0}},
           {CLCAPS_PARTITION_SCHEME_EQUALLY, {9}},
           {CLCAPS_PARTITION_SCHEME_EQUALLY, {}},
           {CLCAPS_PARTITION_SCHEME_BY_COUNTS, {4, UINT64_MAX}},
           {CLCAPS_PARTITION_SCHEME_BY_COUNTS, {}},
           {CLCAPS_PARTITION_SCHEME_BY_NAMES, {1, 1}},
           {CLCAPS_PARTITION_SCHEME_BY_NAMES, {8}},
           {CLCAPS_PARTITION_SCHEME_BY_AFFINITY_DOMAIN, {3}},
           {7, {1}}}) {
    BOOST_CHECK_EQUAL(split(device, scheme, arguments).status(), "invalid_argument 0");
  }
  BOOST_CHECK_EQUAL(split_raw(device, {0x1086, 2, 0, 5}).status(), "invalid_argument 0");
  BOOST_CHECK_EQUAL(
      split(device, CLCAPS_PARTITION_SCHEME_BY_AFFINITY_DOMAIN, {CLCAPS_AFFINITY_DOMAIN_L2_CACHE})
          .status(),
      "unsupported 0");
  BOOST_CHECK_EQUAL(split(device, CLCAPS_PARTITION_SCHEME_EXT_EQUALLY, {1}).status(),
                    "unsupported 0");
  BOOST_CHECK_EQUAL(split(named("One point zero"), CLCAPS_PARTITION_SCHEME_EQUALLY, {1}).status(),
                    "unsupported 0");
  BOOST_CHECK_EQUAL(logged("create"), 0U);
  // This one is legal, and the driver refuses it.
  BOOST_CHECK_EQUAL(split(device, CLCAPS_PARTITION_SCHEME_BY_AFFINITY_DOMAIN,
                          {CLCAPS_AFFINITY_DOMAIN_NEXT_PARTITIONABLE})
                        .status(),
                    "failed -30");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace clcaps::test
