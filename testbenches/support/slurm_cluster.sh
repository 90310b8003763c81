#!/usr/bin/env bash
# Runs its arguments as a command beside a one-node Slurm, which listens on loopback only and lives
# in a temporary folder. Exits with 77 if it cannot be started here.
set -euo pipefail
PATH=$PATH:/usr/sbin

skip() {
  echo "skipped: $1" >&2
  exit 77
}
((EUID == 0)) || skip "only root can start Slurm"
for program in munged slurmctld slurmd sbatch; do
  command -v $program >/dev/null || skip "$program is not installed"
done
host=$(hostname -s)
# The daemons bind to the address of the host's name.
address=$(getent ahostsv4 "$(hostname)" | awk 'NR == 1 {print $1}') || true
[[ $address == 127.* ]] || skip "the host's name does not resolve to loopback"

cluster=$(mktemp -d)
chmod 755 "$cluster"
daemons=()
stop() {
  timeout 10 scancel --user=root 2>/dev/null || true
  for _ in {1..50}; do
    [[ $(timeout 2 squeue --noheader 2>/dev/null) ]] || break
    sleep 0.2
  done
  kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$cluster"
}
export SLURM_CONF=$cluster/slurm.conf
trap stop EXIT

read -r controller_port node_port < <(python3 -c '
import socket
sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(each.getsockname()[1] for each in sockets))')
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$host($address)
SlurmctldPort=$controller_port
SlurmdPort=$node_port
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$cluster/munge.sock
SlurmUser=root
StateSaveLocation=$cluster/state
SlurmdSpoolDir=$cluster/spool
SlurmctldPidFile=$cluster/slurmctld.pid
SlurmdPidFile=$cluster/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
DefMemPerCPU=100
NodeName=$host NodeAddr=$address CPUs=2 RealMemory=1000
PartitionName=main Nodes=ALL Default=YES
PartitionName=short Nodes=ALL
CONF
(umask 077 && head -c 128 /dev/urandom >"$cluster/munge.key")

await() {
  for _ in {1..150}; do
    eval "$1" && return
    sleep 0.2
  done
  tail "$cluster"/*.log >&2
  exit 1
}
munged -F --origin=127.0.0.1 --socket="$cluster/munge.sock" --key-file="$cluster/munge.key" \
  --pid-file="$cluster/munged.pid" --seed-file="$cluster/munge.seed" 2>"$cluster/munged.log" &
daemons+=($!)
await '[[ -S $cluster/munge.sock ]]'
slurmctld -D -c >"$cluster/slurmctld.log" 2>&1 &
daemons+=($!)
slurmd -D >"$cluster/slurmd.log" 2>&1 &
daemons+=($!)
await '[[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]'

"$@"
