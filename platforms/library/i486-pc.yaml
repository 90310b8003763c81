# An i486 DX2-66 PC. The dissertation (Alves da Silva, 1996, section 7.5.1) charges one cost for a
# whole port access, so with its timing the boards carry that cost and the processor adds none.
format: 1

parameters:
  timing: {default: thesis, description: "thesis (its step costs) or datasheet"}
  clock: {default: 66MHz, description: The processors' clock}
  ram: {default: 4MiB, description: Memory of each node}
  bus_cycle: {default: 720ns, description: "A PC-AT port access, with datasheet timing"}
  lockstep: {default: false, description: Synchronize at every operation}

composites:
  i486_pc:
    description: A processor with its cache, write buffers, memory and interrupt controller
    modules:
      cpu:
        type: i486
        ram: $ram
        lockstep: $lockstep
        in_time: $timing | thesis=0ns | datasheet=14cycles
        out_time: $timing | thesis=0ns | datasheet=16cycles
        interrupt_time: $timing | thesis=190ns | datasheet=26cycles
        return_time: $timing | thesis=0ns | datasheet=15cycles
      l1:
        type: cache
        size: 8KiB
        line: 16B
        ways: 4
        replacement: plru
        write: through
        write_allocate: false
      write_buffer: {type: write_buffer, entries: 4, block: 4B, coalesce: false}
      # A 2-1-1-1 burst, in the processor's cycles.
      memory: {type: memory, latency: 10cycles, block: 16B, setup: 2cycles, width: 4B}
      pic:
        type: i8259
        access_time: $timing | thesis=0ns | datasheet=$bus_cycle
    connect:
      - cpu.memory: l1.cpu
      - l1.memory: write_buffer.cpu
      - write_buffer.memory: memory.bus
      - cpu.io: pic.bus
      - cpu.intr: pic.cpu
    ports: {software: cpu.software, slot: cpu.io, irq: pic.irq}
