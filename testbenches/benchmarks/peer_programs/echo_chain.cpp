// The machine of chain.yaml in ns-3. Its argument is the number of echoes.
#include <ns3/internet-stack-helper.h>
#include <ns3/ipv4-address-helper.h>
#include <ns3/ipv4-global-routing-helper.h>
#include <ns3/point-to-point-helper.h>
#include <ns3/point-to-point-net-device.h>
#include <ns3/queue.h>
#include <ns3/simulator.h>
#include <ns3/string.h>
#include <ns3/udp-echo-helper.h>
#include <ns3/uinteger.h>

#include <cstdio>
#include <string>

namespace {

constexpr unsigned links = 6;
constexpr std::uint16_t echo_port = 7;

/// Returns the last node's address.
ns3::Ipv4Address join_in_line(const ns3::NodeContainer& line, ns3::NetDeviceContainer& devices) {
  ns3::PointToPointHelper wire;
  wire.SetDeviceAttribute("DataRate", ns3::StringValue("10Mbps"));
  wire.SetChannelAttribute("Delay", ns3::StringValue("2ms"));
  ns3::Ipv4AddressHelper subnets("192.168.0.0", "255.255.255.252");
  ns3::Ipv4Address far_end;
  for (unsigned link = 0; link < links; ++link, subnets.NewNetwork()) {
    const ns3::NetDeviceContainer ends = wire.Install(line.Get(link), line.Get(link + 1));
    far_end = subnets.Assign(ends).GetAddress(1);
    devices.Add(ends);
  }
  ns3::Ipv4GlobalRoutingHelper::PopulateRoutingTables();
  return far_end;
}

/// Every packet passes through its device's queue.
unsigned long packets_sent(const ns3::NetDeviceContainer& devices) {
  unsigned long total = 0;
  for (unsigned i = 0; i < devices.GetN(); ++i) {
    const auto device = ns3::DynamicCast<ns3::PointToPointNetDevice>(devices.Get(i));
    total += device->GetQueue()->GetTotalReceivedPackets();
  }
  return total;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const ns3::NodeContainer line(links + 1);
  ns3::InternetStackHelper().Install(line);
  ns3::NetDeviceContainer devices;
  ns3::UdpEchoClientHelper client(join_in_line(line, devices), echo_port);
  client.SetAttribute("MaxPackets", ns3::UintegerValue(std::stoul(argv[1])));
  client.SetAttribute("PacketSize", ns3::UintegerValue(256));
  client.SetAttribute("Interval", ns3::StringValue("1ms"));
  client.Install(line.Get(0));
  ns3::UdpEchoServerHelper(echo_port).Install(line.Get(links));
  ns3::Simulator::Run();
  std::printf("hops: %lu\n", packets_sent(devices));
  ns3::Simulator::Destroy();
}
