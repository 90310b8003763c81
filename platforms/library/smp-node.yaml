# The node of every shared-memory machine: Carrera Erazo (1999), Figure 4.3 and section 5.2.1.
format: 1

parameters:
  nodes: {default: 16, min: 1, max: 1024, description: "Nodes, each with one processor"}
  clock: {default: 200MHz, description: The processors' clock}
  l1_size: {default: 4KiB, description: Capacity of the first-level cache}
  l1_line: {default: 32B, description: Its line size}
  l1_ways: {default: 1, description: Its lines in each set}
  l2_size: {default: 16KiB, description: Capacity of the second-level cache}
  l2_line: {default: 64B, description: "Its line size, and the unit of coherence"}
  l2_ways: {default: 1, description: Its lines in each set}
  write_buffer_entries: {default: 16, description: Blocks that the write buffer holds}
  memory_latency: {default: 76cycles, description: Time to read 64 bytes from memory}
  outstanding_reads: {default: 1, description: Read misses that a processor has in progress at once}
  lockstep: {default: false, description: Synchronize at every operation}

composites:
  smp_node:
    description: A processor with a write buffer, two caches and memory
    modules:
      cpu: {type: processor, lockstep: $lockstep, outstanding_reads: $outstanding_reads}
      l1:
        type: cache
        size: $l1_size
        line: $l1_line
        ways: $l1_ways
        write: through
        write_allocate: false
      write_buffer: {type: write_buffer, entries: $write_buffer_entries, block: $l2_line}
      l2:
        type: cache
        size: $l2_size
        line: $l2_line
        ways: $l2_ways
        write: through
        write_allocate: false
        # With the first level's cycle, a hit takes 12.
        tag_latency: 4cycles
        data_latency: 7cycles
      memory: {type: memory, latency: $memory_latency}
    connect:
      - cpu.memory: l1.cpu
      - l1.memory: write_buffer.cpu
      - write_buffer.memory: l2.cpu
      - l2.above: l1.snoop
    ports:
      network: l2.memory
      snoop: l2.snoop
      sync: cpu.sync
      local_memory: memory.bus
