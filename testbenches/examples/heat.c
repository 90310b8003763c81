// An MPI program to record and replay: heat flows along a rod. See docs/traces.md.
#include <math.h>
#include <mpi.h>
#include <stdio.h>

enum { cells = 64, steps = 20, most_ranks = 64 };

static double step(double* rod, int left, int right) {
  MPI_Request requests[4];
  MPI_Irecv(&rod[0], 1, MPI_DOUBLE, left, 0, MPI_COMM_WORLD, &requests[0]);
  MPI_Irecv(&rod[cells + 1], 1, MPI_DOUBLE, right, 1, MPI_COMM_WORLD, &requests[1]);
  MPI_Isend(&rod[cells], 1, MPI_DOUBLE, right, 0, MPI_COMM_WORLD, &requests[2]);
  MPI_Isend(&rod[1], 1, MPI_DOUBLE, left, 1, MPI_COMM_WORLD, &requests[3]);
  MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
  double change = 0;
  for (int i = 1; i <= cells; ++i) {
    const double next = (rod[i - 1] + rod[i + 1]) / 2;
    change += fabs(next - rod[i]);
    rod[i] = next;
  }
  double total = 0;
  MPI_Allreduce(&change, &total, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  return total;
}

int main(int argc, char** argv) {
  int rank = 0;
  int ranks = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (ranks > most_ranks) MPI_Abort(MPI_COMM_WORLD, 1);
  double whole[cells * most_ranks] = {[cells / 2] = 100};
  double rod[cells + 2] = {0};
  MPI_Scatter(whole, cells, MPI_DOUBLE, &rod[1], cells, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  double change = 0;
  for (int i = 0; i < steps; ++i) {
    change = step(rod, rank == 0 ? MPI_PROC_NULL : rank - 1,
                  rank + 1 == ranks ? MPI_PROC_NULL : rank + 1);
  }
  MPI_Gather(&rod[1], cells, MPI_DOUBLE, whole, cells, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  if (rank > 0) MPI_Send(&rank, 1, MPI_INT, 0, rank, MPI_COMM_WORLD);
  for (int i = 1, done = 0; rank == 0 && i < ranks; ++i) {
    MPI_Recv(&done, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  }
  if (rank == 0) printf("the last step changed %f\n", change);
  return MPI_Finalize();
}
