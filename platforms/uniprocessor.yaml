format: 1
description: A processor, a unified cache and memory

parameters:
  clock: {default: 200MHz, description: The processor's clock}
  l1_size: {default: 8KiB, description: Capacity of the cache}
  l1_line: {default: 16B, description: "Line size, a power of two"}
  l1_ways: {default: 4, description: Lines in each set}
  l1_replacement: {default: lru, description: "lru, fifo, random, lfu or plru"}
  l1_write: {default: back, description: back or through}
  l1_write_allocate: {default: true, description: Whether a write miss fetches its line}
  memory_latency: {default: 76cycles, description: Time to read one line from memory}
  lockstep: {default: false, description: Synchronize at every operation}

modules:
  # Nothing is shared, so a long lead over the kernel changes no result.
  cpu: {type: processor, lockstep: $lockstep, run_ahead: 10000cycles}
  l1:
    type: cache
    size: $l1_size
    line: $l1_line
    ways: $l1_ways
    replacement: $l1_replacement
    write: $l1_write
    write_allocate: $l1_write_allocate
  memory: {type: memory, latency: $memory_latency, block: $l1_line}

connect:
  - cpu.memory: l1.cpu
  - l1.memory: memory.bus

workload: sor
