/* A pthreads program to record: each thread fills a part of an array, and after a barrier adds its
 * neighbor's part to a shared histogram. The argument is the number of threads, main included. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { most_threads = 256, items = 1 << 16, bins = 64 };

static long threads;
static unsigned values[items];
static long histogram[bins];
static pthread_barrier_t filled;
static pthread_mutex_t histogram_lock = PTHREAD_MUTEX_INITIALIZER;

static void* work(void* argument) {
  const long rank = (long)argument, neighbor = (rank + 1) % threads;
  for (long i = rank * items / threads; i < (rank + 1) * items / threads; ++i) {
    values[i] = (unsigned)i * 2654435761U >> 26;
  }
  pthread_barrier_wait(&filled);
  long own[bins] = {0};
  for (long i = neighbor * items / threads; i < (neighbor + 1) * items / threads; ++i) {
    ++own[values[i]];
  }
  pthread_mutex_lock(&histogram_lock);
  for (int bin = 0; bin < bins; ++bin) histogram[bin] += own[bin];
  pthread_mutex_unlock(&histogram_lock);
  return NULL;
}

int main(int count, char** arguments) {
  threads = count > 1 ? atol(arguments[1]) : 4;
  if (threads < 1 || threads > most_threads) return 1;
  pthread_t workers[most_threads];
  pthread_barrier_init(&filled, NULL, (unsigned)threads);
  for (long i = 1; i < threads; ++i) pthread_create(&workers[i], NULL, work, (void*)i);
  work(0);
  for (long i = 1; i < threads; ++i) pthread_join(workers[i], NULL);
  long total = 0;
  for (int bin = 0; bin < bins; ++bin) total += histogram[bin];
  printf("%ld items\n", total);
  return 0;
}
