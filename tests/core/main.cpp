#define BOOST_TEST_MODULE clcaps
#include <boost/test/unit_test.hpp>
