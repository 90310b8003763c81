"""References per CPU second of the twelve applications, on each shared-memory machine."""

from statistics import geometric_mean

from timing import best_of, simulate

MACHINES = "netcache optnet lambdanet dmon-u dmon-i mesh".split()
# CG repeats one solution 15 times, so two have its rate.
APPLICATIONS = ["cg --set workload.iterations=2",
                *"em3d fft gauss lu mg ocean radix raytrace sor water wf".split()]


def main() -> None:
    print("| Million references a second | " + " | ".join(f"`{each}`" for each in MACHINES) + " |")
    print("|---|" + "--:|" * len(MACHINES))
    rows = []
    for application in APPLICATIONS:
        timings = best_of({each: simulate(f"{each} -w {application}") for each in MACHINES}, 2)
        rows.append([timing.results["summary"]["references"] / timing.cpu_seconds / 1e6
                     for timing in timings.values()])
        print(f"| {application.split()[0]} | " + " | ".join(f"{x:.1f}" for x in rows[-1]) + " |")
    means = (geometric_mean(column) for column in zip(*rows))
    print("| Geometric mean | " + " | ".join(f"{mean:.1f}" for mean in means) + " |")


if __name__ == "__main__":
    main()
