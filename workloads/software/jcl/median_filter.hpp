// A 3 × 3 median filter over a random square image of 4-byte pixels, a strip of rows for each task.
// With shared memory the image is in memory. With distributed memory every disk has a copy, and a
// task reads its strip. A task returns a digest of its output, since the experiments moved no
// images. Source: de Nazaré Júnior (2011), chapter 4, which gives no times.
#pragma once

#include "workloads/software/jcl/application.hpp"

namespace linkwave::jcl {

class median_filter : public application {
 public:
  struct config : settings {
    std::uint32_t size = 500;
    std::uint32_t tasks = 0;
    sim_time pixel_time = 200ns;
    std::uint32_t largest_real = 1024;

    void declare(parameter_list& parameters);
  };

  median_filter(const config& choices, const site& where);
  void prepare(const cluster::host& any, instruments& owner) override;
  void verify() const override;

  struct strip {
    std::uint32_t first;
    std::uint32_t end;
  };

 private:
  std::uint64_t filter(task_context& context, strip rows) const;
  void lead(client& library);

  config config_;
  blob image_;
  std::vector<strip> strips_;
  std::vector<std::uint64_t> digests_;
};

}  // namespace linkwave::jcl
