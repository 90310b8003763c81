// The entry point of every test program. Any warning from SystemC fails the test.
#include <boost/test/unit_test.hpp>

#include "models/kernel/systemc.hpp"

int main(int argc, char** argv) {
  sc_core::sc_report_handler::set_actions(sc_core::SC_WARNING, sc_core::SC_THROW);
  return boost::unit_test::unit_test_main([] { return true; }, argc, argv);
}

// SystemC's library refers to this, though its own main is not used.
extern "C" int sc_main(int /*argc*/, char** /*argv*/) { return 1; }
