<?xml version='1.0'?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1">
  <cluster id="c" prefix="n" suffix="" radical="0-255" speed="1Gf" bw="125MBps" lat="5us"
           sharing_policy="SPLITDUPLEX"/>
</platform>
