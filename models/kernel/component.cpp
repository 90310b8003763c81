#include "models/kernel/component.hpp"

#include <alloca.h>

#include <stdexcept>
#include <typeinfo>
#include <unordered_map>

namespace linkwave {
namespace {

void collect(const std::vector<sc_core::sc_object*>& objects, std::vector<component*>& found) {
  // Most objects are sockets, through whose many bases a cast takes long to fail.
  static std::unordered_map<const std::type_info*, bool> is_component;
  for (sc_core::sc_object* object : objects) {
    const auto [known, is_new] = is_component.try_emplace(&typeid(*object));
    if (is_new) known->second = dynamic_cast<component*>(object) != nullptr;
    if (known->second) found.push_back(static_cast<component*>(object));
    collect(object->get_child_objects(), found);
  }
}

}  // namespace

component::component(const sc_core::sc_module_name& name) : sc_module(name) {
  if (sc_core::sc_time(1, sc_core::SC_PS).value() != 1) {
    throw std::logic_error("linkwave's models need SystemC's default time resolution of 1 ps");
  }
}

void component::spawn_thread(const char* name, std::function<void()> body) {
  // Stacks are page-aligned, so the few frames that every thread uses would share cache sets.
  static std::size_t spawned = 0;
  const std::size_t stagger = spawned++ * 11 % 64 * 64;
  spawn(name, {}, [stagger, body = std::move(body)] {
    static_cast<volatile char*>(alloca(stagger + 1))[0] = 0;
    body();
  });
}

void component::spawn_method(const char* name, const sc_core::sc_event& trigger,
                             std::function<void()> body) {
  sc_core::sc_spawn_options options;
  options.spawn_method();
  options.dont_initialize();
  options.set_sensitivity(&trigger);
  spawn(name, options, std::move(body));
}

void component::spawn_method(const char* name, std::function<void()> body) {
  sc_core::sc_spawn_options options;
  options.spawn_method();
  spawn(name, options, std::move(body));
}

void component::spawn(const char* name, const sc_core::sc_spawn_options& options,
                      std::function<void()> body) {
  const auto guarded = [this, body = std::move(body)] {
    try {
      body();
    } catch (const sc_core::sc_unwind_exception&) {
      throw;
    } catch (const std::exception&) {
      failure_ = std::current_exception();
      throw;
    }
  };
  sc_core::sc_spawn(guarded, name, &options);
}

std::vector<component*> all_components(const sc_core::sc_object* inside) {
  std::vector<component*> found;
  collect(inside == nullptr ? sc_core::sc_get_top_level_objects() : inside->get_child_objects(),
          found);
  return found;
}

}  // namespace linkwave
