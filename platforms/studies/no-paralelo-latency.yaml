# Alves da Silva (1996), section 7.5.1.
format: 1
description: One message on Nó//, by its length, its control scheme and its timing
platform: no-paralelo
workload: ping_pong
set: {workload.messages: 1}
sweep:
  timing: [thesis, datasheet]
  control: [interrupt, hybrid, polled]
  workload.size: [0B, 100B, 1000B]

published:
  - name: An empty Send and Receive
    source: Section 7.5.1
    where: {timing: thesis, control: interrupt, workload.size: 0B}
    figure: time_ns
    value: 88.7us
    tolerance: 5%
  - name: A message of 1,000 bytes, at 3.45 µs each
    source: Section 7.5.1
    where: {timing: thesis, control: interrupt, workload.size: 1000B}
    figure: time_ns
    value: 3538.7us
    tolerance: 4.435us
