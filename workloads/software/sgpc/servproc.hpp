// The processing server of one station. It installs itself, and offers the eleven services.
// Source: the SGPC dissertation, chapter 3.
#pragma once

#include "workloads/software/sgpc/exported_modules.hpp"
#include "workloads/software/sgpc/imported_modules.hpp"

namespace linkwave::sgpc {

class servproc {
 public:
  servproc(cluster::host& node, site_rules& site);

 private:
  template <class Value>
  answer<Value> success(Value value) const {
    return {stations_.identity(), error::none, std::move(value)};
  }

  void serve_identities_and_errors();
  void serve_stations();
  void serve_modules();
  void await_installation(process& self);
  [[noreturn]] void keep_watch(process& self);

  cluster::host& node_;
  site_rules& site_;
  station_table stations_;
  exported_modules exported_{node_, site_, stations_};
  imported_modules imported_{node_, site_, stations_};
  bool is_installed_ = false;
  cluster::condition installed_;
};

}  // namespace linkwave::sgpc
