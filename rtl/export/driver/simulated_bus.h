// The Verilated core, with an AXI4-Lite master that the driver can call.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <random>

#include "Vdevice.h"
#include "device.h"

class SimulatedBus {
 public:
  Vdevice core;
  uint64_t cycles = 0;
  const device_bus bus = {
      [](void *self, uint32_t offset) { return static_cast<SimulatedBus *>(self)->read(offset); },
      [](void *self, uint32_t offset, uint32_t value) {
        static_cast<SimulatedBus *>(self)->write(offset, value);
      },
      this,
#ifdef DEVICE_NEEDS_RANDOM
      [](void *, uint32_t *word) {
        *word = std::random_device{}();
        return 0;
      },
#endif
  };

  SimulatedBus() {
    core.s_axi_wstrb = 0xf;
    core.s_axi_bready = core.s_axi_rready = 1;
    core.s_axi_aresetn = 0;
    for (int edge = 0; edge < 16; edge++) tick();
    core.s_axi_aresetn = 1;
    for (int edge = 0; edge < 8; edge++) tick();
  }

  void tick() {
    for (int level : {0, 1}) {
      core.s_axi_aclk = level;
      core.eval();
    }
    cycles++;
  }

  // Clocks until the signal is high, and over the edge at which that makes a transfer.
  void transfer(const uint8_t &handshake) {
    while (!handshake) tick();
    tick();
  }

  uint32_t read(uint32_t offset) {
    core.s_axi_araddr = offset;
    core.s_axi_arvalid = 1;
    transfer(core.s_axi_arready);
    core.s_axi_arvalid = 0;
    while (!core.s_axi_rvalid) tick();
    uint32_t value = core.s_axi_rdata;
    tick();
    return value;
  }

  void write(uint32_t offset, uint32_t value) {
    core.s_axi_awaddr = offset;
    core.s_axi_wdata = value;
    core.s_axi_awvalid = core.s_axi_wvalid = 1;
    transfer(core.s_axi_awready);
    core.s_axi_awvalid = core.s_axi_wvalid = 0;
    transfer(core.s_axi_bvalid);
  }
};
