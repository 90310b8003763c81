# Alves da Silva (1996), Tables 3 and 5. Table 4 restates Table 3's best cases as percentages.
format: 1
description: The master and workers of Nó//, whose byte counts are fitted
platform: no-paralelo
workload: master_workers
sweep:
  workload.exchanges: [2, 4]
  nodes: {from: 2, to: 16, step: 2}

published:
  - name: 2 workers, two exchanges
    source: Table 3
    where: {workload.exchanges: 2, nodes: 2}
    figure: time_ns
    low: 308.061ms
    high: 316.645ms
    tolerance: 10%
  - name: 4 workers, two exchanges
    source: Table 3
    where: {workload.exchanges: 2, nodes: 4}
    figure: time_ns
    low: 177.568ms
    high: 188.07ms
    tolerance: 10%
  - name: 6 workers, two exchanges
    source: Table 3
    where: {workload.exchanges: 2, nodes: 6}
    figure: time_ns
    low: 141.256ms
    high: 156.353ms
    tolerance: 10%
  - name: 8 workers, two exchanges
    source: Table 3
    where: {workload.exchanges: 2, nodes: 8}
    figure: time_ns
    low: 121.052ms
    high: 135.092ms
    tolerance: 10%
  - name: 10 workers, two exchanges
    source: Table 3
    where: {workload.exchanges: 2, nodes: 10}
    figure: time_ns
    low: 123.023ms
    high: 152.566ms
    tolerance: 10%
  - name: 12 workers, two exchanges
    source: Table 3
    where: {workload.exchanges: 2, nodes: 12}
    figure: time_ns
    low: 138.633ms
    high: 173.463ms
    tolerance: 10%
  - name: 14 workers, two exchanges
    source: Table 3
    where: {workload.exchanges: 2, nodes: 14}
    figure: time_ns
    low: 145.46ms
    high: 178.688ms
    tolerance: 10%
  - name: 16 workers, two exchanges
    source: Table 3
    where: {workload.exchanges: 2, nodes: 16}
    figure: time_ns
    low: 163.57ms
    high: 196.722ms
    tolerance: 10%
  - name: 2 workers, four exchanges
    source: Table 5
    where: {workload.exchanges: 4, nodes: 2}
    figure: time_ns
    value: 320.127ms
    tolerance: 10%
  - name: 4 workers, four exchanges
    source: Table 5
    where: {workload.exchanges: 4, nodes: 4}
    figure: time_ns
    value: 191.621ms
    tolerance: 10%
  - name: 6 workers, four exchanges
    source: Table 5
    where: {workload.exchanges: 4, nodes: 6}
    figure: time_ns
    value: 166.945ms
    tolerance: 10%
  - name: 8 workers, four exchanges
    source: Table 5
    where: {workload.exchanges: 4, nodes: 8}
    figure: time_ns
    value: 156.659ms
    tolerance: 10%
  - name: 16 workers, four exchanges, use of the crossbar
    source: Section 7.5.1
    where: {workload.exchanges: 4, nodes: 16}
    figure: crossbar_utilization
    value: 80%
    tolerance: 10%
    note: The dissertation does not define it. Ours is the share of time that any circuit is held.
