/* Seeded random synchronization that works only in one order. Sleeps impose that order on the
 * recording, and a replay, which has no sleeps, tries another. */
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

enum { threads = 6, mutexes = 12, semaphores = 3, steps = 3000 };
enum {
  lock,
  try_lock,
  unlock,
  post,
  take,
  signal_flag,
  meet_all,
  meet_two,
  read_lock,
  work,
  kinds
};

static struct step {
  int thread, kind, object;
} script[steps + mutexes];
static int length;
static pthread_mutex_t mutex[mutexes];
static sem_t semaphore[semaphores];
static pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
static pthread_barrier_t all, two;
static _Atomic int flag;
static long data[4096];
static struct timespec start;

/* The upper half of the mutexes only ever nest upward, with nothing else inside, so stay free. */
static void write_script(void) {
  int holder[mutexes] = {0}, tokens[semaphores] = {0};
  while (length < steps) {
    const struct step next = {rand() % threads, rand() % kinds, rand() % mutexes};
    int top = -1;
    for (int i = 0; i < mutexes; ++i) top = holder[i] == next.thread + 1 ? i : top;
    if (next.kind == lock || next.kind == try_lock) {
      if (holder[next.object] != 0 || (top >= mutexes / 2 && top > next.object)) continue;
      holder[next.object] = next.thread + 1;
    } else if (top >= mutexes / 2 || (top >= 0 && next.kind == unlock)) {
      holder[top] = 0;
      script[length++] = (struct step){next.thread, unlock, top};
      continue;
    } else if (next.kind == meet_all || next.kind == meet_two) {
      int is_clear = rand() % 4 == 0;
      for (int i = mutexes / 2; i < mutexes; ++i) is_clear &= holder[i] == 0;
      if (!is_clear) continue;
    } else if (next.kind == unlock || (next.kind == take && !tokens[next.object % semaphores])) {
      continue;
    }
    tokens[next.object % semaphores] += (next.kind == post) - (next.kind == take);
    script[length++] = next;
  }
  for (int i = 0; i < mutexes; ++i) {
    if (holder[i] != 0) script[length++] = (struct step){holder[i] - 1, unlock, i};
  }
}

static void perform(struct step next, int number) {
  if (next.kind == lock) pthread_mutex_lock(&mutex[next.object]);
  if (next.kind == try_lock && pthread_mutex_trylock(&mutex[next.object]) != 0) abort();
  if (next.kind == unlock) pthread_mutex_unlock(&mutex[next.object]);
  if (next.kind == post) sem_post(&semaphore[next.object % semaphores]);
  if (next.kind == take) sem_wait(&semaphore[next.object % semaphores]);
  if (next.kind == signal_flag) ++flag;
  if (next.kind == meet_all) pthread_barrier_wait(&all);
  if (next.kind == meet_two) pthread_barrier_wait(&two);
  if (next.kind == read_lock) {
    (next.object % 3 ? pthread_rwlock_rdlock : pthread_rwlock_wrlock)(&shared);
    pthread_rwlock_unlock(&shared);
  }
  for (int i = 0; i <= (next.kind == work ? next.object * 8 : 0); ++i) {
    ++data[(number * 31 + i * 8) % 4096];
  }
}

static void* act(void* argument) {
  const int self = (int)(long)argument;
  for (int i = 0; i < length; ++i) {
    const struct step next = script[i];
    const int is_partner = next.kind == meet_two && (next.thread + 1) % threads == self;
    if (next.thread != self && next.kind != meet_all && !is_partner) continue;
    const struct timespec when = {start.tv_sec + 1 + i, 0};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &when, NULL);
    perform(next, i);
  }
  return NULL;
}

int main(int count, char** arguments) {
  srand((unsigned)atoi(arguments[count - 1]));
  write_script();
  for (int i = 0; i < mutexes; ++i) pthread_mutex_init(&mutex[i], NULL);
  for (int i = 0; i < semaphores; ++i) sem_init(&semaphore[i], 0, 0);
  pthread_barrier_init(&all, NULL, threads);
  pthread_barrier_init(&two, NULL, 2);
  clock_gettime(CLOCK_MONOTONIC, &start);
  pthread_t workers[threads];
  for (long i = 0; i < threads; ++i) pthread_create(&workers[i], NULL, act, (void*)i);
  for (int i = 0; i < threads; ++i) pthread_join(workers[i], NULL);
  return 0;
}
