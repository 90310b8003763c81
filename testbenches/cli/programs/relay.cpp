// Stages of equal work, each in a new thread that the last one starts by another means. A faithful
// replay therefore takes as long as all the stages together. It prints their number.
#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <barrier>
#include <cassert>
#include <condition_variable>
#include <cstdio>
#include <functional>
#include <future>
#include <latch>
#include <mutex>
#include <semaphore>
#include <shared_mutex>
#include <thread>
#include <vector>

using namespace std::chrono_literals;

struct handover {
  std::function<void()> give;
  std::function<void()> take;
  /// What the giver does before its work.
  std::function<void()> prepare = [] {};
};

static int stages_done;

static void work() {
#pragma GCC unroll 1
  for (int i = 0; i < 500'000; ++i) asm volatile("" : : "r"(i));
  ++stages_done;
}

static void check_error_returns() {
  std::recursive_timed_mutex twice;
  twice.lock();
  assert(twice.try_lock());
  twice.unlock();
  std::thread([&] { assert(!twice.try_lock() && !twice.try_lock_for(1h)); }).join();
  twice.unlock();
  std::once_flag once;
  try {
    std::call_once(once, [] { throw 1; });
  } catch (int) {
    std::call_once(once, [] { stages_done = 0; });
  }
  std::promise<void> never;
  assert(never.get_future().wait_for(24h) == std::future_status::timeout);
}

int main() {
  stages_done = -1;
  check_error_returns();
  std::atomic<bool> flag = false;
  std::atomic<int> waited = 0;
  std::atomic_flag taken = ATOMIC_FLAG_INIT;
  taken.test_and_set();
  volatile int plain = 0;
  volatile int slept_on = 0;
  std::mutex mutex;
  std::mutex polled;
  std::condition_variable condition;
  bool is_ready = false;
  bool is_posted = false;
  sem_t semaphore;
  sem_init(&semaphore, 0, 0);
  std::promise<void> promise;
  std::latch latch(1);
  std::barrier meeting(2);
  std::binary_semaphore binary(0);
  std::shared_mutex shared;
  pthread_barrier_t pair;
  pthread_barrier_init(&pair, nullptr, 2);
  const auto nap = [] { usleep(100); };

  const std::vector<handover> handovers{
      {[&] { flag = true; },
       [&] {
         while (!flag) continue;
       }},
      {[&] { plain = 1; },
       [&] {
         while (plain == 0) continue;
       }},
      {[&] { slept_on = 1; }, [&] { usleep(10000), assert(slept_on == 1); }},
      {[&] { taken.clear(); },
       [&] {
         while (taken.test_and_set()) std::this_thread::yield();
       }},
      {[&] { waited = 1, waited.notify_one(); }, [&] { waited.wait(0); }},
      {[&] { (void)std::scoped_lock{mutex}, is_ready = true, condition.notify_one(); },
       [&] {
         std::unique_lock hold(mutex);
         condition.wait(hold, [&] { return is_ready; });
       }},
      {[&] { (void)std::scoped_lock{polled}, is_posted = true; },
       [&] {
         while ((void)std::scoped_lock{polled}, !is_posted) continue;
       }},
      {[&] { sem_post(&semaphore); }, [&] { sem_wait(&semaphore); }},
      {[&] { promise.set_value(); }, [&] { promise.get_future().get(); }},
      {[&] { latch.count_down(); }, [&] { latch.wait(); }},
      {[&] { meeting.arrive_and_wait(); }, [&] { meeting.arrive_and_wait(); }},
      {[&] { binary.release(); }, [&] { binary.acquire(); }},
      {[&] { shared.unlock(); }, [&] { nap(), std::shared_lock{shared}; }, [&] { shared.lock(); }},
      {[&] { pthread_barrier_wait(&pair); }, [&] { pthread_barrier_wait(&pair); }},
  };
  std::vector<std::thread> threads;
  for (std::size_t stage = 0; stage <= handovers.size(); ++stage) {
    threads.emplace_back([&, stage] {
      if (stage < handovers.size()) handovers[stage].prepare();
      if (stage > 0) handovers[stage - 1].take();
      assert(stages_done == static_cast<int>(stage));
      work();
      if (stage < handovers.size()) handovers[stage].give();
    });
  }
  for (std::thread& each : threads) each.join();

  // Whoever comes second to a local static waits for it.
  const auto use_static = [] { [[maybe_unused]] static const int made = (work(), 1); };
  std::thread first(use_static);
  nap();
  use_static();
  work();
  first.join();
  std::printf("%d\n", stages_done);
}
