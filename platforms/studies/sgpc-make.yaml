# The SGPC dissertation, Figures 4.2 and 4.3, from the least time to the greatest.
format: 1
description: SGPC's distributed make, against a plain one
platform: sgpc
workload: distributed_make
points:
  - {workload.files: [1, 3, 6], workload.distributed: false, nodes: 1}
  - {workload.files: [3, 6], workload.distributed: true, nodes: [1, 3]}
  - {workload.files: 6, workload.distributed: true, nodes: 6}

published:
  - name: A, one compilation
    source: Figure 4.2
    where: {workload.files: 1}
    figure: time_ns
    low: 42.4s
    high: 48s
    tolerance: 10%
    note: >-
      The source's lone compilation takes 44 s and each of make's 28 s, which it puts down to such
      things as loading the compiler. Here every compilation costs the same.
  - name: B, make, three files
    source: Figure 4.2
    where: {workload.files: 3, workload.distributed: false}
    figure: time_ns
    low: 82.7s
    high: 87.9s
    tolerance: 10%
  - name: C, three files on one station
    source: Figure 4.2
    where: {workload.files: 3, workload.distributed: true, nodes: 1}
    figure: time_ns
    low: 112.9s
    high: 116.2s
    tolerance: 10%
    note: &paging The nodes have no model of memory, so compilers that run together do not page.
  - name: D, three files on three stations
    source: Figure 4.2
    where: {workload.files: 3, nodes: 3}
    figure: time_ns
    low: 47s
    high: 67.8s
    tolerance: 10%
    note: &others The published network had other users, whose load is not given.
  - name: B, make, six files
    source: Figure 4.3
    where: {workload.files: 6, workload.distributed: false}
    figure: time_ns
    low: 167.8s
    high: 170.1s
    tolerance: 10%
  - name: C, six files on one station
    source: Figure 4.3
    where: {workload.files: 6, workload.distributed: true, nodes: 1}
    figure: time_ns
    low: 367.8s
    high: 745.3s
    tolerance: 10%
    note: *paging
  - name: D, six files on three stations
    source: Figure 4.3
    where: {workload.files: 6, nodes: 3}
    figure: time_ns
    low: 90.7s
    high: 107.5s
    tolerance: 10%
    note: *others
  - name: E, six files on six stations
    source: Figure 4.3
    where: {nodes: 6}
    figure: time_ns
    low: 79.5s
    high: 173.8s
    tolerance: 10%
    note: *others
